/** The position editor. The draft is drawn without the rules, so it may pass through positions that they forbid. */
import { useSignal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { State } from '../../../runtime/index.js';
import { pieceScene, type Spot } from '../../../ui/index.js';
import { brushesOf, fitted } from '../../table/brushes.js';
import type { Verdict } from '../../table/position.js';
import { theme } from '../browser.js';
import { Select } from '../panels/fields.js';
import type { PanelProps } from '../panels/game.js';
import { Picture } from '../picture.js';
import { seatName } from '../play/game-store.js';
import { newGameRecord, type GameRecord } from '../../table/game-record.js';
import { Variables } from './variables.js';

/** A position that is painted or typed, and not yet played. The text counts if there is one. */
export interface PositionDraft {
  readonly state?: State;
  readonly text?: string;
}

type Props = Pick<PanelProps, 'gameStore' | 'shown'> & { readonly draft: Signal<PositionDraft | undefined> };

export function PositionPanel({ gameStore, shown, draft }: Props): VNode {
  const { presentation, neutralKinds, footing, piling } = shown.bundle;
  const chosen = useSignal<string | undefined>(undefined);
  /** The painted position as text, or why the rules do not take the draft. */
  const verdict = useSignal<Verdict>({});
  const painted = draft.value?.state;
  const state = useMemo(
    () => (painted ? fitted(painted, shown.state, presentation) : shown.state),
    [painted, shown.state],
  );
  const names = state.names.map((_, seat) => seatName(shown, seat));
  const brushes = useMemo(
    () => brushesOf(presentation, names, neutralKinds, footing, piling),
    [presentation, String(names)],
  );
  const brush = brushes.find(({ label }) => label === chosen.value);

  const edit = (next: State): void => void (draft.value = { state: next });
  const discard = (): void => void (draft.value = chosen.value = undefined);
  const gameFrom = (position: string): GameRecord =>
    newGameRecord({ ...shown.gameRecord.opening, position }, shown.gameRecord.controllers);
  const judge = (): Promise<Verdict | undefined> =>
    gameStore.ask('judgePosition', shown.gameRecord.opening, draft.peek()?.text?.trim() ?? state);

  useEffect(() => {
    if (!brush && !painted) return;
    const onTap = (spot: Spot): void => {
      const latest = draft.peek()?.state;
      if (brush && spot.type === 'cell')
        edit(brush.paint(latest ? fitted(latest, state, presentation) : state, spot.cell));
    };
    const { board, variables, turn } = state;
    gameStore.overlay.value = {
      onTap,
      view: { ...shown.view, board, variables, turn, waiting: [turn], outcome: null },
    };
    return () => (gameStore.overlay.value = {});
  }, [brush, state]);
  useEffect(() => {
    const asked = draft.value;
    if (!asked) return void (verdict.value = {});
    void judge().then((answer) => {
      if (!answer || draft.peek() !== asked) return;
      verdict.value = answer;
      // Typed text goes on the board too, so that painting goes on from it.
      if (
        asked.text !== undefined &&
        answer.state &&
        JSON.stringify(answer.state) !== JSON.stringify(asked.state)
      )
        draft.value = { ...asked, state: answer.state };
    });
  }, [draft.value, shown.bundle]);

  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const { text, fault } = (verdict.value = (await judge()) ?? {});
    if (text === undefined || fault !== undefined) return;
    gameStore.tell(gameFrom(text));
    discard();
  };
  const emptied = Object.fromEntries(Object.keys(state.board).map((cell) => [cell, null]));

  return (
    <form onSubmit={onSubmit}>
      {brushes.length > 0 && (
        <>
          <p class="quiet">Choose a tool, then tap the cells.</p>
          <div class="row brushes">
            {brushes.map(({ label, piece }) => (
              <button
                type="button"
                title={label}
                aria-pressed={label === chosen.value}
                onClick={() => (chosen.value = label === chosen.value ? undefined : label)}
              >
                {piece ? <Picture scene={pieceScene(presentation, piece, theme.value)} alt={label} /> : label}
              </button>
            ))}
            {presentation.pieces.length > 0 && (
              <button type="button" onClick={() => edit({ ...state, board: emptied })}>
                Clear the board
              </button>
            )}
          </div>
        </>
      )}
      <Select
        label="To play"
        value={state.turn}
        choices={names.map((name, seat) => [seat, name])}
        onChange={(turn) => edit({ ...state, turn })}
      />
      {gameStore.covered.value === undefined && (
        <Variables plans={presentation.variables} {...{ state, names }} onChange={edit} />
      )}
      <label class="stacked">
        {shown.meta.hasSecrets ? 'Position string, with all secrets' : 'Position string'}
        <textarea
          rows={4}
          spellcheck={false}
          value={draft.value ? (draft.value.text ?? verdict.value.text ?? '') : shown.position}
          onInput={({ currentTarget }) => (draft.value = { state: painted, text: currentTarget.value })}
        />
      </label>
      <p class="warning" role="status">
        {verdict.value.fault}
      </p>
      <div class="row">
        <button class="primary">Play from here</button>
        <button type="button" disabled={!draft.value && !brush} onClick={discard}>
          Discard
        </button>
      </div>
    </form>
  );
}
