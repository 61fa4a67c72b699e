import { axisSize, type GameDescriptor } from '../descriptor/index.js';
import { bitboardLayoutOf, type BitboardLayout } from './bitboards.js';
import { NoChance, type Chance, type ChancePart, type RandomChance } from './chance.js';
import type { Groups } from './groups.js';
import type { HashPart } from './hash.js';
import { NO_HISTORY, type History, type PositionHistory } from './history.js';
import type { CellIndexes } from './indexes.js';
import { FRAME, primitivesOf, type Memory, type Primitives } from './memory.js';
import { MoveList } from './move-list.js';
import type { Routes } from './routes.js';
import type { Sampler } from './sampler.js';
import type { ScratchSet } from './scratch.js';
import type { Zones } from './zones.js';
import type { SubsetTable } from './natives/subsets.js';
import type { Growth } from './growth.js';

/** The optional parts of a position. A game has each one that its descriptor needs. */
export interface PositionParts {
  readonly cards?: { readonly Zones: typeof Zones };
  readonly chance?: ChancePart;
  readonly groups?: typeof Groups;
  readonly growth?: { readonly Growth: typeof Growth };
  readonly hash?: HashPart;
  readonly indexes?: typeof CellIndexes;
  readonly routes?: { readonly Routes: typeof Routes };
}

/**
 * The data that a game's rules run on. What they do with it is in `memory.ts`, `move-list.ts` and `natives/`.
 * Nothing allocates once the buffers have grown to fit the game. Fields that the constructor sets are `declare`d so
 * that they never hold `undefined`, which would cost a check at every read.
 */
export class MutablePosition implements Memory, Primitives {
  /** The slots and all that is derived from them, so that one copy saves a position. */
  declare readonly image: Int32Array;
  /** The slots: pieces by cell, then registers and variables. */
  declare readonly s: Int32Array;
  declare readonly bitboards: Int32Array;
  declare readonly layout: BitboardLayout;
  /** Words 0 and 1 hash the board, and words 2 and 3 the rest. */
  declare readonly hash: Int32Array;
  declare readonly options: Float64Array;
  declare readonly moves: MoveList;
  declare readonly indexes: CellIndexes | null;
  declare readonly growth: Growth | null;
  /** Only a game with cards has it. */
  declare readonly zones: Zones;
  /** Only a game that lists routes has it. */
  declare readonly routes: Routes;
  declare readonly random: RandomChance;
  declare chance: Chance;
  declare readonly history: PositionHistory;
  /** The keys of the hash, once anything has needed them. */
  declare keys: Int32Array | null;
  declare hashing: number;

  declare readonly write: Primitives['write'];
  declare readonly setUnhashed: Primitives['setUnhashed'];
  declare readonly place: Primitives['place'];
  declare readonly placeUnhashed: Primitives['placeUnhashed'];
  declare readonly save: Primitives['save'];
  declare readonly restore: Primitives['restore'];
  declare readonly commit: Primitives['commit'];

  trail: Int32Array = new Int32Array(1024);
  trailTop = 0;
  frames: Int32Array = new Int32Array(FRAME * 64);
  frameTop = 0;
  /** Events that wait for their triggers. */
  queue: Int32Array = new Int32Array(256);
  queueTop = 0;
  /** The event log while `resolve` listens: each event's type and then its fields, each followed by its audience. */
  log: number[] | null = null;
  readonly scratchSets: ScratchSet[] = [];
  scratchTop = 0;
  /** What the current run has used of `RUN_LIMITS`. */
  steps = 0;
  depth = 0;
  /** How many loops with `cycle` effects the run has opened, and the positions that they have passed through. */
  loops = 0;
  loopHistory: History | null = null;
  subsets: SubsetTable | null = null;
  sampler: Sampler | null = null;
  /** 1 while a playout draws chance from the sampler. */
  sampling = 0;
  /** 1 if cell 0 is in the dependency mask. */
  dependsOnAll = 0;
  /** The `SavedContext` whose position this is. */
  context: object | null = null;

