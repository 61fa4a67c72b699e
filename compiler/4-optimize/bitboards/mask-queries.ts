import { FALSE, filter, forEach, not, read, returns, TRUE, write } from '../../ir/build.js';
import type { AnyNode, Expr, Program, Statement, Type } from '../../ir/nodes.js';
import { mapChildren, mapList, mentions, some, substitute } from '../../ir/traverse.js';
import {
  isConstant,
  isEveryCell,
  isExpr,
  isVariable,
  mapFunctions,
  type NodeOf,
} from '../analysis/shapes.js';
import { asExpression } from '../simplify/inline-calls.js';
import { BitboardBuilder } from './build/builder.js';
import { BitboardContext } from './build/context.js';
import { complement, countOf, hasAny, intersection, within } from './build/words.js';
import { Outlines } from '../analysis/outlines.js';
import { Domains } from './domains.js';
import { queryOf } from './queries.js';
import { summarise } from '../../ir/effects.js';
import { isWholeBoard } from './build/sets.js';

/** Vectorises `any`, `all`, `count` and `where` into operations on bits, as far as their tests allow. */
export const maskQueries = (program: Program): Program => masking(program, () => true);

/** The same for loops over the board that flood from each cell, before `pack-sets` takes those floods apart. */
export function maskComponents(program: Program): Program {
  const summaries = summarise(program.functions);
  const floods = (nodes: AnyNode | readonly AnyNode[]): boolean =>
    some(nodes, ({ op }) => op === 'flood' || op === 'group');
  const flooding = new Set(
    [...program.functions.values()].filter(({ body }) => floods(body)).map(({ name }) => name),
  );
  if (flooding.size === 0) return program;
  return masking(program, (node) => {
    if ((node.op !== 'fold' && node.op !== 'for') || !(node.set.op === 'call' || isWholeBoard(node.set)))
      return false;
    const tests = node.op === 'fold' ? node : node.set;
    return floods(tests) || [...summaries.of(tests).calls].some((name) => flooding.has(name));
  });
}

/** The same for counts alone, once a set such as a whole row has become a table. */
export const maskCounts = (program: Program): Program =>
  masking(program, (node) => node.op === 'fold' && node.fold === 'count' && node.set.op !== 'masked');

function masking(program: Program, isWanted: (node: AnyNode) => boolean): Program {
  const domains = new Domains(program);
  const context = domains.cells;
  const outlines = new Outlines(program);

  const masked = mapFunctions(program, (fn) => {
    const inExpression = (body: readonly Statement[], type: Type): Expr =>
      asExpression(body) ?? outlines.call(fn, 'cells', type, body);
    const whole = (node: AnyNode): AnyNode | AnyNode[] | undefined => {
      if (!context.isSmall) return undefined;
      if (node.op === 'filter') return filtered(node, context, fn.name);
      if (node.op === 'for') return sparseAssignment(node, context)?.map((it) => mapChildren(it, visit));
      const isWorthIt = node.op === 'fold' && isWorthMasking(node, context);
      const body =
        isWorthIt && context.attempt(node, (fold) => answer(fold, new BitboardBuilder(context, fn.name)));
      return body ? inExpression(mapList(body, visit) as readonly Statement[], node.type) : undefined;
    };
    const inPart = (node: AnyNode): AnyNode | AnyNode[] | undefined => {
      const body = queryOf(node, domains, fn.name);
      const visited = body && (mapList(body, visit) as Statement[]);
      return visited && isExpr(node) ? inExpression(visited, node.type) : visited;
    };
    const visit = (node: AnyNode): AnyNode | AnyNode[] =>
      (isWanted(node) && (whole(node) ?? inPart(node))) || mapChildren(node, visit);
    return { ...fn, body: mapList(fn.body, visit) as readonly Statement[] };
  });
  return domains.addedTo(outlines.addedTo(masked));
}

function isWorthMasking(fold: NodeOf<'fold'>, context: BitboardContext): boolean {
  if (!['any', 'all', 'count'].includes(fold.fold) || fold.binds.type !== 'cell') return false;
  return (
    context.isWide(fold.set) && !context.purity.isStatic(fold) && !some(fold, (node) => node.op === 'suppose')
  );
}

function filtered(node: NodeOf<'filter'>, context: BitboardContext, name: string): Expr | undefined {
  const { set, test } = node;
  const isOneBitboard =
    test.op === 'is' && (test.what === 'empty' || (test.what === 'owned' && !test.kinds?.[1]));
  if (!isEveryCell(set) || isOneBitboard || context.purity.isStatic(test)) return undefined;
  const body = context.attempt(node, (members) => {
    const builder = new BitboardBuilder(context, name);
    const words = builder.members(members);
    return [...builder.block.statements, returns({ op: 'masked', type: node.type, words })];
  });
  return body && asExpression(body);
}

/** Assigning a set writes every cell. If the set has a bitboard, only its old and new members are written. */
function sparseAssignment(loop: NodeOf<'for'>, context: BitboardContext): Statement[] | undefined {
  const [only, ...others] = loop.body;
  if (!isEveryCell(loop.set) || others.length > 0 || only?.op !== 'write' || !context.hasBitboard(only.store))
    return undefined;
  const { store, index, value } = only;
  const source =
    value.op === 'has' &&
    ['local', 'masked', 'listed'].includes(value.set.op) &&
    !mentions(value.set, loop.binds) &&
    isVariable(value.item, loop.binds) &&
    value.set;
  if (!isVariable(index[0], loop.binds) || (!source && !isConstant(value, 0))) return undefined;
  const old = filter(loop.set, (cell) => read(store, cell), 'cell');
  return [
    forEach(old, (cell) => [write(store, [cell], FALSE)], 'cell'),
    ...(source ? [forEach(source, (cell) => [write(store, [cell], TRUE)], 'cell')] : []),
  ];
}

function answer({ fold, binds, set, body }: NodeOf<'fold'>, builder: BitboardBuilder): Statement[] {
  const members = builder.members(set);
  const [test] = substitute([body], new Map([[binds, builder.lane]]));
  const passing = builder.where(test, within(members, builder.context.cells));
  const found = intersection(members, fold === 'all' ? complement(passing) : passing);
  const result = fold === 'count' ? countOf(found) : fold === 'any' ? hasAny(found) : not(hasAny(found));
  return [...builder.block.statements, returns(result)];
}
