import type { GameDescriptor } from '../descriptor.js';
import { RuleError } from '../errors.js';
import type { ChaCha } from '../chacha.js';
import { generatorFromSeed, scramble } from '../random.js';
import { bitCount, nthBit } from './bits.js';
import {
  NoChance,
  type Chance,
  type EveryChance,
  type fairDie,
  type RandomChance,
  type ScriptedChance,
} from './chance.js';
import type { Groups } from './groups.js';
import { History } from './history.js';
import { MOST_MOVES, MoveList } from './move-list.js';
import type { Routes } from './routes.js';
import { bitboardLayoutOf } from './bitboards.js';
import { doubled, ScratchSet } from './scratch.js';
import type { Zones } from './zones.js';

export const RUN_LIMITS = {
  /** Loop rounds, triggers and recursive calls in one action or one listing of actions. */
  steps: 1_000_000,
  depth: 200,
  moves: MOST_MOVES,
} as const;

/** The parts that a machine calls. A game has each one that its descriptor needs. */
export interface PositionParts {
  readonly cards?: { readonly Zones: typeof Zones };
  readonly chance?: {
    readonly ChaCha: typeof ChaCha;
    readonly RandomChance: typeof RandomChance;
    readonly ScriptedChance: typeof ScriptedChance;
    readonly EveryChance: typeof EveryChance;
    readonly fairDie: typeof fairDie;
  };
  readonly groups?: typeof Groups;
  readonly routes?: { readonly Routes: typeof Routes };
}

/** What rules call while they run. Nothing here allocates once the buffers have grown to fit the game. */
export class MutablePosition extends MoveList {
  declare readonly options: Float64Array;
  /** Only a game with cards has it. */
  declare readonly zones: Zones;
  /** Only a game that lists routes has it. */
  declare readonly routes: Routes;
  declare readonly random: RandomChance;
  declare chance: Chance;
  scratchTop = 0;
  /** 1 if `none` is marked. */
  watchesNone = 0;
  /** Events as numbers while `resolve` listens: for each its type and audience, then each field and its audience. */
  log: number[] | null = null;
  /** The `SavedContext` whose position this is. */
  context: object | null = null;

  private readonly scratchSets: ScratchSet[] = [];
  declare private readonly watchedRow: number;
  /** The positions that loops have passed through since `refresh`, each salted with its loop and locals. */
  private readonly loopHistory = new History();
  private readonly loopHash = new Int32Array(4);
  private loops = 0;
  private steps = 0;
  private depth = 0;

  constructor(
    descriptor: GameDescriptor,
    readonly parts: PositionParts = {},
  ) {
    super(descriptor, parts.groups);
    this.chance = this.random = new (parts.chance?.RandomChance ?? NoChance)(generatorFromSeed(0));
    this.options = new Float64Array(descriptor.options.length);
    // It is set either way, so that the machines of all games have one shape.
    this.zones = (parts.cards && new parts.cards.Zones(this, descriptor))!;
    this.routes = (parts.routes && new parts.routes.Routes(this.s))!;
    this.watchedRow = bitboardLayoutOf(descriptor).watched;
  }

  /** Renews the limits on a run. Call it before entering the rules from outside. */
  refresh(): void {
    this.steps = this.depth = this.scratchTop = 0;
    if (this.loops > 0) this.loopHistory.truncate((this.loops = 0));
  }

  /** Drops whatever an interrupted run has left behind. */
  abandonRun(): void {
    this.startListing();
    this.defer(0);
    this.routes?.abandon();
    this.log = null;
    this.chance = this.random;
  }

  /** Drops every move on offer. */
  startListing(): void {
    this.moveCount = 0;
    this.dropBatches();
    this.refresh();
  }

  override suspend(): () => void {
    const { moveCount, log, chance } = this;
    const moves = this.moves.slice(0, moveCount);
    const resume = super.suspend();
    return () => {
      resume();
      this.moves.set(moves);
      [this.moveCount, this.log, this.chance] = [moveCount, log, chance];
    };
  }

  option(index: number): number {
    return this.options[index];
  }

  /** An empty set, valid until `scratchTop` is wound back past it. */
  scratch(): ScratchSet {
    if (this.scratchTop === this.scratchSets.length) this.scratchSets.push(new ScratchSet());
    const set = this.scratchSets[this.scratchTop++];
    set.size = 0;
    return set;
  }

