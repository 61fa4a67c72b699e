/** The position editor. The draft is drawn without the rules, so it may pass through positions that they forbid. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { State } from '../../../runtime/index.js';
import { pieceScene, type Spot } from '../../../ui/index.js';
import { brushesOf } from '../../table/brushes.js';
import { theme } from '../browser.js';
import { Select } from '../panels/fields.js';
import type { PanelProps } from '../panels/game.js';
import { Picture } from '../picture.js';
import { seatName } from '../play/game-store.js';
import { newGameRecord } from '../../table/game-record.js';

export function PositionPanel({ gameStore, shown }: PanelProps): VNode {
  const { presentation, neutralKinds } = shown.bundle;
  const draft = useSignal<State | undefined>(undefined);
  const text = useSignal<string | undefined>(undefined);
  const chosen = useSignal<string | undefined>(undefined);
  const state = draft.value ?? shown.state;
  const names = state.names.map((_, seat) => seatName(shown, seat));
  const brushes = useMemo(() => brushesOf(presentation, names, neutralKinds), [presentation, String(names)]);
  const brush = brushes.find(({ label }) => label === chosen.value);

  const edit = (next: State): void => {
    draft.value = { ...next, ending: null, events: [] };
    text.value = undefined;
  };
  const discard = (): void => void (draft.value = text.value = chosen.value = undefined);
  useEffect(() => {
    if (!brush && !draft.value) return;
    const onTap = (spot: Spot): void => {
      if (brush && spot.type === 'cell') edit(brush.paint(draft.peek() ?? state, spot.cell));
    };
    const { board, variables, turn } = state;
    gameStore.overlay.value = {
      onTap,
      view: { ...shown.view, board, variables, turn, waiting: [turn], outcome: null },
    };
    return () => (gameStore.overlay.value = {});
  }, [brush, state, draft.value]);
  useEffect(() => {
    const edited = draft.value;
    if (edited)
      void gameStore
        .ask('positionOf', edited)
        .then((written) => draft.peek() === edited && (text.value = written));
  }, [draft.value]);

  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const position = text.value?.trim() ?? (await gameStore.ask('positionOf', state));
    const gameRecord = newGameRecord({ ...shown.gameRecord.opening, position }, shown.gameRecord.controllers);
    // It is tried first, so that a refused position loses neither the draft nor the game.
    if (position === undefined || !(await gameStore.ask('show', gameRecord))) return;
    gameStore.tell(gameRecord);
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
      <label class="stacked">
        {shown.meta.hasSecrets ? 'Position string, with all secrets' : 'Position string'}
        <textarea
          rows={4}
          spellcheck={false}
          value={text.value ?? shown.position}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
      </label>
      <div class="row">
        <button class="primary">Play from here</button>
        <button type="button" disabled={!draft.value && !brush && text.value === undefined} onClick={discard}>
          Discard
        </button>
      </div>
    </form>
  );
}
