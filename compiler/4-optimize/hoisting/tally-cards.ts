import {
  and,
  assign,
  binary,
  cast,
  cond,
  conjuncts,
  constant,
  declare,
  isPresent,
  local,
  lookup,
  returns,
  select,
  sharing,
  when,
} from '../../ir/build.js';
import type { AnyNode, Expr, Operator, Program, Statement, Table, Variable } from '../../ir/nodes.js';
import { given, mentions, substitute } from '../../ir/traverse.js';
import { Outlines } from '../analysis/outlines.js';
import { Purity } from '../analysis/purity.js';
import { isVariable, type NodeOf } from '../analysis/shapes.js';
import { hoistFromLoops, type Site } from './loops.js';

const MOST_COUNTED = 8;
const MOST_WORDS = 3;
const WIDEST_VALUES = 4096;

const both = (a: Expr, b: Expr): Expr => binary('&', a, b);
const inverse = (word: Expr): Expr => binary('^', word, constant(-1));

type AtLeast = (count: number) => Expr;

/** For each comparison with a number, the bits of the values whose count passes it. */
const PASSING: Partial<Record<Operator, (atLeast: AtLeast, number: number) => Expr>> = {
  '>=': (atLeast, number) => atLeast(number),
  '>': (atLeast, number) => atLeast(number + 1),
  '<': (atLeast, number) => inverse(atLeast(number)),
  '<=': (atLeast, number) => inverse(atLeast(number + 1)),
  '==': (atLeast, number) => both(atLeast(number), inverse(atLeast(number + 1))),
  '!=': (atLeast, number) => inverse(both(atLeast(number), inverse(atLeast(number + 1)))),
};

interface Question {
  readonly fold: NodeOf<'fold'>;
  readonly operator: Operator;
  readonly number: number;
}

/**
 * Where a loop asks how many cards of one set have each rank, suit or face, counts them all once before it. The counts
 * are bit-sliced: there is a word for "at least one", another for "at least two" and so on, with a bit for each value.
 */
export function tallyCards(program: Program): Program {
  if (!program.descriptor.cards) return program;
  const purity = new Purity(program);
  const outlines = new Outlines(program);
  const take = (node: Expr, site: Site): Expr | undefined =>
    site.isLikely && purity.isHarmless(node) ? tallied(questionOf(node)!, site, outlines) : undefined;
  return outlines.addedTo(
    hoistFromLoops(program, { mayTake: (node) => questionOf(node) !== undefined, take }, purity),
  );
}

/** An `any` over cards. Folding has split one over a zone into a loop over its places and a test of each card. */
function anyCard(node: AnyNode): NodeOf<'fold'> | undefined {
  if (node.op !== 'fold' || node.fold !== 'any') return undefined;
  if (node.binds.type === 'card') return node;
  const inner = anyCard(node.body);
  if (!inner || mentions(inner.body, node.binds)) return undefined;
  return {
    ...inner,
    set: { op: 'gather', type: inner.set.type, binds: node.binds, set: node.set, body: inner.set },
  };
}

function questionOf(node: AnyNode): Question | undefined {
  const fold = anyCard(node);
  if (fold) return { fold, operator: '>=', number: 1 };
  if (node.op !== 'binary' || !PASSING[node.operator]) return undefined;
  const { operator, left, right } = node;
  const isCount = left.op === 'fold' && left.fold === 'count' && left.binds.type === 'card';
  const isSmall = right.op === 'const' && Number.isInteger(right.value) && right.value <= MOST_COUNTED;
  return isCount && isSmall ? { fold: left, operator, number: right.value } : undefined;
}

/** The attribute and the value, if a test is that a card has some value of an attribute. */
function attributeTest(test: Expr, card: Variable): { table: Table; value: Expr } | undefined {
  if (test.op !== 'binary' || test.operator !== '==') return undefined;
  const [own, value] = mentions(test.left, card) ? [test.left, test.right] : [test.right, test.left];
  const isAttribute = own.op === 'lookup' && own.index.length === 1 && isVariable(own.index[0], card);
  return isAttribute && value.type !== 'decimal' && !mentions(value, card)
    ? { table: own.table, value }
    : undefined;
}

function tallied({ fold, operator, number }: Question, site: Site, outlines: Outlines): Expr | undefined {
  const card = fold.binds;
  let { set } = fold;
  const tests = conjuncts(fold.body);
  for (; set.op === 'filter'; set = set.set)
    tests.unshift(...conjuncts(given(set.test, set.binds, local(card))));
  const varying = tests.filter((test) => !site.isFixed(test, card));
  const asked = varying.length === 1 && site.isFixed(set) && attributeTest(varying[0], card);
  if (!asked) return undefined;
  const { table } = asked;
  const values = [...new Set(table.values)].sort((a, b) => a - b);
  const [least, most] = [values[0], values[values.length - 1]];
  // The bit after the last is for a value that no card has.
  const words = (values.length >> 5) + 1;
  if (words > MOST_WORDS || most - least > WIDEST_VALUES) return undefined;

  const counting = (word: number): Statement[] => {
    const bitOf = (value: number): number =>
      values.indexOf(value) >> 5 === word ? 1 << values.indexOf(value) : 0;
    const bits = { ...table, name: `${table.name}_bit`, values: table.values.map(bitOf) };
    const bit: Variable = { name: 'bit', type: 'number' };
    const levels: Variable[] = [];
    const atLeast: AtLeast = (count) => {
      while (levels.length < count)
        levels.push({ name: `at_least_${levels.length + 1}`, type: 'number', mutable: true });
      return count <= 0 ? constant(-1) : local(levels[count - 1]);
    };
    const passing = PASSING[operator]!(atLeast, number);
    const carries = levels.map((level, i) =>
      assign(level, binary('|', local(level), both(local(bit), atLeast(i)))),
    );
    const adding = [declare(bit, lookup(bits, 'number', local(card))), ...carries.reverse()];
    const body = [when(and(...tests.filter((test) => test !== varying[0])), adding)];
    return [
      ...levels.map((level) => declare(level, constant(0))),
      { op: 'for', binds: card, set, body, anyOrder: true },
      returns(passing),
    ];
  };
  const held = Array.from({ length: words }, (_, word) =>
    site.hold('tally', outlines.call(site.fn, 'tally', 'number', substitute(counting(word), new Map()))),
  );
  const places = Array.from({ length: most - least + 1 }, () => values.length);
  values.forEach((value, place) => (places[value - least] = place));
  const placeOf = (value: Expr): Expr =>
    cond(
      and(binary('>=', value, constant(least)), binary('<=', value, constant(most))),
      lookup(
        { name: `${table.name}_place`, extents: [places.length], values: places },
        'number',
        binary('-', value, constant(least)),
      ),
      constant(values.length),
    );
  return sharing(sharing(cast(asked.value, 'number'), 'value', placeOf), 'place', (place) => {
    const word = select(binary('>>', place, constant(5)), held.slice(0, -1), held[words - 1], 0);
    return isPresent(binary('&', binary('>>', word, place), constant(1)));
  });
}
