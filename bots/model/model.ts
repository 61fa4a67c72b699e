/** What a model holds. All of `ModelInfo` is stored, so a change to it needs a new `MODEL_FORMAT`. */
import type { State } from '../../runtime/index.js';
import { Kernels, type Memory } from '../kernels/kernels.js';
import { newPatterns, newRows, type Patterns, type Rows } from './tables.js';

export type Learning = 'value' | 'policy' | 'regret';

/** How much of the standing, and of the score, counts as 1. */
export interface Scales {
  readonly standing: number;
  readonly score: number;
  /** Whether two seats play for scores that add up to 0. */
  readonly areOpposite?: boolean;
}

/** What a policy needs to know of a game in which pieces are placed on empty cells. Cells are numbered from 1. */
export interface Placing {
  /** The action that places, and those without arguments that are always legal. */
  readonly action: string;
  readonly passes: readonly string[];
  /** By cell: the cells round it, in the same directions for all, with 0 off the board. */
  readonly rings: readonly (readonly number[])[];
  /** By cell: those with which it forms groups. They are empty in a game without captures. */
  readonly links: readonly (readonly number[])[];
  /** How each symmetry reorders a ring, and how the second seat's frame does, if it has one. */
  readonly turns: readonly (readonly number[])[];
  readonly secondTurn: readonly number[] | null;
  /** By seat from 0 and then by cell: the first cell that a symmetry maps it to. */
  readonly sites: readonly (readonly number[])[];
}

/** How two armies of several kinds face each other. Cells are numbered from 1, and lists by seat from 0. */
export interface Armies {
  /** By cell, from 0. The first seat starts on the low ranks. */
  readonly ranks: readonly number[];
  readonly files: readonly number[];
  /** By seat and then by cell: the first cell that a symmetry maps it to. */
  readonly sites: readonly (readonly number[])[];
  /** By seat: the kind that it has just one of and can least afford to lose, and the kind that it has most of. */
  readonly leaders: readonly (string | null)[];
  readonly infantry: readonly string[];
  /** How many other pieces than infantry start on the board. */
  readonly nonInfantry: number;
}

/** What random play shows of a game before any learning. */
export interface Survey {
  readonly cells: readonly string[];
  /** The names of its actions, kinds, variables and zones. */
  readonly names: readonly string[];
  /** Each is a key for its place, a key for its shape, and then its cells from 1. */
  readonly tuples: readonly (readonly number[])[];
  /** By seat from 0: its `Viewpoint.frame`, or null if the rules treat it unlike the first seat. */
  readonly frames: readonly (readonly number[] | null)[];
  readonly placing?: Placing;
  /** With these, values are learnt as a sum of terms, and not by the network. */
  readonly armies?: Armies;
  /** The kinds that a piece captures by a move that names their cells. */
  readonly prey: readonly string[];
  /** Whether it is a duel whose seats often differ in how many moves they have. */
  readonly hasMobility: boolean;
  /** Whether it is a duel in which pieces go on just a few of the empty cells, which open one by one. */
  readonly hasTargets: boolean;
  /** The shared zones that nobody sees at the start. */
  readonly stocks: readonly string[];
  readonly scales: Scales;
  /** The mean rounds of a game. */
  readonly length: number;
  /** The methods that fit. */
  readonly methods: readonly Learning[];
}

/** How the trained bot did against the untrained one. */
export interface Trial {
  readonly level: number;
  readonly games: number;
  /** Of the points, where 0.5 is level. */
  readonly share: number;
}

export interface ModelInfo {
  /** `rules` is a digest of the rules' content. */
  readonly game: { readonly id: string; readonly name: string; readonly rules: string };
  readonly seats: number;
  readonly options: State['options'];
  readonly survey: Survey;
  readonly method: Learning;
  /** The length of a row of the value network. */
  readonly width: number;
  /** The self-play so far, with the seconds summed over threads. */
  readonly games: number;
  readonly seconds: number;
  /** The steps of search that a millisecond held. It turns a level into a budget that is the same on any machine. */
  readonly pace: number;
  /** By level from 1: 1 to play by the model, 0 to play untrained, and between them a blend. */
  readonly trust: readonly number[];
  readonly curve: readonly (Trial & { readonly seconds: number })[];
  /** The trials that set `trust`. */
  readonly trials: readonly Trial[];
}

export interface Weights {
  /** The tables lie in it. */
  readonly memory: Memory;
  readonly value: Rows;
  /** Tells true positions from guesses at them. */
  readonly belief: Rows;
  readonly regrets: Rows;
  readonly patterns: Patterns;
  readonly policy: Patterns;
}

export interface Model {
  readonly info: ModelInfo;
  readonly weights: Weights;
}

const BELIEF_WIDTH = 16;

/** Memory that is never written takes no room, so the tables that a game does not use cost nothing. */
export function newWeights(width: number): Weights {
  const kernels = Kernels.on();
  return {
    memory: kernels.memory,
    value: newRows(kernels, 1 << 16, width),
    belief: newRows(kernels, 1 << 16, BELIEF_WIDTH),
    regrets: newRows(kernels, 1 << 20, 2),
    patterns: newPatterns(kernels, kernels.run.PATTERN_WEIGHTS.value),
    policy: newPatterns(kernels, 2 * kernels.run.FEATURES.value),
  };
}
