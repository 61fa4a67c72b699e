/** Prints the kinds of `for` that flat code has. */
import { binary, constant } from '../../ir/build.js';
import type { Expr, Statement } from '../../ir/nodes.js';
import { mentions } from '../../ir/traverse.js';
import { code, entryOf, lines, NOTHING, type Code } from '../code.js';
import type { Scope } from '../scope.js';
import { offsetOf, type Expressions } from './expressions.js';
import { atLeast, Level, type Pins } from './printed.js';

type For = Extract<Statement, { op: 'for' }>;

export interface LoopSite {
  readonly expressions: Expressions;
  /** The loop's own scope. */
  readonly scope: Scope;
  readonly pins: Pins;
  /** Prints the body, once the loop's variable has its name. */
  body(): Code;
}

const isFixed = (expr: Expr): boolean =>
  expr.op === 'const' || (expr.op === 'local' && !expr.variable.mutable);

export function printFor(loop: For, site: LoopSite): Code {
  const { set } = loop;
  const { expressions, scope, pins } = site;
  const number = (expr: Expr): Code => expressions.number(expr, pins).code;
  const nameMember = (): Code => {
    const name = scope.variable(loop.binds.name);
    expressions.locals.set(loop.binds, name);
    return name;
  };
  /** The body, after declaring the member if it is read. */
  const bodyWith = (member: () => Code): Code => {
    if (!mentions(loop.body, loop.binds)) return site.body();
    const value = loop.binds.type === 'boolean' ? code`(${member()}) !== 0` : member();
    return lines([code`const ${nameMember()} = ${value};`, site.body()]);
  };

  switch (set.op) {
    case 'range': {
      const [from, to] = [number(set.from), number(set.to)];
      const last = isFixed(set.to) ? undefined : scope.variable('last');
      const counter = loop.binds.type === 'boolean' ? scope.variable('i') : nameMember();
      const body = loop.binds.type === 'boolean' ? bodyWith(() => counter) : site.body();
      const start = last ? code`${counter} = ${from}, ${last} = ${to}` : code`${counter} = ${from}`;
      return code`for (let ${start}; ${counter} <= ${last ?? to}; ${counter}++) {\n${body}\n}`;
    }
    case 'listed': {
      const { tables } = expressions.module;
      const i = scope.variable('i');
      const body = (): Code => bodyWith(() => entryOf(tables.membersOf(set.table), i));
      if (set.index.length === 0)
        return code`for (let ${i} = 0; ${i} < ${set.table.sets[0].length}; ${i}++) {\n${body()}\n}`;
      const offsets = tables.offsetsOf(set.table);
      const offset = offsetOf(set.table.extents, set.index);
      const row = set.index.every(isFixed) ? undefined : scope.variable('row');
      const bounds = row
        ? code`${row} = ${number(offset)}, ${i} = ${entryOf(offsets, row)}`
        : code`${i} = ${entryOf(offsets, number(offset))}`;
      const next = row ? code`${row} + 1` : number(binary('+', offset, constant(1)));
      const end = scope.variable('end');
      return code`for (let ${bounds}, ${end} = ${entryOf(offsets, next)}; ${i} < ${end}; ${i}++) {\n${body()}\n}`;
    }
    case 'indexed':
    case 'masked': {
      const words = set.op === 'masked' ? set.words.length : expressions.module.layout.words;
      const board =
        set.op === 'indexed' && words > 1 && !isFixed(set.row) ? scope.variable('board') : undefined;
      const [word, bits] = ['word', 'bits'].map((name) => scope.variable(name));
      const source = (): Code => {
        if (set.op === 'masked') {
          const [last, ...others] = set.words.map(number).reverse();
          return others.reduce((rest, own, i) => code`${word} === ${words - 2 - i} ? ${own} : ${rest}`, last);
        }
        const first = board ?? expressions.startOfRow(set.row, pins);
        return entryOf(expressions.bitboards(), words === 1 ? first : code`${first} + ${word}`);
      };
      const head = code`for (let ${bits} = ${source()}; ${bits} !== 0; ${bits} &= ${bits} - 1)`;
      const start =
        board && set.op === 'indexed' ? code`${board} = ${expressions.startOfRow(set.row, pins)}, ` : NOTHING;
      const lowest = code`32 - Math.clz32(${bits} & -${bits})`;
      if (words === 1) return code`${head} {\n${bodyWith(() => lowest)}\n}`;
      const body = bodyWith(() => code`${word} * 32 + ${lowest}`);
      return code`for (let ${start}${word} = 0; ${word} < ${words}; ${word}++) {\n${head} {\n${body}\n}\n}`;
    }
    default: {
      const members = atLeast(expressions.print(set, pins), Level.primary);
      const i = scope.variable('i');
      const body = bodyWith(() => entryOf(code`${members}.items`, i));
      return code`for (let ${i} = 0; ${i} < ${members}.size; ${i}++) {\n${body}\n}`;
    }
  }
}
