/** The entries of `cards`: which cards each is for, and the zones in which its rules work. */
import { badValue, missingKey } from '../../diagnostics/catalogue/check.js';
import { cast, filter, lookup } from '../../ir/build.js';
import type { Expr } from '../../ir/nodes.js';
import { entriesOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import { isEffectMap } from '../../1-parse/validate/shapes.js';
import { tabulate } from '../board.js';
import type { Context } from '../context.js';
import { checkNode, fixedScope, fixedValues } from '../expression.js';
import type { Zone } from '../model.js';
import { propertiesOf } from '../member-access.js';
import { withName, type Scope } from '../scope.js';
import { expanding } from '../definitions.js';

export interface CardEntry {
  readonly name: string;
  readonly node: Node;
  /** Every copy. */
  readonly cards: readonly number[];
  holds(card: Expr): Expr;
}

export type RuleSort = 'on' | 'before' | 'react' | 'modify';

/** One rule of a card that waits for something. */
export interface CardRule {
  readonly entry: CardEntry;
  readonly sort: RuleSort;
  /** The event or the definition. */
  readonly subject: ScalarNode;
  /** As errors name it. */
  readonly rule: string;
  readonly condition: Node | undefined;
  /** Its effects, or a modifier's value. */
  readonly body: Node | undefined;
  readonly prompt: ScalarNode | undefined;
  readonly zones: readonly Zone[];
}

export function cardEntries(ctx: Context): CardEntry[] {
  return ctx.memo('card entries', () =>
    entriesOf(get(ctx.spec.root, 'cards')).map(({ key, value: node }) => {
      const cards = cardsOf(ctx, key, get(node, 'where'));
      const name = key.text.replace(/[^\p{L}\p{N}]+/gu, '_');
      const table = tabulate(`is_${name}`, [ctx.names.card.length + 1], (card) =>
        Number(cards.includes(card)),
      );
      return { name, node, cards, holds: (card: Expr) => cast(lookup(table, 'number', card), 'boolean') };
    }),
  );
}

function cardsOf(ctx: Context, key: ScalarNode, where: Node | undefined): number[] {
  const { faces } = ctx.cards;
  if (where) {
    const scope = fixedScope(ctx, `cards.${key.text}`);
    // As in a deck's `where`, an attribute may stand bare.
    const scopeFor = (card: Expr): Scope =>
      [...ctx.cards.attributes.keys()].reduce(
        (inner, name) => withName(inner, name, propertiesOf(ctx, card).get(name)!),
        withName(scope, 'it', card),
      );
    const set = filter(ctx.every('card'), (card) =>
      expanding(ctx, where, where.span, () => {
        ctx.callers.pop();
        const holds = checkNode(scopeFor(card), where, 'boolean');
        ctx.callers.push(where.span);
        return holds;
      }),
    );
    const found = ctx.reporter.hasErrors
      ? undefined
      : fixedValues(ctx, set, 'Which cards a rule is for', where.span);
    if (found?.length === 0)
      ctx.fail(badValue('This holds of no card.', 'Mend the condition, or remove the entry.'), where.span);
    return found ?? [];
  }
  return key.text.split(',').flatMap((written) => {
    const id = ctx.idOf('card', written.trim());
    if (id === 0)
      ctx.failUnknown(
        'card',
        written.trim(),
        key.span,
        ctx.names.card.filter((_, i) => faces[i + 1] === i + 1),
      );
    return faces.flatMap((face, card) => (id !== 0 && face === faces[id] ? card : []));
  });
}

const isPlainEffects = (node: Node): boolean => node.kind !== 'map' || isEffectMap(node);

/** What `perform` runs. */
export const effectsOf = ({ node }: CardEntry): Node | undefined =>
  isPlainEffects(node) ? node : get(node, 'do');

export function cardRules(ctx: Context): CardRule[] {
  return ctx.memo('card rules', () =>
    cardEntries(ctx).flatMap((entry) =>
      (['on', 'before', 'react', 'modify'] as const).flatMap((sort) =>
        entriesOf(get(entry.node, sort)).map(({ key, value }): CardRule => {
          const long = isPlainEffects(value) ? undefined : value;
          return {
            ...{ entry, sort, subject: key, rule: `cards.${entry.name}.${sort}.${key.text}` },
            condition: get(long, 'if'),
            body: long ? get(long, sort === 'modify' ? 'to' : 'do') : value,
            prompt: scalarsOf(get(long, 'prompt'))[0],
            zones: zonesOf(
              ctx,
              key,
              sort,
              get(long, 'in') ?? (sort === 'react' ? undefined : get(entry.node, 'in')),
            ),
          };
        }),
      ),
    ),
  );
}

function zonesOf(ctx: Context, subject: ScalarNode, sort: RuleSort, node: Node | undefined): Zone[] {
  const { zones } = ctx.cards;
  const hands = zones.filter(({ per, visible }) => per === 'seat' && textOf(visible) === 'owner');
  if (!node && sort === 'react' && hands.length > 0) return hands;
  if (!node)
    ctx.fail(
      missingKey('This rule', '"in", the zones where it works', `in: ${zones.at(-1)?.name ?? 'table'}`),
      subject.span,
    );
  return scalarsOf(node).flatMap(({ text, span }) => {
    const zone = zones.find(({ name }) => name === text);
    if (!zone)
      ctx.failUnknown(
        'zone',
        text,
        span,
        zones.map(({ name }) => name),
      );
    else if (sort === 'react' && zone.per !== 'seat')
      ctx.fail(
        badValue(
          `No seat holds "${text}", so nobody could react from it.`,
          'Name a zone that has "per: seat".',
        ),
        span,
      );
    return zone ?? [];
  });
}
