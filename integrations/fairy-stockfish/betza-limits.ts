/** The Betza strings that Fairy-Stockfish does not play as they read. A spec would follow the string, and so differ. */
import { DIRECTION_WORD, quote, type BetzaTerm, type Offset } from '../../compiler/index.js';

export interface Term extends BetzaTerm {
  readonly text: string;
}

/** One direction of one term, for one purpose: to move, to capture, or as a first move. */
interface Way {
  readonly term: Term;
  readonly purpose: string;
  readonly offset: Offset;
  readonly manner: Manner;
}

type Manner = 'leap' | 'lame' | 'ride' | 'hop' | 'grasshop';

/** The leaps that it has tables for. */
const SUPPORTED: Readonly<Record<Manner, readonly string[] | undefined>> = {
  leap: undefined,
  lame: ['2,0', '2,1', '2,2', '3,2'],
  ride: ['1,0', '1,1', '2,1'],
  hop: ['1,0', '1,1'],
  grasshop: ['1,0', '1,1'],
};
const LONGEST_RANGE = 9;

export function offsetsOf({ leaps, allows }: BetzaTerm): Offset[] {
  return leaps
    .flatMap(([long, short]): Offset[] => [
      [long, short],
      [short, long],
    ])
    .flatMap(([x, y]): Offset[] => [
      [x, y],
      [-x, y],
      [x, -y],
      [-x, -y],
    ])
    .filter((offset) => allows?.(offset) ?? true);
}

function mannerOf({ hops, isLame, range, text }: Term): Manner {
  if (hops) return range === 1 ? 'grasshop' : 'hop';
  if (range > 1 || text.endsWith('1')) return 'ride';
  return isLame ? 'lame' : 'leap';
}

function waysOf(term: Term): Way[] {
  const modes = term.mode === 'any' ? ['move', 'capture'] : [term.mode];
  return modes.flatMap((mode) =>
    offsetsOf(term).map((offset) => ({
      term,
      purpose: `${mode} ${term.isInitial}`,
      offset,
      manner: mannerOf(term),
    })),
  );
}

/** The lines that share one of its tables: ranks, files, diagonals, or one oblique leap. */
function linesOf({ offset: [x, y] }: Way): string {
  if (x * y === 0) return x === 0 ? 'files' : 'ranks';
  return Math.abs(x) === Math.abs(y) ? 'diagonals' : String(Math.abs(x * y));
}

const isSameWay = (a: Way, b: Way): boolean => a.purpose === b.purpose && a.offset.join() === b.offset.join();

const reachOf = ({ manner, term }: Way): number => (manner === 'grasshop' ? Infinity : term.range);

/** Whether whatever `manner` would reach in the direction and range of a way, the piece reaches anyhow. */
function isCovered(way: Way, manner: Manner, ways: readonly Way[]): boolean {
  // A lame leap along a line is blocked just as a slide is.
  const isStraight = Number.isNaN(Number(linesOf(way)));
  const plain = (other: Manner): Manner => (other === 'lame' && isStraight ? 'ride' : other);
  if (plain(way.manner) === plain(manner) || (way.manner === 'ride' && manner === 'lame')) return true;
  return (
    (way.manner === 'hop' && manner === 'grasshop') ||
    ways.some((other) => isSameWay(other, way) && other.manner === manner && reachOf(other) >= reachOf(way))
  );
}

function flawOfTerm(term: Term): string | undefined {
  const manner = mannerOf(term);
  if (term.leaps.some((leap) => SUPPORTED[manner]?.includes(leap.join()) === false))
    return 'has no such rider, hopper or lame leaper';
  if (term.isLame && manner === 'ride') return 'has no lame riders';
  if (term.isInitial && term.mode !== 'move') return 'has no initial captures';
  if (term.range > LONGEST_RANGE && term.range < Infinity) return 'reads only one digit of a range';
  const isOrthogonal = term.leaps.every(([, short]) => short === 0);
  const pair = term.text.match(DIRECTION_WORD)?.find((word) => /^([vs])(?!\1)./.test(word));
  return pair && !isOrthogonal ? `ignores the directions ${quote(pair)}` : undefined;
}

/** Why Fairy-Stockfish would move a piece otherwise than its terms say, if it would. */
export function flawOf(terms: readonly Term[]): string | undefined {
  for (const term of terms) {
    const flaw = flawOfTerm(term);
    if (flaw) return `${quote(term.text)}: Fairy-Stockfish ${flaw}`;
  }
  const ways = terms.flatMap(waysOf);
  const table = ({ manner }: Way): string => ({ lame: 'leap', grasshop: 'hop' })[manner as string] ?? manner;
  for (const [index, way] of ways.entries()) {
    const rival = ways.find((other, place) => {
      if (other.term === way.term || other.purpose !== way.purpose) return false;
      // Of two like terms for one direction, the later replaces the earlier.
      if (place > index && isSameWay(other, way) && table(other) === table(way))
        return other.term.range < way.term.range || (other.manner === 'lame' && way.manner === 'leap');
      // Each manner of moving along a line applies to every term on that line.
      const blends = way.manner !== 'leap' && other.manner !== 'leap' && linesOf(other) === linesOf(way);
      return blends && !isCovered(way, other.manner, ways);
    });
    if (rival) return `Fairy-Stockfish confuses ${quote(way.term.text)} with ${quote(rival.term.text)}`;
  }
  return undefined;
}
