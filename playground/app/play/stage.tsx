/** The board, and what lies over and under it. */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../../runtime/contract.js';
import { Board } from './board.js';
import { MoveBar } from './move-bar.js';
import type { Seated } from './seated.js';
import { seatName, type Shown } from './sitting.js';

function Cover({ sitting, shown, seat }: Seated & { shown: Shown; seat: Seat }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const name = seatName(shown, seat);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, [seat]);
  return (
    <div class="cover">
      <p>Pass the device to {name}</p>
      <button class="primary" ref={button} onClick={() => (sitting.holder.value = seat)}>
        I am {name}
      </button>
    </div>
  );
}

function Fault({ sitting, fault }: Seated & { fault: string }): VNode {
  const { cursor } = sitting.story.value;
  return (
    <div class="sheet" role="alert">
      <p>{fault}</p>
      <div class="row">
        {cursor > 0 && <button onClick={() => sitting.seek(cursor - 1)}>Take back a move</button>}
        <button onClick={() => sitting.begin()}>Start a new game</button>
      </div>
    </div>
  );
}

/** `children` lie over the board. */
export function Stage({ children, ...seated }: Seated & { children?: ComponentChildren }): VNode {
  const { sitting, hand } = seated;
  const [shown, fault, covered] = [sitting.shown.value, sitting.fault.value, sitting.covered.value];
  return (
    <section
      class="stage"
      aria-label="Table"
      aria-busy={!sitting.current.value && !fault && Boolean(sitting.host.bundle.value)}
      data-rules={shown?.bundle.key}
      data-plays={shown?.cursor}
      onKeyDown={({ key }) => key === 'Escape' && hand.clear()}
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
