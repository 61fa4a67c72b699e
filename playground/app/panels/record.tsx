/** An opened ledger that the rules no longer agree with: where and why, and all that it records. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Blame } from '../../protocol.js';
import type { Recorded } from '../../table/session.js';
import { NoticeLine } from '../play/notice.js';
import type { GameStore, Shown } from '../play/game-store.js';

interface Props {
  readonly gameStore: GameStore;
  readonly shown: Shown;
  readonly recorded: Recorded;
}

export function RecordedGame({ gameStore, shown, recorded: { divergence, moves, result } }: Props): VNode {
  const blame = useSignal<Blame | undefined>(undefined);
  useEffect(() => {
    let isCurrent = true;
    blame.value = undefined;
    // Without a server the rule goes unnamed, and the rest still shows.
    gameStore.host.blameDivergence?.(divergence).then(
      (found) => isCurrent && (blame.value = found ?? undefined),
      () => undefined,
    );
    return () => void (isCurrent = false);
  }, [shown.bundle.key, shown.gameRecord.source]);
  const { round, line, reason, mend } = divergence;
  const text = `The ledger was played under other rules, which differ at round ${round}, line ${line}. ${reason}`;
  return (
    <section class="recorded" aria-label="The recorded game" tabIndex={0}>
      <NoticeLine notice={{ text, blame: blame.value }} />
      <p>Recorded result: {result}.</p>
      {gameStore.covered.value === undefined && <p>Recorded moves: {moves.join('; ')}.</p>}
      <p class="quiet">{mend}</p>
    </section>
  );
}
