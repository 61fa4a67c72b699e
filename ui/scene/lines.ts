/** The spec's own words on the table: prompts, the labels of actions, and what variables say. */
import type { Action, Data, Seat } from '../../runtime/index.js';
import { holds, type Moment } from '../narration/moment.js';
import { canFill, sentences } from '../narration/sentence.js';
import type { Titles } from '../narration/voice.js';
import type { Presentation } from './presentation.js';
import type { Sight } from './stage.js';

const known = new WeakMap<object, Titles>();

export function titlesOf(things: Pick<Presentation, 'cards' | 'cells'>): Titles {
  const byName = (list: readonly { name: string; title?: string }[]): Titles['card'] =>
    Object.fromEntries(list.flatMap(({ name, title = name }) => (title === name ? [] : [[name, title]])));
  const titles = known.get(things) ?? { card: byName(things.cards), cell: byName(things.cells) };
  known.set(things, titles);
  return titles;
}

/** The first line for a subject whose conditions hold and whose placeholders the view can fill. */
export function lineOf(
  presentation: Presentation,
  view: Sight,
  subject: string,
  seat: Seat,
  args: Action['args'] = {},
): string | undefined {
  const lines = presentation.wordings.filter(
    (line) => line.subject === subject && (line.phase ?? view.phase) === view.phase,
  );
  if (lines.length === 0) return undefined;
  const event = { type: 'action', seat, args: args as Data };
  const sides = presentation.seats.map(({ name }) => name);
  const moment: Moment = {
    view,
    sides,
    titles: titlesOf(presentation),
    event,
    deed: { action: event, events: [] },
  };
  const line = lines.find(
    ({ when, wordings }) => when.every((it) => holds(moment, it)) && canFill(moment, wordings[0]),
  );
  return line && sentences([moment], line.wordings[0]).join(' ');
}
