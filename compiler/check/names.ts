/** Finds what a name means. One name may mean several things, and its use picks among them. */
import type { Domain } from '../../runtime/blueprint.js';
import type { Rule, Section } from '../compose/spec.js';
import { ambiguousName, effectInExpression, wrongUse } from '../diagnostics/catalogue/check.js';
import { constant, isSet } from '../kernel/build.js';
import type { Expr, Statement, Type } from '../kernel/nodes.js';
import type { Syntax } from '../parse/syntax.js';
import type { Span } from '../read/tree.js';
import { builtinMeaning, builtinNames } from './builtins/index.js';
import { topologyMeaning, topologyNames } from './builtins/topology.js';
import type { Context } from './context.js';
import { definitionMeaning, parameterMeaning } from './definitions.js';
import type { Mention, Origin } from './mentions.js';
import type { StateVariable } from './model.js';
import { regionMeaning, routeMeaning } from './regions.js';
import { facingOf, type Scope } from './scope.js';
import { innerType } from './types.js';
import { variableMeaning, zoneMeaning } from './variables.js';

export interface Call {
  readonly scope: Scope;
  readonly name: string;
  readonly args: readonly Syntax[];
  readonly span: Span;
  readonly hint?: Type;
}

export interface Meaning {
  readonly value?: () => Expr;
  readonly call?: (call: Call) => Expr;
  readonly effect?: (call: Call) => Statement[];
  /** Its meaning with one index after it. */
  readonly entry?: (index: Syntax) => Expr;
  readonly variable?: StateVariable;
  /** How to write it, for when it is written otherwise. */
  readonly usage?: string;
  readonly origin?: Origin;
}

const NAMED_SECTIONS: readonly Section[] = ['define', 'state', 'regions', 'routes'];
/** The domains whose members are names, in the order in which they are tried. */
export const NAMED_DOMAINS: readonly Domain[] = [
  'kind',
  'seat',
  'die',
  'symbol',
  'cell',
  'phase',
  'action',
  'ray',
  'ending',
];

interface Reference {
  readonly name: string;
  readonly module?: string;
  readonly span: Span;
}

function referenceOf(scope: Scope, syntax: Syntax): Reference | undefined {
  if (syntax.form === 'name') return syntax;
  if (syntax.form !== 'member' || syntax.target.form !== 'name') return undefined;
  const module = syntax.target.name;
  if (scope.locals.has(module) || !scope.ctx.spec.modules.some(({ name }) => name === module))
    return undefined;
  return { name: syntax.name.text, module, span: syntax.name.span };
}

export function isQualified(scope: Scope, syntax: Syntax): boolean {
  return referenceOf(scope, syntax)?.module !== undefined;
}

/** Everything that a name, or a module's qualified name, may mean here, the nearest first. */
export function* meaningsOf(scope: Scope, syntax: Syntax, hint?: Type): Generator<Meaning> {
  const reference = referenceOf(scope, syntax);
  if (!reference) return;
  const mention: Mention = { scope, name: reference.name, span: reference.span, hint };
  scope.ctx.mentions.push(mention);
  for (const meaning of candidatesFor(scope, reference, hint)) {
    mention.origin = meaning.origin;
    yield meaning;
  }
}

function* from(origin: Origin, meanings: Iterable<Meaning>): Generator<Meaning> {
  for (const meaning of meanings) yield { ...meaning, origin };
}

function* candidatesFor(scope: Scope, reference: Reference, hint?: Type): Generator<Meaning> {
  const { ctx } = scope;
  const { name, span } = reference;
  const builtin = (): Iterable<Meaning> => from({ sort: 'builtin' }, builtinMeaning(scope, name, span));
  const parameterOf = (module: string): Iterable<Meaning> =>
    from({ sort: 'parameter', module }, parameterMeaning(scope, module, name, span));
  const named = namedRules(ctx).get(name) ?? [];
  const meaningsIn = (module: string | undefined): Meaning[] =>
    named
      .filter(({ rule }) => rule.module === module)
      .map(({ section, rule }) => ({
        ...ruleMeaning(scope, section, rule, span),
        origin: { sort: 'rule', section, rule },
      }));
  if (reference.module !== undefined) {
    yield* meaningsIn(reference.module);
    yield* parameterOf(reference.module);
    yield* memberMeanings(scope, ['action', 'ending', 'die'], name, reference.module);
    return;
  }

  const bound = scope.locals.get(name);
  if (bound) yield { value: typeof bound === 'function' ? bound : () => bound, origin: { sort: 'local' } };
  const { module } = span.file;
  if (module !== undefined) yield* parameterOf(module);
  const hinted = hint && innerType(hint);
  const wanted = NAMED_DOMAINS.filter(
    (domain) => !isSet(hinted ?? 'unknown') && domain === hinted && domain !== 'cell',
  );
  yield* meaningsIn(module).filter(
    (meaning) => wanted.length === 0 || meaning.variable?.store.type === hinted,
  );
  yield* memberMeanings(scope, wanted, name, module);
  yield* meaningsIn(module);
  // A spec's own names must not change what the language means inside a module.
  if (module !== undefined) yield* builtin();
  if (module !== undefined) yield* meaningsIn(undefined);
  const others = named.filter(({ rule }) => rule.module !== undefined && rule.module !== module);
  const owners = [...new Set(others.map(({ rule }) => rule.module))];
  if (owners.length > 1)
    ctx.fail(
      ambiguousName(
        name,
        owners.map((owner) => `${owner}.${name}`),
      ),
      span,
    );
  if (owners.length > 0) yield* meaningsIn(owners[0]);
  const expected = ctx.spec.modules
    .find((use) => use.name === module)
    ?.expects.find((rule) => rule.bare === name);
  if (expected)
    yield {
      ...definitionMeaning(scope, expected, span),
      origin: { sort: 'rule', section: 'define', rule: expected },
    };
  yield* from({ sort: 'zone' }, zoneMeaning(scope, name, span));
  yield* memberMeanings(scope, NAMED_DOMAINS.slice(0, 2), name, module);
  yield* builtin();
  yield* from({ sort: 'topology' }, topologyMeaning(scope, name));
  yield* memberMeanings(scope, NAMED_DOMAINS.slice(2), name, module);
}

