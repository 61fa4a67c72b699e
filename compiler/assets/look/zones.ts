import { ZONE_STYLES, type Presentation, type ZonePlan, type ZoneStyle } from '../../../ui/index.js';
import type { Zone } from '../../2-analyze/model.js';
import { badLook } from '../../diagnostics/catalogue/look.js';
import { isInherited, mainValue, numberAt, scalarAt, type Look } from './look.js';
import { labelOf } from './variables.js';
import { flagOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';

type Pack = Pick<Presentation, 'cards' | 'cardShape'>;

/** Zones that players keep as one heap, whose lower cards they seldom need to see. */
const HEAP =
  /(^|_)(discards?|deck|draw|stock|library|trash|graveyard|grave|spent|waste|scrap|exile)(_pile)?$/;

function guessStyle(
  { name, per, ordered, visible, isForOthers, hasPiles }: Zone,
  { cards, cardShape: shape }: Pack,
): ZoneStyle {
  if (hasPiles) return 'pile';
  if (cards.some(({ face }) => face))
    return textOf(visible) === 'nobody' || HEAP.test(name) || (per !== undefined && per !== 'seat')
      ? 'pile'
      : 'row';
  if (per === 'cell' || (per === undefined && textOf(visible) === 'nobody')) return 'pile';
  if (shape === 'domino' && per === undefined && ordered) return 'chain';
  if (shape !== 'card' || isForOthers) return 'row';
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
  const leaders = look.ctx.variables
    .filter(({ store, dimensions }) => store.type === 'seat' && dimensions.length === 0)
    .map(({ store }) => store.name);
  const plans = zones.map((zone, index): ZonePlan => {
    const node = entries.get(zone.name);
    const written = scalarsOf(mainValue(node, 'as')).at(0);
    const isKnown = written && look.knows('style of zone', written, ZONE_STYLES);
    const named = scalarAt(node, 'led_by');
    const ledBy =
      named && look.knows('variable that holds a seat', named, leaders)
        ? named.text
        : leaders.find((name) => /(^|\.)leader$/.test(name));
    const canBeTrick = ledBy !== undefined && zone.per === undefined;
    const isTrick = canBeTrick && (named !== undefined || /(^|_)trick$/.test(zone.name));
    const wanted = isKnown ? (written.text as ZoneStyle) : isTrick ? 'trick' : guessStyle(zone, pack);
    if (written && wanted === 'trick' && !canBeTrick && !isInherited(written))
      look.ctx.fail(
        badLook(
          'A trick is a shared zone, and needs to know who led.',
          'Name a variable that holds that seat, as "led_by".',
        ),
        written.span,
      );
    const style = wanted === 'trick' && !canBeTrick ? 'row' : wanted;
    const needsOwnRow = style === 'column' || style === 'chain';
    return {
      name: zone.name,
      label: textOf(get(node, 'label')) ?? labelOf(zone.name),
      style,
      ...(style === 'trick' && { ledBy }),
      perSeat: zone.per === 'seat',
      perCell: zone.per === 'cell',
      ...(zone.hasPiles && { isMarket: true }),
      small: flagOf(get(node, 'small')) ?? false,
      // Columns that are declared one by one share a row.
      row: numberAt(node, 'row') ?? (!needsOwnRow ? 1 : zone.per === undefined ? 2 : 3 + index),
    };
  });
  // A seat's first zone is drawn as its hand.
  const hand = pack.cards.some(({ face }) => face)
    ? plans.find(({ name, perSeat }) => perSeat && name === 'hand')
    : undefined;
  return hand ? [hand, ...plans.filter((plan) => plan !== hand)] : plans;
}
