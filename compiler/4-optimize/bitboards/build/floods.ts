/** Floods in bitboards: a whole front at a time by shifts, or a cell at a time by the mask of its neighbours. */
import {
  assign,
  constant,
  declare,
  disjuncts,
  local,
  loop,
  or,
  returns,
  when,
  wide,
} from '../../../ir/build.js';
import type { Expr, Statement, Variable } from '../../../ir/nodes.js';
import { given, mentions } from '../../../ir/traverse.js';
import { isConstant, isVariable, keyMaker, type NodeOf } from '../../analysis/shapes.js';
import { wordName } from './block.js';
import type { BitboardBuilder } from './builder.js';
import { Statics } from './statics.js';
import {
  both,
  complement,
  either,
  hasAny,
  intersection,
  inverse,
  lowestCell,
  shifted,
  union,
  WORD_BITS,
  type Cells,
  type Mask,
} from './words.js';

const MOST_SHIFTS = 12;
/** On a larger board, one owner's group is mostly too small to pay for shifting every word. */
const MOST_WORDS_FOR_A_GROUP = 2;

type Flood = NodeOf<'flood'>;
/** By cell. */
type Links = readonly Cells[];

/** Where a flood stops early, and what its function then returns. */
export interface Goal {
  readonly binds: Variable;
  readonly test: Expr;
  readonly result: Expr;
}

/** The cells that a static set gives for each cell. */
export function linksOf({ context }: BitboardBuilder, binds: Variable, next: Expr): Links {
  const isTable = next.op === 'listed' && next.index.length === 1 && isVariable(next.index[0], binds);
  return isTable ? next.table.sets : [[], ...new Statics(context, binds).valuesOf(next, context.cells)];
}

export const isMutual = (links: Links): boolean =>
  links.every((others, cell) => others.every((other) => links[other].includes(cell)));

/** What takes a set to all its neighbours, if a few shifts do that. */
export function dilation({ context }: BitboardBuilder, links: Links): ((cells: Mask) => Mask) | undefined {
  const reached = new Map<number, number[]>();
  links.forEach((others, cell) => {
    for (const other of others)
      if (!reached.get(cell - other)?.push(other)) reached.set(cell - other, [other]);
  });
  if (reached.size > MOST_SHIFTS) return undefined;
  return (cells) =>
    [...reached]
      .map(([offset, targets]) => intersection(shifted(cells, offset, targets), context.maskOf(targets)))
      .reduce(union, context.maskOf([]));
}

/** The flood with its test of the start taken out, if the start always passes and other cells may not. */
export function withFreeStart(flood: Flood): Flood | undefined {
  const { binds, start, next, test } = flood;
  if (isConstant(test, 1) && next.op === 'filter' && !mentions(next.test, binds))
    return { ...flood, next: next.set, test: given(next.test, next.binds, local(binds)) };
  const keyOf = keyMaker();
  const isStart = (part: Expr): boolean =>
    part.op === 'binary' &&
    part.operator === '==' &&
    isVariable(part.left, binds) &&
    keyOf(part.right) === keyOf(start);
  const parts = disjuncts(test);
  return parts.some(isStart) ? { ...flood, test: or(...parts.filter((part) => !isStart(part))) } : undefined;
}

/** Adds the loop to the builder's block, and gives the cells that it reaches from any of `starts`. */
export function filled(builder: BitboardBuilder, flood: Flood, starts: Mask, goal?: Goal): Mask {
  const { context, block } = builder;
  const free = withFreeStart(flood);
  const { binds, next, test } = free ?? flood;
  const links = linksOf(builder, binds, next);
  const passing = intersection(builder.passing(binds, test), context.everyCell);
  const open = block.nameAll('open', free ? union(passing, starts) : passing);
  const front = block.vary('front', intersection(starts, open));
  const left = block.vary('left', intersection(open, complement(front.map(local))));

  const isGroup = test.op === 'is' && test.what === 'owned';
  const dilate = isGroup && open.length > MOST_WORDS_FOR_A_GROUP ? undefined : dilation(builder, links);
  const goals =
    goal &&
    dilate &&
    builder.tentatively(() => builder.block.nameAll('goals', builder.passing(goal.binds, goal.test)));
  if (dilate && (!goal || goals)) {
    const [round] = builder.nested(() => {
      if (goal && goals)
        builder.block.add(when(hasAny(intersection(front.map(local), goals)), [returns(goal.result)]));
      const fresh = builder.block.copy('fresh', intersection(dilate(front.map(local)), left.map(local)));
      builder.block.add(
        ...left.map((word, i) => assign(word, both(local(word), inverse(fresh[i])))),
        ...front.map((word, i) => assign(word, fresh[i])),
      );
    });
    block.add(loop(hasAny(front.map(local)), round.statements));
  } else cellByCell(builder, links, front, left, goal);
  return intersection(open, complement(left.map(local)));
}

function cellByCell(
  { context, block }: BitboardBuilder,
  links: Links,
  front: Variable[],
  left: Variable[],
  goal?: Goal,
): void {
  const cell: Variable = { name: 'cell', type: 'cell', mutable: true };
  const around = context.listed({ name: 'neighbours', extents: [links.length], sets: links }, [local(cell)]);
  const take = (word: number): Statement[] => {
    const near = new Set(
      links
        .slice(WORD_BITS * word + 1, WORD_BITS * (word + 1) + 1)
        .flat()
        .map((it) => Math.floor((it - 1) / WORD_BITS)),
    );
    const waiting = local(front[word]);
    return [
      assign(cell, lowestCell(waiting, word)),
      assign(front[word], wide('withoutLowest', waiting)),
      ...[...near].flatMap((i) => {
        const fresh: Variable = { name: wordName('fresh', around, i), type: 'bits' };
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
  const stop = goal ? [when(given(goal.test, goal.binds, local(cell)), [returns(goal.result)])] : [];
  block.add(declare(cell, constant(0, 'cell')), loop(hasAny(front.map(local)), [...taking, ...stop]));
}
