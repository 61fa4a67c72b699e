import { badValue, overLimit } from '../../diagnostics/catalogue/check.js';
import { LIMITS } from '../../limits.js';
import type { Entry, Node } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import type { Zone } from '../model.js';
import { facesOf, type Face } from './decks.js';
import { claimValueName } from './names.js';
import { fillAttributes, setAttribute } from './pieces.js';
import { listedValues } from './values.js';
import { entriesOf, flagOf, get, scalarsOf } from '../../1-parse/read/nodes.js';
import { namedSetAt } from './named-sets.js';
import { pilesOf } from './piles.js';
import { isOthers } from '../secrecy.js';
import { checkSetCards } from './card-settings.js';

/** The cards that one instance of a zone starts with. */
interface Pack {
  readonly id: number;
  readonly cards: number[];
}

function axisOf(ctx: Context, node: Node | undefined): Zone['per'] {
  const [written] = scalarsOf(node);
  if (!written) return undefined;
  if (written.text === 'seat' || written.text === 'cell') return written.text;
  const set = namedSetAt(ctx, written);
  if (set) return set.members;
  if (!written.text.includes('..'))
    ctx.abandon(
      badValue(
        `A zone cannot be kept per "${written.text}".`,
        'Write seat, cell, a set under "names", or a range such as 1..7.',
      ),
      written.span,
    );
  return listedValues(ctx, written, 'a range').map(({ text }) => text);
}

export function declareCards(ctx: Context): void {
  const { cards } = ctx;
  const decks = entriesOf(get(ctx.spec.root, 'decks'));
  const faces = new Map(decks.map((deck) => [deck.key.text, facesOf(ctx, deck)]));
  checkSetCards(ctx, [...faces.values()].flat());
  const holders = new Map([...faces.values()].flat().map((face): [Face, Pack[]] => [face, []]));
  for (const entry of entriesOf(get(ctx.spec.root, 'zones'))) {
    const held = scalarsOf(get(entry.value, 'holds')).flatMap(({ text, span }) => {
      if (!faces.has(text)) ctx.failUnknown('deck', text, span, [...faces.keys()]);
      return faces.get(text) ?? [];
    });
    const piles = pilesOf(ctx, entry.value, held);
    const keys = piles && [...new Set(piles.values())];
    const zone = declareZone(ctx, entry, keys);
    const packs = zone.packs.map((pack, i) => ({ id: zone.first + i, cards: pack }));
    for (const face of held)
      holders.get(face)!.push(...packs.filter((_, i) => !keys || keys[i] === piles.get(face)));
  }
  for (const [face, packs] of holders) declareCopies(ctx, face, packs);
  fillAttributes(cards.attributes, ctx.names.card.length);
  const [zoneExtent, cardExtent] = [ctx.names.zone.length + 1, ctx.names.card.length + 1];
  cards.sizes = {
    name: 'zone_size',
    type: 'number',
    slot: 0,
    extents: [zoneExtent],
    range: [0, cardExtent - 1],
  };
  cards.piles = { name: 'zone_cards', type: 'card', slot: 0, extents: [zoneExtent, cardExtent] };
  cards.places = { name: 'card_zone', type: 'zone', slot: 0, extents: [cardExtent] };
}

function declareZone(ctx: Context, { key, value }: Entry, piles: string[] | undefined): Zone {
  claimValueName(ctx, key, 'a zone');
  const per = piles ?? axisOf(ctx, get(value, 'per'));
  const names = typeof per === 'object' ? per : per === 'cell' ? ctx.names.cell : [...ctx.names.seat.keys()];
  const instances = per ? names.map((name) => `${key.text}[${name}]`) : [key.text];
  const shuffled = flagOf(get(value, 'shuffled')) ?? false;
  const isForOthers = isOthers(ctx, get(value, 'visible'));
  const ordered = flagOf(get(value, 'ordered')) ?? (shuffled || isForOthers || per !== 'seat');
  if (shuffled && !ordered) {
    const problem = badValue(
      'A zone with no order cannot be shuffled, so every game would be dealt alike.',
      'Remove "ordered: false".',
    );
    ctx.fail(problem, (get(value, 'ordered') ?? key).span);
  }
  if (per === 'cell' && names.length === 0)
    ctx.fail(
      badValue('This board has no cells to keep a zone for.', 'Write seat, or a range such as 1..7.'),
      (get(value, 'per') ?? key).span,
    );
  const zone = {
    name: key.text,
    per,
    set: [...ctx.namedSets.values()].find(({ members }) => members === per),
    first: ctx.names.zone.length + 1,
    count: instances.length,
    ordered,
    shuffled,
    packs: instances.map((): number[] => []),
    visible: get(value, 'visible'),
    isForOthers,
    lacks: get(value, 'lacks'),
    hasPiles: piles !== undefined,
  };
  ctx.names.zone.push(...instances);
  ctx.cards.zones.push(zone);
  return zone;
}

function declareCopies(ctx: Context, { name, copies, traits, span }: Face, holders: readonly Pack[]): void {
  const { cards } = ctx;
  if (ctx.idOf('card', name) || /[#^@\s,;]/.test(name)) {
    const mend = 'Give each card a name of its own, with no spaces and none of # ^ @ , ;';
    ctx.abandon(badValue(`A card cannot be called "${name}".`, mend), span);
  }
  // A deck that no zone holds still has its cards, out of the game.
  const packs: readonly Pack[] = holders.length > 0 ? holders : [{ id: 0, cards: [] }];
  const first = ctx.names.card.length + 1;
  if (first - 1 + packs.length * copies > LIMITS.cards)
    ctx.abandon(overLimit('The number of cards', LIMITS.cards, 'Use a smaller deck.'), span);
  for (let copy = 0; copy < packs.length * copies; copy++) {
    const id = ctx.intern('card', copy === 0 ? name : `${name}#${copy + 1}`);
    const pack = packs[Math.floor(copy / copies)];
    pack.cards.push(id);
    cards.faces.push(first);
    cards.packs.push(pack.id);
    for (const [attribute, { value, all }] of traits) {
      setAttribute(ctx, cards.attributes, attribute, id, value);
      const declared = all && cards.attributes.get(attribute);
      if (declared) (declared.members ??= [])[id] = all.map(({ text }) => ctx.intern('symbol', text));
    }
  }
  for (const { label, value } of traits.values())
    if (label !== value.text && ctx.idOf('symbol', value.text)) cards.labels.set(value.text, label);
}
