/** Runs the referee on the server, and opens what it finds on the board. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Problem, Report } from '../../../referee/index.js';
import { messageOf } from '../../protocol.js';
import { Select } from '../panels/fields.js';
import type { GameStore } from '../play/game-store.js';
import type { Link } from './link.js';

const SIZES = [5, 20, 100, 500];

function verdictOf({ games, planned, moves, problems, complete }: Report): string {
  const found =
    problems.length === 0
      ? 'No problem'
      : `${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}`;
  const played = `${found} in ${games} games and ${moves} moves.`;
  return complete ? played : `${played} Time ran out before all ${planned} were played.`;
}

function ProblemItem({ problem, onOpen }: { problem: Problem; onOpen: () => void }): VNode {
  const { kind, message, blame, move, count } = problem;
  return (
    <li>
      <p>
        <strong class="warning">{kind}</strong> {message}
      </p>
      <p class="quiet">
        {blame.rule}
        {blame.file !== undefined && ` at ${blame.file}:${blame.line}`}, on move {move}, in {count} of the
        games
      </p>
      <button onClick={onOpen}>Open on the board</button>
    </li>
  );
}

export function RefereePanel({ link, gameStore }: { link: Link; gameStore: GameStore }): VNode {
  const games = useSignal(SIZES[1]);
  const running = useSignal<AbortController | undefined>(undefined);
  const result = useSignal<{ report?: Report; trouble?: string; key?: string }>({});

  const run = async (): Promise<void> => {
    const { signal } = (running.value = new AbortController());
    const key = link.bundle.value?.key;
    result.value = {};
    try {
      result.value = { report: await link.post<Report>('referee', { games: games.value }, signal), key };
    } catch (error) {
      if (!signal.aborted) result.value = { trouble: messageOf(error), key };
    }
    running.value = undefined;
  };
  const open = async (problem: Problem): Promise<void> => {
    const opened = await gameStore.ask('openProblem', problem);
    if (opened) gameStore.tell(opened.gameRecord, stale ? undefined : problem.message);
  };
  const { report, trouble, key } = result.value;
  const stale = key === undefined ? undefined : link.staleness(key);
  const isBroken = link.build.value?.isBroken;
  const unfired = report?.coverage.filter(({ fired }) => fired === 'never') ?? [];

  return (
    <>
      <p class="quiet">
        The referee plays games and looks for dead ends, broken invariants and leaked secrets.
      </p>
      <Select
        label="Games"
        value={games.value}
        choices={SIZES.map((size) => [size, String(size)])}
        onChange={(size) => (games.value = size)}
      />
      <button
        class="primary"
        disabled={isBroken && !running.value}
        onClick={() => (running.value ? running.value.abort() : void run())}
      >
        {running.value ? 'Stop the referee' : 'Run the referee'}
      </button>
      {(stale ?? isBroken) && (
        <p class="warning" role="status">
          {stale ?? 'The latest save has errors. Mend them first.'}
        </p>
      )}
      <p role="status" class={stale && 'stale'}>
        {running.value ? 'Playing.' : (trouble ?? (report && verdictOf(report)))}
      </p>
      <ul class={stale ? 'findings stale' : 'findings'}>
        {report?.problems.map((problem) => (
          <ProblemItem problem={problem} onOpen={() => void open(problem)} />
        ))}
      </ul>
      {unfired.length > 0 && (
        <>
          <h2>Rules that never fired</h2>
          <ul>
            {unfired.map(({ rule }) => (
              <li>{rule}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
