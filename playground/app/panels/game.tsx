/** The chronicle, typed moves, and the ways through the game so far. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { actionText } from '../../../ui/index.js';
import { redone, undone } from '../../table/game-record.js';
import type { Seated } from '../play/seated.js';
import type { Shown } from '../play/game-store.js';
import { RecordedGame } from './record.js';

export type PanelProps = Seated & { readonly shown: Shown };

/** How near its end the chronicle must be scrolled to follow the next line. */
const NEAR_END = 48;

function Chronicle({ lines }: { lines: readonly string[] }): VNode {
  const log = useRef<HTMLDivElement>(null);
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = log.current ?? {};
  const follows = scrollHeight - scrollTop - clientHeight < NEAR_END;
  useLayoutEffect(() => {
    if (follows) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lines]);
  return (
    <div class="chronicle" role="log" aria-label="Chronicle" tabIndex={0} ref={log}>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </div>
  );
}

function TypedMove({ moveInput, shown, gameStore }: PanelProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const isHidden = gameStore.covered.value !== undefined;
  const example = isHidden ? undefined : shown.offers.find(({ free }) => !free);
  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const text = field.value;
    if (!isHidden && text.trim() !== '' && (await moveInput.type(text)) && field.value === text)
      field.value = '';
  };
  return (
    <form class="row typed" onSubmit={onSubmit}>
      <input
        ref={input}
        aria-label="Type a move"
        placeholder={example ? `Type a move, such as ${actionText(example)}` : 'Type a move'}
        autoComplete="off"
        autoCapitalize="off"
        spellcheck={false}
      />
      <button>Enter</button>
    </form>
  );
}

export function Scrubber({ gameStore, shown }: PanelProps): VNode {
  const gameRecord = gameStore.gameRecord.value;
  const { length } = gameRecord.plays;
  const cursor = Math.min(gameRecord.cursor, shown.stop?.index ?? length);
  return (
    <div class="row scrubber">
      <button disabled={cursor === 0} onClick={() => gameStore.seek(undone(gameRecord, cursor))}>
        Undo
      </button>
      <button
        disabled={gameRecord.cursor === length}
        onClick={() => gameStore.seek(redone(gameRecord, cursor))}
      >
        Redo
      </button>
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`${cursor} of ${length}`}
        max={length}
        value={cursor}
        disabled={length === 0}
        onInput={({ currentTarget }) => gameStore.seek(currentTarget.valueAsNumber)}
      />
      <span class="quiet count">
        {cursor}/{length}
      </span>
    </div>
  );
}

function BotButtons({ gameStore, bots, moveInput, shown }: PanelProps): VNode {
  const { actor, awaited, people } = shown;
  const canAct = actor !== undefined && awaited.includes(actor) && gameStore.covered.value === undefined;
  const [isPaused, isFinishing] = [bots.isPaused.value, bots.isFinishing.value];
  return (
    <div class="row">
      <button
        disabled={!canAct || isFinishing}
        aria-busy={moveInput.isAdvising.value}
        onClick={() => void moveInput.hint()}
      >
        {moveInput.isAdvising.value ? 'Thinking' : 'Hint'}
      </button>
      <button
        disabled={awaited.length === 0}
        onClick={() => (isFinishing ? (bots.isFinishing.value = false) : bots.finish(shown))}
      >
        {isFinishing ? 'Stop the bots' : 'Let the bots finish'}
      </button>
      {(people.length === 0 || isPaused) && (
        <button onClick={() => (bots.isPaused.value = !isPaused)}>{isPaused ? 'Resume' : 'Pause'}</button>
      )}
      <button
        aria-pressed={gameStore.isFlipped.value}
        onClick={() => (gameStore.isFlipped.value = !gameStore.isFlipped.value)}
      >
        Flip
      </button>
    </div>
  );
}

export function GamePanel(props: PanelProps): VNode {
  const { gameStore, shown } = props;
  return (
    <div class="game-panel">
      {shown.recorded && <RecordedGame {...props} recorded={shown.recorded} />}
      <Chronicle lines={gameStore.covered.value === undefined ? shown.chronicle : []} />
      <TypedMove {...props} />
      <Scrubber {...props} />
      <BotButtons {...props} />
    </div>
  );
}
