/** Small hand-built programs, for tests of the IR and of single passes. */
import { constant, filter, local, range } from '../../../compiler/ir/build.js';
import type {
  Expr,
  IrFunction,
  Path,
  Program,
  Statement,
  Store,
  Type,
  Variable,
} from '../../../compiler/ir/nodes.js';
import { printFunction } from '../../../compiler/ir/print.js';
import { DOMAINS, type GameDescriptor } from '../../../runtime/descriptor/index.js';
import { hashPart } from '../../../runtime/api/all-parts.js';
import { MutablePosition } from '../../../runtime/position/mutable-position.js';
import { grid } from '../../../runtime/topology/grid.js';

const topology = grid.factory({ rows: 4, cols: 4 });
const KINDS = ['chief', 'tower', 'runner', 'star'];

export const BOARD: Store = { name: 'board', type: 'number', slot: 0, extents: [17], isBoard: true };
export const COUNTER: Store = { name: 'counter', type: 'number', slot: 40, extents: [], range: [0, 9] };

export const variable = (name: string, type: Type, present = false): Variable => ({ name, type, present });
export const ME = variable('me', 'seat', true);
export const me = local(ME);

export const cell = (name: string): Expr => constant(topology.cells.indexOf(name) + 1, 'cell');
export const kind = (name: string): Expr => constant(KINDS.indexOf(name) + 1, 'kind');
export const cellNames = (cells: unknown): string[] =>
  (cells as number[]).map((it) => topology.cells[it - 1]);
export const CELLS = range('cell', cell('a1'), cell('d4'));

export const empty = (at: Expr): Expr => ({ op: 'is', type: 'boolean', cell: at, what: 'empty' });

export function owned(at: Expr, seat: Expr, ...kinds: string[]): Expr {
  const narrowed = kinds.length > 0 ? { kinds: kinds.map(kind) } : {};
  return { op: 'is', type: 'boolean', cell: at, what: 'owned', seat, ...narrowed };
}

export const pieces = (seat: Expr, ...kinds: string[]): Expr =>
  filter(CELLS, (it) => owned(it, seat, ...kinds));
export const step = (...headings: string[]): Path => ({ op: 'step', headings });
export const sequence = (...parts: Path[]): Path => ({ op: 'sequence', parts });

export function slide(...headings: string[]): Path {
  const binds = variable('on', 'cell', true);
  const onward = sequence({ op: 'test', binds, test: empty(local(binds)) }, { op: 'turn', by: [0] });
  return sequence(step(...headings), { op: 'repeat', body: onward });
}

export function walk(path: Path, start: Expr, frame: Expr = constant(0), backward = false): Expr {
  return { op: 'walk', type: { of: 'cell' }, path, start, frame, backward };
}

export function procedure(name: string, params: Variable[], ...body: Statement[]): IrFunction {
  return { name, params, returns: 'void', body, about: name };
}

export function query(name: string, params: Variable[], value: Expr): IrFunction {
  return { ...procedure(name, params, { op: 'return', value }), returns: value.type };
}

/** Only the parts that the IR and a `MutablePosition` read. */
const descriptor = {
  names: {
    ...Object.fromEntries(DOMAINS.map((domain) => [domain, []])),
    cell: topology.cells,
    seat: ['south', 'north'],
    kind: KINDS,
  },
  options: [],
  variables: [],
  actions: [{ name: 'move', args: [{ name: 'from' }, { name: 'to' }] }],
  registers: 17,
  slots: 48,
  ownerBits: 2,
  actionBits: 1,
} as unknown as GameDescriptor;

/** Two seats that face each other on a 4 by 4 grid. */
export function sketch(...functions: IrFunction[]): Program {
  return {
    functions: new Map(functions.map((fn) => [fn.name, fn])),
    descriptor,
    board: BOARD,
    topology,
    frames: [(heading) => heading, ...[0, 1].map((seat) => topology.frame(seat, 2, 'mirror').heading)],
    actions: [],
    move: variable('move', 'number'),
    triggers: new Map(),
  };
}

export function positionWith(
  board: Readonly<Record<string, readonly [kind: string, owner: number]>>,
): MutablePosition {
  const p = new MutablePosition(descriptor, { hash: hashPart });
  for (const [name, [piece, owner]] of Object.entries(board)) {
    p.s[topology.cells.indexOf(name) + 1] = ((KINDS.indexOf(piece) + 1) << descriptor.ownerBits) | owner;
  }
  p.rebuild();
  return p;
}

/** The printed lines of a function's body, without its indent. */
export function bodyOf(program: Program, name: string): string[] {
  const fn = program.functions.get(name);
  if (!fn) throw new Error(`The program has no function ${name}.`);
  const [, ...lines] = printFunction(fn, descriptor.names).split('\n');
  return lines.map((line) => line.slice(2));
}
