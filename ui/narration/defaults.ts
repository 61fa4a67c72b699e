/** The wording of whatever a voice has no line for. */
import { formatAction, type Event, type Value } from '../../runtime/index.js';
import { answerWording, fact, PREPOSITIONS } from './answers.js';
import { capitalised, thirdPerson, series, spaced } from './english.js';
import { argumentsOf, isHidden, type GameMoment } from './moment.js';
import { canFill, titleOf } from './sentence.js';
import { TIMES, type Placeholder, type Wording } from './voice.js';

const VERBS = new Map([
  ['pass', 'passes'],
  ['resign', 'resigns'],
]);

const seat = fact('seat', 'seat');
const at = fact('at', 'cell');
const piece = fact('piece', 'kind', { form: 'a' });
const victim = fact('victim', 'kind', { form: 'a' });
const card = fact('card', 'card');
const times = fact(TIMES, 'number');
const plural = (one: string, many: string): Placeholder => ({ ...times, plural: [one, many] });
const journey = [' from ', fact('from', 'zone'), ' to ', fact('to', 'zone'), '.'];
const departure = [' the game from ', fact('from', 'zone'), '.'];
const arrival = [' into ', fact('to', 'zone'), '.'];

const STACK_MOVE = [
  seat,
  ' moves ',
  fact('count', 'number'),
  ' pieces from ',
  fact('from', 'cell'),
  ' to ',
  fact('to', 'cell'),
  '.',
];

/** By event: the first that can be filled in. Of a move in the dark, its action tells what may be known. */
const WORDINGS = new Map<string, readonly Wording[]>([
  [
    'move',
    [
      [seat, ' moves ', piece, ' from ', fact('from', 'cell'), ' to ', fact('to', 'cell'), '.'],
      [seat, ' moves a piece from ', fact('from', 'cell'), ' to ', fact('to', 'cell'), '.'],
      [],
    ],
  ],
  [
    'capture',
    [
      [seat, ' takes ', victim, ' on ', at, '.'],
      [seat, ' takes a piece on ', at, '.'],
      [seat, ' takes a piece.'],
    ],
  ],
  [
    'put',
    [
      [seat, ' puts ', piece, ' on ', at, '.'],
      [seat, ' puts a piece on ', at, '.'],
      [seat, ' puts a piece on the board.'],
    ],
  ],
  // The action that moved a part of the board says enough.
  ['carried_along', [[]]],
  [
    'remove',
    [
      [piece, ' ', plural('leaves', 'leave'), ' the board from ', at, '.'],
      [plural('A piece leaves', 'Pieces leave'), ' the board from ', at, '.'],
    ],
  ],
  [
    'card',
    [
      ['The ', card, plural(' goes', ' go'), ...journey],
      [times, plural(' hidden card goes', ' hidden cards go'), ...journey],
      ['The ', card, plural(' leaves', ' leave'), ...departure],
      [times, plural(' hidden card leaves', ' hidden cards leave'), ...departure],
      ['The ', card, plural(' comes', ' come'), ...arrival],
      [times, plural(' hidden card comes', ' hidden cards come'), ...arrival],
    ],
  ],
  ['shuffle', [['The cards in ', fact('zone', 'zone'), ' are shuffled.']]],
  [
    'reveal',
    [
      ['The ', card, plural(' is shown.', ' are shown.')],
      [times, plural(' card is', ' cards are'), ' shown in secret.'],
    ],
  ],
  [
    'roll',
    [
      [seat, ' rolls ', fact('value', 'number'), '.'],
      [seat, ' rolls in secret.'],
    ],
  ],
]);

function actionWording(moment: GameMoment): Wording {
  const { event, descriptor } = moment;
  const { name } = event;
  if (typeof name !== 'string') return [seat, ' acts in secret.'];
  const args = argumentsOf(event);
  const shown = Object.entries(args).filter(([, value]) => !isHidden(value));
  const typeOf = (argument: string): Placeholder['type'] =>
    descriptor.actions
      .filter((rule) => rule.name === name)
      .flatMap((rule) => rule.args)
      .find((it) => it.name === argument)?.type ?? 'text';
  if (descriptor.actions.every((rule) => rule.name !== name || rule.answers))
    return answerWording(moment, name, typeOf);
  const given = Object.keys(args).filter((argument) => args[argument] !== null);
  if (given.length === 1 && typeOf(given[0]) === 'card' && canFill(moment, [fact(given[0], 'card')])) {
    return [seat, ` ${spaced(name).replace(/^\S+/, thirdPerson)} the `, fact(given[0], 'card'), '.'];
  }
  if (given.length === 1 && typeOf(given[0]) === 'seat' && canFill(moment, [fact(given[0], 'seat')]))
    return [seat, ` plays "${name}" on `, fact(given[0], 'seat'), '.'];
  const titles = new Map(
    shown.flatMap(([argument, value]) =>
      [value]
        .flat()
        .flatMap((it) =>
          typeof it === 'string' ? [[it, titleOf(moment, typeOf(argument), it)] as const] : [],
        ),
    ),
  );
  const written = formatAction(descriptor, {
    name,
    args: Object.fromEntries(shown) as Record<string, Value>,
  });
  const text = written.replace(/(?<=[ ,])[^ ,]+/g, (word) => titles.get(word) ?? word);
  if (shown.length < Object.keys(args).length) return [seat, ` plays "${text}" with a secret choice.`];
  return [seat, VERBS.has(text) ? ` ${VERBS.get(text)}.` : ` plays "${text}".`];
}

