/** A card's own variables, as the table shows them: counters, a quarter turn, and the card that it lies under. */
import { isRecord, type Data } from '../../runtime/index.js';
import { NAMED_COLOURS, PRINT } from './colours.js';
import { isHidden, isList, own } from './data.js';
import { badge } from './pieces.js';
import type { CardStatePlan, Colour } from './presentation.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { fittedSize, widthOf } from './text.js';

export interface CardState {
  readonly isTurned: boolean;
  readonly host?: { readonly zone: string; readonly place: number };
  readonly badges: readonly { readonly text: string; readonly colour: Colour }[];
  /** All of it in words. */
  readonly notes: readonly string[];
}

const BADGE_COLOURS = ['red', 'blue', 'green', 'purple', 'brown'].map(
  (name) => NAMED_COLOURS.get(name) as Colour,
);
const BADGE_SIZE = 13;
const MOST_BADGES = 4;

function hostIn(value: Data): CardState['host'] {
  const { zone, place } = (isRecord(value) ? value : {}) as { zone?: Data; place?: Data };
  return typeof zone === 'string' && typeof place === 'number' ? { zone, place } : undefined;
}

function faceAt({ view }: Stage, { zone, place }: NonNullable<CardState['host']>): Data {
  const [name, key] = zone.split(/[[\]]/);
  const cards = key === undefined ? view.zones[name] : (view.zones[name] as Record<string, Data>)[key];
  return isList(cards) ? (cards[place] ?? null) : null;
}

/** A view lists only the values that are not the defaults, so most cards have no state. */
export function stateOf(stage: Stage, zone: string, place: number): CardState | undefined {
  const fields = own(stage.view.cardFields, zone)?.[place];
  const plans = (stage.presentation.cardState ?? []).filter(
    ({ name, style }) => style !== 'none' && own(fields ?? {}, name) !== undefined,
  );
  if (!fields || plans.length === 0) return undefined;
  const wordsOf = ({ name, label, type }: CardStatePlan): string => {
    const value = fields[name];
    if (typeof value === 'boolean') return value ? label : `Not ${label.toLowerCase()}`;
    const other = hostIn(value);
    return `${label} ${stage.valueText(type, other ? faceAt(stage, other) : value) || 'none'}`;
  };
  const numbers = (stage.presentation.cardState ?? []).filter(
    ({ type, style }) => type === 'number' && style === 'badge',
  );
  const badgeOf = (plan: CardStatePlan): CardState['badges'][number] => {
    const value = fields[plan.name];
    if (plan.type === 'seat' && typeof value === 'number')
      return { text: stage.nameOf(value), colour: stage.colourOf(value) };
    if (plan.type !== 'number' || isHidden(value)) return { text: wordsOf(plan), colour: PRINT };
    // Colour alone must not tell two counters apart.
    const initials = numbers.length > 1 ? `${[...plan.label].slice(0, 3).join('')} ` : '';
    return {
      text: initials + stage.valueText('number', value),
      colour: BADGE_COLOURS[numbers.indexOf(plan) % BADGE_COLOURS.length],
    };
  };
  return {
    isTurned: plans.some(({ name, style }) => style === 'turned' && fields[name] === true),
    host: plans
      .map(({ name, style }) => (style === 'tucked' ? hostIn(fields[name]) : undefined))
      .find(Boolean),
    badges: plans.filter(({ style }) => style === 'badge').map(badgeOf),
    notes: plans.map((plan) => (plan.style === 'tucked' ? 'attached' : wordsOf(plan).toLowerCase())),
  };
}

/** They stay upright down the right side of a card that is `w` by `h` as it lies, clear of its title. */
export function drawBadges({ badges }: CardState, w: number, h: number): Item[] {
  return badges.slice(0, MOST_BADGES).map(({ text, colour }, i) => {
    const size = fittedSize(text, BADGE_SIZE, w * 0.8);
    const half = Math.max(size * 0.68, (widthOf(text, size) + size * 0.6) / 2);
    return badge(text, { x: w / 2 + 2 - half, y: -h / 2 + 32 + i * BADGE_SIZE * 1.45 }, size, colour);
  });
}
