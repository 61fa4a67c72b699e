/** Betza's notation for a piece's moves, in the dialect of Fairy-Stockfish's variants.ini. */
import { badBetza } from '../../diagnostics/catalogue/parse.js';
import type { Reporter } from '../../diagnostics/reporter.js';
import { quote } from '../../diagnostics/wording.js';
import type { ScalarNode, Span } from '../read/tree.js';
import { Refusal } from './grammar.js';
import { locatorOf, type Locate } from './offsets.js';

/** Cells to the mover's right, and cells forward. */
export type Offset = readonly [right: number, forward: number];

/** One atom with its modifiers, such as `fmR2`. */
export interface BetzaTerm {
  readonly span: Span;
  /** Each with its longer leg first. */
  readonly leaps: readonly (readonly [number, number])[];
  /** The most leaps in a line. A hopper with a range of 1 lands just behind its screen, however far that is. */
  readonly range: number;
  readonly mode: 'any' | 'move' | 'capture';
  readonly hops: boolean;
  readonly isLame: boolean;
  readonly isInitial: boolean;
  /** Whether it goes by an offset. Absent if it has no direction letters. */
  readonly allows?: (offset: Offset) => boolean;
}

const WAZIR = [1, 0] as const;
const FERZ = [1, 1] as const;
const ATOMS = new Map<string, BetzaTerm['leaps']>([
  ['W', [WAZIR]],
  ['F', [FERZ]],
  ['D', [[2, 0]]],
  ['N', [[2, 1]]],
  ['A', [[2, 2]]],
  ['H', [[3, 0]]],
  ['C', [[3, 1]]],
  ['L', [[3, 1]]],
  ['Z', [[3, 2]]],
  ['J', [[3, 2]]],
  ['G', [[3, 3]]],
  ['K', [WAZIR, FERZ]],
  ['R', [WAZIR]],
  ['B', [FERZ]],
  ['Q', [WAZIR, FERZ]],
]);
const RIDERS = 'RBQ';
const MODIFIERS = 'mcpgni';
const DIRECTIONS = 'fbvlrsh';
/** A doubled letter, two letters that qualify each other, or one letter. */
export const DIRECTION_WORD = /([fbvlrs])\1|[fbv][lrsh]|[lrs][fbvh]|h[lr]|[fbvlrsh]/g;

const MENDS = new Map([
  ['e', 'Remove it. The en-passant module gives that capture to a named ray.'],
  ['O', 'Remove it, and use the castling module.'],
  ['a', 'Write a move of several legs as a ray with a "path".'],
]);

/** The terms of a Betza string, or none once its first error has been reported. */
export function parseBetza(node: ScalarNode, reporter: Reporter): BetzaTerm[] {
  const locate = locatorOf(node);
  try {
    return [...node.text.matchAll(/(?=[^])([a-z]*)(?:([^a-z])(\2|\d+)?)?/gu)].map((match) =>
      termOf(match, (start, end) => locate(match.index + start, match.index + end)),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reporter.report(error.problem, error.span);
    return [];
  }
}

function termOf([text, letters, atom = '', repeat]: RegExpMatchArray, locate: Locate): BetzaTerm {
  const has = (letter: string): boolean => letters.includes(letter);
  const refuse = (at: number, length: number, message: string, mend: string): never => {
    throw new Refusal(badBetza(message, mend), locate(at, at + length));
  };
  const unsupported = (letter: string, at: number, mend: string): never =>
    refuse(at, letter.length, `${quote(letter)} is not a supported Betza letter.`, MENDS.get(letter) ?? mend);

  [...letters].forEach((letter, at) => {
    if (!(MODIFIERS + DIRECTIONS).includes(letter))
      unsupported(letter, at, `The modifiers are ${[...MODIFIERS, ...DIRECTIONS].join(' ')}.`);
  });
  if (atom === '')
    refuse(0, letters.length, `${quote(letters)} modifies nothing.`, 'Follow it with an atom, as in `fW`.');
  const leaps =
    ATOMS.get(atom) ?? unsupported(atom, letters.length, `The atoms are ${[...ATOMS.keys()].join(' ')}.`);

  const hops = has('p') || has('g');
  if (hops && has('n'))
    refuse(letters.indexOf('n'), 1, 'A hopper cannot be lame.', 'Remove it, or write the ray as a "path".');
  const rides = repeat !== undefined || RIDERS.includes(atom) || hops;
  const isOrthogonal = leaps.length === 1 && leaps[0][1] === 0;
  const tests = [...letters.matchAll(DIRECTION_WORD)].map(({ 0: word, index }) =>
    word === 'h'
      ? refuse(index, 1, '`h` needs a direction beside it.', 'Write `fh`, `bh`, `lh`, `rh`, `hl` or `hr`.')
      : directionTest(word, isOrthogonal),
  );
  return {
    span: locate(0, text.length),
    leaps,
    range: /^\d/.test(repeat ?? '') ? Number(repeat) || Infinity : rides && !has('g') ? Infinity : 1,
    mode: has('m') === has('c') ? 'any' : has('m') ? 'move' : 'capture',
    hops,
    isLame: has('n'),
    isInitial: has('i'),
    ...(tests.length > 0 && { allows: (offset) => tests.some((test) => test(offset)) }),
  };
}

/** How far an offset goes the way that a letter points, and how far across. */
function along(letter: string, [right, forward]: Offset): [number, number] {
  const [main, across] = 'fbv'.includes(letter) ? [forward, right] : [right, forward];
  return ['vs'.includes(letter) ? Math.abs(main) : 'bl'.includes(letter) ? -main : main, Math.abs(across)];
}

function inQuarter(letter: string, offset: Offset): boolean {
  const [main, across] = along(letter, offset);
  return main >= across;
}

const inHalf = (letter: string, offset: Offset): boolean => along(letter, offset)[0] >= 0;

function directionTest([first, second = first]: string, isOrthogonal: boolean): (offset: Offset) => boolean {
  // No orthogonal move lies between two directions, so `fsW` is forward or sideways.
  if (isOrthogonal || first === second)
    return (offset) => [first, second].some((letter) => letter !== 'h' && inQuarter(letter, offset));
  if (second === 'h') return (offset) => inHalf(first, offset);
  if (first !== 'h') return (offset) => inHalf(first, offset) && inQuarter(second, offset);
  const hand = second === 'r' ? 1 : -1;
  return ([right, forward]) => hand * right * forward * (Math.abs(forward) - Math.abs(right)) >= 0;
}
