/** The sets that are found by going from member to member: `chain`, `flood` and `trace`. */
import {
  and,
  assign,
  binary,
  constant,
  declare,
  equal,
  hasNone,
  isPresent,
  local,
  loop,
  not,
  returns,
  run,
  when,
} from '../../ir/build.js';
import type { Expr, Path, Statement, Variable } from '../../ir/nodes.js';
import { given, mapChildren, mentions } from '../../ir/traverse.js';
import { expandWalk } from '../../ir/paths/expand.js';
import { courseOf, relationOf, type Course } from '../../ir/paths/relation.js';
import { cellBitsOf } from '../../ir/paths/route.js';
import { addTo, scratch, takeScratch, workThrough } from '../../ir/paths/scratch.js';
import type { Flattener } from './flattener.js';

type Of<Op extends Expr['op']> = Extract<Expr, { op: Op }>;
type Visit = (member: Expr) => readonly Statement[];

export function flatPath(flat: Flattener, path: Path): Path {
  if (path.op === 'test') return { ...path, test: flat.value(path.test) };
  return mapChildren(path, (part) => flatPath(flat, part as Path));
}

export function chain(flat: Flattener, { binds, start, next, test }: Of<'chain'>, visit: Visit): Statement[] {
  const first: Variable = { name: 'first', type: binds.type };
  const cursor: Variable = { name: 'cursor', type: binds.type, mutable: true };
  const [seen, taking] = takeScratch('seen', binds.type);
  const course = hasNone(binds.type) ? courseOfSteps(next, binds) : 'tangles';
  const goesOn = and(
    ...(hasNone(binds.type) ? [isPresent(local(cursor))] : []),
    ...(test.op === 'const' && test.value !== 0 ? [] : [flat.value(given(test, binds, local(cursor)))]),
    ...(course === 'tangles' ? [addTo(seen, local(cursor))] : []),
  );
  const member: Variable = { ...binds, mutable: false };
  const step = flat.hoist(given(next, binds, local(member)));
  const closing = when(equal(local(cursor), local(first)), [assign(cursor, constant(0, binds.type))]);
  return [
    ...(course === 'tangles' ? [taking] : []),
    ...(course === 'circles'
      ? [declare(first, flat.value(start)), declare(cursor, local(first))]
      : [declare(cursor, flat.value(start))]),
    loop(goesOn, [
      declare(member, local(cursor)),
      ...visit(local(member)),
      ...step.before,
      assign(cursor, step.value),
      ...(course === 'circles' ? [closing] : []),
    ]),
  ];
}

/** Reads the whole chain from a table, if `next` is a look-up by the member and by things that stay the same. */
function courseOfSteps(next: Expr, member: Variable): Course {
  if (next.op !== 'lookup') return 'tangles';
  const { extents, values } = next.table;
  const axis = next.index.findIndex((part) => part.op === 'local' && part.variable === member);
  if (axis < 0 || mentions(next.index.toSpliced(axis, 1), member)) return 'tangles';
  const stride = extents.slice(axis + 1).reduce((product, extent) => product * extent, 1);
  const memberAt = (entry: number): number => Math.floor(entry / stride) % extents[axis];
  return courseOf(
    relationOf(values.keys(), (entry) =>
      memberAt(entry) === 0 || values[entry] === 0
        ? []
        : [entry + (values[entry] - memberAt(entry)) * stride],
    ),
  );
}

/** Visits the members breadth first, and leaves them in the empty scratch set `found`. */
export function flood(
  flat: Flattener,
  { binds, start, next, test }: Of<'flood'>,
  found: Expr,
  visit: Visit,
): Statement[] {
  const seed: Variable = { name: 'seed', type: binds.type };
  const neighbour: Variable = { name: 'neighbour', type: binds.type, present: true };
  const admit = (cell: Expr, isNew: Expr): Statement[] =>
    flat.guarded(and(isNew, given(test, binds, cell)), [run(addTo(found, cell))]);
  const body = admit(local(neighbour), not(scratch('has', 'boolean', found, local(neighbour))));
  return [
    declare(seed, flat.value(start)),
    ...admit(local(seed), isPresent(local(seed))),
    ...workThrough(found, (index) => [
      declare(binds, scratch('at', binds.type, found, index)),
      ...visit(local(binds)),
      ...flat.each(next, { binds: neighbour, body, distinct: false, ordered: false }),
    ]),
  ];
}