/** An ending's line need not name the winner, since this follows any that does not. */
export function resultWording({ descriptor, view }: GameMoment): Wording {
  const winners = fact('winners', 'seat');
  const scores = descriptor.hasScore ? [', ', fact('scores', 'text')] : [];
  if (view.outcome?.winners.length) {
    return [winners, { ...winners, plural: [' wins', ' win'] }, ...scores, '.'];
  }
  if (view.outcome?.everyoneLost) {
    const losers = fact('losers', 'seat');
    return [losers, { ...losers, plural: [' loses', ' lose'] }, ...scores, '.'];
  }
  return [view.names.length > 1 ? 'The game is drawn' : 'The game ends without a win', ...scores, '.'];
}

/** An event that the spec emits, told by its own names: `Sown from a1 to a4 (count 3).` */
function emittedWording(moment: GameMoment): Wording {
  const { event, descriptor } = moment;
  const fields = (descriptor.events.find(({ type }) => type === event.type)?.fields ?? [])
    .filter(({ name, type }) => name !== 'seat' && canFill(moment, [fact(name, type)]))
    .map(({ name, type }) => ({ name, value: fact(name, type) }));
  const places = fields.filter(({ name }) => PREPOSITIONS.includes(name));
  const others = fields.filter(({ name }) => !PREPOSITIONS.includes(name));
  return [
    capitalised(spaced(event.type)),
    ...places.flatMap(({ name, value }) => [` ${name} `, value]),
    ...others.flatMap(({ name, value }, index) => [`${index === 0 ? ' (' : ', '}${spaced(name)} `, value]),
    others.length > 0 ? ').' : '.',
  ];
}

/** The cards of which the same is told share a sentence. */
function clueWording({ event: { holds, place } }: GameMoment): Wording {
  const [zone, attribute] = [fact('zone', 'zone'), fact('attribute', 'symbol')];
  const cards =
    place === 0
      ? [times, plural(' card of ', ' cards of '), zone]
      : [plural('Card ', 'Cards '), fact('place', 'number'), ' of ', zone];
  if (isHidden(holds))
    return ['Something is told in secret about the ', attribute, ' of cards in ', zone, '.'];
  const verb = holds ? plural(' has ', ' have ') : plural(' does not have ', ' do not have ');
  return [...cards, verb, attribute, ' ', fact('value', 'symbol'), '.'];
}

const PAYMENTS = new Map([
  ['paid', ' pays '],
  ['gained', ' gains '],
]);

/** The first of a seat's payments in a row tells them all. */
function paymentWording({ event, deed: { events } }: GameMoment, verb: string): Wording {
  const isAlike = (other: Event | undefined): boolean =>
    other?.type === event.type && other.seat === event.seat;
  const start = events.indexOf(event);
  if (isAlike(events[start - 1])) return [];
  const totals = new Map<string, number>();
  for (let i = start; isAlike(events[i]); i++) {
    const good = spaced(events[i].good as string);
    totals.set(good, (totals.get(good) ?? 0) + Number(events[i].count));
  }
  return [seat, verb, series(Array.from(totals, ([good, count]) => `${count} ${good}`)), '.'];
}

export function defaultWording(moment: GameMoment): Wording {
  const { event, descriptor, view } = moment;
  if (event.type === 'action') return actionWording(moment);
  if (event.type === 'unmask' && descriptor.masks) return ['The piece on ', at, ' is ', piece, '.'];
  if (event.type === 'clue' && descriptor.cards?.clues) return clueWording(moment);
  if (PAYMENTS.has(event.type) && typeof event.good === 'string' && typeof event.count === 'number')
    return paymentWording(moment, PAYMENTS.get(event.type)!);
  if (event.type === 'end' && view.outcome) {
    const reason = capitalised(view.outcome.reason.trim());
    return [/\p{Sentence_Terminal}$/u.test(reason) ? reason : `${reason}.`];
  }
  if (moment.deed.events.length === 0) {
    return [`A game of ${descriptor.meta.name} begins for `, fact('seats', 'seat'), '.'];
  }
  if (event.type === 'move' && descriptor.stacks && Number(event.count) > 1) return STACK_MOVE;
  return WORDINGS.get(event.type)?.find((wording) => canFill(moment, wording)) ?? emittedWording(moment);
}