/** The nearest meaning that can be used in this way. Reports why if there is none. */
export function meaningOf<Use extends 'value' | 'call'>(
  scope: Scope,
  syntax: Syntax,
  use: Use,
  hint?: Type,
): Meaning[Use] {
  let other: Meaning | undefined;
  for (const meaning of meaningsOf(scope, syntax, hint)) {
    if (meaning[use]) return meaning[use];
    other ??= meaning;
  }
  const { ctx } = scope;
  const reference = referenceOf(scope, syntax);
  if (!reference) {
    if (syntax.form !== 'broken') ctx.fail(wrongUse('(…)', 'Only a name can be called.'), syntax.span);
  } else if (other?.effect) ctx.fail(effectInExpression(reference.name), reference.span);
  else if (other)
    ctx.fail(
      wrongUse(reference.name, `Write it as ${other.usage ?? `${reference.name}, with no brackets`}.`),
      reference.span,
    );
  else failName(scope, reference, hint);
  return undefined;
}

function failName(scope: Scope, { name, module, span }: Reference, hint?: Type): void {
  const { ctx } = scope;
  const hinted = NAMED_DOMAINS.find((domain) => hint !== undefined && domain === innerType(hint));
  const use = ctx.spec.modules.find((other) => other.name === (module ?? span.file.module));
  const candidates = [
    ...(hinted ? ctx.names[hinted] : []),
    ...scope.locals.keys(),
    ...namedRules(ctx).keys(),
    ...(use?.params.keys() ?? []),
    ...ctx.cards.zones.map((zone) => zone.name),
    ...builtinNames(scope),
    ...topologyNames(ctx),
    ...NAMED_DOMAINS.flatMap((domain) => (domain === 'cell' && name.length < 2 ? [] : ctx.names[domain])),
  ];
  ctx.failUnknown(module === undefined ? 'name' : `name in ${module}`, name, span, candidates);
}

function namedRules(ctx: Context): Map<string, { section: Section; rule: Rule }[]> {
  return ctx.memo('named rules', () => {
    const byName = new Map<string, { section: Section; rule: Rule }[]>();
    for (const section of NAMED_SECTIONS) {
      for (const rule of ctx.spec.rules[section])
        byName.set(rule.bare, [...(byName.get(rule.bare) ?? []), { section, rule }]);
    }
    return byName;
  });
}

function ruleMeaning(scope: Scope, section: Section, rule: Rule, span: Span): Meaning {
  if (section === 'define') return definitionMeaning(scope, rule, span);
  if (section === 'state') return variableMeaning(scope, rule, span);
  return section === 'regions' ? regionMeaning(scope, rule, span) : routeMeaning(scope, rule);
}

function* memberMeanings(
  scope: Scope,
  domains: readonly Domain[],
  name: string,
  module?: string,
): Generator<Meaning> {
  const { ctx } = scope;
  for (const domain of domains) {
    const id = (module !== undefined && ctx.idOf(domain, `${module}.${name}`)) || ctx.idOf(domain, name);
    if (id !== 0)
      yield {
        value: () => (domain === 'cell' ? cellNamed(scope, id) : constant(id, domain)),
        origin: { sort: 'member', domain, id },
      };
  }
}

export function cellNamed(scope: Scope, id: number): Expr {
  return scope.framed ? scope.ctx.board.mapCell(id, facingOf(scope)) : constant(id, 'cell');
}
