/** What is known, before a move is made, about one point in the middle of making it. */
import type { Expr, Store } from '../../kernel/nodes.js';

/** `moved` is the piece that stood on the action's `friend` argument, and `own` is any piece of the mover. */
export type Content = 'moved' | 'own' | 'unknown';

export interface Prospect {
  /** Tests on the position before the move, which all hold whenever this point is reached. */
  readonly conditions: readonly Expr[];
  /** By argument: what its cell holds. */
  readonly contents: readonly Content[];
  /** The arguments whose cells the move may have left empty. */
  readonly vacated: ReadonlySet<number>;
  readonly written: ReadonlySet<Store>;
  /** Anything but the board may have been written. */
  readonly blurred: boolean;
}

export function either(a: Content, b: Content): Content {
  return a === b ? a : a === 'unknown' || b === 'unknown' ? 'unknown' : 'own';
}

/** Where two routes meet. Undefined stands for a route that never arrives. */
export function join(a: Prospect | undefined, b: Prospect | undefined): Prospect | undefined {
  if (!a || !b) return a ?? b;
  return {
    conditions: a.conditions.filter((test) => b.conditions.includes(test)),
    contents: a.contents.map((content, arg) => either(content, b.contents[arg])),
    vacated: new Set([...a.vacated, ...b.vacated]),
    written: new Set([...a.written, ...b.written]),
    blurred: a.blurred || b.blurred,
  };
}

export function afterWriting(prospect: Prospect, stores: Iterable<Store>): Prospect {
  return { ...prospect, written: new Set([...prospect.written, ...stores]) };
}

/** After a piece, or nothing, was put on an argument's cell. Any other argument may be the same cell. */
export function afterPlacing(prospect: Prospect, arg: number, piece: 'moved' | 'own' | 'nothing'): Prospect {
  const content = piece === 'nothing' ? 'unknown' : piece;
  const vacated = new Set(prospect.vacated);
  if (piece === 'nothing') vacated.add(arg);
  else vacated.delete(arg);
  const contents = prospect.contents.map((old, other) => (other === arg ? content : either(old, content)));
  return { ...prospect, contents, vacated };
}

export function givenSameCell(prospect: Prospect, a: number, b: number): Prospect {
  const { contents } = prospect;
  const known = contents[a] === 'unknown' ? contents[b] : contents[a];
  return { ...prospect, contents: contents.map((old, arg) => (arg === a || arg === b ? known : old)) };
}