  enqueue(value: number): void {
    if (this.queueTop === this.queue.length) this.queue = doubled(this.queue);
    this.queue[this.queueTop++] = value;
  }

  queued(index: number): number {
    return this.queue[index];
  }

  queueSize(): number {
    return this.queueTop;
  }

  dropQueue(from: number): void {
    this.queueTop = from;
  }

  /** Look-ahead runs inside a frame, and is silent. */
  recording(): boolean {
    return this.log !== null && this.frameTop === 0;
  }

  record(value: number, audience: number): void {
    this.log?.push(value, audience);
  }

  /** Records values that every seat may see. */
  announce(...values: number[]): void {
    for (const value of values) this.record(value, -1);
  }

  roll(die: number): number {
    const info = this.descriptor.dice[die - 1];
    return info.faces[this.chance.roll(info)];
  }

  /** A place from 1 to `count`, as a fair die with that many faces would give it. */
  drawLot(count: number): number {
    return this.chance.roll(this.parts.chance!.fairDie(count)) + 1;
  }

  shuffle(zone: number): void {
    this.zones.shuffle(zone, this.chance);
  }

  transfer(card: number, zone: number): void {
    this.zones.transfer(card, zone);
  }

  clearWatch(): void {
    const { bits } = this;
    this.watchesNone = 0;
    for (let at = this.watchedRow; at < bits.length; at += this.rowCount) bits[at] = 0;
  }

  /** Marks a cell on which an `ensure` depends, and returns it. */
  watch(cell: number): number {
    if (cell === 0) this.watchesNone = 1;
    else this.bits[((cell - 1) >> 5) * this.rowCount + this.watchedRow] |= 1 << (cell - 1);
    return cell;
  }

  /** Marks the cells of a row of `bits`. */
  watchRow(row: number): void {
    const { bits, watchedRow } = this;
    for (let plane = 0; plane < bits.length; plane += this.rowCount)
      bits[plane + watchedRow] |= bits[plane + row];
  }

  watched(cell: number): boolean {
    if (cell === 0) return this.watchesNone !== 0;
    return (this.bits[((cell - 1) >> 5) * this.rowCount + this.watchedRow] & (1 << (cell - 1))) !== 0;
  }

  bitCount(word: number): number {
    return bitCount(word);
  }

  nthBit(word: number, rank: number): number {
    return nthBit(word, rank);
  }

  leadingZeros(word: number): number {
    return Math.clz32(word);
  }

  within(value: number, min: number, max: number, what: string, rule: string): number {
    if (value >= min && value <= max) return value;
    return this.fail(`${what} would be ${value}, outside its range ${min}..${max}.`, rule);
  }

  /** Passes on anything but `none`. */
  present(value: number, problem: string, rule: string): number {
    return value !== 0 ? value : this.fail(problem, rule);
  }

  /** Passes on anything but zero. */
  divisor(value: number, rule: string): number {
    return value !== 0 ? value : this.fail('A number is divided by zero.', rule);
  }

  /** The remainder with the divisor's sign, so that counting round a ring works backwards too. */
  modulo(value: number, divisor: number): number {
    return ((value % divisor) + divisor) % divisor;
  }

  mix(sofar: number, value: number): number {
    return scramble(scramble(sofar) + value);
  }

  openLoop(): number {
    return ++this.loops;
  }

  /** Whether this position has come before with the same salt. */
  recurs(salt: number): boolean {
    const { loopHash, loopHistory } = this;
    loopHash.set(this.hash);
    loopHash[0] += scramble(salt);
    loopHash[2] += salt;
    loopHistory.push(loopHash);
    return loopHistory.count(loopHash, false) > 1;
  }

  spend(rule: string): void {
    if (++this.steps > RUN_LIMITS.steps)
      this.fail(
        `A rule ran away: it passed ${RUN_LIMITS.steps} steps. A "while" that may go round for ever needs "cycle" effects, or a count of its passes if it is slow to come round.`,
        rule,
      );
  }

  descend(rule: string): void {
    this.spend(rule);
    if (++this.depth > RUN_LIMITS.depth)
      this.fail(`A rule ran away: it nested ${RUN_LIMITS.depth} deep.`, rule);
  }

  ascend(): void {
    this.depth--;
  }

  fail(problem: string, rule: string): never {
    throw new RuleError(problem, rule);
  }
}
