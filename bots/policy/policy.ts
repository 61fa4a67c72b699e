/**
 * A policy for placing pieces, quick enough for playouts. A cell's odds are a product of weights: for the pattern round
 * it, for that pattern beside the last move, and for the groups that have it as their last liberty. Seats are 1 and 2.
 */
import type { Search } from '../../runtime/index.js';
import type { Placing } from '../model/model.js';
import { Groups } from './groups.js';
import { LARGEST_RING, placingRule } from './placing.js';

const OFF_BOARD = 3;
const PATTERNS = 4 ** LARGEST_RING;
/** Where each sort of feature starts among the weights. The second seat has its own if it has no frame. */
const FIRST = {
  pattern: 0,
  nearLast: PATTERNS,
  tactic: 3 * PATTERNS,
  cramped: 3 * PATTERNS + 32,
  pass: 3 * PATTERNS + 64,
};
const SECOND_SEAT = 4 * PATTERNS;
const LARGEST_SIZE = 4;
const DRAW_RANGE = 1 << 30;

/** By pattern as it lies on the board: the least that a symmetry makes of it, with the seat's own pieces as 1. */
function canonical({ turns, secondTurn }: Placing, seat: number): Uint16Array {
  const orders = turns.map((turn) =>
    seat === 2 && secondTurn ? turn.map((place) => secondTurn[place]) : turn,
  );
  const sides = seat === 1 ? [0, 1, 2, 3] : [0, 2, 1, 3];
  const table = new Uint16Array(4 ** turns[0].length).fill(PATTERNS - 1);
  for (const order of orders) {
    for (let pattern = 0; pattern < table.length; pattern++) {
      let image = 0;
      for (let i = 0; i < order.length; i++) image |= sides[(pattern >> (2 * order[i])) & 3] << (2 * i);
      if (image < table[pattern]) table[pattern] = image;
    }
  }
  return table;
}

/** A choice is a cell, or one of the passes, which are numbered after the cells. */
export class Policy {
  readonly cells: number;
  /** By choice: its move, and its odds as `weigh` left them. */
  readonly moves: Int32Array;
  readonly odds: Float64Array;
  private total = 0;
  private seat = 1;
  private last = 0;
  private readonly owners: Uint8Array;
  private readonly patterns: Int32Array;
  /** By cell, `LARGEST_RING` apiece: the cells round it, and the shift of its own place in the pattern of each. */
  private readonly rings: Int32Array;
  private readonly shifts: Int32Array;
  private readonly canonical: Uint16Array[];
  private readonly offsets: number[];
  private readonly groups: Groups | undefined;
  /** By cell: its features besides its pattern, or 0. They are for being near the last move, for taking and for saving. */
  private readonly extras: Int32Array;

  /** Each of `weights` is a factor less 1, so that a new one is neutral. */
  constructor(
    private readonly search: Search,
    placing: Placing,
    readonly weights: Float32Array,
  ) {
    const { names, actions } = search.descriptor;
    const { rings, links, passes, secondTurn } = placing;
    const rule = placingRule(search.descriptor, placing.action);
    const size = (this.cells = names.cell.length) + 1;
    this.moves = Int32Array.from([
      ...rings.map((_, cell) => rule | (cell << actions[rule].args[0].shift)),
      ...passes.map((pass) => actions.findIndex(({ name }) => name === pass)).filter((index) => index >= 0),
    ]);
    this.odds = new Float64Array(this.moves.length);
    this.owners = new Uint8Array(size).fill(OFF_BOARD, 0, 1);
    this.patterns = Int32Array.from(rings, (ring) =>
      ring.reduce((sum, cell, i) => sum | (cell ? 0 : OFF_BOARD << (2 * i)), 0),
    );
    this.rings = new Int32Array(size * LARGEST_RING);
    this.shifts = new Int32Array(size * LARGEST_RING);
    for (let cell = 1; cell < size; cell++) {
      const watchers = rings[cell].filter((other) => other !== 0 && rings[other].includes(cell));
      this.rings.set(watchers, cell * LARGEST_RING);
      this.shifts.set(
        watchers.map((other) => 2 * rings[other].indexOf(cell)),
        cell * LARGEST_RING,
      );
    }
    this.canonical = [1, 1, 2].map((seat, i) => (i === 0 ? new Uint16Array(0) : canonical(placing, seat)));
    this.offsets = [0, 0, secondTurn ? 0 : SECOND_SEAT];
    this.groups = links.length > 0 ? new Groups(links, this.owners) : undefined;
    this.extras = new Int32Array(3 * size);
  }

  /** Works out the odds of every choice of the seat to move. `last` is the choice before, or 0. */
  weigh(last: number): void {
    const { odds, owners, patterns, weights, cells } = this;
    const seat = (this.seat = this.search.turn());
    const offset = this.offsets[seat];
    const canonical = this.canonical[seat];
    this.last = last;
    this.follow();
    this.extras.fill(0);
    let total = 0;
    for (let cell = 1; cell <= cells; cell++)
      total += odds[cell] = owners[cell] === 0 ? 1 + weights[offset + canonical[patterns[cell]]] : 0;
    for (let pass = cells + 1; pass < odds.length; pass++)
      total += odds[pass] = 1 + weights[this.passFeature(pass)];
    this.total = total;
    for (let at = last * LARGEST_RING; last <= cells && at < (last + 1) * LARGEST_RING; at++) {
      const cell = this.rings[at];
      // Round a square, every other place is a corner.
      const sort = canonical.length === PATTERNS ? (this.shifts[at] >> 1) & 1 : 0;
      if (owners[cell] === 0)
        this.mark(cell, 0, FIRST.nearLast + sort * PATTERNS + canonical[patterns[cell]]);
    }
    if (this.groups) this.markLastLiberties(this.groups);
  }

