import { CARD_NOTES, FACE_UP } from '../../runtime/index.js';
import { binary, cast, constant, equal, filter, gather, items, lookup, range, read } from '../ir/build.js';
import type { Expr, SetTable, Store, Table } from '../ir/nodes.js';
import { tabulate } from './board.js';
import type { Attribute, Zone } from './model.js';
import type { Symbols } from './symbols.js';
import { textOf } from '../1-parse/read/nodes.js';
import { some } from '../ir/traverse.js';

/** In a game with more cards, looking through a zone's own is quicker than asking each card where it is. */
const MOST_CARDS_TO_SCAN = 64;

/** The cards and the zones that they lie in. Each copy of a card has an id, and the copies of one face are consecutive. */
export class Cards {
  readonly zones: Zone[] = [];
  readonly attributes = new Map<string, Attribute>();
  /** By card, from `none`: the first copy of its face, and the pack that it came in. */
  readonly faces: number[] = [0];
  readonly packs: number[] = [0];
  /** How the names of cards write a named value, where that is not the value itself. */
  readonly labels = new Map<string, string>();
  /** The zones from which some action chooses by place. */
  readonly placed = new Set<Zone>();
  /** Whether a rule shows cards to seats that then remember them. */
  isRemembered = false;
  sizes!: Store;
  piles!: Store;
  places!: Store;
  private readonly instanceTables = new Map<Table, Zone>();

  constructor(private readonly ctx: Symbols) {}

  get hasCopies(): boolean {
    return this.faces.some((face, card) => face !== card);
  }

  /** The instance of a zone for one seat, cell or row of its range. */
  instance(zone: Zone, index: Expr): Expr {
    const table = this.ctx.memo(`zone ${zone.name}`, () =>
      tabulate(zone.name, [zone.count + 1], (at) => (at === 0 ? 0 : zone.first + at - 1)),
    );
    this.instanceTables.set(table, zone);
    return lookup(table, 'zone', index);
  }

  /** The pile of a zone with `piles` to which a card belongs. */
  pileFor(zone: Zone, card: Expr): Expr {
    const table = this.ctx.memo(`piles of ${zone.name}`, () =>
      tabulate(`${zone.name}_pile_of`, [this.faces.length], (id) => {
        const pile = zone.packs.findIndex((pack) =>
          pack.some((other) => this.faces[other] === this.faces[id]),
        );
        return pile < 0 ? 0 : zone.first + pile;
      }),
    );
    this.instanceTables.set(table, zone);
    return lookup(table, 'zone', card);
  }

  /** The top card of each pile. */
  topsOf(zone: Zone): Expr {
    const rows = range('number', constant(1), constant(zone.count));
    return gather(rows, (row) => items('card', this.topOf(this.instance(zone, row))), 'pile');
  }

  /** The seat for which a zone is kept, if any. */
  holderOf(zone: Expr): Expr {
    const table = this.ctx.memo('holders', () =>
      tabulate('holder_of', [this.ctx.names.zone.length + 1], (id) => this.seatOf(id)),
    );
    return lookup(table, 'seat', zone);
  }

  /** The seat in whose zone a card starts, if any. */
  ownerOf(card: Expr): Expr {
    const table = this.ctx.memo('owners', () =>
      tabulate('first_owner_of', [this.packs.length], (id) => this.seatOf(this.packs[id])),
    );
    return lookup(table, 'seat', card);
  }

  isPublic(zone: Expr): boolean {
    const declared = this.declarationOf(zone);
    return declared !== undefined && (textOf(declared.visible) ?? 'everyone') === 'everyone';
  }

  isOrdered(zone: Expr): Expr {
    const table = this.ctx.memo('ordered zones', () =>
      tabulate('is_ordered', [this.ctx.names.zone.length + 1], (id) =>
        Number(this.zones.findLast(({ first }) => first <= id)?.ordered ?? true),
      ),
    );
    return cast(lookup(table, 'number', zone), 'boolean');
  }

  /** By card: a bit for each seat that knows it where it lies, and the flags of `CardsInfo.marks`. */
  marks(): Store {
    const { ctx } = this;
    return ctx.memo('card marks', () => {
      const store: Store = {
        name: 'card_marks',
        type: 'number',
        slot: 0,
        extents: [ctx.names.card.length + 1],
      };
      ctx.variables.push({ store, role: 'marks', dimensions: [{ axis: 'card' }], compared: true });
      return store;
    });
  }

  marksIfUsed(): Store | undefined {
    return this.ctx.recall('card marks');
  }

  isFaceUp(card: Expr): Expr {
    return cast(binary('&', read(this.marks(), card), constant(FACE_UP)), 'boolean');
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

  /** The one of `CARD_NOTES` that holds of each card as these move in turn, or 0. */
  endOf(cards: Expr): number {
    if (cards.type === 'zone') return CARD_NOTES.fromBottom;
    if (cards.op !== 'read' || cards.store !== this.piles) return 0;
    const [, place] = cards.index;
    return place.op === 'read' && place.store === this.sizes ? CARD_NOTES.fromTop : 0;
  }

  contents(zone: Expr): Expr {
    const isSure =
      zone.op === 'lookup' && zone.index.every((index) => index.op === 'local' && index.variable.present);
    // An unordered zone is kept in the order of the ids, and this form makes membership one read.
    const isSmall = this.faces.length <= MOST_CARDS_TO_SCAN;
    if (isSmall && this.declarationOf(zone)?.ordered === false && (isSure || zone.op === 'const')) {
      return filter(this.ctx.every('card'), (card) => equal(this.zoneOf(card), zone), 'card');
    }
    return this.inOrder(zone);
  }

  /** As `contents`, read from the pile. */
  inOrder(zone: Expr): Expr {
    return gather(
      range('number', constant(1), this.sizeOf(zone)),
      (place) => items('card', read(this.piles, zone, place)),
      'place',
    );
  }

  /** Whether a set is read from the piles, and so is not in the order of the ids. */
  isFromPile(set: Expr): boolean {
    return some(set, (node) => node.op === 'read' && node.store === this.piles);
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
    if (!this.hasCopies && !earlierOnly) return items('card', card);
    const { faces } = this;
    const table = this.ctx.memo(`copies ${earlierOnly}`, (): SetTable => {
      const sets = faces.map((face, own) =>
        faces.flatMap((other, id) => (id > 0 && other === face && (!earlierOnly || id < own) ? [id] : [])),
      );
      return { name: earlierOnly ? 'earlier_copies' : 'copies', extents: [faces.length], sets };
    });
    return { op: 'listed', type: { of: 'card' }, table, index: [card] };
  }

  private seatOf(instance: number): number {
    const zone = this.zones.findLast(({ first }) => first <= instance);
    return zone?.per === 'seat' ? instance - zone.first + 1 : 0;
  }

  declarationOf(zone: Expr): Zone | undefined {
    if (zone.op === 'lookup') return this.instanceTables.get(zone.table);
    return zone.op === 'const' ? this.zones.find(({ first }) => first === zone.value) : undefined;
  }
}
