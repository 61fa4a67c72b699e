/** Takes pieces off the board of a game of two, so that the result shows what they are worth. */
import {
  GameError,
  generatorFromSeed,
  quickIndex,
  type Game,
  type RandomGenerator,
  type State,
} from '../../../runtime/index.js';
import { grouped } from '../grouped.js';
import { sum } from '../statistics.js';

const TRIES = 200;
const MOST_TESTED = 4;
/** From each side: the most pieces that are taken off, and the largest share of a kind that has many. */
const MOST = { kinds: 3, share: 0.6 };
/** A trade should leave one side ahead by up to this many of the least piece, or nothing would show that one's worth. */
const WIDEST_GAP = 3.5;

export interface Odds {
  readonly position: string;
  readonly state: State;
  /** By kind: how many more the first seat has than the second. */
  readonly lead: Map<string, number>;
}

interface Stock {
  readonly kind: string;
  readonly owner: number;
  readonly cells: readonly string[];
}

function stocksOf({ board }: State, values: ReadonlyMap<string, number>): Stock[] {
  const pieces = Object.entries(board).flatMap(([cell, piece]) =>
    piece && piece.owner !== null && values.has(piece.kind) && !piece.under
      ? [{ cell, kind: piece.kind, owner: piece.owner }]
      : [],
  );
  return grouped(pieces, ({ kind, owner }) => `${owner} ${kind}`).map((same) => ({
    ...same[0],
    cells: same.map(({ cell }) => cell),
  }));
}

/** The position without the pieces on some cells, if the rules can play on from it. */
export function without(
  game: Game,
  state: State,
  cells: readonly string[],
  seed: string,
): Omit<Odds, 'lead'> | undefined {
  const board = { ...state.board, ...Object.fromEntries(cells.map((cell) => [cell, null])) };
  try {
    const position = game.formatPosition({ ...state, board, history: '' });
    const rest = game.parsePosition(position, { names: state.names, options: state.options, seed });
    return rest.ending === null && game.invariants(rest).length === 0 ? { position, state: rest } : undefined;
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

/** Each side gives up different kinds. */
function drawTrade(stocks: readonly Stock[], generator: RandomGenerator): Stock[] {
  const trade: Stock[] = [];
  for (let left = 1 + quickIndex(generator, 2 * MOST.kinds - 1); left > 0; left--) {
    const stock = stocks[quickIndex(generator, stocks.length)];
    if (trade.some(({ kind }) => kind === stock.kind)) continue;
    const cells = [...stock.cells];
    const count = 1 + quickIndex(generator, Math.ceil(MOST.share * cells.length));
    trade.push({
      ...stock,
      cells: Array.from({ length: count }, () => cells.splice(quickIndex(generator, cells.length), 1)[0]),
    });
  }
  return trade;
}

/** `values` has the kinds that may go, in units of the least. */
export function drawOdds(
  game: Game,
  state: State,
  values: ReadonlyMap<string, number>,
  seed: string,
): Odds | undefined {
  const generator = generatorFromSeed(`odds ${seed}`);
  const stocks = stocksOf(state, values);
  if (stocks.length === 0) return undefined;
  // Strong kinds fit few even trades, so each game is about one kind, and all get their turn.
  const { kind: wanted } = stocks[quickIndex(generator, stocks.length)];
  const leadAfter = (trade: readonly Stock[]): Odds['lead'] => {
    const leadIn = (some: readonly Stock[], kind: string): number =>
      sum(
        some
          .filter((it) => it.kind === kind)
          .map(({ owner, cells }) => (owner === 0 ? 1 : -1) * cells.length),
      );
    const leads = [...values.keys()].map(
      (kind) => [kind, leadIn(stocks, kind) - leadIn(trade, kind)] as const,
    );
    return new Map(leads.filter(([, lead]) => lead !== 0));
  };
  const target = WIDEST_GAP * ((generator.next() | 0) * 2 ** -31);
  const missOf = (trade: readonly Stock[]): number =>
    Math.floor(
      Math.abs(sum([...leadAfter(trade)].map(([kind, count]) => count * values.get(kind)!)) - target),
    );
  const trades = Array.from({ length: TRIES }, () => drawTrade(stocks, generator))
    .filter((trade) => trade.some(({ kind }) => kind === wanted))
    .map((trade) => ({ trade, miss: missOf(trade) }))
    .sort((a, b) => a.miss - b.miss);
  for (const { trade } of trades.slice(0, MOST_TESTED)) {
    const rest = without(
      game,
      state,
      trade.flatMap(({ cells }) => cells),
      seed,
    );
    if (rest) return { ...rest, lead: leadAfter(trade) };
  }
  return undefined;
}
