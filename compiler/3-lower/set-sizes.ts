/** How many members a set can have, in any position. */
import type { Context } from '../2-analyze/context.js';
import { followPath } from '../ir/evaluate-paths.js';
import type { Expr, Path } from '../ir/nodes.js';

export function mostMembers(ctx: Context, set: Expr, callers: readonly string[] = []): number {
  const most = (part: Expr): number => mostMembers(ctx, part, callers);
  switch (set.op) {
    case 'items':
      return set.items.length;
    case 'listed':
      return set.table.sets.reduce((longest, { length }) => Math.max(longest, length), 0);
    case 'filter':
      return most(set.set);
    case 'let':
      return most(set.body);
    case 'cond':
      return Math.max(most(set.then), most(set.else));
    case 'union':
      return set.sets.reduce((sum, part) => sum + most(part), 0);
    case 'gather':
      return most(set.set) * most(set.body) || 0;
    case 'walk':
      return ctx.grows || set.backward ? Infinity : mostEnds(ctx, set.path);
    case 'call': {
      const [only, ...more] = callers.includes(set.name) ? [] : (ctx.functions.get(set.name)?.body ?? []);
      const value = only?.op === 'return' && more.length === 0 ? only.value : undefined;
      return value ? mostMembers(ctx, value, [...callers, set.name]) : Infinity;
    }
    default:
      return Infinity;
  }
}

/** Whether a path sets its heading before it reads it. */
function startsAfresh(path: Path): boolean {
  if (path.op === 'either') return path.parts.every(startsAfresh);
  if (path.op !== 'sequence') return path.op === 'step';
  const first = path.parts.find(({ op }) => op !== 'test' && op !== 'take');
  return first !== undefined && startsAfresh(first);
}

/** A path that repeats a round stays among the cells that its rounds join, such as a quarter of a grid for hops. */
function mostEnds(ctx: Context, path: Path): number {
  const { topology, geometry } = ctx.board;
  const parts = path.op === 'sequence' ? path.parts : [path];
  const last = parts.at(-1);
  if (last?.op !== 'repeat') return Infinity;
  const lead: Path[] = parts.length > 1 ? [{ op: 'sequence', parts: parts.slice(0, -1) }] : [];
  const round: Path = { op: 'either', parts: [...lead, last.body] };
  if (!startsAfresh(round)) return Infinity;
  const classes = topology.cells.map((_, cell) => [cell]);
  for (const frame of geometry.frames)
    topology.cells.forEach((_, from) => {
      for (const { cell } of followPath({ topology, frame, passes: () => true }, round, from + 1)) {
        const [own, other] = [classes[from], classes[cell - 1]].sort((a, b) => b.length - a.length);
        if (own !== other) for (const member of other) (classes[member] = own).push(member);
      }
    });
  return Math.max(...classes.map(({ length }) => length));
}
