/** The names that a game declares, each with its words and its place. */
import {
  BUILTIN_EVENTS,
  entriesOf,
  glossary,
  namedRays,
  nameOf,
  scalarsOf,
  textAt,
  valueAt,
  type Context,
  type Entry,
  type ModuleUse,
  type Node,
  type Rule,
  type Section,
  type Span,
} from '../../../compiler/index.js';
import type { Description, Sort } from './types.js';

const LONGEST_EXCERPT = 160;

export interface Declared extends Description {
  readonly span?: Span;
  /** The module that it belongs to. */
  readonly module?: string;
}

export const SORT_OF_SECTION: Partial<Record<Section, Sort>> = {
  define: 'definition',
  state: 'variable',
  regions: 'region',
  routes: 'route',
  dice: 'die',
  actions: 'action',
  end: 'ending',
};

/** The domains whose sort has another name. */
const SORT_OF_DOMAIN: Readonly<Record<string, Sort>> = { kind: 'piece', symbol: 'value' };

export function sortOfDomain(domain: string): string {
  return SORT_OF_DOMAIN[domain] ?? domain;
}

export function plain(name: string, sort: Sort, about = '', detail = name): Declared {
  return { name, sort, detail, about };
}

export function aboutOf(node: Node | undefined): string {
  return textAt(node, 'about')?.trim() ?? '';
}

/** A declaration as it is written, if it fits on a line. */
function excerptOf({ key, value: { span } }: Entry): string {
  const written = span.file.text.slice(span.start, span.end).trim();
  const isShort = written !== '' && written.length <= LONGEST_EXCERPT && !written.includes('\n');
  return isShort && span.file.text.lastIndexOf('\n', span.start) < key.span.start
    ? `${key.text}: ${written}`
    : key.text;
}

export function ofEntry(entry: Entry, sort: Sort): Declared {
  const { key, value } = entry;
  return { name: key.text, sort, detail: excerptOf(entry), about: aboutOf(value), span: key.span };
}

export function ofRule(rule: Rule, sort: Sort): Declared {
  return { ...ofEntry(rule, sort), name: rule.bare, module: rule.module };
}

export function ofParameter({ key, value }: Entry): Declared {
  const fallback = valueAt(value, 'default')?.span;
  const need = fallback
    ? `default ${fallback.file.text.slice(fallback.start, fallback.end).trim()}`
    : 'required';
  const given = entriesOf(valueAt(value, 'given')).map((entry) => entry.key.text);
  const signature = given.length > 0 ? `${key.text}(${given.join(', ')})` : key.text;
  const detail = `${signature}: ${textAt(value, 'type') ?? 'any'}, ${need}`;
  return { name: key.text, sort: 'parameter', detail, about: aboutOf(value), span: key.span };
}

export function parametersOf(use: ModuleUse | undefined): Declared[] {
  return entriesOf(valueAt(use?.root, 'params')).map((entry) => ({
    ...ofParameter(entry),
    module: use?.name,
  }));
}

export function builtinSymbols(): Declared[] {
  return glossary().map(({ name, sort, usage, meaning }) => plain(name, sort, meaning, usage));
}

function pieceSymbols(pieces: readonly Entry[]): Declared[] {
  const rays = pieces.flatMap(({ key, value }) => {
    const moves = valueAt(value, 'moves');
    const isLone = namedRays(key.text, moves).some(([, ray]) => ray === moves);
    return isLone && moves ? [{ key, value: moves }] : entriesOf(moves);
  });
  return [...pieces.map((entry) => ofEntry(entry, 'piece')), ...rays.map((entry) => ofEntry(entry, 'ray'))];
}

function seatSymbols({ spec, names }: Context): Declared[] {
  const seats = valueAt(spec.root, 'seats');
  const written = scalarsOf(valueAt(seats, 'names') ?? seats);
  return names.seat.map((name, index) => ({
    ...plain(name, 'seat', `Seat ${index}.`),
    span: written.find(({ text }) => text === name)?.span,
  }));
}