function mostTakes(path: Path): number {
  if (path.op === 'repeat') return mostTakes(path.body) > 0 ? Infinity : 0;
  if (path.op === 'either') return Math.max(0, ...path.parts.map(mostTakes));
  return path.op === 'sequence'
    ? path.parts.reduce((sum, part) => sum + mostTakes(part), 0)
    : Number(path.op === 'take');
}

export const takesOnce = ({ cells, path }: Of<'trace'>): boolean => cells === 'taken' && mostTakes(path) <= 1;

/** The cell that a trace takes, or `none`, if it can take no more than one. A route then needs no list. */
export function loneTaken(flat: Flattener, trace: Of<'trace'>): Expr | undefined {
  if (!takesOnce(trace)) return undefined;
  const end: Variable = { name: 'end', type: 'cell' };
  const none = constant(0, 'cell');
  const walk = {
    path: flatPath(flat, trace.path),
    start: flat.value(trace.start),
    frame: flat.value(trace.frame),
    carry: { initial: none, onTake: (cell: Expr) => cell },
  };
  const search = expandWalk(flat.program, walk, (cell, taken) => [
    when(equal(cell, local(end)), [returns(taken)]),
  ]);
  return flat.outline('taken', 'cell', [declare(end, flat.value(trace.end)), ...search, returns(none)]);
}

/** Each route carries a linked list of cells. A link is `previous << cellBits | cell`, and they are numbered from 1. */
export function traceInto(flat: Flattener, trace: Of<'trace'>, target: Expr): Statement[] {
  const bits = cellBitsOf(flat.program.topology);
  const [links, takeLinks] = takeScratch('links', 'number');
  const [backwards, takeBackwards] = takeScratch('backwards', 'cell');
  const end: Variable = { name: 'end', type: 'cell' };
  const link: Variable = { name: 'link', type: 'number', mutable: true };
  const left: Variable = { name: 'left', type: 'number', mutable: true };

  const extend = (cell: Expr, list: Expr): Expr =>
    scratch('push', 'number', links, binary('|', binary('<<', list, constant(bits)), cell));
  const carry = {
    initial: constant(0),
    ...(trace.cells === 'passed' ? { onStep: extend } : { onTake: extend }),
  };
  const walk = {
    path: flatPath(flat, trace.path),
    start: flat.value(trace.start),
    frame: flat.value(trace.frame),
    carry,
  };
  const search = expandWalk(flat.program, walk, (cell, list) => [
    when(equal(cell, local(end)), [returns(list)]),
  ]);

  const entry = scratch('at', 'number', links, binary('-', local(link), constant(1)));
  const goBack = assign(link, binary('>>', entry, constant(bits)));
  const cellOfLink = binary('&', entry, constant((1 << bits) - 1), 'cell');
  return [
    takeLinks,
    takeBackwards,
    declare(end, flat.value(trace.end)),
    declare(link, flat.outline('first_route', 'number', [...search, returns(constant(0))])),
    ...(trace.cells === 'passed' ? [when(isPresent(local(link)), [goBack])] : []),
    loop(isPresent(local(link)), [run(scratch('push', 'number', backwards, cellOfLink)), goBack]),
    declare(left, scratch('count', 'number', backwards)),
    loop(isPresent(local(left)), [
      assign(left, binary('-', local(left), constant(1))),
      run(addTo(target, scratch('at', 'cell', backwards, local(left)))),
    ]),
  ];
}
