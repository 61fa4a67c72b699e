/** The spec's `names`: lists of named values that serve as a set, a type and an index. */
import { badValue, nameClash } from '../../diagnostics/catalogue/check.js';
import { constant, items } from '../../ir/build.js';
import type { Expr } from '../../ir/nodes.js';
import { entriesOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import type { NamedSet } from '../model.js';
import { checkIdentifier, claimValueName } from './names.js';

/** What `per` and `type` mean by themselves. */
const TAKEN = ['seat', 'cell', 'kind', 'card', 'direction', 'piece', 'number', 'boolean'];

export function declareNamedSets(ctx: Context): void {
  for (const { key, value } of entriesOf(get(ctx.spec.root, 'names'))) {
    claimValueName(ctx, key, 'a named set');
    if (TAKEN.includes(key.text)) ctx.fail(nameClash(key.text, 'a type of the language'), key.span);
    const members = new Set<string>();
    for (const member of scalarsOf(value)) {
      checkIdentifier(ctx, member);
      if (members.has(member.text))
        ctx.fail(badValue(`"${member.text}" is listed twice.`, 'List each name once.'), member.span);
      members.add(member.text);
    }
    const ids = [...members].map((member) => ctx.intern('symbol', member));
    ctx.namedSets.set(key.text, { name: key.text, members: [...members], ids });
  }
}

export function membersOf({ ids }: NamedSet): Expr {
  return items('symbol', ...ids.map((id) => constant(id, 'symbol')));
}

/** What a word stands for in its file: in a module, a parameter stands for the spec's argument. */
export function argumentFor(ctx: Context, word: ScalarNode): Node {
  const use = ctx.spec.modules.find(({ name }) => name === word.span.file.module);
  return use?.params.get(word.text)?.value ?? word;
}

/** The set that a word in `per` or `type` names. A variable stands for the set that it is kept per. */
export function namedSetAt(ctx: Context, word: ScalarNode): NamedSet | undefined {
  const name = textOf(argumentFor(ctx, word)) ?? '';
  const variable = ctx.spec.rules.state.find((rule) => rule.name === name);
  const names = variable ? scalarsOf(get(variable.value, 'per')).map(({ text }) => text) : [name];
  return names.map((each) => ctx.namedSets.get(each)).findLast((set) => set !== undefined);
}
