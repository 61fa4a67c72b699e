/** Offers each seat its reactions. Who is asked depends only on what all can see, so being asked gives no hand away. */
import { GONE_UNSEEN } from '../../../runtime/index.js';
import {
  and,
  assign,
  binary,
  constant,
  declare,
  FALSE,
  filter,
  fold,
  has,
  isPresent,
  items,
  local,
  loop,
  lookup,
  not,
  or,
  read,
  runNative,
  text,
  TRUE,
  when,
} from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import { tabulate } from '../board.js';
import { revealing } from '../builtins/cards.js';
import type { Context } from '../context.js';
import { checkEffects } from '../effects.js';
import { checkPrompt } from '../prompts.js';
import { putQuestion } from '../questions.js';
import { plainChoice } from '../rules/choices.js';
import { noteEffect, seatParameter, type Scope } from '../scope.js';
import type { CardRule } from './entries.js';
import { thisCard } from './perform.js';
import { conditionOf, forEachSeatFrom, scopeOfRule } from './standing.js';
import { seatMask } from '../events.js';
import { EVERYONE } from '../secrecy.js';

const USUAL_PROMPT = 'React with a card, or pass.';

/** Whether a card is somewhere that not every seat sees. How many copies of a face are is common knowledge. */
function isOutOfSight(ctx: Context, card: Expr): Expr {
  const { cards } = ctx;
  const table = ctx.memo('hidden zones', () =>
    tabulate('is_hidden', [ctx.names.zone.length + 1], (id) =>
      Number(
        id > 0 && !cards.isPublic(constant(cards.zones.findLast(({ first }) => first <= id)!.first, 'zone')),
      ),
    ),
  );
  const wentUnseen = binary('&', read(cards.marks(), card), constant(GONE_UNSEEN));
  return or(isPresent(lookup(table, 'number', cards.zoneOf(card))), isPresent(wentUnseen));
}

export function offerReactions(outer: Scope, rules: readonly CardRule[]): Statement[] {
  if (rules.length === 0) return [];
  const { ctx } = outer;
  const { cards } = ctx;
  const [{ subject, rule: firstRule }] = rules;
  noteEffect(outer, 'react', subject.span);
  const zones = cards.zones.filter((zone) => rules.some((rule) => rule.zones.includes(zone)));

  const offer = (holder: Expr): Statement[] => {
    const used: Variable = { name: 'used', type: { of: 'card' }, mutable: true };
    const reacted: Variable = { name: 'reacted', type: 'boolean', mutable: true };
    // Everyone sees each reaction.
    ctx.knownTo.set(used, EVERYONE).set(reacted, EVERYONE);
    const applies = (rule: CardRule, card: Expr): Expr =>
      and(rule.entry.holds(card), conditionOf(scopeOfRule(outer, rule, holder, card), rule));
    const isIn = (rule: CardRule, card: Expr): Expr =>
      or(...rule.zones.map((zone) => binary('==', cards.zoneOf(card), cards.instance(zone, holder))));
    const isUnused = (card: Expr): Expr => not(has(local(used), card));
    const inZone = zones.map((zone) =>
      filter(
        cards.inOrder(cards.instance(zone, holder)),
        (card) =>
          and(
            isUnused(card),
            or(...rules.filter((rule) => rule.zones.includes(zone)).map((rule) => applies(rule, card))),
          ),
        'card',
      ),
    );
    const mayHave = zones.map((zone, i) => {
      const instance = cards.instance(zone, holder);
      if (cards.isPublic(instance)) return fold('any', inZone[i], () => TRUE);
      const possible = rules
        .filter((rule) => rule.zones.includes(zone))
        .map((rule) => {
          const copies = items('card', ...rule.entry.cards.map((card) => constant(card, 'card')));
          return fold(
            'any',
            copies,
            (card) => and(isOutOfSight(ctx, card), isUnused(card), applies(rule, card)),
            'card',
          );
        });
      return and(fold('any', cards.inOrder(instance), isUnused, 'card'), or(...possible));
    });

    const statements: Statement[] = [];
    const written = rules.find(({ prompt }) => prompt);
    const scope = {
      ...scopeOfRule(outer, written ?? rules[0], holder, constant(0, 'card')),
      effects: 'none' as const,
    };
    const prompt = written ? checkPrompt(scope, written.prompt, statements) : [USUAL_PROMPT];
    const set: Expr = inZone.length === 1 ? inZone[0] : { op: 'union', type: { of: 'card' }, sets: inZone };
    const args = [plainChoice(ctx, 'card', set, { optional: true })];
    const asking = { by: holder, isJoint: false, me: seatParameter('asked'), args, conditions: [], prompt };
    const question = {
      ...asking,
      publicName: 'react',
      visible: 'everyone',
      node: undefined,
      span: subject.span,
    };
    const answered = (inner: Scope): Statement[] => {
      const [answer, card] = [inner.locals.get('card') as Expr, thisCard()];
      const doing = rules.reduceRight<Statement[]>((others, rule) => {
        const effects = checkEffects(scopeOfRule(outer, rule, holder, local(card)), rule.body);
        return [
          when(
            rules.length > 1 ? and(isIn(rule, local(card)), applies(rule, local(card))) : TRUE,
            effects,
            others,
          ),
        ];
      }, []);
      const reacting = [
        declare(card, answer),
        assign(used, { op: 'union', type: used.type, sets: [local(used), items('card', local(card))] }),
        ...revealing(ctx, holder, local(card), seatMask(ctx.every('seat'))),
        ...doing,
        assign(reacted, TRUE),
      ];
      return [when(isPresent(answer), reacting)];
    };
    return [
      declare(used, items('card')),
      declare(reacted, TRUE),
      loop(and(local(reacted), or(...mayHave)), [
        runNative('spend', text(ctx.site(firstRule, subject.span))),
        assign(reacted, FALSE),
        ...statements,
        ...putQuestion({ ...outer, rule: `cards.${subject.text}` }, question, answered),
      ]),
    ];
  };
  return [forEachSeatFrom(ctx, outer.me, offer)];
}
