/** Fills a wording in, for one event or for several that it tells at once. */
import { own, type Value } from '../../runtime/index.js';
import {
  capitalised,
  inWords,
  ordinal,
  playerName,
  pluralOf,
  series,
  sideName,
  spaced,
  withArticle,
} from './english.js';
import { placeIn, read, zoneName, type Moment, type Stage } from './moment.js';
import { placeholdersOf, TIMES, type Placeholder, type Wording } from './voice.js';

const LISTABLE: readonly Placeholder['type'][] = ['cell', 'card', 'number'];

function valuesOf(moment: Moment, placeholder: Placeholder): Value[] {
  const values = read(moment, placeholder);
  return values === 'hidden' ? [] : values;
}

export function canFill(moment: Moment, wording: Wording): boolean {
  return placeholdersOf(wording).every((placeholder) => valuesOf(moment, placeholder).length > 0);
}

function isSummed({ source, form }: Placeholder): boolean {
  return form === 'total' || (source.of === 'fact' && source.name === TIMES);
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function nameOf({ view, sides }: Stage, seat: number): string {
  return playerName(view.names[seat], sides[seat]);
}

export function titleOf(
  { titles }: Pick<Stage, 'titles'>,
  type: Placeholder['type'],
  name: string,
): string | undefined {
  return titles && (type === 'card' || type === 'cell') ? own(titles[type], name) : undefined;
}

function zoneText(stage: Stage, zone: string): string {
  const { descriptor } = stage;
  const info = descriptor?.cards?.zones.find(({ name }) => name === zoneName(zone));
  const name = spaced(zoneName(zone));
  if (!descriptor || !info?.per) return `the ${name}`;
  const index = descriptor.names.zone.indexOf(zone) + 1 - info.first;
  if (info.per === 'seat') return `${nameOf(stage, index)}'s ${name}`;
  if (info.per !== 'cell') return `${name} ${zone.slice(zone.indexOf('[') + 1, -1)}`;
  return `the ${name} on ${valueText(stage, 'cell', descriptor.names.cell[index])}`;
}

function valueText(stage: Stage, type: Placeholder['type'], value: Value): string {
  const text = String(value);
  if (type === 'seat') return nameOf(stage, value as number);
  if (type === 'zone') return zoneText(stage, text);
  if (type === 'boolean') return value ? 'yes' : 'no';
  const place =
    type === 'card' && !stage.descriptor?.names.card.includes(text) && !titleOf(stage, type, text)
      ? placeIn(text)
      : undefined;
  if (place)
    return `${ordinal(place.index + 1)} card${stage.descriptor ? ` of ${zoneText(stage, place.zone)}` : ''}`;
  if (type === 'cell' || type === 'card') return titleOf(stage, type, text) ?? text;
  return type === 'text' ? text : spaced(text);
}

function placeholderText(stage: Stage, placeholder: Placeholder, values: Value[], times: number): string {
  const { type, form, plural } = placeholder;
  const total = values.reduce<number>((sum, value) => sum + Number(value), 0);
  if (plural) return plural[(type === 'number' ? total : values.length) === 1 ? 0 : 1];
  if (isSummed(placeholder)) return String(total);
  if (form === 'side') return series(values.map((seat) => sideName(stage.sides[Number(seat)])));
  const isSpelt = type === 'number' && (form === 'words' || form === 'plural');
  const texts = values.map((value) => (isSpelt ? inWords(Number(value)) : valueText(stage, type, value)));
  if (form === 'plural') return series(texts.map(pluralOf));
  if (form !== 'a') return series(LISTABLE.includes(type) ? texts : [...new Set(texts)]);
  if (type !== 'kind') return series(texts.map((text) => withArticle(text)));
  return series(groupBy(texts, String).map((same) => withArticle(same[0], same.length * times)));
}

function fill(moments: readonly Moment[], wording: Wording, listed: string | undefined): string {
  const [first] = moments;
  let text = '';
  for (const part of wording) {
    if (typeof part === 'string') {
      text += part;
      continue;
    }
    const { source } = part;
    const isOfEach = isSummed(part) ? source.of === 'fact' : JSON.stringify(source) === listed;
    const values = (isOfEach ? moments : [first]).flatMap((moment) => valuesOf(moment, part));
    const isOwnField = source.of === 'fact' && Object.hasOwn(first.event, source.name);
    const filled = placeholderText(first, part, values, isOwnField ? moments.length : 1);
    const keepsCase =
      !part.plural &&
      !part.form &&
      (part.type === 'cell' || part.type === 'card') &&
      titleOf(first, part.type, String(values[0])) === undefined;
    text += /(^|[.!?] )$/.test(text) && !keepsCase ? capitalised(filled) : filled;
  }
  return text;
}

/** Events that differ in no more than one cell, card or number share a sentence, which lists that one. */
export function sentences(moments: readonly Moment[], wording: Wording): string[] {
  const parts = placeholdersOf(wording).filter((part) => !isSummed(part));
  const fixed = parts.filter(({ type }) => !LISTABLE.includes(type));
  const listable = parts.filter(({ type, source }) => LISTABLE.includes(type) && source.of === 'fact');
  const isCounted = parts.length < placeholdersOf(wording).length;
  return groupBy(moments, (moment) => fixed.map((part) => valuesOf(moment, part))).flatMap((group) => {
    const varying = listable.filter((part) => groupBy(group, (moment) => valuesOf(moment, part)).length > 1);
    const sources = [...new Set(varying.map(({ source }) => JSON.stringify(source)))];
    if (sources.length > 1) return group.map((moment) => fill([moment], wording, undefined));
    // Two dice that show the same face are still two.
    const repeated = isCounted ? undefined : listable.find(({ type }) => type !== 'cell');
    return [fill(group, wording, sources.at(0) ?? JSON.stringify(repeated?.source))];
  });
}
