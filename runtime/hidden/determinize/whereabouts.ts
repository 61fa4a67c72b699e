/**
 * Where one viewer knows that the cards must be. Each place in a zone has the set of the cards that may lie there, as a
 * bigint with a bit for each. Copies are numbered as the viewer follows them, which need not be as the state does.
 */
import type { Model } from '../../api/model.js';

/** A zone's places, from the bottom up if it is ordered. */
export class Places {
  constructor(
    readonly sets: readonly bigint[],
    readonly union = unionOf(sets),
    /** Whether each place has just one card. */
    readonly isKnown = sets.every((set, i) => set !== sets[i - 1] && isSingle(set)),
  ) {}

  adding(set: bigint, isUnder: boolean): Places {
    const { sets } = this;
    return new Places(
      isUnder ? [set, ...sets] : [...sets, set],
      this.union | set,
      this.isKnown && isSingle(set),
    );
  }

  without(at: number): Places {
    const sets = this.sets.toSpliced(at, 1);
    return this.isKnown ? new Places(sets, this.union ^ this.sets[at], true) : new Places(sets);
  }
}

/** What the viewer has just seen does not fit what it knew, as when a state was edited. */
export class LostTrack extends Error {}

export const bitOf = (card: number): bigint => 1n << BigInt(card);
export const isSingle = (set: bigint): boolean => (set & (set - 1n)) === 0n;
/** The card of a set that has one. A double holds any power of two below 2 ** 1024. */
export const cardOf = (set: bigint): number =>
  Number(set) < Infinity ? Math.round(Math.log2(Number(set))) : set.toString(2).length - 1;
export const unionOf = (sets: readonly bigint[]): bigint =>
  sets.reduce((all, set, i) => (set === sets[i - 1] ? all : all | set), 0n);

/** What never changes about a game's cards and zones. */
export class Deck {
  /** By card, all the copies of its face. */
  readonly copies: bigint[] = [0n];
  /** By zone. Zone 0 is out of the game. */
  readonly isOrdered: boolean[];

  constructor(readonly model: Model) {
    const byFace = new Map<string, bigint>();
    model.faces.forEach((face, i) => byFace.set(face, (byFace.get(face) ?? 0n) | bitOf(i + 1)));
    for (const face of model.faces) this.copies.push(byFace.get(face)!);
    this.isOrdered = new Array<boolean>(model.descriptor.names.zone.length + 1).fill(false);
    for (const { first, ordered } of model.zones) this.isOrdered.fill(ordered, first);
  }
}

/** The sets of the cards that were seen in a zone, with 0 for each that was not, and the sets that are left over. */
interface Sighting {
  readonly found: bigint[];
  readonly rest: bigint[];
}

export class Whereabouts {
  private readonly changing: Places[];

  constructor(
    private readonly deck: Deck,
    zones: readonly Places[],
  ) {
    this.changing = zones.slice();
  }

  get zones(): readonly Places[] {
    return this.changing;
  }

  shuffle(zone: number): void {
    const { sets, union } = this.zones[zone];
    this.set(zone, new Array<bigint>(sets.length).fill(union));
  }

  /** `card` is 0 if the viewer did not see it, and `place` is undefined unless the rules say which one it left. */
  move(card: number, from: number, place: 'top' | 'bottom' | undefined, to: number, isUnder: boolean): void {
    const size = this.zones[from].sets.length;
    if (size === 0) throw new LostTrack();
    const at = place && this.deck.isOrdered[from] ? (place === 'top' ? size - 1 : 0) : undefined;
    if (card === 0 && at === undefined) this.shuffle(from);
    const index = card === 0 ? (at ?? 0) : this.pin(card, from, at);
    const moved = this.zones[from].sets[index];
    this.changing[from] = this.zones[from].without(index);
    this.changing[to] = this.zones[to].adding(moved, isUnder);
  }

  /** The top card goes under so many others. `depth` is undefined if the viewer does not learn it. */
  sink(zone: number, depth: number | undefined): void {
    if (!this.deck.isOrdered[zone]) return;
    const { sets } = this.zones[zone];
    const [rest, top] = [sets.slice(0, -1), sets[sets.length - 1]];
    this.set(
      zone,
      depth === undefined
        ? sets.map((set, i) => set | top | (rest[i - 1] ?? 0n))
        : rest.toSpliced(rest.length - depth, 0, top),
    );
  }

  /** The viewer learns that a card is somewhere in a zone. */
  spot(card: number, zone: number): void {
    const { sets } = this.zones[zone];
    const copies = this.deck.copies[card];
    if (sets.some((set) => isSingle(set) && (set & copies) !== 0n)) return;
    const own = this.claim(copies & unionOf(sets));
    this.replace(own, (set) => set & ~own, zone);
  }

  /** The viewer looks at a zone, with 0 for each card that it does not see. Gives by card the set of its place. */
  look(zone: number, cards: readonly number[]): bigint[] {
    if (cards.length !== this.zones[zone].sets.length) throw new LostTrack();
    if (this.deck.isOrdered[zone]) {
      if (this.isAsKnown(zone, cards)) return [...this.zones[zone].sets];
      cards.forEach((card, at) => card !== 0 && this.pin(card, zone, at));
      return [...this.zones[zone].sets];
    }
    const before = this.zones[zone];
    const { found, rest } = this.isCertain(zone) ? this.findKnown(zone, cards) : this.pinEach(zone, cards);
    const sets = found.map((set) => set || rest.shift()!);
    this.changing[zone] = sets.every((set, i) => set === before.sets[i]) ? before : new Places(sets);
    return sets;
  }

