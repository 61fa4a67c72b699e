import type { GroupsInfo } from '../../../runtime/index.js';
import { and, binary, cast, constant, isPresent, local, native } from '../../ir/build.js';
import type { AnyNode, Expr, Program, SetTable, Variable } from '../../ir/nodes.js';
import { substitute } from '../../ir/traverse.js';
import { rewriteProgram } from '../analysis/shapes.js';
import { Statics } from './build/statics.js';
import { caught, BitboardContext, Bailout } from './build/context.js';

const MOST_FLAGS = 30;

/** Replaces a flood fill with union-find, where the rule asks whether a piece's group reaches some fixed cells. */
export function trackGroups(program: Program): Program {
  const context = new BitboardContext(program);
  const flags = [0, ...context.cells].fill(0);
  let used = 0;
  let links: SetTable | undefined;

  const changed = rewriteProgram(program, (node): AnyNode | undefined => {
    if (node.op !== 'fold' || node.fold !== 'any') return undefined;
    const { set, test } = unfiltered(node.set, node.binds, node.body);
    if (
      set.op !== 'group' ||
      (links ? links.sets.join(';') !== set.table.sets.join(';') : !isMutual(set.table))
    )
      return undefined;
    const goal = caught(() => new Statics(context, node.binds).listed(test, context.cells, ''));
    if (!goal || goal instanceof Bailout || goal.index.length > 1) return undefined;
    if (used + goal.table.sets.length > MOST_FLAGS) return undefined;
    links = set.table;
    const flag = binary('+', constant(used), cast(goal.index[0] ?? constant(0), 'number'));
    for (const cells of goal.table.sets) {
      for (const cell of cells) flags[cell] |= 1 << used;
      used++;
    }
    return isPresent(binary('&', binary('>>', native('groupFlags', 'number', set.start), flag), constant(1)));
  });
  if (!links) return program;
  const { descriptor } = program;
  const indexes = { ...descriptor.indexes, groups: { ...padded(links), flags } };
  return { ...changed, descriptor: { ...descriptor, indexes } };
}

function unfiltered(set: Expr, member: Variable, test: Expr): { set: Expr; test: Expr } {
  if (set.op !== 'filter') return { set, test };
  return unfiltered(
    set.set,
    member,
    and(...substitute([set.test], new Map([[set.binds, local(member)]])), test),
  );
}

const isMutual = ({ sets }: SetTable): boolean =>
  sets.every((others, cell) => others.every((other) => sets[other].includes(cell)));

function padded({ sets }: SetTable): Omit<GroupsInfo, 'flags'> {
  const degree = sets.reduce((most, { length }) => Math.max(most, length), 0);
  return {
    degree,
    neighbours: sets.flatMap((cells) => Array.from({ length: degree }, (_, i) => cells[i] ?? 0)),
  };
}
