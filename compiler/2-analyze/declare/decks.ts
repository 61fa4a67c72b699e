/** The faces of a deck: each combination of its attributes' values, in each of its parts. */
import { badValue, inertAttribute, overLimit, wrongType } from '../../diagnostics/catalogue/check.js';
import { LIMITS } from '../../limits.js';
import { constant, isSet } from '../../ir/build.js';
import type { Expr, Type } from '../../ir/nodes.js';
import type { Syntax } from '../../1-parse/syntax/syntax.js';
import type { Entry, Node, ScalarNode, Span } from '../../1-parse/read/tree.js';
import { Abandoned, type Context } from '../context.js';
import { checkNode, checkValue, fixedScope, fixedValues, syntaxOf } from '../expression.js';
import { withName, type Scope } from '../scope.js';
import { describe } from '../types.js';
import { checkAttribute } from './attributes.js';
import { isOnlyPrinted, printedOn, type Printed } from './printed.js';
import { checkIdentifier } from './names.js';
import { listedValues } from './values.js';
import { nameOf } from '../../1-parse/sheets/headers.js';
import { entriesOf, get, itemsOf, scalarsOf, valueOf } from '../../1-parse/read/nodes.js';
import { resolveAttribute } from './attribute-values.js';
import { withCardSettings } from './card-settings.js';

/** The keys of a part that are not attributes. */
const SETTINGS = ['about', 'named', 'copies', 'where', 'derive'];

/** An attribute's value, and how a card's name writes it. */
export interface Trait {
  readonly label: string;
  readonly value: ScalarNode;
  /** Set if the card has several names at once, of which `value` is the first. */
  readonly all?: readonly ScalarNode[];
}

type Traits = ReadonlyMap<string, Trait>;

export interface Face {
  readonly name: string;
  readonly copies: number;
  readonly traits: Traits;
  readonly span: Span;
  readonly printed: Printed;
}

export function facesOf(ctx: Context, { key, value }: Entry): Face[] {
  const parts = itemsOf(value);
  // The rows of a sheet share their expressions, which may name what only other rows have.
  const rows = parts.filter(({ span }) => span.file.columns).flatMap((row) => combinationsOf(ctx, key, row));
  const blanks = new Map(
    rows.flatMap((row) => [...row].map(([name, trait]) => [name, blankOf(ctx, trait)] as const)),
  );
  for (const [name, { all }] of rows.flatMap((row) => [...row])) if (all) blanks.set(name, namesSet(ctx, []));
  return parts.flatMap((part) =>
    combinationsOf(ctx, key, part).flatMap((traits) => {
      const face = faceOf(ctx, key, part, traits, blanks);
      const changed = face && withCardSettings(ctx, face, traits);
      return (changed ? faceOf(ctx, key, part, changed, blanks) : face) ?? [];
    }),
  );
}

const blankOf = (ctx: Context, { value }: Trait): Expr => constant(0, constantOf(ctx, value).type);

function namesSet(ctx: Context, names: readonly ScalarNode[]): Expr {
  return { op: 'items', type: { of: 'symbol' }, items: names.map((name) => constantOf(ctx, name)) };
}

function combinationsOf(ctx: Context, deck: ScalarNode, part: Node): Traits[] {
  let combinations: Traits[] = [new Map()];
  const attributes = entriesOf(part).filter(
    (entry) => !SETTINGS.includes(entry.key.text) && !isOnlyPrinted(ctx, part, entry),
  );
  const names = attributes.map(({ key }) => key.text);
  for (const { key, value: written } of attributes) {
    const value = resolveAttribute(ctx, written);
    if (checkAttribute(ctx, { key, value }, 'card', names)) checkIdentifier(ctx, key);
    const traits = traitsOf(ctx, value);
    // The expressions of any card may name the values of the others.
    for (const trait of traits) for (const one of trait.all ?? [trait.value]) constantOf(ctx, one);
    if (combinations.length * traits.length > LIMITS.deckCombinations) {
      const what = `The number of combinations in "${deck.text}"`;
      ctx.abandon(overLimit(what, LIMITS.deckCombinations, 'Use a smaller deck.'), deck.span);
    }
    combinations = combinations.flatMap((others) => traits.map((one) => new Map(others).set(key.text, one)));
  }
  return combinations;
}

/** Among numbers, a name stands for the number after the one before it. */
function traitsOf(ctx: Context, node: Node): Trait[] {
  if (node.kind === 'map' && node.entries.size > 0) {
    return entriesOf(node).flatMap(({ key, value }) =>
      scalarsOf(value).map((scalar) => ({ label: key.text, value: scalar })),
    );
  }
  const written = node.kind === 'list' && node.items.length > 0 ? node.items : [node];
  if (written.some((item) => item !== node && item.kind === 'list'))
    return written.flatMap((item) => namesTrait(ctx, item));
  const values = written.flatMap((item) => listedValues(ctx, item, "a deck's attribute"));
  if (!values.some((value) => typeof valueOf(value) === 'number'))
    return values.map((value) => ({ label: value.text, value }));
  let number = 0;
  return values.map((value) => {
    const given = valueOf(value);
    number = typeof given === 'number' ? given : number + 1;
    return { label: value.text, value: { ...value, value: number, text: String(number) } };
  });
}

