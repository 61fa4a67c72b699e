/** Turns flat statements into low ones. */
import type { Expr, IrFunction, Statement, Variable } from '../../../ir/nodes.js';
import { sizeOf } from '../../../ir/traverse.js';
import { offsetOf } from '../../print/expressions.js';
import { isTracked } from '../../print/names.js';
import { switchOf } from '../../print/switches.js';
import {
  arithmetic,
  block,
  choose,
  compare,
  constant,
  convert,
  entryAt,
  get,
  load,
  loop,
  returning,
  set,
  sharing,
  truthOf,
} from '../low/build.js';
import type { Kind, Local, Low } from '../low/nodes.js';
import { known, number } from '../runtime/values.js';
import type { Expressions } from './expressions.js';
import type { RuleCompiler } from './rule-compiler.js';
import { lowestOf, withoutLowest } from '../low/words.js';

type Of<Op extends Statement['op']> = Extract<Statement, { op: Op }>;

/** A jump table has an entry for each value up to the highest. */
const HIGHEST_CASE = 1023;

/** In nodes of the IR. Each copy of a body has its own constants, and its own branches to predict. */
const LARGEST_UNROLLED = 300;
const MOST_COPIES = 8;

function fixedMembers(set: Expr): readonly number[] | undefined {
  if (set.op === 'listed' && set.index.length === 0)
    return set.table.sets[0].length <= MOST_COPIES ? set.table.sets[0] : undefined;
  if (set.op !== 'range' || set.from.op !== 'const' || set.to.op !== 'const') return undefined;
  const [first, length] = [set.from.value, set.to.value - set.from.value + 1];
  return length <= MOST_COPIES ? Array.from({ length }, (_, i) => first + i) : undefined;
}

const increment = (local: Local): Low => set(local, arithmetic('+', get(local), constant(1), local.kind));

export class Statements {
  constructor(
    private readonly compiler: RuleCompiler,
    private readonly expressions: Expressions,
    private readonly fn: IrFunction,
    private readonly result: Low['kind'],
  ) {}

  block(statements: readonly Statement[]): Low {
    return block(statements.map((statement) => this.statement(statement)));
  }

  private statement(statement: Statement): Low {
    const { expressions } = this;
    switch (statement.op) {
      case 'declare':
        return this.assign(statement.binds, statement.value);
      case 'assign':
        return this.assign(statement.variable, statement.value);
      case 'write':
        return this.write(statement);
      case 'do':
        return block([expressions.exact(statement.value)]);
      case 'if':
        return this.choice(statement);
      case 'while':
        return loop(expressions.test(statement.test), this.block(statement.body));
      case 'for':
        return this.for(statement);
      case 'return': {
        const { value } = statement;
        if (this.result === 'void') return returning(value && block([expressions.exact(value)]));
        return returning(
          value ? expressions.as(this.fn.returns, this.result, value) : constant(0, this.result),
        );
      }
      case 'rays':
        throw new Error('The IR node rays was not flattened.');
    }
  }

  private assign(variable: Variable, value: Expr): Low {
    const local = this.expressions.localOf(variable);
    return set(local, this.expressions.as(variable.type, local.kind, value));
  }

  private write({ store, index, value, skipsHash }: Of<'write'>): Low {
    const { specialiser, search } = this.compiler;
    const [plain, tracked] = store.isBoard ? ['placeUnhashed', 'place'] : ['setUnhashed', 'write'];
    const primitive = isTracked(search.descriptor, store) && !(store.isBoard && skipsHash) ? tracked : plain;
    const args = [this.expressions.slot(store, index), this.expressions.word(value)];
    return specialiser.invoke(known(search.p), primitive, args.map(number)).code;
  }

