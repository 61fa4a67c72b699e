/** Proves that each level can be won, and finds its shortest solution. */
import { solve } from '../bots/index.js';
import { levelProblems, type Reporter, type Span } from '../compiler/index.js';
import { InputError, type Game } from '../runtime/index.js';

export interface LevelProof {
  readonly level: number;
  readonly label: string;
  /** `unproven` is a search that gave up, or a game that the solver does not fit. */
  readonly verdict: 'solved' | 'unsolvable' | 'unproven';
  /** A shortest solution. */
  readonly moves?: readonly string[];
  readonly nodes: number;
}

/** The moves that one search may try. All the searches together may try this many times as many. */
export const LEVEL_NODES = 1_000_000;
const SEARCHES = 10;
const BYTES_A_NODE = 32;

/** `places` has each level's place in the spec. */
export function proveLevels(
  game: Game,
  places: readonly Span[],
  reporter: Reporter,
  most = LEVEL_NODES,
): LevelProof[] {
  const { labels = [] } = game.meta.options.level;
  let left = most * SEARCHES;
  const proofs = places.map((place, i): LevelProof => {
    const options = { level: i + 1 };
    const start = game.create(
      game.meta.seats.names.slice(0, game.seatsFor(options)[0]),
      0,
      undefined,
      options,
    );
    // However hard the first levels were, each of the rest gets its share.
    const nodes = Math.min(most, Math.max(left, Math.ceil((most * SEARCHES) / places.length)));
    const base = { level: i + 1, label: labels[i] };
    if (game.meta.hasChance) return { ...base, verdict: 'unproven', nodes: 0 };
    try {
      const found = solve(game, start, {
        nodes,
        megabytes: Math.min(4096, Math.ceil((nodes * BYTES_A_NODE) / 2 ** 20)),
      });
      left -= found.nodes;
      if (!found.solved) return { ...base, verdict: 'unproven', nodes: found.nodes };
      if (found.value[0] > 0)
        return {
          ...base,
          verdict: 'solved',
          moves: found.line.map(({ action }) => action),
          nodes: found.nodes,
        };
      reporter.report(levelProblems.unsolvableLevel(String(i + 1), found.nodes), place);
      return { ...base, verdict: 'unsolvable', nodes: found.nodes };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...base, verdict: 'unproven', nodes: 0 };
    }
  });
  const unproven = proofs.filter(({ verdict }) => verdict === 'unproven');
  if (unproven.length > 0) {
    const [{ level, nodes }] = unproven;
    const which = unproven.length > 1 ? `${level}, like ${unproven.length - 1} more,` : String(level);
    const problem =
      nodes === 0
        ? levelProblems.unprovenLevel(
            which,
            'the solver takes no game with chance, secrets or simultaneous play',
            'Give it an example whose moves win.',
          )
        : levelProblems.unprovenLevel(
            which,
            `the search gave up after ${nodes} moves`,
            'Raise --nodes, or add an ending that loses a position that cannot be won.',
          );
    reporter.warn(problem, places[level - 1]);
  }
  return proofs;
}
