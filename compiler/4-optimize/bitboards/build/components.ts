/** Tests many cells at once, where the test depends on a cell only through the flood that starts there. */
import { assign, cond, constant, declare, filter, has, local, loop, range, when } from '../../../ir/build.js';
import type { AnyNode, Expr, Variable } from '../../../ir/nodes.js';
import { forEachNode, given, mentions, rewrite } from '../../../ir/traverse.js';
import { isVariable, keyMaker, type NodeOf } from '../../analysis/shapes.js';
import type { BitboardBuilder } from './builder.js';
import { bailOut } from './context.js';
import { isMutual, linksOf } from './floods.js';
import { inlined, masked, membersOf, packed } from './sets.js';
import { both, either, hasAny, intersection, inverse, lowestCell, union, type Mask } from './words.js';

type Search = NodeOf<'flood' | 'group'>;

/** Those of some cells that pass. Each connected component is flooded and tested once. */
export function byComponents(builder: BitboardBuilder, cells: Mask, member: Variable, original: Expr): Mask {
  const { context, block } = builder;
  const spelt = (expr: Expr): Expr =>
    rewrite(expr, (node) => {
      const body = node.op === 'call' && mentions(node, member) && inlined(context, node);
      if (body) return spelt(body);
      const isAlias = node.op === 'let' && isVariable(node.value, member);
      return isAlias ? spelt(given(node.body, node.binds, node.value)) : undefined;
    });
  const test = spelt(original);
  const isSearch = (node: AnyNode): node is Search =>
    (node.op === 'flood' || node.op === 'group') && isVariable(node.start, member);
  const searches: Search[] = [];
  forEachNode(test, (node) => isSearch(node) && searches.push(node));
  const keyOf = keyMaker();
  const [search = bailOut()] = searches;
  if (searches.some((other) => keyOf(other) !== keyOf(search))) bailOut();
  const isGroup = search.op === 'group';
  if (
    !isGroup &&
    (mentions([search.next, search.test], member) || !isMutual(linksOf(builder, search.binds, search.next)))
  )
    bailOut();
  if (isGroup && !isMutual(search.table.sets)) bailOut();

  const cell: Variable = { name: 'cell', type: 'cell', present: true };
  const inside = (region: Expr): Expr =>
    rewrite(test, (node) => {
      if (isGroup && node.op === 'ownerAt' && isVariable(node.cell, member))
        return { ...node, cell: local(cell) };
      return isSearch(node) ? region : undefined;
    });
  if (mentions(inside(masked(context, cells)), member)) bailOut();

  let flood: Search = { ...search, start: local(cell) };
  if (flood.op === 'flood') {
    const { binds, test: passes } = flood;
    const every = range('cell', constant(1, 'cell'), constant(context.cells.length, 'cell'));
    const open = packed(
      builder,
      'open',
      filter(every, (it) => given(passes, binds, it)),
    );
    flood = { ...flood, test: has(open, local(binds)) };
  }
  const left = block.vary('untested', cells);
  const passing = block.vary('passing', context.maskOf([]));
  const [round] = builder.nested(() => {
    const lowest = left
      .map((word, i) => lowestCell(local(word), i))
      .reduceRight((later, own, i) => cond(hasAny([local(left[i])]), own, later));
    builder.block.add(declare(cell, lowest));
    const region = builder.block.copy('region', membersOf(builder, flood));
    // A cell that the flood does not pass is a component by itself.
    const done = builder.block.copy(
      'done',
      intersection(union(region, context.only(local(cell))), left.map(local)),
    );
    builder.block.add(
      when(
        inside(masked(context, region)),
        passing.map((word, i) => assign(word, either(local(word), done[i]))),
      ),
      ...left.map((word, i) => assign(word, both(local(word), inverse(done[i])))),
    );
  });
  block.add(loop(hasAny(left.map(local)), round.statements));
  return passing.map(local);
}