  constructor(
    readonly descriptor: GameDescriptor,
    readonly parts: PositionParts = {},
  ) {
    const { slots, indexes: wanted } = descriptor;
    const { size } = (this.layout = bitboardLayoutOf(descriptor));
    const cells = axisSize(descriptor, 'cell');
    const bitboardsAt = slots + (slots & 1);
    const hashAt = bitboardsAt + size;
    const image = (this.image = new Int32Array(hashAt + 4 + (wanted?.empties ? 2 * cells + 2 : 0)));
    const s = (this.s = image.subarray(0, slots));
    const bitboards = (this.bitboards = image.subarray(bitboardsAt, hashAt));
    this.hash = image.subarray(hashAt, hashAt + 4);
    this.indexes = parts.indexes
      ? new parts.indexes(descriptor, s, bitboards, image.subarray(hashAt + 4), parts.groups)
      : null;
    this.growth = parts.growth ? new parts.growth.Growth(descriptor, s) : null;
    this.moves = new MoveList(descriptor, bitboards, this.layout);
    this.options = new Float64Array(descriptor.options.length);
    this.chance = this.random = parts.chance?.newChance() ?? new NoChance();
    this.history = parts.hash ? new parts.hash.History() : NO_HISTORY;
    this.hashing = Number(descriptor.remembersPositions);
    this.keys = parts.hash?.keysOf(descriptor) ?? null;
    const primitives = primitivesOf(this);
    this.write = primitives.write;
    this.setUnhashed = primitives.setUnhashed;
    this.place = primitives.place;
    this.placeUnhashed = primitives.placeUnhashed;
    this.save = primitives.save;
    this.restore = primitives.restore;
    this.commit = primitives.commit;
    // These are set either way, so that the positions of all games have one shape.
    this.zones = (parts.cards && new parts.cards.Zones(this, descriptor))!;
    this.routes = (parts.routes && new parts.routes.Routes(s))!;
  }

  /** Renews the limits on a run. Call it before entering the rules from outside. */
  refresh(): void {
    this.steps = this.depth = this.scratchTop = this.loops = 0;
  }

  /** Empties the move list, and renews the limits. */
  startListing(): void {
    this.moves.size = 0;
    this.moves.dropBatches();
    this.refresh();
  }

  /** Drops whatever an interrupted run has left behind. */
  abandonRun(): void {
    this.startListing();
    this.moves.defer(0);
    this.routes?.abandon();
    this.sampling = 0;
    this.log = null;
    this.chance = this.random;
  }

  /** Runs `work`, and then takes back all that it did, even if it throws. */
  undoing<T>(work: () => T): T {
    const depth = this.frameTop;
    this.save();
    try {
      return work();
    } finally {
      while (this.frameTop > depth) this.restore();
    }
  }

  /** Closes every frame without undoing it. */
  forgetTrail(): void {
    this.trailTop = this.frameTop = this.queueTop = 0;
  }

  /** Rebuilds the bitboards, indexes and hash, after `s` was filled directly. */
  rebuild(): void {
    const { s, bitboards, layout, descriptor } = this;
    this.forgetTrail();
    this.image.fill(0, s.length);
    this.growth?.forget();
    for (let i = 0; !this.growth && i < descriptor.names.cell.length; i++) {
      const owner = s[i + 1] & ((1 << descriptor.ownerBits) - 1);
      bitboards[s[i + 1] * layout.stride + (i >> 5)] |= 1 << i;
      bitboards[(layout.owners + owner) * layout.stride + (i >> 5)] |= 1 << i;
    }
    this.indexes?.rebuild();
    if (this.hashing !== 0) this.parts.hash!.rehash(this);
  }

  /** Goes back to a copy of `image`. */
  loadImage(image: Int32Array): void {
    this.image.set(image);
    if (this.growth || this.indexes?.groups) this.forgetLazyIndexes();
    else this.forgetTrail();
  }

  /** Drops the undo log and the indexes that lie outside `image`. */
  forgetLazyIndexes(): void {
    this.forgetTrail();
    this.indexes?.groups?.forget();
    this.growth?.forget();
  }
}