  /** Draws a choice, which the rules may yet refuse. It gives 0 if there is none. */
  draw(): number {
    const { odds, weights } = this;
    const { sampler } = this.search;
    for (;;) {
      let ticket = (this.total * sampler.below(DRAW_RANGE)) / DRAW_RANGE;
      let choice = 1;
      while (choice < odds.length && (ticket -= odds[choice]) >= 0) choice++;
      if (choice === odds.length) choice = odds.findLastIndex((it) => it > 0);
      if (choice < 0) return 0;
      // This factor costs too much to work out for every cell, so it is applied by rejection.
      const cramped = this.crampedFeature(choice);
      if (cramped === 0 || sampler.below(DRAW_RANGE) < (1 + weights[cramped]) * DRAW_RANGE) return choice;
      this.strike(choice);
    }
  }

  /** Draws until the rules accept a choice, and plays that for good. It gives 0 if they accept none. */
  play(): number {
    const { p, rules } = this.search;
    for (let choice = this.draw(); choice !== 0; choice = this.draw()) {
      p.save();
      p.refresh();
      if (rules.applyMove(this.seat, this.moves[choice]) === 0) {
        rules.advance(this.seat);
        p.commit();
        return choice;
      }
      p.restore();
      this.strike(choice);
    }
    return 0;
  }

  /** With every factor. */
  oddsOf(choice: number): number {
    const cramped = this.crampedFeature(choice);
    return this.odds[choice] * (cramped === 0 ? 1 : Math.min(1, 1 + this.weights[cramped]));
  }

  /** Appends the places of the weights behind a choice's odds, and then 0. Each is 1 more than its index. */
  listFeatures(choice: number, into: number[]): void {
    const { seat, extras } = this;
    if (choice > this.cells) into.push(1 + this.passFeature(choice));
    else {
      into.push(1 + this.offsets[seat] + this.canonical[seat][this.patterns[choice]]);
      for (let at = 3 * choice; at < 3 * choice + 3; at++) if (extras[at] !== 0) into.push(1 + extras[at]);
      const cramped = this.crampedFeature(choice);
      if (cramped !== 0) into.push(1 + cramped);
    }
    into.push(0);
  }

  private strike(choice: number): void {
    this.total -= this.odds[choice];
    this.odds[choice] = 0;
  }

  private passFeature(choice: number): number {
    return this.offsets[this.seat] + FIRST.pass + 2 * (choice - this.cells) + Number(this.last > this.cells);
  }

  private crampedFeature(choice: number): number {
    if (!this.groups || choice > this.cells || this.extras[3 * choice + 1] !== 0) return 0;
    const size = this.groups.crampedSize(choice, this.seat);
    return size === 0 ? 0 : this.offsets[this.seat] + FIRST.cramped + Math.min(size, 2 * LARGEST_SIZE);
  }

  private mark(cell: number, sort: number, feature: number): void {
    const { odds, extras } = this;
    if (extras[3 * cell + sort] !== 0) return;
    const at = (extras[3 * cell + sort] = this.offsets[this.seat] + feature);
    const gain = odds[cell] * this.weights[at];
    odds[cell] += gain;
    this.total += gain;
  }

  private markLastLiberties(groups: Groups): void {
    const { roots, links, degree, sizes } = groups;
    const { owners, seat } = this;
    const last = this.last > this.cells ? 0 : this.last;
    for (let root = 1; root <= this.cells; root++) {
      const cell = roots[root] === root ? groups.lastLiberty(root) : 0;
      if (cell === 0) continue;
      let isRecent = roots[last] === root;
      for (let at = last * degree; at < (last + 1) * degree; at++)
        if (roots[links[at]] === root) isRecent = true;
      const isOwn = owners[root] === seat;
      if (isOwn && groups.crampedSize(cell, seat) > 0) continue;
      const sort = 2 * Number(isOwn) + Number(isRecent);
      this.mark(
        cell,
        isOwn ? 2 : 1,
        FIRST.tactic + sort * LARGEST_SIZE + Math.min(sizes[root], LARGEST_SIZE),
      );
    }
  }

  /** Brings the patterns and the groups up to date with the board. */
  private follow(): void {
    const { owners, patterns, rings, shifts, groups, cells } = this;
    const { s } = this.search.p;
    const mask = (1 << this.search.descriptor.ownerBits) - 1;
    let changes = 0;
    let added = 0;
    for (let cell = 1; cell <= cells; cell++) {
      const change = (s[cell] & mask) ^ owners[cell];
      if (change === 0) continue;
      changes++;
      added = owners[cell] === 0 ? cell : 0;
      owners[cell] ^= change;
      for (let at = cell * LARGEST_RING; at < (cell + 1) * LARGEST_RING; at++)
        patterns[rings[at]] ^= change << shifts[at];
    }
    if (changes === 1 && added !== 0) groups?.add(added);
    else if (changes > 0) groups?.rebuild();
  }
}
