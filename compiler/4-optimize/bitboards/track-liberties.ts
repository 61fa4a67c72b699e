import type { GroupsInfo } from '../../../runtime/index.js';
import { conjuncts, native } from '../../ir/build.js';
import type { Expr, Program, Variable } from '../../ir/nodes.js';
import { isVariable, rewriteProgram, type NodeOf } from '../analysis/shapes.js';
import { isMutual } from './build/floods.js';
import { isKeptBy, isSameTable, padded, unfiltered } from './track-groups.js';

/** On a smaller board a flood by shifts is quicker. */
const FEWEST_CELLS = 129;

type Group = NodeOf<'group'>;

const isEmpty = (test: Expr, cell: Variable): boolean =>
  test.op === 'is' && test.what === 'empty' && isVariable(test.cell, cell);

const isLinks = (set: Expr, cell: Variable, { table }: Group): boolean =>
  set.op === 'listed' &&
  set.index.length === 1 &&
  isVariable(set.index[0], cell) &&
  isSameTable(set.table, table);

/** The group of `any(c in group(x), any(n in neighbours(c), n in empty))`. */
function withOpenMember({ set, binds, body }: NodeOf<'fold'>): Group | undefined {
  const { set: group, test } = unfiltered(set, binds, body);
  if (group.op !== 'group' || test.op !== 'fold' || test.fold !== 'any') return undefined;
  const around = unfiltered(test.set, test.binds, test.body);
  return isLinks(around.set, binds, group) && isEmpty(around.test, test.binds) ? group : undefined;
}

/** The group of `any(n in border(group(x)), n in empty)`. */
function withOpenBorder({ set, binds, body }: NodeOf<'fold'>): Group | undefined {
  const { set: border, test } = unfiltered(set, binds, body);
  if (border.op !== 'let' || border.value.op !== 'group' || !isEmpty(test, binds)) return undefined;
  const { set: around, test: outside } = unfiltered(border.body, binds, test);
  const isOutside = (part: Expr): boolean =>
    part.op === 'not' &&
    part.value.op === 'has' &&
    isVariable(part.value.set, border.binds) &&
    isVariable(part.value.item, binds);
  const isBorder =
    around.op === 'gather' &&
    isVariable(around.set, border.binds) &&
    isLinks(around.body, around.binds, border.value) &&
    conjuncts(outside).every((part) => isOutside(part) || isEmpty(part, binds));
  return isBorder ? border.value : undefined;
}

/** Keeps the liberties of each group from move to move, where a rule asks whether a piece's group has any. */
export function trackLiberties(program: Program): Program {
  const { descriptor, topology } = program;
  if (topology.cells.length < FEWEST_CELLS) return program;
  let groups: GroupsInfo | undefined;
  const changed = rewriteProgram(program, (node) => {
    if (node.op !== 'fold' || node.fold !== 'any') return undefined;
    const group = withOpenMember(node) ?? withOpenBorder(node);
    if (!group || !isMutual(group.table.sets)) return undefined;
    if (groups && !isKeptBy(groups, group.table)) return undefined;
    groups ??= { flags: group.table.sets.map(() => 0), words: 0, ...padded(group.table), liberties: true };
    return native('groupBreathes', 'boolean', group.start);
  });
  return groups
    ? { ...changed, descriptor: { ...descriptor, indexes: { ...descriptor.indexes, groups } } }
    : program;
}