  /** Each card is set aside once it is found, so that the next copy needs a place of its own. */
  private pinEach(zone: number, cards: readonly number[]): Sighting {
    const found = cards.map((card) => {
      if (card === 0) return 0n;
      const at = this.pin(card, zone, undefined);
      const places = this.zones[zone];
      this.changing[zone] = places.without(at);
      return places.sets[at];
    });
    return { found, rest: [...this.zones[zone].sets] };
  }

  /** As `pinEach`, for a certain zone, where no other place need change. */
  private findKnown(zone: number, cards: readonly number[]): Sighting {
    const rest = [...this.zones[zone].sets];
    const found = cards.map((card) => {
      if (card === 0) return 0n;
      const at = rest.findIndex((set) => (set & this.deck.copies[card]) !== 0n);
      if (at < 0) throw new LostTrack();
      return rest.splice(at, 1)[0];
    });
    return { found, rest };
  }

  /** Whether each place of a zone has one card, which can be nowhere else. */
  private isCertain(zone: number): boolean {
    const { union, isKnown } = this.zones[zone];
    return isKnown && !this.zones.some((other) => !other.isKnown && (other.union & union) !== 0n);
  }

  /** Whether the sight of an ordered zone tells nothing new, as that of a market or a discard pile seldom does. */
  private isAsKnown(zone: number, cards: readonly number[]): boolean {
    const { sets, union } = this.zones[zone];
    const { copies } = this.deck;
    if (!this.isCertain(zone)) return false;
    // A pile of one face needs one test.
    if (cards.every((card) => card !== 0 && copies[card] === copies[cards[0]]))
      return cards.length === 0 || (union & copies[cards[0]]) === union;
    return cards.every((card, at) => card === 0 || (sets[at] & copies[card]) !== 0n);
  }

  /** Gives a place of a zone that has this card and no other. If `at` is undefined, it is one that the card may have. */
  private pin(card: number, zone: number, at: number | undefined): number {
    const copies = this.deck.copies[card];
    const { sets, isKnown } = this.zones[zone];
    // Most cards are seen to leave a zone that holds no secret from the viewer.
    const plain = isKnown ? (at ?? sets.indexOf(copies)) : -1;
    if (plain >= 0 && sets[plain] === copies && !this.isElsewhere(copies, zone, plain)) return plain;
    let places = at === undefined ? [...sets.keys()].filter((i) => (sets[i] & copies) !== 0n) : [at];
    const isOrdered = this.deck.isOrdered[zone];
    // In an unordered zone, a copy that is surely there may as well be this one.
    const sure = isOrdered && places.length > 1 ? undefined : places.find((i) => isSingle(sets[i]));
    if (sure !== undefined) places = [sure];
    const own = this.claim(copies & unionOf(places.map((i) => sets[i])));
    if (sure !== undefined && !this.isElsewhere(own, zone, sure)) return sure;
    this.replace(own, (set) => set & ~own);

    // Any of those places may have had it. In an ordered zone, the cards between them may have slipped too.
    const [first, last] = [places[0], places[places.length - 1]];
    const isBlurred = (i: number): boolean => (isOrdered ? i >= first && i <= last : places.includes(i));
    const now = this.zones[zone].sets;
    const blur = unionOf(now.filter((_, i) => isBlurred(i)));
    this.set(
      zone,
      now.map((set, i) => (i === first ? own : isBlurred(i) ? blur : set)),
    );
    return first;
  }

  /** Takes one of these copies to be the card seen. Had it been another, that one may be wherever this one could be. */
  private claim(copies: bigint): bigint {
    if (copies === 0n) throw new LostTrack();
    if (isSingle(copies)) return copies;
    // By how many zones may have them, the copies.
    let counted = [copies];
    for (const { union } of this.zones) {
      if ((union & copies) === 0n) continue;
      counted = [...counted, 0n].map((set, i) => (set & ~union) | ((counted[i - 1] ?? 0n) & union));
    }
    const rarest = counted.find((set) => set !== 0n)!;
    const own = rarest & -rarest;
    this.replace(own, (set) => set | copies);
    return own;
  }

  private isElsewhere(card: bigint, zone: number, at: number): boolean {
    return this.zones.some(
      ({ union, sets, isKnown }, other) =>
        !isKnown &&
        (union & card) !== 0n &&
        (other !== zone || sets.some((set, i) => i !== at && (set & card) !== 0n)),
    );
  }

  /** Changes every set that has this card, in all zones but one. No place moves. */
  private replace(card: bigint, change: (set: bigint) => bigint, except = -1): void {
    this.zones.forEach(({ union, sets }, zone) => {
      if (zone === except || (union & card) === 0n) return;
      // Most places have the same set as the one below, and arithmetic on bigints is dear.
      const changed: bigint[] = [];
      sets.forEach((set, i) =>
        changed.push(set === sets[i - 1] ? changed[i - 1] : (set & card) === 0n ? set : change(set)),
      );
      this.set(zone, changed);
    });
  }

  private set(zone: number, sets: readonly bigint[]): void {
    this.changing[zone] = new Places(sets);
  }
}
