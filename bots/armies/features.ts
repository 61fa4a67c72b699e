/** What an evaluation of two armies looks at, and how each thing is made of weights. Seats are 1 and 2. */
import type { GameDescriptor } from '../../runtime/index.js';
import { inputsOf } from '../features/slots.js';
import type { Armies, Survey } from '../model/model.js';
import type { Part, Terms } from './terms.js';

/** Offsets between two pieces are told apart up to this far, and to the left as to the right. */
export const REACH = 7;
export const OFFSETS = (2 * REACH + 1) * (REACH + 1);
/** Larger counts are alike. */
export const MOST = { moves: 23, raids: 15, held: 7 };
/** Where infantry stands as seen from a piece. `beside` is in the next files. */
export const SCREEN = { ownAhead: 1, rivalAhead: 2, rivalAheadBeside: 4, ownBeside: 8, ownClose: 16 };
const SCREENS = 32;
const MOST_HOLDINGS = 64;

export const offsetOf = (ranks: number, files: number): number =>
  (Math.max(-REACH, Math.min(REACH, ranks)) + REACH) * (REACH + 1) + Math.min(REACH, Math.abs(files));

/** The first term of each of a piece's runs. */
export interface PieceTerms {
  /** By cell. */
  readonly cell: number;
  /** By the offset from its own leader, and from the rival's. */
  readonly guard: number;
  readonly siege: number;
  /** By the bits of `SCREEN`. */
  readonly screen: number;
  /** By its rank, where no rival infantry is ahead. */
  readonly passed: number;
  /** By the count of its moves. */
  readonly moves: number;
  /** By the kind that it could capture: first out of turn, and then in turn. */
  readonly threat: number;
  /** For a move to a cell by the rival's leader, and for having two or more of its kind. */
  readonly raid: number;
  readonly pair: number;
}

export interface SeatTerms {
  readonly turn: number;
  /** By the count of its moves to cells by the rival's leader. */
  readonly raids: number;
  /** Its variables, such as the pieces in its hand, each with a run by value. */
  readonly holdings: readonly { readonly slot: number; readonly first: number }[];
}

/** Both seats have the same weights with opposite signs, unless the rules treat them unlike. */
function adderFor(terms: Terms, { frames }: Survey, seat: number, owner: string): Terms['add'] {
  const prefix = frames[1] ? owner : `${owner} +${seat}`;
  return (count, partsOf) =>
    terms.add(count, (index) =>
      partsOf(index).map(([name, factor]) => [`${prefix} ${name}`, seat === 1 ? factor : -factor]),
    );
}

function offsetParts(name: string, offset: number): Part[] {
  const [ahead, aside] = [Math.floor(offset / (REACH + 1)) - REACH, offset % (REACH + 1)];
  const distance = Math.max(Math.abs(ahead), aside);
  return [
    [`${name} nearness`, (4.5 - Math.hypot(ahead, aside)) / 3],
    [`${name} ${ahead},${aside}`, distance <= 2 ? 0.7 : 0],
    [`${name} aside ${aside}`, 0.3],
  ];
}

export function pieceTerms(
  terms: Terms,
  { names }: GameDescriptor,
  survey: Survey,
  kind: string,
  seat: number,
): PieceTerms {
  const { ranks, files, sites } = survey.armies!;
  const add = adderFor(terms, survey, seat, kind);
  const [lastRank, lastFile] = [Math.max(1, ...ranks), Math.max(1, ...files)];
  const rankOf = (rank: number): number => (seat === 1 ? rank : lastRank - rank);
  const centred = (line: number, last: number): number => 1 - 3 * ((2 * line) / last - 1) ** 2;
  return {
    cell: add(ranks.length, (cell) => {
      const [rank, site] = [rankOf(ranks[cell]), sites[seat - 1][cell]];
      return [
        ['worth', 2],
        ['advance', (2 * rank) / lastRank - 0.5],
        ['middle rank', 0.5 * centred(rank, lastRank)],
        ['middle file', 0.5 * centred(files[cell], lastFile)],
        [`rank ${rank}`, 0.6],
        [`file ${files[site]}`, 0.4],
        [`on ${names.cell[site - 1]}`, 0.5],
      ];
    }),
    guard: add(OFFSETS, (offset) => offsetParts('guard', offset)),
    siege: add(OFFSETS, (offset) => offsetParts('siege', offset)),
    screen: add(SCREENS, (bits) => Object.entries(SCREEN).map(([name, bit]) => [name, bits & bit ? 0.7 : 0])),
    passed: add(lastRank + 1, (rank) => [
      ['passed', 2 * (rankOf(rank) / lastRank) ** 2],
      [`passed ${rankOf(rank)}`, 0.7],
    ]),
    moves: add(MOST.moves + 1, (count) => [
      ['moves', 1.5 * Math.log((count + 2) / 4)],
      ['stuck', count === 0 ? 0.5 : 0],
    ]),
    threat: add(2 * names.kind.length, (index) => {
      const [when, victim] = [index < names.kind.length ? 'later' : 'now', index % names.kind.length];
      return [
        [`takes ${when}`, 0.5],
        [`takes ${names.kind[victim]} ${when}`, 1],
      ];
    }),
    raid: add(1, () => [['raid', 0.7]]),
    pair: add(1, () => [['pair', 1]]),
  };
}

export function seatTerms(terms: Terms, descriptor: GameDescriptor, survey: Survey, seat: number): SeatTerms {
  const add = adderFor(terms, survey, seat, '$seat');
  const own = inputsOf(descriptor, { seat, seats: 2 }).filter(
    ({ variable, keys, category }) =>
      variable?.compared &&
      !variable.axes.includes('cell') &&
      keys![variable.axes.indexOf('seat')] === seat &&
      (category?.labels.length ?? 1) === 1,
  );
  return {
    turn: add(1, () => [['turn', 0.5]]),
    raids: add(MOST.raids + 1, (count) => [
      ['raids', count / 3],
      ['many raids', count ** 2 / 40],
    ]),
    holdings: own.slice(0, MOST_HOLDINGS).map(({ name, slot }) => ({
      slot,
      first: add(MOST.held + 1, (count) => [
        [name, 2 * count],
        [`${name} ${count}`, Math.min(1, count)],
      ]),
    })),
  };
}

/** By cell: a number whose differences give the offsets between cells. */
export function pointsOf({ ranks, files }: Armies, width: number): Int32Array {
  return Int32Array.from(ranks, (rank, cell) => rank * width + files[cell]);
}
