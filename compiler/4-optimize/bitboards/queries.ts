/** Loops and questions over a set that is in bits, or is found in them. A test that has no mask is left to a loop over the bits. */
import {
  and,
  binary,
  cond,
  conjuncts,
  constant,
  equal,
  FALSE,
  fold,
  has,
  isPresent,
  not,
  returns,
  sharing,
  TRUE,
  wide,
} from '../../ir/build.js';
import type { AnyNode, Expr, Statement, Variable } from '../../ir/nodes.js';
import { some } from '../../ir/traverse.js';
import { isRising, mindsOrder } from '../analysis/order.js';
import { pieceTestOf } from '../analysis/pieces.js';
import { isEveryCell, type NodeOf } from '../analysis/shapes.js';
import type { BitboardBuilder } from './build/builder.js';
import { bailOut, type BitboardContext } from './build/context.js';
import { filled } from './build/floods.js';
import { isBuilt, masked, narrowed, ofSource, startOf, unwrapped, type Narrowed } from './build/sets.js';
import { both, countOf, hasAny, intersection, WORD_BITS, type Mask } from './build/words.js';
import type { Domains } from './domains.js';

/** With more, one word is picked before the bit is tested. */
const MOST_WORDS_TESTED = 2;
const SPELT_OUT: ReadonlySet<string> = new Set(['filter', 'union', 'cond', 'let']);

/** The loops that this file has made, which have nothing more to gain. */
const settled = new WeakSet<object>();

/** The statements that stand for a node. For an expression they return its value. */
export function queryOf(node: AnyNode, domains: Domains, name: string): Statement[] | undefined {
  const isWhole = node.op === 'flood' || node.op === 'group';
  const set = isWhole
    ? node
    : node.op === 'has' || node.op === 'fold' || node.op === 'for'
      ? node.set
      : undefined;
  const context = set && !settled.has(set) ? domains.of(set) : undefined;
  if (!set || !context || !domains.purity.isReadOnly(set) || domains.isTabular(set)) return undefined;
  if (node.op !== 'for' && some(node, ({ op }) => op === 'assign')) return undefined;
  const isDistinctCount = node.op === 'fold' && node.fold === 'count' && isMapped(set, context);
  if (!isBuilt(context, set) && !isDistinctCount && (node.op === 'has' || !context.isWide(set)))
    return undefined;
  const builder = domains.builderFor(context, name);
  const last = context.tentatively((): Statement => {
    if (node.op === 'has') return returns(membership(builder, node));
    if (node.op === 'fold') return returns(folded(builder, node));
    const binds: Variable =
      node.op === 'for' ? { ...node.binds } : { name: 'cell', type: 'cell', present: true };
    if (node.op === 'for' && !node.anyOrder && !isRising(set, context.program.descriptor)) bailOut();
    const members = setOf(context, binds, sifted(builder, binds, unwrapped(builder, set, binds)));
    return node.op === 'for' ? { ...node, set: members } : returns(members);
  });
  return last && [...builder.block.statements, last];
}

/** Whether it is the different values of something, such as the ranks in a hand. */
const isMapped = (set: Expr, { type }: BitboardContext): boolean =>
  set.op === 'gather' && type !== 'cell' && type !== 'card';

interface Sifted {
  readonly mask: Mask;
  readonly rest: readonly Expr[];
}

/** Bails out if bits would do nothing that the loop, or `index-pieces`, does not. */
function sifted(builder: BitboardBuilder, member: Variable, { source, tests }: Narrowed): Sifted {
  const isTable = source.op === 'range' || source.op === 'listed';
  const { context } = builder;
  if (!isTable && !isBuilt(context, source) && !isMapped(source, context)) bailOut();
  const { mask, rest } = narrowed(builder, ofSource(builder, source), member, { source, tests });
  const used = tests.filter((test) => !rest.includes(test));
  const piece = used.length === 1 ? pieceTestOf(used[0], member)?.piece : undefined;
  const isIndexed =
    isEveryCell(source) && (piece?.what === 'empty' || (piece?.what === 'owned' && !piece.kinds?.[1]));
  if (isIndexed || (used.length === 0 && isTable)) bailOut();
  return { mask: builder.block.nameAll('members', mask), rest };
}

function setOf(context: BitboardContext, binds: Variable, { mask, rest }: Sifted): Expr {
  const all = masked(context, mask);
  const set: Expr =
    rest.length === 0 ? all : { op: 'filter', type: all.type, binds, set: all, test: and(...rest) };
  settled.add(set);
  return set;
}

function folded(builder: BitboardBuilder, node: NodeOf<'fold'>): Expr {
  const { context } = builder;
  const { purity, program } = context;
  const { fold, binds, set, body } = node;
  if (mindsOrder(node, purity) && !isRising(set, program.descriptor)) bailOut();
  if (!['any', 'all', 'count'].includes(fold) || !purity.isReadOnly(body)) {
    const member = { ...binds };
    return { ...node, set: setOf(context, member, sifted(builder, member, unwrapped(builder, set, member))) };
  }
  const parts = unwrapped(builder, set, binds, fold === 'all' ? [not(body)] : conjuncts(body));
  const { source, tests } = parts;
  const outcome = (found: Expr): Expr => (fold === 'all' ? not(found) : found);
  if (source.op === 'flood' && fold !== 'count' && purity.isHarmless([source, ...tests])) {
    const [result, otherwise] = fold === 'any' ? [TRUE, FALSE] : [FALSE, TRUE];
    filled(builder, source, startOf(builder, source), { binds, test: and(...tests), result });
    return otherwise;
  }
  const { mask, rest } = sifted(builder, binds, parts);
  if (rest.length === 0) return fold === 'count' ? countOf(mask) : outcome(hasAny(mask));
  const members = setOf(context, binds, { mask, rest: [] });
  return outcome({ ...node, fold: fold === 'all' ? 'any' : fold, set: members, body: and(...rest) });
}

function membership(builder: BitboardBuilder, { set, item }: NodeOf<'has'>): Expr {
  const { context } = builder;
  if (set.op === 'flood' || set.op === 'group') {
    return sharing(item, 'item', (wanted) => fold('any', set, (member) => equal(member, wanted)));
  }
  if (set.op !== 'masked') return SPELT_OUT.has(set.op) ? has(set, item) : bailOut();
  return sharing(item, 'item', (member) => {
    if (set.words.length <= MOST_WORDS_TESTED) return hasAny(intersection(set.words, context.only(member)));
    const bit = binary('-', member, constant(1));
    const word = set.words.reduceRight((others, own, i) =>
      cond(binary('<=', member, constant(WORD_BITS * (i + 1))), own, others),
    );
    return and(
      isPresent(member),
      hasAny([both(word, wide('single', binary('&', bit, constant(WORD_BITS - 1))))]),
    );
  });
}
