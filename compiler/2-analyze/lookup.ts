/** The order in which a name is looked up. */
import type { Domain } from '../../runtime/index.js';
import type { Rule, Section } from '../1-parse/compose/spec.js';
import { ambiguousName, wrongUse } from '../diagnostics/catalogue/check.js';
import { constant, isSet } from '../ir/build.js';
import type { Expr, Type } from '../ir/nodes.js';
import type { Span } from '../1-parse/read/tree.js';
import { builtinMeaning, builtinNames } from './builtins/index.js';
import { topologyMeaning, topologyNames } from './builtins/topology.js';
import type { Context } from './context.js';
import { definitionMeaning, parameterMeaning } from './definitions.js';
import { levelSetMeaning, levelSets } from './levels/declare.js';
import type { Origin } from './mentions.js';
import { cellNamed, type Meaning, type Reference } from './names.js';
import { regionMeaning, routeMeaning } from './regions.js';
import { seatIndexOf, type Scope } from './scope.js';
import { innerType } from './types.js';
import { variableMeaning, zoneMeaning } from './variables.js';
import { membersOf } from './declare/named-sets.js';
import { expect } from './expression.js';
import { faceNamed } from './card-rules/copies.js';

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

function* from(origin: Origin, meanings: Iterable<Meaning>): Generator<Meaning> {
  for (const meaning of meanings) yield { ...meaning, origin };
}

export function* candidatesFor(scope: Scope, reference: Reference, hint?: Type): Generator<Meaning> {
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
  const ofSeat = bound && seatIndexOf(bound);
  if (ofSeat) {
    const value = (): Expr => ctx.fail(wrongUse(name, `Say whose answer, as in ${name}[me].`), span);
    yield { value, entry: (index) => ofSeat(expect(scope, index, 'seat')), origin: { sort: 'local' } };
  } else if (bound)
    yield { value: typeof bound === 'function' ? bound : () => bound, origin: { sort: 'local' } };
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
    ?.fallbacks.find((rule) => rule.bare === name);
  if (expected)
    yield {
      ...definitionMeaning(scope, expected, span),
      origin: { sort: 'rule', section: 'define', rule: expected },
    };
  const set = ctx.namedSets.get(name);
  if (set) yield { value: () => membersOf(set) };
  yield* from({ sort: 'topology' }, levelSetMeaning(ctx, name));
  yield* from({ sort: 'zone' }, zoneMeaning(scope, name, span));
  yield* memberMeanings(scope, NAMED_DOMAINS.slice(0, 2), name, module);
  yield* builtin();
  yield* from({ sort: 'topology' }, topologyMeaning(scope, name));
  const card = ctx.idOf('card', name);
  const face: Meaning[] = card
    ? [{ value: () => faceNamed(ctx, card, span), origin: { sort: 'member', domain: 'card', id: card } }]
    : [];
  if (hinted === 'card') yield* face;
  yield* memberMeanings(scope, NAMED_DOMAINS.slice(2), name, module);
  yield* face;
  yield* from({ sort: 'builtin' }, builtinMeaning(scope, name, span, false));
}

export function failName(scope: Scope, { name, module, span }: Reference, hint?: Type): void {
  const { ctx } = scope;
  const hinted = NAMED_DOMAINS.find((domain) => hint !== undefined && domain === innerType(hint));
  const use = ctx.spec.modules.find((other) => other.name === (module ?? span.file.module));
  const candidates = [
    ...(hinted ? ctx.names[hinted] : []),
    ...scope.locals.keys(),
    ...namedRules(ctx).keys(),
    ...(use?.params.keys() ?? []),
    ...ctx.cards.zones.map((zone) => zone.name),
    ...ctx.namedSets.keys(),
    ...ctx.names.card.filter((card) => !card.includes('#')),
    ...builtinNames(scope),
    ...topologyNames(ctx),
    ...levelSets(ctx).keys(),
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
