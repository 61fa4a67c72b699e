/**
 * Guesses for self-play, made by dealing the unseen cards afresh inside the search. They cost a small part of what
 * `determinize` does, and respect less: clues, and whose cards they were when last seen. No bot plays by them.
 */
import { scramble, type Search } from '../../runtime/index.js';
import { clueRowSize, isRuledOut, knowsCard, seesZone } from '../features/sight.js';
import { zonesFrom } from '../features/slots.js';
import type { Guesses } from '../search/expectimax.js';

/** A card with clues fits few swaps, so it is offered more. */
const TRIES_WITH_CLUES = 24;
const SEEN = -1;

interface Spot {
  readonly slot: number;
  readonly zone: number;
  readonly card: number;
  /** By card: whether it may lie here, if not all may. */
  readonly admits?: (card: number) => boolean;
  readonly tries: number;
}

export class QuickGuesses implements Guesses {
  readonly cost = 3;
  private readonly holders: number[] = [];
  private readonly isOrdered: boolean[] = [];
  /** By seat and then by card: the holder of the zone in which the seat lost sight of it, or `SEEN`. */
  private readonly pools: Int8Array[] = [];
  /** Runs of slots by card that stay with a spot, as the first slot and the length of each. */
  private readonly records: [number, number][];
  private groups: Spot[][] = [];
  private seed = 0;
  private frameTop = 0;

  constructor(private readonly search: Search) {
    const { descriptor } = search;
    const { cards, variables, names } = descriptor;
    for (const { id, zone, holder } of zonesFrom(descriptor, { seat: 1, seats: search.seatCount() })) {
      this.holders[id] = holder;
      this.isOrdered[id] = zone.ordered;
    }
    const own = variables.filter(({ role, axes }) => role === 'variable' && axes.join() === 'card');
    this.records = [
      ...(cards?.clues ?? []).map((clue): [number, number] => [
        clue.slot,
        (names.seat.length + 2) * clueRowSize(clue),
      ]),
      ...[...own.map(({ slot }) => slot), cards?.marks ?? []]
        .flat()
        .map((slot): [number, number] => [slot, 1]),
    ];
  }

  startGame(): void {
    this.pools.length = 0;
  }

  /** Call it at the true position, and `close` to come back there. */
  open(seat: number, seed: number): void {
    const { search, holders } = this;
    const { p, descriptor } = search;
    const { cards, names } = descriptor;
    const pools = (this.pools[seat] ??= new Int8Array(names.card.length + 1));
    const groups = new Map<number, Spot[]>();
    holders.forEach((holder, zone) => {
      const isOpen = seesZone(search, seat, zone);
      for (let slot = p.zones.startOf(zone), end = slot + p.s[cards!.sizes + zone]; slot < end; slot++) {
        const card = p.s[slot];
        if (isOpen || knowsCard(search, seat, card)) {
          pools[card] = SEEN;
          continue;
        }
        if (pools[card] === SEEN) pools[card] = holder;
        const key = 32 * cards!.packs[card - 1] + pools[card];
        if (!groups.has(key)) groups.set(key, []);
        groups
          .get(key)!
          .push({ slot, zone, card, ...(holder > 0 ? this.limitsOf(seat, card) : { tries: 1 }) });
      }
    });
    this.groups = [...groups.values()];
    this.seed = seed;
    this.frameTop = p.frameTop;
  }

  close(): void {
    const { p } = this.search;
    while (p.frameTop > this.frameTop) p.restore();
  }

  load(index: number): void {
    const { search, isOrdered } = this;
    const { p, descriptor } = search;
    this.close();
    p.save();
    const unsorted = new Set<number>();
    for (const spots of this.groups) {
      const dealt = shuffle(spots, scramble(this.seed + index));
      for (const [first, size] of this.records) this.carry(spots, dealt, first, size);
      spots.forEach(({ slot, zone }, i) => {
        p.write(slot, dealt[i]);
        p.write(descriptor.cards!.places + dealt[i], zone);
        if (!isOrdered[zone]) unsorted.add(zone);
      });
    }
    for (const zone of unsorted) {
      const sorted = p.zones.cardsIn(zone).sort((a, b) => a - b);
      sorted.forEach((card, i) => p.write(p.zones.startOf(zone) + i, card));
    }
  }

  private carry(spots: readonly Spot[], dealt: readonly number[], first: number, size: number): void {
    const { p } = this.search;
    const moved: number[] = [];
    for (let i = 0; i < spots.length; i++) {
      const [from, to] = [first + spots[i].card * size, first + dealt[i] * size];
      for (let at = 0; at < size; at++)
        if (p.s[from + at] !== p.s[to + at]) moved.push(to + at, p.s[from + at]);
    }
    for (let i = 0; i < moved.length; i += 2) p.write(moved[i], moved[i + 1]);
  }

  private limitsOf(seat: number, held: number): Pick<Spot, 'admits' | 'tries'> {
    const { search } = this;
    const { clues = [], attributes } = search.descriptor.cards!;
    const denied = clues
      .map((clue) => ({
        values: attributes![clue.attribute],
        out: clue.values.filter((_, i) => isRuledOut(search, clue, held, seat, i)),
      }))
      .filter(({ out }) => out.length > 0);
    const verdicts: boolean[] = [];
    const admits = (card: number): boolean =>
      (verdicts[card] ??= denied.every(({ values, out }) => !out.includes(values[card - 1])));
    return denied.length > 0 ? { admits, tries: TRIES_WITH_CLUES } : { tries: 1 };
  }
}

/** By spot, its new card. It makes random swaps that leave every card where it may lie. */
function shuffle(spots: readonly Spot[], seed: number): number[] {
  const dealt = spots.map(({ card }) => card);
  let word = seed;
  for (let i = 0; i < spots.length; i++) {
    const { admits } = spots[i];
    for (let tries = spots[i].tries; tries > 0; tries--) {
      const other = (scramble(word++) >>> 0) % spots.length;
      const card = dealt[other];
      if (admits?.(card) === false || spots[other].admits?.(dealt[i]) === false) continue;
      dealt[other] = dealt[i];
      dealt[i] = card;
    }
  }
  return dealt;
}
