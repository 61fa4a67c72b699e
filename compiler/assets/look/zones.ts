import { ZONE_STYLES, type Presentation, type ZonePlan, type ZoneStyle } from '../../../ui/index.js';
import type { Zone } from '../../2-analyze/model.js';
import { mainValue, numberAt, type Look } from './look.js';
import { labelOf } from './variables.js';
import { flagOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';

type Pack = Pick<Presentation, 'cards' | 'cardShape'>;

function guessStyle({ per, ordered, visible }: Zone, { cards, cardShape: shape }: Pack): ZoneStyle {
  if (per === 'cell' || (per === undefined && textOf(visible) === 'nobody')) return 'pile';
  if (shape === 'domino' && per === undefined && ordered) return 'chain';
  if (shape !== 'card') return 'row';
  if (per !== undefined && per !== 'seat') return 'column';
  // Cards with no index are hard to read where they overlap.
  return cards.some(({ text }) => text === '') ? 'row' : 'fan';
}

export function planZones(look: Look, pack: Pack): ZonePlan[] {
  const { zones } = look.ctx.cards;
  const entries = look.entries(
    get(look.root, 'zones'),
    'zone',
    zones.map(({ name }) => name),
  );
  return zones.map((zone, index) => {
    const node = entries.get(zone.name);
    const written = scalarsOf(mainValue(node, 'as')).at(0);
    const isKnown = written && look.knows('style of zone', written, ZONE_STYLES);
    const style = isKnown ? (written.text as ZoneStyle) : guessStyle(zone, pack);
    const needsOwnRow = style === 'column' || style === 'chain';
    return {
      name: zone.name,
      label: textOf(get(node, 'label')) ?? labelOf(zone.name),
      style,
      perSeat: zone.per === 'seat',
      perCell: zone.per === 'cell',
      small: flagOf(get(node, 'small')) ?? false,
      // Columns that are declared one by one share a row.
      row: numberAt(node, 'row') ?? (!needsOwnRow ? 1 : zone.per === undefined ? 2 : 3 + index),
    };
  });
}
