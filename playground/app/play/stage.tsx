/** The board, and what lies over and under it. */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../runtime/index.js';
import type { Seated } from './seated.js';
import { seatName, type Shown } from './game-store.js';
import { Table } from './table.js';

/** A cover lets no press through this soon, since that is the last player's second tap. */
const SETTLING_MS = 400;

/** The focus goes to the cover and not to its button, so that a second Enter does not lift it. */
function Cover({ gameStore, shown, seat }: Seated & { shown: Shown; seat: Seat }): VNode {
  const cover = useRef<HTMLDivElement>(null);
  const [isSettled, setSettled] = useState(false);
  const name = seatName(shown, seat);
  useLayoutEffect(() => {
    if (document.activeElement?.matches('body, rulewright-table'))
      cover.current?.focus({ preventScroll: true });
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="cover" role="group" aria-label={`Pass the device to ${name}`} tabIndex={-1} ref={cover}>
      <p>Pass the device to {name}</p>
      <button
        class="primary"
        aria-disabled={!isSettled}
        onClick={() => isSettled && (gameStore.holder.value = seat)}
      >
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
  const { gameStore } = seated;
  const [shown, fault, covered] = [gameStore.shown.value, gameStore.fault.value, gameStore.covered.value];
  return (
    <section
      class="stage"
      aria-label="Table"
      aria-busy={!gameStore.current.value && !fault && Boolean(gameStore.host.bundle.value)}
      data-rules={shown?.bundle.key}
      data-plays={shown?.cursor}
    >
      <div class="felt">
        {shown && covered !== undefined && <Cover key={covered} {...seated} shown={shown} seat={covered} />}
        {shown && <Table {...seated} shown={shown} />}
        <div class="sheets">
          {children}
          {fault && <Fault {...seated} fault={fault} />}
        </div>
      </div>
    </section>
  );
}
