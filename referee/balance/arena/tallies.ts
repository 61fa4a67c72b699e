import type { Seat } from '../../../runtime/index.js';
import type { Tally } from './tasks.js';

export const keyOf = ({ family, name }: Pick<Tally, 'family' | 'name'>): string => `${family}\n${name}`;

export function raise(counts: Map<string, number>, name: string, by = 1): void {
  counts.set(name, by + (counts.get(name) ?? 0));
}

export class Tallies {
  private readonly byKey = new Map<string, Tally>();

  constructor(private readonly seats: number) {}

  get all(): Tally[] {
    return [...this.byKey.values()];
  }

  of(family: string, name: string): Tally {
    const key = keyOf({ family, name });
    const counts = { offered: 0, taken: 0, byChance: 0, costless: 0, drawn: 0 };
    if (!this.byKey.has(key))
      this.byKey.set(key, {
        family,
        name,
        ...counts,
        luck: new Array<number>(this.seats).fill(0),
        seats: new Set(),
        takenOver: new Map(),
        offeredBeside: new Map(),
      });
    return this.byKey.get(key)!;
  }

  /** Notes that chance gave a seat one of some names, each as likely as any other. */
  draw(family: string, seat: Seat, name: string, among: readonly string[]): void {
    for (const other of among) this.of(family, other).luck[seat] -= 1 / among.length;
    this.of(family, name).luck[seat]++;
    this.of(family, name).drawn++;
  }

  /** Adds those of another game. */
  add(others: readonly Tally[]): this {
    for (const other of others) {
      const own = this.of(other.family, other.name);
      for (const key of ['offered', 'taken', 'byChance', 'costless', 'drawn'] as const)
        own[key] += other[key];
      for (const key of ['takenOver', 'offeredBeside'] as const)
        for (const [name, count] of other[key]) raise(own[key], name, count);
      for (const seat of other.seats) own.seats.add(seat);
    }
    return this;
  }
}
