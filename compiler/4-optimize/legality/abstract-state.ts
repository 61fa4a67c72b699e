/** The abstract state at one point in a move's effects, in terms of the position before the move. */
import type { Expr, Store } from '../../ir/nodes.js';

/** `moved` is the piece that stood on the action's `friend` argument, and `own` is any piece of the mover. */
export type Content = 'moved' | 'own' | 'unknown';

export interface AbstractState {
  /** The path condition: tests on the position before the move that hold whenever this point is reached. */
  readonly conditions: readonly Expr[];
  /** By argument: what its cell holds. */
  readonly contents: readonly Content[];
  /** The arguments whose cells the move may have left empty. */
  readonly vacated: ReadonlySet<number>;
  readonly written: ReadonlySet<Store>;
  /** Any variable may have been written. The board is still tracked. */
  readonly blurred: boolean;
}

export function either(a: Content, b: Content): Content {
  return a === b ? a : a === 'unknown' || b === 'unknown' ? 'unknown' : 'own';
}

/** The join of two branches. Undefined is bottom: a branch that never gets here. */
export function join(a: AbstractState | undefined, b: AbstractState | undefined): AbstractState | undefined {
  if (!a || !b) return a ?? b;
  return {
    conditions: a.conditions.filter((test) => b.conditions.includes(test)),
    contents: a.contents.map((content, arg) => either(content, b.contents[arg])),
    vacated: new Set([...a.vacated, ...b.vacated]),
    written: new Set([...a.written, ...b.written]),
    blurred: a.blurred || b.blurred,
  };
}

export function afterWriting(abstractState: AbstractState, stores: Iterable<Store>): AbstractState {
  return { ...abstractState, written: new Set([...abstractState.written, ...stores]) };
}

/** The state after a write to an argument's cell. Any other argument may alias that cell. */
export function afterPlacing(
  abstractState: AbstractState,
  arg: number,
  piece: 'moved' | 'own' | 'nothing',
): AbstractState {
  const content = piece === 'nothing' ? 'unknown' : piece;
  const vacated = new Set(abstractState.vacated);
  if (piece === 'nothing') vacated.add(arg);
  else vacated.delete(arg);
  const contents = abstractState.contents.map((old, other) =>
    other === arg ? content : either(old, content),
  );
  return { ...abstractState, contents, vacated };
}

export function givenSameCell(abstractState: AbstractState, a: number, b: number): AbstractState {
  const { contents } = abstractState;
  const known = contents[a] === 'unknown' ? contents[b] : contents[a];
  return { ...abstractState, contents: contents.map((old, arg) => (arg === a || arg === b ? known : old)) };
}
