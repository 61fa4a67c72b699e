import {
  and,
  assign,
  binary,
  constant,
  declare,
  FALSE,
  local,
  loop,
  not,
  or,
  returns,
  TRUE,
  when,
  wide,
} from '../../ir/build.js';
import type { AnyNode, Expr, Program, Statement, Variable } from '../../ir/nodes.js';
import { given, mapChildren, mapList, some } from '../../ir/traverse.js';
import { Outlines } from '../analysis/outlines.js';
import { isVariable, mapFunctions, type NodeOf } from '../analysis/shapes.js';
import { wordName } from './build/block.js';
import { BitboardBuilder } from './build/builder.js';
import { BitboardContext } from './build/context.js';
import { Statics } from './build/statics.js';
import {
  both,
  complement,
  countOf,
  either,
  hasAny,
  intersection,
  inverse,
  lowestCell,
  onlyCell,
  WORD_BITS,
  type Mask,
} from './build/words.js';

type Flood = NodeOf<'flood'>;
type Fold = NodeOf<'fold'>;

/** Keeps the cells that a flood has reached in bitboards, so that one mask takes in all the neighbours of a cell. */
export function fillFloods(program: Program): Program {
  const context = new BitboardContext(program);
  if (!context.isSmall) return program;
  const outlines = new Outlines(program);
  const isMovable = (node: Expr): boolean =>
    context.purity.isHarmless(node) && !context.purity.isStatic(node);

  const filled = mapFunctions(program, (fn) => {
    const outlined = <N extends Expr>(
      node: N,
      convert: (node: N, builder: BitboardBuilder) => Statement[],
    ): Expr | undefined => {
      const body =
        isMovable(node) && context.attempt(node, (it) => convert(it, new BitboardBuilder(context, fn.name)));
      return body ? outlines.call(fn, 'group', node.type, mapList(body, visit) as Statement[]) : undefined;
    };
    /** A set of which every member is needed. */
    const whole = (set: Expr): Expr => {
      if (set.op === 'let') return { ...set, value: whole(set.value), body: whole(set.body) };
      return (set.op === 'flood' && outlined(set, membersOf)) || (visit(set) as Expr);
    };
    const folded = (fold: Fold): Expr | undefined => {
      const { binds, set, body } = fold;
      if (set.op === 'flood') return outlined(fold, answer);
      if (set.op === 'let') {
        const inner = folded({ ...fold, set: set.body });
        return inner && { ...set, type: fold.type, value: whole(set.value), body: inner };
      }
      if (set.op !== 'filter' || !floods(set.set)) return undefined;
      const test = given(set.test, set.binds, local(binds));
      return folded({
        ...fold,
        set: set.set,
        body: fold.fold === 'all' ? or(not(test), body) : and(test, body),
      });
    };
    const visit = (node: AnyNode): AnyNode => {
      if (!floods(node)) return node;
      if (node.op === 'fold' && ['any', 'all', 'count'].includes(node.fold))
        return folded(node) ?? mapChildren(node, visit);
      const kept = node.op === 'let' || node.op === 'declare' ? node.value : node.op === 'for' && node.set;
      return mapChildren(node, (child) => (child === kept ? whole(kept) : visit(child)));
    };
    return { ...fn, body: mapList(fn.body, visit) as readonly Statement[] };
  });
  return context.withSets(outlines.addedTo(filled));
}

const floods = (node: AnyNode): boolean => some(node, ({ op }) => op === 'flood');

function membersOf(flood: Flood, builder: BitboardBuilder): Statement[] {
  const words = fill(flood, builder, () => []);
  return [...builder.block.statements, returns({ op: 'masked', type: flood.type, words })];
}

function answer({ fold, binds, set, body }: Fold, builder: BitboardBuilder): Statement[] {
  const { block } = builder;
  const flood = set as Flood;
  const holdsAt = (cell: Expr): Expr => given(body, binds, cell);
  if (fold === 'count' && body.op === 'const' && body.value !== 0) {
    const words = fill(flood, builder, () => []);
    return [...block.statements, returns(countOf(words))];
  }
  if (fold === 'count') {
    const count: Variable = { name: 'count', type: 'number', mutable: true };
    block.add(declare(count, constant(0)));
    fill(flood, builder, (cell) => [
      when(holdsAt(cell), [assign(count, binary('+', local(count), constant(1)))]),
    ]);
    return [...block.statements, returns(local(count))];
  }
  const [found, otherwise] = fold === 'any' ? [TRUE, FALSE] : [FALSE, TRUE];
  fill(flood, builder, (cell) => [
    when(fold === 'any' ? holdsAt(cell) : not(holdsAt(cell)), [returns(found)]),
  ]);
  return [...block.statements, returns(otherwise)];
}

/** Adds the loop to the builder's block, and gives the cells that it reaches. They are visited in no set order. */
function fill(
  { binds, start, next, test }: Flood,
  builder: BitboardBuilder,
  visit: (cell: Expr) => Statement[],
): Mask {
  const { context, block } = builder;
  const isTable = next.op === 'listed' && next.index.length === 1 && isVariable(next.index[0], binds);
  const sets = isTable ? next.table.sets : [[], ...new Statics(context, binds).valuesOf(next, context.cells)];
  const open = block.nameAll('open', intersection(builder.passing(binds, test), context.everyCell));
  const first = onlyCell(block.name('start', start), open.length);
  const front = block.vary('front', intersection(first, open));
  const left = block.vary('left', intersection(open, complement(front.map(local))));
  const cell: Variable = { name: 'cell', type: 'cell', mutable: true };
  block.add(declare(cell, constant(0, 'cell')));
  const around = context.listed({ name: 'neighbours', extents: [sets.length], sets }, [local(cell)]);

  const take = (word: number): Statement[] => {
    const near = new Set(
      sets
        .slice(WORD_BITS * word + 1, WORD_BITS * (word + 1) + 1)
        .flat()
        .map((it) => Math.floor((it - 1) / WORD_BITS)),
    );
    const waiting = local(front[word]);
    return [
      assign(cell, lowestCell(waiting, word)),
      assign(front[word], wide('withoutLowest', waiting)),
      ...[...near].flatMap((i) => {
        const fresh: Variable = { name: wordName('fresh', open, i), type: 'bits' };
        return [
          declare(fresh, both(around[i], local(left[i]))),
          assign(left[i], both(local(left[i]), inverse(local(fresh)))),
          assign(front[i], either(local(front[i]), local(fresh))),
        ];
      }),
    ];
  };
  const taking = front
    .slice(0, -1)
    .reduceRight((others, word, i) => [when(hasAny([local(word)]), take(i), others)], take(front.length - 1));
  block.add(loop(hasAny(front.map(local)), [...taking, ...visit(local(cell))]));
  return intersection(open, complement(left.map(local)));
}