  private choice(statement: Of<'if'>): Low {
    const chain = switchOf(statement);
    const isDense = chain?.cases.every(({ values }) =>
      values.every(({ value }) => value >>> 0 === value && value <= HIGHEST_CASE),
    );
    if (chain && isDense && this.expressions.localOf(chain.subject.variable).kind === 'i32') {
      const cases = chain.cases.map(({ values, body }) => ({
        values: values.map(({ value }) => value),
        body: this.block(body),
      }));
      return {
        op: 'switch',
        kind: 'void',
        subject: this.expressions.word(chain.subject),
        cases,
        otherwise: this.block(chain.otherwise),
      };
    }
    const test = this.expressions.test(statement.test);
    if (test.op === 'const') return this.block(test.value ? statement.then : statement.else);
    return choose(test, this.block(statement.then), this.block(statement.else));
  }

  private for({ binds, set: members, body }: Of<'for'>): Low {
    const { expressions, compiler } = this;
    const member = expressions.localOf(binds);
    const round = (value: Low): Low => block([set(member, convert(value, member.kind)), this.block(body)]);
    const counting = (from: Low, test: (counter: Low) => Low, value: (counter: Low) => Low): Low => {
      const counter: Local = { kind: from.kind as Kind, isMutable: true };
      return block([
        set(counter, from),
        loop(test(get(counter)), round(value(get(counter))), increment(counter)),
      ]);
    };
    const fixed = fixedMembers(members);
    if (fixed && fixed.length * sizeOf(body) <= LARGEST_UNROLLED) {
      const once = this.block(body);
      return block(fixed.flatMap((value) => [set(member, constant(value, member.kind)), once]));
    }
    switch (members.op) {
      case 'range':
        return sharing(
          [expressions.as('number', member.kind, members.from), expressions.exact(members.to)],
          (from, to) =>
            counting(
              from,
              (counter) => compare('<=', counter, to),
              (counter) => counter,
            ),
        );
      case 'listed': {
        const { items, starts } = compiler.tablesOf(members.table);
        const startOf = (row: Low): Low => load(entryAt(starts.element, starts.address, row));
        return sharing([expressions.word(offsetOf(members.table.extents, members.index))], (row) =>
          sharing([startOf(arithmetic('+', row, constant(1)))], (end) =>
            counting(
              startOf(row),
              (i) => compare('<', i, end),
              (i) => load(entryAt(items.element, items.address, i)),
            ),
          ),
        );
      }
      case 'indexed': {
        const length = compiler.search.p.layout.stride / 2;
        const wordOf = (word: number): Low =>
          load({ ...expressions.wordAt(members.row, 2 * word), element: 'i64' });
        return this.eachBit(
          Array.from({ length }, (_, word) => wordOf(word)),
          round,
        );
      }
      case 'masked':
        return this.eachBit(
          members.words.map((word) => expressions.exact(word)),
          round,
        );
      default:
        return sharing([expressions.word(members)], (code) => {
          const ask = (method: string, ...args: Low[]): Low =>
            compiler.specialiser.invoke({ sort: compiler.setSort, code }, method, args.map(number)).code;
          return counting(
            constant(0),
            (i) => compare('<', i, ask('count')),
            (i) => ask('at', i),
          );
        });
    }
  }

  private eachBit(words: readonly Low[], round: (cell: Low) => Low): Low {
    const bits: Local = { kind: 'i64', isMutable: true };
    const within = (word: Low, first: Low): Low => {
      const cell = arithmetic('+', lowestOf(get(bits)), first);
      return block([
        set(bits, word),
        loop(truthOf(get(bits)), round(cell), set(bits, withoutLowest(get(bits)))),
      ]);
    };
    if (words.length === 1) return within(words[0], constant(1));
    const index: Local = { kind: 'i32', isMutable: true };
    const word = words.reduceRight((others, own, i) =>
      choose(compare('==', get(index), constant(i)), own, others),
    );
    const first = arithmetic('+', arithmetic('*', get(index), constant(64)), constant(1));
    return block([
      set(index, constant(0)),
      loop(compare('<', get(index), constant(words.length)), within(word, first), increment(index)),
    ]);
  }
}
