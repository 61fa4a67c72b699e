/**
 * Tallies a game's choices, and makes some of them by lot. What the lot gives owes nothing to who is ahead, so its link
 * with the result is its effect.
 */
import {
  generatorFromSeed,
  quickIndex,
  type Action,
  type Game,
  type Seat,
  type State,
} from '../../../runtime/index.js';
import { grouped } from '../grouped.js';
import { KINDS_OF_ACTION, OPENINGS, type Families } from './families.js';
import { pilesOf } from './piles.js';
import { raise, type Tallies } from './tallies.js';
import type { Tally } from './tasks.js';

export interface Decision {
  readonly state: State;
  readonly seat: Seat;
  readonly offers: readonly Action[];
  /** Whether this round has the game's first real choice. */
  readonly isOpening: boolean;
  readonly seed: string;
}

export class Lottery {
  readonly choices = new Map<string, number>();
  /** The last kind of action that was chosen over others. */
  private last: { seat: Seat; tally: Tally; others: readonly string[] } | undefined;

  constructor(
    private readonly game: Game,
    private readonly families: Families,
    private readonly tallies: Tallies,
    private readonly shares: ReadonlyMap<string, number>,
  ) {}

  /** Call it on every offer to a seat, even of one action. */
  offered({ seat, offers }: Decision): void {
    const { last } = this;
    if (last?.seat === seat && offers.some(({ name }) => last.others.includes(name))) last.tally.costless++;
    this.last = undefined;
  }

  /** Notes the bot's own choice. If a lot overrules it, gives the actions that the bot must choose among. */
  draw(decision: Decision, own: Action): Action[] | undefined {
    const { state, seat, offers, isOpening, seed } = decision;
    const generator = generatorFromSeed(`lot ${seed}`);
    let drawn: Action[] | undefined;
    for (const family of [own.name, KINDS_OF_ACTION, ...(isOpening ? [OPENINGS] : [])]) {
      const memberOf = (action: Action): string | undefined => this.families.memberOf(family, state, action);
      const chosen = memberOf(own);
      if (chosen === undefined) continue;
      const groups = grouped(
        offers.filter((action) => memberOf(action) !== undefined),
        (action) => memberOf(action)!,
      );
      const names = groups.map(([action]) => memberOf(action)!);
      if (family === own.name) this.noteReach(family, decision, names);
      if (groups.length < 2) continue;
      this.note(family, seat, chosen, names, groups);
      const share = drawn ? 0 : (this.shares.get(family) ?? 0);
      if (share === 0) continue;
      // Keeping its own choice is luck too. Counting that tells far more of the bots' favourites than the lots alone do.
      const isByLot = (generator.next() >>> 0) * 2 ** -32 < share;
      const index = isByLot ? quickIndex(generator, groups.length) : names.indexOf(chosen);
      names.forEach((name, i) => {
        const chance = share / names.length + (name === chosen ? 1 - share : 0);
        this.tallies.of(family, name).luck[seat] += Number(i === index) - chance;
      });
      if (!isByLot) continue;
      this.tallies.of(family, names[index]).drawn++;
      drawn = names[index] === chosen ? [own] : groups[index];
    }
    if (drawn) this.last = undefined;
    return drawn;
  }

  private note(
    family: string,
    seat: Seat,
    chosen: string,
    names: readonly string[],
    groups: readonly Action[][],
  ): void {
    const offers = groups.flat().length;
    raise(this.choices, family);
    for (const [i, name] of names.entries()) {
      const tally = this.tallies.of(family, name);
      tally.offered++;
      tally.byChance += groups[i].length / offers;
      tally.seats.add(seat);
    }
    const tally = this.tallies.of(family, chosen);
    tally.taken++;
    for (const name of names) raise(tally.takenOver, name);
    if (family === KINDS_OF_ACTION)
      this.last = { seat, tally, others: names.filter((name) => name !== chosen) };
  }

  /** A card that lies with those on offer and is not one of them is out of reach, as a dear one is. */
  private noteReach(family: string, { state }: Decision, names: readonly string[]): void {
    if (this.families.arguments.get(family)?.sort !== 'card') return;
    const places = grouped(pilesOf(this.game, state), ({ zone, name, owner }) =>
      owner === undefined ? zone : name,
    )
      .map((piles) => new Set(piles.flatMap(({ faces }) => faces)))
      .filter((faces) => names.every((name) => faces.has(name)));
    const near = places.sort((a, b) => a.size - b.size).at(0) ?? names;
    for (const name of names) {
      const { offeredBeside } = this.tallies.of(family, name);
      for (const face of near) raise(offeredBeside, face);
    }
  }
}
