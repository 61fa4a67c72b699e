/** Whose turn it is, and the move in hand with its warning and its button. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { series } from '../../../ui/index.js';
import { newSeed } from '../../../runtime/index.js';
import { actionLabel, Choices, tokenLabel } from './choices.js';
import type { Seated } from './seated.js';
import { seatName, type Notice, type Shown } from './game-store.js';

type Props = Seated & { readonly shown: Shown };

function statusOf(shown: Shown): string {
  const { view, awaited } = shown;
  const named = (seats: readonly number[]): string => series(seats.map((seat) => seatName(shown, seat)));
  if (!view.outcome)
    return awaited.length > 0 ? `${named(awaited)} to play` : 'No seat can act, and no ending applies';
  const { winners, everyoneLost } = view.outcome;
  if (everyoneLost) return view.names.length === 1 ? `${named([0])} loses` : 'Everyone loses';
  if (winners.length === 0) return view.names.length === 1 ? 'Game over' : 'Draw';
  return `${named(winners)} ${winners.length === 1 ? 'wins' : 'win'}`;
}

export function NoticeLine({ notice: { text, blame } }: { notice: Notice }): VNode {
  return (
    <p class="notice">
      {text}
      {blame && (
        <span class="blame">
          <span title={blame.file}>
            {blame.rule} at {blame.file.split(/[/\\]/).at(-1)}:{blame.line}
          </span>
          <code>{blame.text}</code>
        </span>
      )}
    </p>
  );
}

function Inputs(props: Props): VNode {
  const { gameStore, moveInput, shown } = props;
  const { proposal } = moveInput.progress.value;
  const { gameRecord, cursor, awaited, people, view } = shown;
  if (view.outcome) {
    const onClick = (): void =>
      gameStore.begin({ ...gameRecord.opening, seed: newSeed(), format: undefined });
    return (
      <>
        <span class="quiet">{view.outcome.reason}</span>
        <button onClick={onClick}>Play again</button>
      </>
    );
  }
  if (proposal) {
    return (
      <>
        <span class="proposal">
          {proposal.isHint && 'Hint: '}
          {actionLabel(proposal.actions.join(', '))}
        </span>
        {proposal.warning && (
          <span class="warning" role="alert">
            {proposal.warning}
          </span>
        )}
        <button class="primary" onClick={() => moveInput.commit(proposal.actions)}>
          Play
        </button>
        <button class="plain" onClick={() => moveInput.clear()}>
          Cancel
        </button>
      </>
    );
  }
  const botsWait =
    (cursor < gameRecord.plays.length || shown.recorded) && awaited.some((seat) => !people.includes(seat));
  return (
    <>
      {botsWait && <button onClick={() => gameStore.play(shown)}>Play on from here</button>}
      <Choices {...props} />
    </>
  );
}

/** Leads the keyboard to a button that the move needs, and back to the board once that button has gone. */
function useKeyboardFlow({ moveInput }: Seated): { current: HTMLDivElement | null } {
  const bar = useRef<HTMLDivElement>(null);
  const hadFocus = bar.current?.contains(document.activeElement);
  const { picking, proposal } = moveInput.progress.value;
  useLayoutEffect(() => {
    const needsButton = proposal ?? (picking.picked.length > 0 && moveInput.pointable.peek().size === 0);
    const isLost = hadFocus && document.activeElement === document.body;
    const button = bar.current?.querySelector<HTMLElement>('.choice, .primary, select');
    const spot = document.querySelector<HTMLElement>('.board [tabindex="0"]');
    if (needsButton && !bar.current?.contains(document.activeElement)) button?.focus({ preventScroll: true });
    else if (isLost)
      (moveInput.pointable.peek().size > 0 ? spot : (button ?? spot))?.focus({ preventScroll: true });
  });
  return bar;
}

export function MoveBar(props: Props): VNode {
  const { gameStore, moveInput, shown } = props;
  const bar = useKeyboardFlow(props);
  const { stop } = shown;
  const notice = gameStore.notice.value;
  const picked = moveInput.progress.value.picking.picked.map((token) => tokenLabel(shown, token));
  const takesInput = gameStore.covered.value === undefined && !gameStore.overlay.value.onTap;
  return (
    <div class="move-bar" ref={bar}>
      <div class="row">
        <h2 class="status" aria-live="polite">
          {statusOf(shown)}
        </h2>
        {takesInput && picked.length > 0 && <span class="proposal">{picked.join(' ')}</span>}
        {takesInput && <Inputs {...props} />}
      </div>
      <div role="status">
        {stop && (
          <p class="notice">
            The game stops before move {stop.index + 1}, {seatName(shown, stop.play.seat)}&rsquo;s{' '}
            <code>{stop.play.action}</code>. {stop.reason}
          </p>
        )}
        {notice && <NoticeLine notice={notice} />}
      </div>
    </div>
  );
}
