/**
 * Shares a game's functions out among its modules. Each module builds on the one before, and a function goes to the
 * first that needs it, so there is no cycle and a bundle stops at the last module that it imports.
 */
import type { GameDescriptor, Rules } from '../../../runtime/index.js';

/** The others are only for WebAssembly. */
export type Entry = Exclude<keyof Rules, 'draw' | 'applyLegalMove' | 'mayEnd'>;

export interface Layer {
  readonly file: string;
  /** The name of the engine that it exports. */
  readonly engine: string;
  readonly about: string;
}

export const LAYERS = {
  engine: { file: 'engine', engine: 'baseRules', about: 'The rules that loading a state needs.' },
  actions: { file: 'actions', engine: 'actionRules', about: 'Move generation and legality.' },
  view: { file: 'view', engine: 'viewRules', about: 'Who sees what, and the score.' },
  resolve: {
    file: 'resolve',
    engine: 'resolveRules',
    about: 'Effects, triggers, the turn order and the endings.',
  },
  create: { file: 'create', engine: 'createRules', about: 'The setup and the first turn.' },
  queries: {
    file: 'queries',
    engine: 'queryRules',
    about: 'Notation, invariants, warnings and the bot’s value.',
  },
  search: {
    file: 'search',
    engine: 'searchRules',
    about: 'What only perft, playouts and the bots need.',
  },
} as const satisfies Record<string, Layer>;

export type LayerName = keyof typeof LAYERS;

/** The first module whose public functions can lead the runtime to call each entry point. */
export function layersOfEntries(
  { actions, meta, start }: GameDescriptor,
  hasSurvey: boolean,
): Record<Entry, LayerName> {
  // `prefer` plays the rest of the turn while actions are listed, and a forfeit in it may read the score.
  const prefers = actions.some((action) => action.prefers);
  // A refusal is worded on a guess at the secrets.
  const guessing = meta.hasSecrets ? 'resolve' : 'queries';
  const letters = start.position === undefined ? 'queries' : 'create';
  return {
    allowsSeatCount: 'engine',
    initialise: 'engine',
    listPseudoLegal: 'actions',
    survey: 'actions',
    filterLegal: hasSurvey ? 'search' : 'actions',
    traceRoute: 'actions',
    spellMove: 'actions',
    shown: 'view',
    preference: 'actions',
    sees: 'view',
    score: prefers ? 'actions' : 'view',
    applyMove: prefers ? 'actions' : 'resolve',
    advance: 'resolve',
    checkEndings: 'resolve',
    checkFinalEndings: 'resolve',
    holds: guessing,
    belief: guessing,
    setUp: 'create',
    begin: 'create',
    hasLetter: letters,
    setLetter: letters,
    castlesLong: 'queries',
    heuristic: 'queries',
    warning: 'queries',
    preferred: 'queries',
    gather: 'search',
    admits: 'search',
    sample: 'search',
  };
}
