/** Recognises a duel in which nearly every move puts a piece on one of many empty cells. */
import {
  generatorFromSeed,
  internalsOf,
  type Game,
  type GameDescriptor,
  type Search,
} from '../../runtime/index.js';
import { ringsOf, type Geometry } from '../features/geometry.js';
import { isPlain, ruleOf } from '../features/moves.js';
import type { Placing } from '../model/model.js';
import { capturesPieces } from '../search/evaluator.js';
import { atStart, playRandomly, type Seating } from '../training/random-games.js';

const GAMES = 6;
const CELLS = { fewest: 30, most: 1024 };
export const LARGEST_RING = 8;

export const placingRule = ({ actions }: GameDescriptor, name?: string): number =>
  actions.findIndex(
    (rule) =>
      (name ?? rule.name) === rule.name &&
      !rule.free &&
      rule.args.length === 1 &&
      rule.args[0].type === 'cell' &&
      isPlain(rule.args[0]),
  );

/** Whether the legal placements are just the empty cells that the rules do not refuse, so a playout need not list them. */
function placesAnywhere(search: Search, rule: number, seat: number, moves: Int32Array): boolean {
  const { p, descriptor } = search;
  const { shift } = descriptor.actions[rule].args[0];
  const listed = new Set(moves.filter((move) => ruleOf(descriptor, move) === descriptor.actions[rule]));
  const empty = descriptor.names.cell.flatMap((_, i) =>
    p.s[i + 1] === 0 ? [rule | ((i + 1) << shift)] : [],
  );
  const ownerMask = (1 << descriptor.ownerBits) - 1;
  // The policy would take a piece with no owner for an empty cell.
  if (
    p.s
      .subarray(1, descriptor.names.cell.length + 1)
      .some((piece) => piece !== 0 && (piece & ownerMask) === 0)
  )
    return false;
  const open = empty.filter((move) => listed.has(move) || search.refusalOf(seat, move) === 0);
  return open.length === listed.size && open.every((move) => listed.has(move));
}

export function placingOf(
  game: Game,
  seating: Seating,
  geometry: Geometry,
  symmetries: readonly (readonly number[])[],
  secondFrame: readonly number[] | null,
): Placing | undefined {
  const { descriptor } = internalsOf(game);
  const { names, actions } = descriptor;
  const rule = placingRule(descriptor);
  const rings = ringsOf(geometry);
  const hub = rings.findIndex((ring) => ring.length > 0 && !ring.includes(0));
  const isPlaced = rule >= 0 && actions.every(({ free, args }, i) => i === rule || free || args.length === 0);
  if (
    !isPlaced ||
    names.kind.length !== 1 ||
    names.cell.length < CELLS.fewest ||
    names.cell.length > CELLS.most
  )
    return undefined;
  if (hub < 0 || rings[hub].length > LARGEST_RING || rings.length !== names.cell.length + 1) return undefined;
  let passes = [...actions.keys()].filter((index) => index !== rule && !actions[index].free);
  let fits = true;
  for (let seed = 0; seed < GAMES && fits; seed++) {
    atStart(game, seating, seed, (search) =>
      playRandomly(search, generatorFromSeed(seed), 2 * names.cell.length, ([{ seat, moves }]) => {
        passes = passes.filter((move) => moves.includes(move));
        fits &&= placesAnywhere(search, rule, seat, moves);
      }),
    );
  }
  if (!fits) return undefined;
  const turnOf = (map: readonly number[]): number[] =>
    rings[hub].map((cell) => rings[map[hub]].indexOf(map[cell]));
  const isTurn = (turn: readonly number[]): boolean => !turn.includes(-1);
  const secondTurn = secondFrame && isTurn(turnOf(secondFrame)) ? turnOf(secondFrame) : null;
  const sites = rings.map((_, cell) => Math.min(...symmetries.map((map) => map[cell])));
  return {
    action: actions[rule].name,
    passes: passes.map((index) => actions[index].name),
    rings,
    links: capturesPieces({ descriptor }) ? geometry.links : [],
    turns: symmetries.map(turnOf).filter(isTurn),
    secondTurn,
    sites: [sites, secondTurn ? sites.map((_, cell) => sites[secondFrame!.indexOf(cell)]) : sites],
  };
}
