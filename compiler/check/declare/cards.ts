import { badValue, overLimit } from '../../diagnostics/catalogue/check.js';
import { constant, equal, filter, gather, items, lookup, range, read } from '../../kernel/build.js';
import type { Expr, SetTable, Store, Table } from '../../kernel/nodes.js';
import { LIMITS } from '../../limits.js';
import type { Entry, ScalarNode } from '../../read/tree.js';
import { tabulate } from '../board.js';
import type { Context } from '../context.js';
import type { Attribute, Zone } from '../model.js';
import { entriesOf, flagOf, get, scalarsOf, textOf } from '../nodes.js';
import { checkIdentifier, claimValueName } from './names.js';
import { fillAttributes, setAttribute } from './pieces.js';
import { listedValues } from './values.js';

type Face = readonly { readonly attribute: string; readonly value: ScalarNode }[];

/** The cards and the zones that they lie in. Each copy of a card has an id, and the copies of one face are consecutive. */
export class Cards {
  readonly zones: Zone[] = [];
  readonly attributes = new Map<string, Attribute>();
  /** By card, from `none`: the first copy of its face, and the pack that it came in. */
  readonly faces: number[] = [0];
  readonly packs: number[] = [0];
  sizes!: Store;
  piles!: Store;
  places!: Store;
  private readonly instanceTables = new Map<Table, Zone>();

  constructor(private readonly ctx: Context) {}

  get hasCopies(): boolean {
    return this.faces.some((face, card) => face !== card);
  }

  declare(): void {
    const { ctx } = this;
    const decks = entriesOf(get(ctx.spec.root, 'decks'));
    const holders = new Map(decks.map(({ key }): [string, number[][]] => [key.text, []]));
    for (const entry of entriesOf(get(ctx.spec.root, 'zones'))) {
      const zone = this.declareZone(entry);
      for (const deck of scalarsOf(get(entry.value, 'holds'))) {
        const packs = holders.get(deck.text);
        if (packs) packs.push(...zone.packs);
        else ctx.failUnknown('deck', deck.text, deck.span, [...holders.keys()]);
      }
    }
    let packCount = 0;
    for (const deck of decks) {
      const packs = holders.get(deck.key.text) ?? [];
      for (const face of this.facesOf(deck, packs.length))
        this.declareCopies(deck.key, face, packs, packCount);
      packCount += packs.length;
    }
    fillAttributes(this.attributes, ctx.names.card.length);
    const [zones, cards] = [ctx.names.zone.length + 1, ctx.names.card.length + 1];
    this.sizes = { name: 'zone_size', type: 'number', slot: 0, extents: [zones], range: [0, cards - 1] };
    this.piles = { name: 'zone_cards', type: 'card', slot: 0, extents: [zones, cards] };
    this.places = { name: 'card_zone', type: 'zone', slot: 0, extents: [cards] };
  }

  /** One seat's or cell's instance of a zone. */
  instance(zone: Zone, index: Expr): Expr {
    const table = this.ctx.memo(`zone ${zone.name}`, () =>
      tabulate(zone.name, [zone.count + 1], (at) => (at === 0 ? 0 : zone.first + at - 1)),
    );
    this.instanceTables.set(table, zone);
    return lookup(table, 'zone', index);
  }

  isPublic(zone: Expr): boolean {
    const declared = this.declarationOf(zone);
    return declared !== undefined && (textOf(declared.visible) ?? 'everyone') === 'everyone';
  }

  zoneOf(card: Expr): Expr {
    return read(this.places, card);
  }

  sizeOf(zone: Expr): Expr {
    return read(this.sizes, zone);
  }

  topOf(zone: Expr): Expr {
    return read(this.piles, zone, this.sizeOf(zone));
  }

