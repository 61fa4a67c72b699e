/** What the table says. */
import type { Action, Seat } from '../../runtime/index.js';
import { capitalised, ordinal, playerName, series } from '../narration/english.js';
import { titleOf } from '../narration/sentence.js';
import { lineOf, titlesOf } from '../scene/lines.js';
import { alarmsOf } from '../scene/shown.js';
import type { Presentation } from '../scene/presentation.js';
import type { Sight } from '../scene/stage.js';
import { spoken } from '../scene/text.js';
import type { Way } from './picking.js';
import { argumentsOf, chooserOf, type Token } from './tokens.js';
import { placeIn } from '../narration/moment.js';

function seatName({ seats }: Presentation, { names }: Sight, seat: Seat): string {
  return playerName(names[seat] ?? '', seats[seat]?.name);
}

/** Whose turn it is, or how the game ended. */
export function statusOf(
  presentation: Presentation,
  view: Sight,
  waiting = view.waiting as readonly Seat[],
): string {
  const named = (seats: readonly Seat[]): string =>
    series(seats.map((seat) => seatName(presentation, view, seat)));
  const alarms = alarmsOf(presentation, view).filter(({ seat }) => waiting.includes(seat));
  const danger = alarms.length > 0 && waiting.length === 1 ? `, in ${spoken(alarms[0].name)}` : '';
  if (!view.outcome)
    return waiting.length > 0
      ? `${named(waiting)} to ${view.question ? 'answer' : 'play'}${danger}`
      : 'No seat can act, and no ending applies';
  const { winners, everyoneLost } = view.outcome;
  if (everyoneLost) return view.names.length === 1 ? `${named([0])} loses` : 'Everyone loses';
  if (winners.length === 0) return view.names.length === 1 ? 'Game over' : 'Draw';
  return `${named(winners)} ${winners.length === 1 ? 'wins' : 'win'}`;
}

/** A value within a sentence. */
export function valueLabel(
  presentation: Presentation,
  view: Sight,
  { sort, value, argument = '' }: Token,
): string {
  if (value === null) return `no ${spoken(argument)}`;
  if (sort === 'seat') return seatName(presentation, view, value as Seat);
  const place =
    sort === 'card' && !presentation.cards.some(({ name }) => name === value) ? placeIn(value) : undefined;
  if (place) return `${ordinal(place.index + 1)} card`;
  if (sort === 'symbol' && presentation.tiles) return spoken(String(value)).replace(/(?<=\D)\d+$/, ' $&');
  if (sort === 'boolean') return value ? 'yes' : 'no';
  return sort === 'cell' || sort === 'card'
    ? (titleOf({ titles: titlesOf(presentation) }, sort, String(value)) ?? String(value))
    : spoken(String(value));
}

/** Actions of one name are read as one, as in "Give two of clubs and ace of spades". */
export function actionLabel(presentation: Presentation, view: Sight, actions: readonly Action[]): string {
  const valuesOf = (action: Action): string[] =>
    argumentsOf(presentation, action).flatMap(({ tokens }) =>
      tokens ? series(tokens.map((token) => valueLabel(presentation, view, token))) || 'none' : [],
    );
  const [{ name, args }] = actions;
  const written = actions.length === 1 && lineOf(presentation, view, `label.${name}`, chooserOf(view), args);
  if (written) return written;
  if (actions.length === 1 && name === view.question?.name && valuesOf(actions[0]).length === 0)
    return 'Pass';
  const isOne = actions.every((action) => action.name === name && valuesOf(action).length === 1);
  const parts = actions.map((action) => [spoken(action.name), ...valuesOf(action)].join(' '));
  return capitalised(isOne ? `${spoken(name)} ${series(actions.flatMap(valuesOf))}` : parts.join(', '));
}

/** One of several ways between the same two places. */
export function routeLabel(presentation: Presentation, view: Sight, { via, actions: [action] }: Way): string {
  const names = argumentsOf(presentation, action)
    .filter(({ tellsApart }) => tellsApart === 'ray' || tellsApart === 'rule')
    .flatMap(({ tokens = [] }) => tokens.map((token) => valueLabel(presentation, view, token)));
  const cells = (via ?? []).map((value) => valueLabel(presentation, view, { sort: 'cell', value }));
  return (
    [...names, ...(cells.length > 0 ? [`by way of ${series(cells)}`] : [])].join(', ') ||
    `plain ${spoken(action.name)}`
  );
}
