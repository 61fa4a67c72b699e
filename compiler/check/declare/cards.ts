import { FACE_UP } from '../../../runtime/blueprint.js';
import { badValue, overLimit } from '../../diagnostics/catalogue/check.js';
import {
  binary,
  cast,
  constant,
  equal,
  filter,
  gather,
  items,
  lookup,
  range,
  read,
} from '../../kernel/build.js';
import type { Expr, SetTable, Store, Table } from '../../kernel/nodes.js';
import { LIMITS } from '../../limits.js';
import type { Entry, Node } from '../../read/tree.js';
import { tabulate } from '../board.js';
import type { Context } from '../context.js';
import type { Attribute, Zone } from '../model.js';
import { entriesOf, flagOf, get, scalarsOf, textOf } from '../nodes.js';
import { facesOf, type Face } from './decks.js';
import { claimValueName } from './names.js';
import { fillAttributes, setAttribute } from './pieces.js';
import { listedValues } from './values.js';

/** The cards that one instance of a zone starts with. */
interface Pack {
  readonly id: number;
  readonly cards: number[];
}

function axisOf(ctx: Context, node: Node | undefined): Zone['per'] {
  const [written] = scalarsOf(node);
  if (!written) return undefined;
  if (written.text === 'seat' || written.text === 'cell') return written.text;
  if (!written.text.includes('..'))
    ctx.abandon(
      badValue(`A zone cannot be kept per "${written.text}".`, 'Write seat, cell, or a range such as 1..7.'),
      written.span,
    );
  return listedValues(ctx, written, 'a range').map(({ text }) => text);
}

/** The cards and the zones that they lie in. Each copy of a card has an id, and the copies of one face are consecutive. */
export class Cards {
  readonly zones: Zone[] = [];
  readonly attributes = new Map<string, Attribute>();
  /** By card, from `none`: the first copy of its face, and the pack that it came in. */
  readonly faces: number[] = [0];
  readonly packs: number[] = [0];
  /** How the names of cards write a named value, where that is not the value itself. */
  readonly labels = new Map<string, string>();
  /** Whether a rule shows cards to seats that then remember them. */
  isRemembered = false;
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
    const holders = new Map(decks.map(({ key }): [string, Pack[]] => [key.text, []]));
    for (const entry of entriesOf(get(ctx.spec.root, 'zones'))) {
      const zone = this.declareZone(entry);
      for (const deck of scalarsOf(get(entry.value, 'holds'))) {
        const packs = holders.get(deck.text);
        if (packs) packs.push(...zone.packs.map((cards, i) => ({ id: zone.first + i, cards })));
        else ctx.failUnknown('deck', deck.text, deck.span, [...holders.keys()]);
      }
    }
    for (const deck of decks)
      for (const face of facesOf(ctx, deck)) this.declareCopies(face, holders.get(deck.key.text) ?? []);
    fillAttributes(this.attributes, ctx.names.card.length);
    const [zones, cards] = [ctx.names.zone.length + 1, ctx.names.card.length + 1];
    this.sizes = { name: 'zone_size', type: 'number', slot: 0, extents: [zones], range: [0, cards - 1] };
    this.piles = { name: 'zone_cards', type: 'card', slot: 0, extents: [zones, cards] };
    this.places = { name: 'card_zone', type: 'zone', slot: 0, extents: [cards] };
  }

  /** The instance of a zone for one seat, cell or row of its range. */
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

  private declarationOf(zone: Expr): Zone | undefined {
    if (zone.op === 'lookup') return this.instanceTables.get(zone.table);
    return zone.op === 'const' ? this.zones.find(({ first }) => first === zone.value) : undefined;
  }

  private declareZone({ key, value }: Entry): Zone {
    const { ctx } = this;
    claimValueName(ctx, key, 'a zone');
    const per = axisOf(ctx, get(value, 'per'));
    const names =
      typeof per === 'object' ? per : per === 'cell' ? ctx.names.cell : [...ctx.names.seat.keys()];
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
      lacks: get(value, 'lacks'),
    };
    ctx.names.zone.push(...instances);
    this.zones.push(zone);
    return zone;
  }

  private declareCopies({ name, copies, traits, span }: Face, holders: readonly Pack[]): void {
    const { ctx } = this;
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
      this.faces.push(first);
      this.packs.push(pack.id);
      for (const [attribute, { value }] of traits) setAttribute(ctx, this.attributes, attribute, id, value);
    }
    for (const { label, value } of traits.values())
      if (label !== value.text && ctx.idOf('symbol', value.text)) this.labels.set(value.text, label);
  }
}