  contents(zone: Expr): Expr {
    const isSure =
      zone.op === 'lookup' && zone.index.every((index) => index.op === 'local' && index.variable.present);
    // An unordered zone is kept in the order of the ids, and this form makes membership one read.
    if (this.declarationOf(zone)?.ordered === false && (isSure || zone.op === 'const')) {
      return filter(this.ctx.every('card'), (card) => equal(this.zoneOf(card), zone), 'card');
    }
    return gather(
      range('number', constant(1), this.sizeOf(zone)),
      (place) => items('card', read(this.piles, zone, place)),
      'place',
    );
  }

  faceOf(card: Expr): Expr {
    if (!this.hasCopies) return card;
    return lookup(
      this.ctx.memo('faces', () => ({ name: 'face_of', extents: [this.faces.length], values: this.faces })),
      'card',
      card,
    );
  }

  /** The copies of a card's face, or only those with lower ids. */
  copiesOf(card: Expr, earlierOnly = false): Expr {
    const { faces } = this;
    const table = this.ctx.memo(`copies ${earlierOnly}`, (): SetTable => {
      const sets = faces.map((face, own) =>
        faces.flatMap((other, id) => (id > 0 && other === face && (!earlierOnly || id < own) ? [id] : [])),
      );
      return { name: earlierOnly ? 'earlier_copies' : 'copies', extents: [faces.length], sets };
    });
    return { op: 'listed', type: { of: 'card' }, table, index: [card] };
  }

  private declarationOf(zone: Expr): Zone | undefined {
    if (zone.op === 'lookup') return this.instanceTables.get(zone.table);
    return zone.op === 'const' ? this.zones.find(({ first }) => first === zone.value) : undefined;
  }

  private declareZone({ key, value }: Entry): Zone {
    const { ctx } = this;
    claimValueName(ctx, key, 'a zone');
    const per = textOf(get(value, 'per')) as Zone['per'];
    const names = per === 'cell' ? ctx.names.cell : ctx.names.seat.map((_, seat) => seat);
    const instances = per ? names.map((name) => `${key.text}[${name}]`) : [key.text];
    const shuffled = flagOf(get(value, 'shuffled')) ?? false;
    const ordered = flagOf(get(value, 'ordered')) ?? (shuffled || per !== 'seat');
    const zone = {
      name: key.text,
      per,
      first: ctx.names.zone.length + 1,
      count: instances.length,
      ordered,
      shuffled,
      packs: instances.map((): number[] => []),
      visible: get(value, 'visible'),
    };
    ctx.names.zone.push(...instances);
    this.zones.push(zone);
    return zone;
  }

  private facesOf({ key, value: deck }: Entry, copies: number): Face[] {
    const { ctx } = this;
    let faces: Face[] = [[]];
    for (const { key: attribute, value } of entriesOf(deck)) {
      checkIdentifier(ctx, attribute);
      const values = listedValues(ctx, value, "a deck's attribute");
      if (ctx.names.card.length + faces.length * values.length * Math.max(1, copies) > LIMITS.cards) {
        ctx.abandon(overLimit('The number of cards', LIMITS.cards, 'Use a smaller deck.'), key.span);
      }
      faces = faces.flatMap((face) =>
        values.map((node) => [...face, { attribute: attribute.text, value: node }]),
      );
    }
    return faces;
  }

  private declareCopies(deck: ScalarNode, face: Face, packs: readonly number[][], firstPack: number): void {
    const { ctx } = this;
    const name = face.map(({ value }) => value.text).join('-') || deck.text;
    if (ctx.idOf('card', name) || name.includes('#')) {
      ctx.fail(
        badValue(
          `There cannot be another card called "${name}".`,
          'Give each card different values, with no "#".',
        ),
        deck.span,
      );
      return;
    }
    const first = ctx.names.card.length + 1;
    // A deck that no zone holds still has one of each card, out of the game.
    (packs.length > 0 ? packs : [[]]).forEach((pack: number[], copy) => {
      const id = ctx.intern('card', copy === 0 ? name : `${name}#${copy + 1}`);
      pack.push(id);
      this.faces.push(first);
      this.packs.push(packs.length > 0 ? firstPack + copy : -1);
      for (const { attribute, value } of face) setAttribute(ctx, this.attributes, attribute, id, value);
    });
  }
}
