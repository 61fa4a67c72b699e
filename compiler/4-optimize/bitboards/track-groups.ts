import type { GroupsInfo } from '../../../runtime/index.js';
import {
  and,
  binary,
  call,
  cast,
  constant,
  isPresent,
  local,
  native,
  sharing,
  TRUE,
} from '../../ir/build.js';
import type { AnyNode, Expr, Program, SetTable, Variable } from '../../ir/nodes.js';
import { childrenOf, substitute } from '../../ir/traverse.js';
import { rewriteProgram } from '../analysis/shapes.js';
import { Statics } from './build/statics.js';
import { caught, BitboardContext, Bailout } from './build/context.js';
import { paired } from './build/words.js';
import { masked } from './build/sets.js';
import { isMutual } from './build/floods.js';

const MOST_FLAGS = 30;

/**
 * Keeps the groups from move to move in a union-find, where a rule asks whether a piece's group reaches some fixed
 * cells, or needs whole groups in a loop. A flood is quicker for one group a move, and for a search that stops early.
 */
export function trackGroups(program: Program): Program {
  const context = new BitboardContext(program);
  const flags = [0, ...context.cells].fill(0);
  let used = 0;
  let links: SetTable | undefined;

  const kept = program.descriptor.indexes?.groups;

  const isTracked = (table: SetTable): boolean => {
    if (kept) return isKeptBy(kept, table);
    return links ? isSameTable(links, table) : isMutual(table.sets);
  };

  const flagged = rewriteProgram(program, (node): AnyNode | undefined => {
    if (node.op !== 'fold' || node.fold !== 'any') return undefined;
    const { set, test } = unfiltered(node.set, node.binds, node.body);
    if (set.op !== 'group' || !isTracked(set.table)) return undefined;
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
  const repeated = context.isSmall ? repeatedGroups(flagged).find(isTracked) : undefined;
  links ??= repeated;
  if (!links) return program;
  const words = repeated ? context.halves : 0;
  const changed = rewriteProgram(flagged, (node) => {
    if (!repeated || node.op !== 'group' || !isTracked(node.table)) return undefined;
    return sharing(native('groupLeader', 'number', node.start), 'leader', (leader) =>
      masked(
        context,
        paired(Array.from({ length: words }, (_, i) => native('groupWord', 'number', leader, constant(i)))),
      ),
    );
  });
  const { descriptor } = program;
  const indexes = { ...descriptor.indexes, groups: { ...kept, ...padded(links), flags, words } };
  return { ...changed, descriptor: { ...descriptor, indexes } };
}

/** The links of the groups that are named, passed on or counted in a loop over cells during play. */
function repeatedGroups({ functions }: Program): SetTable[] {
  const found: SetTable[] = [];
  const followed = new Set<string>();
  const visit = (node: AnyNode, isRepeated: boolean): void => {
    const source =
      node.op === 'fold' && node.fold === 'count' ? unfiltered(node.set, node.binds, TRUE).set : undefined;
    const wholes =
      node.op === 'let' || node.op === 'declare' ? [node.value] : node.op === 'call' ? node.args : [source];
    for (const whole of isRepeated ? wholes : []) if (whole?.op === 'group') found.push(whole.table);
    if (node.op === 'call' && followed.size < followed.add(`${node.name} ${isRepeated}`).size)
      for (const statement of functions.get(node.name)?.body ?? []) visit(statement, isRepeated);
    const isLoop = 'set' in node && 'binds' in node && node.binds.type === 'cell';
    for (const child of childrenOf(node)) visit(child, isRepeated || (isLoop && child !== node.set));
  };
  for (const name of ['listPseudoLegal', 'applyMove', 'advance']) visit(call(name, 'void'), false);
  return found;
}

export function unfiltered(set: Expr, member: Variable, test: Expr): { set: Expr; test: Expr } {
  if (set.op !== 'filter') return { set, test };
  return unfiltered(
    set.set,
    member,
    and(...substitute([set.test], new Map([[set.binds, local(member)]])), test),
  );
}

export const isSameTable = (a: SetTable, b: SetTable): boolean => a.sets.join(';') === b.sets.join(';');

export const isKeptBy = (groups: GroupsInfo, links: SetTable): boolean =>
  groups.neighbours.join() === padded(links).neighbours.join();

export function padded({ sets }: SetTable): Pick<GroupsInfo, 'degree' | 'neighbours'> {
  const degree = sets.reduce((most, { length }) => Math.max(most, length), 0);
  return {
    degree,
    neighbours: sets.flatMap((cells) => Array.from({ length: degree }, (_, i) => cells[i] ?? 0)),
  };
}
