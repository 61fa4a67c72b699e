/** The effects that tell seats a part of a secret, or keep a whole action from them. */
import { CLUE_BITS } from '../../../runtime/index.js';
import type { Syntax } from '../../1-parse/syntax/syntax.js';
import { badValue, wrongUse } from '../../diagnostics/catalogue/check.js';
import {
  binary,
  cast,
  cond,
  constant,
  equal,
  filter,
  fold,
  forEach,
  isPresent,
  lookup,
  not,
  range,
  read,
  TRUE,
  when,
  write,
} from '../../ir/build.js';
import type { Expr, Statement, Store } from '../../ir/nodes.js';
import { tabulate } from '../board.js';
import { cluesOf, PUBLIC_ROW, rowOfSeat, type Clues } from '../clues.js';
import type { Context } from '../context.js';
import { declareEvent, raise, seatBit, seatMask } from '../events.js';
import { expect } from '../expression.js';
import { hold } from '../guarded.js';
import type { Call } from '../names.js';
import { placeOf } from '../rules/places.js';
import { cardAudience, EVERYONE } from '../secrecy.js';
import type { Builtins } from './arguments.js';
import { effect } from './effects.js';

const [ZERO, ONE] = [constant(0), constant(1)];
const USAGE = 'tell(cards, attribute), tell(cards, attribute == value), or either with the seats to tell';
const CLUE_FIELDS = [
  { name: 'card', type: 'card' },
  { name: 'zone', type: 'zone' },
  { name: 'place', type: 'number' },
  { name: 'attribute', type: 'symbol' },
  { name: 'value', type: 'symbol' },
  { name: 'holds', type: 'boolean' },
] as const;

/** The attribute that a clue is about, written `colour` or `it.colour`. */
function attributeIn({ scope: { ctx } }: Call, syntax: Syntax): string | undefined {
  const isMember = syntax.form === 'member' && syntax.target.form === 'name' && syntax.target.name === 'it';
  const name = syntax.form === 'name' ? syntax.name : isMember ? syntax.name.text : undefined;
  const attribute = name === undefined ? undefined : ctx.cards.attributes.get(name);
  if (name === undefined) {
    const mend = `Write it as ${USAGE}. For another question, give the deck an attribute that answers it under "derive".`;
    if (syntax.form !== 'broken') ctx.fail(wrongUse('tell', mend), syntax.span);
  } else if (!attribute) ctx.failUnknown('attribute', name, syntax.span, [...ctx.cards.attributes.keys()]);
  else if (attribute.members) {
    const mend = 'Give the deck an attribute with one value under "derive".';
    ctx.fail(badValue(`A card may have several values of "${name}".`, mend), syntax.span);
  } else return name;
  return undefined;
}

/** Rules out every value but the one at `index`, or if `isOnly` fails just that one. */
function ruleOut(
  { store, words, values }: Clues,
  card: Expr,
  row: Expr,
  index: Expr,
  isOnly: Expr,
): Statement[] {
  return words.map((word, i) => {
    const all = constant(2 ** Math.min(CLUE_BITS, values.length - i * CLUE_BITS) - 1);
    const shifted = binary('<<', ONE, words.length === 1 ? index : binary('%', index, constant(CLUE_BITS)));
    const isHere = equal(binary('quotient', index, constant(CLUE_BITS)), constant(i));
    const bit = binary('&', all, words.length === 1 ? shifted : cond(isHere, shifted, ZERO));
    return write(
      store,
      [card, row, word],
      binary('|', read(store, card, row, word), cond(isOnly, binary('^', all, bit), bit)),
    );
  });
}

