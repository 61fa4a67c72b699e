/** The keys and plain values that name something declared elsewhere. */
import { topologyTypes } from '../../../runtime/index.js';
import {
  bundledModules,
  bundledSpecs,
  matches,
  readSpecFile,
  textAt,
  type Bundled,
  type MapNode,
  type Path,
} from '../../../compiler/index.js';
import { readStrictly } from './reading.js';
import type { Survey } from './survey.js';
import { aboutOf, declaredIn, plain, type Declared } from './symbols.js';
import type { Sort } from './types.js';

type Patterns = Readonly<Record<string, Sort | readonly Sort[]>>;

const KEYS: Patterns = {
  'on.*': 'event',
  'amend.*': 'action',
  'cards.*': 'card',
  'cards.*.on.*': 'event',
  'cards.*.modify.*': 'definition',
  'cards.*.before.*': ['definition', 'action'],
  'cards.*.react.*': ['definition', 'action', 'event'],
  'look.pieces.*': 'piece',
  'look.variables.*': 'variable',
  'look.dice.*': 'die',
  'look.zones.*': 'zone',
  'examples.*.options.*': 'option',
  'examples.*.expect.variables.*': 'variable',
};

const VALUES: Patterns = {
  'on.*.event': 'event',
  'amend.*.action': 'action',
  'pieces.*.moves.action': 'action',
  'pieces.*.moves.*.action': 'action',
  'cards.*.in': 'zone',
  'cards.*.in.-': 'zone',
  'cards.*.*.*.in': 'zone',
  'zones.*.holds': 'deck',
  'zones.*.holds.-': 'deck',
  'notation.fields.*.variable': 'variable',
  'examples.*.expect.ending': 'ending',
  'examples.*.expect.phase': 'phase',
  'examples.*.expect.turn': 'seat',
  'examples.*.expect.winners.-': 'seat',
};

const OWN_EVENTS = [
  plain('enters', 'event', 'This card has come into one of its zones.', 'enters(seat, card, from, to)'),
  plain('leaves', 'event', 'This card has left its zones.', 'leaves(seat, card, from, to)'),
];

const roots = new Map<string, MapNode | undefined>();

/** The package's files do not change, so each is read once. */
export function bundledRoot({ path }: Bundled): MapNode | undefined {
  if (!roots.has(path)) {
    const text = readSpecFile(path);
    roots.set(path, typeof text === 'string' ? readStrictly(text)?.root : undefined);
  }
  return roots.get(path);
}

/** A whole file, which is shown from its start. */
export function ofFile(name: string, sort: Sort, root: MapNode): Declared {
  const span = { file: root.span.file, start: 0, end: 0 };
  return { ...plain(name, sort, aboutOf(root), textAt(root, 'name')), span };
}

function library(): Declared[] {
  return bundledModules().map((module) => plain(module.id, 'module', aboutOf(bundledRoot(module))));
}

export function referablesAt(path: Path, isKey: boolean, survey: Survey | undefined): Declared[] {
  if (matches(path, isKey ? 'use.*' : 'use.*.module')) return library();
  if (!isKey && matches(path, 'extends'))
    return bundledSpecs().map(({ id, family }) => plain(id, 'game', '', family));
  if (!isKey && matches(path, 'topology.type'))
    return Array.from(topologyTypes().keys(), (name) => plain(name, 'value', 'A type of topology.'));
  const sort = Object.entries(isKey ? KEYS : VALUES).find(([pattern]) => matches(path, pattern))?.[1];
  const known =
    survey && sort ? declaredIn(survey.ctx).filter((symbol) => [sort].flat().includes(symbol.sort)) : [];
  if (isKey && matches(path, 'cards.*.on.*')) return [...OWN_EVENTS, ...known];
  return isKey && sort === 'action'
    ? [plain('all', 'action', 'Every action that is not free.'), ...known]
    : known;
}
