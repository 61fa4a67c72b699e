/** What only some games need. A generated engine imports the parts that it does, so the rest stay out of its bundle. */
import type {
  Data,
  Event,
  GameTypes,
  Seat,
  Seed,
  State,
  StoredEvent,
  Value,
  View,
  Viewer,
} from '../contract.js';
import type {
  ActionInfo,
  FieldInfo,
  GameDescriptor,
  SiteSort,
  VariableInfo,
  ZoneInfo,
} from '../descriptor/index.js';
import type { applyTogether } from '../position/joint-rounds.js';
import type { GeneratorParts } from '../position/move-generator.js';
import type { MutablePosition, PositionParts } from '../position/mutable-position.js';
import type { RandomGenerator } from '../random.js';
import type { Rules } from '../rules.js';
import type { ByCell } from '../state/by-cell.js';
import type { StateCache } from '../state/state-cache.js';
import type { RecordPart, StoredWhereabouts } from '../state/state-writer.js';
import type { Actions } from './actions.js';
import type { Model } from './model.js';
import type { readAlong } from '../state/arrays.js';
import type { clues } from '../hidden/clues.js';
import type { hideUnseen } from '../hidden/unseen.js';
import type { Unknown } from '../hidden/determinize/unknown.js';

export interface Spelling {
  readonly symbol: string;
  readonly piece: number;
}

/** The fields of a position string, each with its value as the game's own notation writes it. */
export interface Reading {
  readonly fields: readonly FieldInfo[];
  readonly values: readonly string[];
}

/** One line of a board's text, and the cell at each place in it. */
export interface Run {
  readonly line: string;
  cellAt(index: number): number;
}

export interface RouteName {
  /** The cells that this route takes, or else passes, and some other does not. */
  readonly via: readonly Value[];
  /** Its ray, where an earlier ray takes the same. */
  readonly ray?: Value;
}

/** Replaces the secrets in the state cache by a guess. The cache must hold the position that it was made for. */
export type Determinizer = (generator: RandomGenerator) => void;

/** Hides the events of a round from the seats that could not watch them. */
export type EventFilter = (events: readonly StoredEvent[]) => readonly StoredEvent[];

/** Takes a round's event log once the rules have run, and updates `StateCache.whereabouts`. */
export type Tracker = (log: readonly number[]) => void;

/** Whether a viewer sees one entry of a variable, given its first two indices. */
export type EntrySight = (variable: VariableInfo, first: number, second: number) => boolean;

/** Refuses a stored or typed position whose pieces cannot stand as they do. */
type PieceCheck = (model: Model, p: MutablePosition, code: 'bad-state' | 'bad-position') => void;