function checkTell(site: Call): Statement[] {
  const { scope, args } = site;
  const { ctx, me } = scope;
  const question = args[1];
  const isAsked = question.form === 'binary' && (question.operator === '==' || question.operator === '!=');
  const statements: Statement[] = [];
  const cards = hold(statements, expect(scope, args[0], { of: 'card' }), 'cards');
  const attribute = attributeIn(site, isAsked ? question.left : question);
  if (attribute === undefined) return [];
  const { type, values: byCard } = ctx.cards.attributes.get(attribute)!;
  const clues = cluesOf(ctx, attribute);
  const { values } = clues;
  const indices = ctx.memo(`clue indices ${attribute}`, () =>
    tabulate(`${attribute}_index`, [byCard.length], (card) => Math.max(0, values.indexOf(byCard[card]))),
  );
  const textOf = (raw: number): number =>
    type === 'symbol' ? raw : ctx.intern('symbol', String(type === 'boolean' ? raw !== 0 : raw));
  const table = (name: string, make: (raw: number) => number): ReturnType<typeof tabulate> =>
    ctx.memo(`clue ${name} ${attribute}`, () =>
      tabulate(`${attribute}_${name}`, [values.length + 1], (i) => (i < values.length ? make(values[i]) : 0)),
    );
  const all = range('number', ZERO, constant(values.length - 1));
  const value = isAsked && hold(statements, cast(expect(scope, question.right, type), 'number'), 'value');
  // A value that no card has gets the index after the last.
  const matching = value && filter(all, (i) => equal(lookup(table('values', Number), 'number', i), value));
  const asked =
    matching &&
    hold(
      statements,
      cond(
        fold('any', matching, () => TRUE),
        fold('first', matching, (i) => i),
        constant(values.length),
      ),
      'asked',
    );
  const told = args.length > 2 && hold(statements, seatMask(expect(scope, args[2], { of: 'seat' })), 'told');
  const indexOf = (card: Expr): Expr => lookup(indices, 'number', card);
  const holdsOf = (card: Expr): Expr => (asked ? equal(indexOf(card), asked) : TRUE);

  const note = (card: Expr, row: Expr): Statement[] =>
    ruleOut(clues, card, row, asked || indexOf(card), holdsOf(card));
  const remember = (card: Expr): Statement[] => {
    if (!told) return note(card, PUBLIC_ROW);
    const seats = filter(ctx.every('seat'), (seat) => isPresent(binary('&', told, seatBit(seat))), 'seat');
    const everyone = binary('-', binary('<<', ONE, ctx.seatCount()), ONE);
    return [
      when(equal(told, everyone), note(card, PUBLIC_ROW), [
        forEach(seats, (seat) => note(card, rowOfSeat(seat)), 'seat'),
      ]),
    ];
  };
  const event = declareEvent(ctx, 'clue', CLUE_FIELDS);
  if (event.fields !== CLUE_FIELDS)
    ctx.fail(
      badValue('"tell" raises the event "clue", which this game emits too.', 'Give yours another name.'),
      site.span,
    );
  const name = constant(ctx.intern('symbol', attribute), 'symbol');
  const announce = (card: Expr, place: Expr): Statement => {
    const said = lookup(table('texts', textOf), 'symbol', asked || indexOf(card));
    const [hearers, fields] = [
      told || EVERYONE,
      [card, ctx.cards.zoneOf(card), place, name, said, holdsOf(card)],
    ];
    return raise(ctx, event, me, fields, [
      cardAudience(ctx, card),
      EVERYONE,
      EVERYONE,
      EVERYONE,
      hearers,
      hearers,
    ]);
  };
  const isPlaced = (card: Expr): Expr => ctx.cards.isOrdered(ctx.cards.zoneOf(card));
  const loose = hold(
    statements,
    filter(cards, (card) => not(isPlaced(card)), 'card'),
    'loose',
  );
  // A zone with no order is kept sorted, so its cards are told of by their answers.
  const answerOf = (card: Expr): Expr => (asked ? cast(not(holdsOf(card)), 'number') : indexOf(card));
  const byAnswer = (answer: Expr): Statement[] => [
    forEach(
      filter(loose, (card) => equal(answerOf(card), answer), 'card'),
      (card) => [announce(card, ZERO)],
      'card',
    ),
  ];
  return [
    ...statements,
    forEach(
      cards,
      (card) => [...remember(card), when(isPlaced(card), [announce(card, placeOf(ctx, card))])],
      'card',
    ),
    when(
      fold('any', loose, () => TRUE),
      [forEach(asked ? range('number', ZERO, ONE) : all, byAnswer, 'answer')],
    ),
  ];
}

/** While an action runs: 0, or the seats that may learn of it. */
export function witnessesIfUsed(ctx: Context): Store | undefined {
  return ctx.recall('witnesses');
}

function checkUnseen({ scope, args }: Call): Statement[] {
  const { ctx, me } = scope;
  const store = ctx.memo('witnesses', (): Store => {
    const made: Store = { name: 'witnesses', type: 'number', slot: 0, extents: [] };
    ctx.variables.push({ store: made, role: 'marks', dimensions: [], compared: false });
    return made;
  });
  const others = args.length > 0 ? seatMask(expect(scope, args[0], { of: 'seat' })) : ZERO;
  return [write(store, [], binary('|', seatBit(me), others)), write(ctx.registers.again, [], TRUE)];
}

export function knowledgeBuiltins(): Builtins {
  return {
    tell: effect(USAGE, [2, 3], checkTell),
    unseen: effect('unseen or unseen(seats)', [0, 1], checkUnseen),
  };
}