function eventSymbols({ events }: Context): Declared[] {
  const fields = new Map(Object.entries(BUILTIN_EVENTS).map(([name, types]) => [name, Object.keys(types)]));
  for (const [name, event] of events)
    fields.set(
      name,
      event.fields.map((field) => field.name),
    );
  return Array.from(fields, ([name, own]) =>
    plain(name, 'event', '', `${name}(${['seat', ...own].join(', ')})`),
  );
}

/** There are none while the topology has an error. */
function boardSymbols({ board, names }: Context): Declared[] {
  if (names.cell.length + names.direction.length === 0) return [];
  const { directions, groups, relativeGroups, regions, landmarks, coordinates } = board.topology;
  const grouped = (record: typeof groups, lead: string): Declared[] =>
    Object.entries(record).map(([name, members]) =>
      plain(name, 'direction', `${lead} ${members.join(', ')}.`),
    );
  const bySeat = (name: string, sort: Sort, about: string): Declared =>
    plain(name, sort, about, `${name} or ${name}(seat)`);
  return [
    ...grouped(relativeGroups, 'As seat 0 sees it:'),
    ...grouped(groups, 'The directions'),
    ...directions.map((name) =>
      plain(name, 'direction', 'A direction, or one step in it.', `${name} or ${name}(cell)`),
    ),
    ...Object.keys(regions).map((name) =>
      bySeat(name, 'region', 'A region of the topology, for `me` or a seat.'),
    ),
    ...Object.keys(landmarks).map((name) =>
      bySeat(name, 'cell', 'A cell of the topology, for `me` or a seat.'),
    ),
    ...Object.keys(coordinates).map((name) =>
      plain(
        name,
        'function',
        "The cells with this coordinate, or a cell's coordinate, as `me` sees them.",
        `${name}(number) or ${name}(cell)`,
      ),
    ),
  ];
}

export function cellSymbols({ names }: Context): Declared[] {
  return names.cell.map((name) => plain(name, 'cell'));
}

function cardSymbols({ spec, names }: Context): Declared[] {
  const parts = entriesOf(valueAt(spec.root, 'decks')).flatMap(({ value }) =>
    value.kind === 'list' ? value.items : [value],
  );
  const written = new Map(
    parts.flatMap((part) => {
      const [name] = scalarsOf(valueAt(part, 'named') ?? valueAt(part, 'title'));
      return name
        ? [[nameOf(name.text), { span: name.span, about: textAt(part, 'text') ?? 'A card.' }] as const]
        : [];
    }),
  );
  const faces = new Set(names.card.map((name) => name.split('#')[0]));
  return Array.from(faces, (name) => ({ ...plain(name, 'card', 'A card.'), ...written.get(name) }));
}

/** All but the built-ins, the cells and the parameters of modules. */
export function declaredIn(ctx: Context): Declared[] {
  const { root, rules } = ctx.spec;
  const under = (key: string): Entry[] => entriesOf(valueAt(root, key));
  const listed = (key: string, sort: Sort): Declared[] => under(key).map((entry) => ofEntry(entry, sort));
  const written = [
    ...Object.entries(SORT_OF_SECTION).flatMap(([section, sort]) =>
      rules[section as Section].map((rule) => ofRule(rule, sort)),
    ),
    ...pieceSymbols(under('pieces')),
    ...listed('zones', 'zone'),
    ...listed('decks', 'deck'),
    ...listed('phases', 'phase'),
    ...listed('options', 'option'),
    ...listed('params', 'parameter'),
    ...under('phases').flatMap(({ value }) =>
      entriesOf(valueAt(value, 'actions')).map((entry) => ofEntry(entry, 'action')),
    ),
  ];
  const ofRays = ctx.names.action
    .filter(
      (name) =>
        !name.includes('.') && !written.some((known) => known.sort === 'action' && known.name === name),
    )
    .map((name) => plain(name, 'action', 'The action that the rays of pieces generate.'));
  return [
    ...written,
    ...ofRays,
    ...seatSymbols(ctx),
    ...cardSymbols(ctx),
    ...ctx.names.symbol.map((name) => plain(name, 'value', 'A named value.')),
    ...boardSymbols(ctx),
    ...eventSymbols(ctx),
  ];
}