/** A list inside the list of values gives one card several names. */
function namesTrait(ctx: Context, node: Node): Trait[] {
  const all = scalarsOf(node);
  const other = all.find((one) => typeof valueOf(one) !== 'string');
  if (other)
    ctx.abandon(
      badValue('Only names can be given several at once.', 'Use an attribute for each number.'),
      other.span,
    );
  return all.length === 0 ? [] : [{ label: all.map(({ text }) => text).join('-'), value: all[0], all }];
}

function faceOf(
  ctx: Context,
  deck: ScalarNode,
  part: Node,
  listed: Traits,
  blanks: ReadonlyMap<string, Expr>,
): Face | undefined {
  const valueFor = (name: string, { value, all }: Trait): Expr =>
    all || isSet(blanks.get(name)?.type ?? 'none') ? namesSet(ctx, all ?? [value]) : constantOf(ctx, value);
  const scopeOf = (traits: Traits): Scope =>
    [...blanks, ...[...traits].map(([name, trait]) => [name, valueFor(name, trait)] as const)].reduce(
      (scope, [name, value]) => withName(scope, name, value),
      fixedScope(ctx, `decks.${deck.text}`),
    );
  const setting = (key: string, traits: Traits, type: Type): number => {
    const node = get(part, key);
    return node ? settled(ctx, node, () => checkNode(scopeOf(traits), node, type))[0] : 1;
  };
  if (setting('where', listed, 'boolean') === 0) return undefined;
  const traits = new Map(listed);
  for (const { key, value } of entriesOf(get(part, 'derive'))) {
    if (key.text === 'do') ctx.abandon(inertAttribute('rule', key.text, 'card'), key.span);
    checkIdentifier(ctx, key);
    const derived = derive(scopeOf(traits), value);
    if (derived) traits.set(key.text, { label: derived.text, value: derived });
  }
  const copies = setting('copies', traits, 'number');
  if (copies < 0) {
    const problem = badValue(`There cannot be ${copies} copies of a card.`, 'Give 0 or more.');
    ctx.abandon(problem, (get(part, 'copies') ?? part).span);
  }
  const [pattern] = scalarsOf(get(part, 'named'));
  const printed = printedOn(part, traits);
  const name = pattern
    ? fillIn(ctx, pattern, traits)
    : printed.title && !traits.has('title')
      ? nameOf(printed.title.text)
      : [...listed.values()].map(({ label }) => label).join('-');
  return copies === 0
    ? undefined
    : { name: name || deck.text, copies, traits, printed, span: (pattern ?? printed.title ?? deck).span };
}

function constantOf(ctx: Context, node: ScalarNode): Expr {
  const value = valueOf(node);
  if (typeof value === 'string') return constant(ctx.intern('symbol', value), 'symbol');
  return constant(Number(value), typeof value === 'boolean' ? 'boolean' : 'number');
}

/** The value of a constant expression, with its type. A mistake would repeat for every card, so it ends the check. */
function settled(ctx: Context, node: Node, make: () => Expr): [number, Type] {
  const before = ctx.reporter.diagnostics.length;
  const value = make();
  const isSound = node.kind !== 'broken' && ctx.reporter.diagnostics.length === before;
  const known = isSound ? fixedValues(ctx, value, 'What a deck holds', node.span) : undefined;
  if (!known) throw new Abandoned();
  return [known[0], value.type];
}

/** The bare words that an expression can result in. */
function resultWords(syntax: Syntax): string[] {
  if (syntax.form === 'if') return [...resultWords(syntax.then), ...resultWords(syntax.else)];
  return syntax.form === 'name' && !['true', 'false', 'none'].includes(syntax.name) ? [syntax.name] : [];
}

function derive(scope: Scope, node: Node): ScalarNode | undefined {
  const { ctx } = scope;
  const syntax = syntaxOf(ctx, node);
  const withWords = resultWords(syntax)
    .filter((word) => !scope.locals.has(word))
    .reduce((inner, word) => withName(inner, word, constant(ctx.intern('symbol', word), 'symbol')), scope);
  const [raw, type] = settled(ctx, node, () => checkValue(withWords, syntax));
  if (isSet(type) || !['number', 'boolean', 'symbol', 'none'].includes(type))
    ctx.abandon(wrongType('a whole number, a condition or a name', describe(type)), node.span);
  if (raw === 0 && type !== 'number' && type !== 'boolean') return undefined;
  const value = type === 'symbol' ? ctx.names.symbol[raw - 1] : type === 'boolean' ? raw !== 0 : raw;
  return { kind: 'scalar', span: node.span, value, text: String(value) };
}

function fillIn(ctx: Context, pattern: ScalarNode, traits: Traits): string {
  return pattern.text.replace(/\{([^{}]*)\}/g, (_, attribute: string) => {
    const trait = traits.get(attribute);
    if (trait) return trait.label;
    ctx.failUnknown('attribute', attribute, pattern.span, [...traits.keys()]);
    throw new Abandoned();
  });
}
