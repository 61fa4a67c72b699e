/** The board, and what lies over and under it. */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../../runtime/index.js';
import { Board } from './board.js';
import { MoveBar } from './move-bar.js';
import type { Seated } from './seated.js';
import { seatName, type Shown } from './game-store.js';

function Cover({ gameStore, shown, seat }: Seated & { shown: Shown; seat: Seat }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const name = seatName(shown, seat);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, [seat]);
  return (
    <div class="cover">
      <p>Pass the device to {name}</p>
      <button class="primary" ref={button} onClick={() => (gameStore.holder.value = seat)}>
        I am {name}
      </button>
    </div>
  );
}

function Fault({ gameStore, fault }: Seated & { fault: string }): VNode {
  const { cursor } = gameStore.gameRecord.value;
  return (
    <div class="sheet" role="alert">
      <p>{fault}</p>
      <div class="row">
        {cursor > 0 && <button onClick={() => gameStore.seek(cursor - 1)}>Take back a move</button>}
        <button onClick={() => gameStore.begin()}>Start a new game</button>
      </div>
    </div>
  );
}

/** `children` lie over the board. */
export function Stage({ children, ...seated }: Seated & { children?: ComponentChildren }): VNode {
  const { gameStore, moveInput } = seated;
  const [shown, fault, covered] = [gameStore.shown.value, gameStore.fault.value, gameStore.covered.value];
  return (
    <section
      class="stage"
      aria-label="Table"
      aria-busy={!gameStore.current.value && !fault && Boolean(gameStore.host.bundle.value)}
      data-rules={shown?.bundle.key}
      data-plays={shown?.cursor}
      onKeyDown={({ key }) => key === 'Escape' && moveInput.clear()}
    >
      <div class="felt">
        {shown &&
          (covered === undefined ? (
            <Board {...seated} />
          ) : (
            <Cover {...seated} shown={shown} seat={covered} />
          ))}
        <div class="sheets">
          {children}
          {fault && <Fault {...seated} fault={fault} />}
        </div>
      </div>
      {shown && <MoveBar {...seated} shown={shown} />}
    </section>
  );
}