export type Parts = PositionParts &
  GeneratorParts & {
    readonly byCell?: ByCell;
    /** Variables that are sets, or are kept per something. */
    readonly arrays?: {
      readonly read: (model: Model, path: string, variable: VariableInfo, data: unknown) => void;
      readonly readAlong: typeof readAlong;
      readonly write: (
        model: Model,
        variable: VariableInfo,
        form: 'decode' | 'show',
        sees?: EntrySight,
      ) => Data;
    };
    readonly cards?: {
      readonly loadCards: (model: Model, zones: unknown, marks: unknown) => void;
      readonly zonePart: (model: Model, zone: ZoneInfo) => RecordPart;
      readonly marksWriter: (model: Model) => (() => State['marks']) | undefined;
      readonly viewZones: (
        cache: StateCache,
        viewer: Viewer,
      ) => Pick<View, 'zones' | 'clues' | 'faceUp' | 'cardFields'>;
      readonly cardSight: (cache: StateCache, viewer: Viewer, zone: number) => (card: number) => boolean;
      readonly readZone: (model: Model, p: MutablePosition, instance: number, text: string) => void;
      readonly writeZone: (model: Model, p: MutablePosition, zone: ZoneInfo, instance: number) => string;
      readonly writeRemoved: (model: Model, p: MutablePosition) => string;
      readonly withFirstCopies: (model: Model, action: ActionInfo, move: number) => number;
    };
    readonly growth?: {
      readonly writeRuns: (
        model: Model,
        p: MutablePosition,
        write: (cells: readonly number[]) => string,
      ) => string;
      readonly readRuns: (model: Model, text: string, widthOf: (line: string) => number) => Run[];
    };
    readonly clues?: typeof clues;
    readonly dialects?: (model: Model, p: MutablePosition, values: readonly string[]) => Reading | undefined;
    readonly forfeits?: (p: MutablePosition, rules: Rules) => Rules;
    /** For the moves that look like another, the index of an action that says which is meant. */
    readonly lookalikes?: (
      model: Model,
      actions: Actions,
      seat: number,
      moves: readonly number[],
    ) => Map<number, number>;
    readonly options?: (
      descriptor: GameDescriptor,
      given: { readonly [name: string]: unknown },
    ) => GameTypes['options'];
    readonly paused?: {
      readonly load: (model: Model, value: unknown) => void;
      readonly write: (model: Model) => State['paused'];
      readonly readText: (model: Model, p: MutablePosition, text: string) => void;
      readonly writeText: (model: Model, p: MutablePosition) => string;
      readonly questionFor: (cache: StateCache, viewer: Viewer) => Pick<View, 'question'>;
    };
    readonly routes?: {
      readonly routeNames: (model: Model, seat: number, moves: readonly number[]) => RouteName[];
    };
    readonly reserve?: {
      readonly read: (
        model: Model,
        p: MutablePosition,
        known: readonly Spelling[],
        text: string,
        rows: number,
      ) => string;
      readonly write: (model: Model, p: MutablePosition, known: readonly Spelling[]) => string;
    };
    readonly secrets?: {
      readonly seesEntry: (cache: StateCache, viewer: Viewer, ...entry: Parameters<EntrySight>) => boolean;
      readonly seesCell: (cache: StateCache, viewer: Viewer, cell: number) => boolean;
      readonly seesKind: (cache: StateCache, viewer: Viewer, cell: number) => boolean;
      readonly eventFilterFor: (cache: StateCache) => EventFilter | undefined;
      /** `before` is the state that the round starts from, if it is not the setup. */
      readonly trackerFor: (cache: StateCache, before?: State) => Tracker | undefined;
      readonly whereaboutsIn: (state: State) => StoredWhereabouts | undefined;
      readonly determinizerFor: (cache: StateCache, viewer: Viewer, events: readonly Event[]) => Determinizer;
      readonly guessState: (
        cache: StateCache,
        state: State,
        viewer: Viewer,
        seed: Seed,
      ) => readonly StoredEvent[];
      readonly onGuess: <T>(cache: StateCache, seat: Seat, work: () => T, seed?: string) => T | undefined;
    };
    readonly shapes?: {
      readonly placementSites: (model: Model, placement: number) => readonly number[];
      readonly check: PieceCheck;
      /** Joins the cells that a text has set out into pieces. */
      readonly join: (model: Model, p: MutablePosition, forgives?: boolean) => void;
      readonly read: (model: Model, p: MutablePosition, text: string) => void;
      readonly write: (model: Model, p: MutablePosition, base: MutablePosition) => string;
      readonly Unknown: new (cache: StateCache, viewer: Viewer) => Unknown;
    };
    readonly sites?: {
      readonly check: PieceCheck;
      readonly read: (model: Model, p: MutablePosition, sort: SiteSort, text: string) => void;
      readonly write: (model: Model, p: MutablePosition, sort: SiteSort) => string;
    };
    /** Reads a start that the compiler has left as text. */
    readonly startText?: (cache: StateCache) => void;
    readonly together?: typeof applyTogether;
    readonly unseen?: typeof hideUnseen;
    readonly subsets?: (count: number, code: number) => number[];
  };

export type PartName = Exclude<keyof Parts, 'byCell'>;
