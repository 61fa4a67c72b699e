/** Turns the flags of `balance` into a run of the lab. */
import { CompileError, plainGame, type CheckedGame, type Spec } from '../compiler/index.js';
import {
  checkSettings,
  labSettings,
  outsideEngines,
  typedOptions,
  type LabRun,
  type LabSettings,
} from '../referee/index.js';
import { internalsOf, type Game } from '../runtime/index.js';
import type { Presentation, Voice } from '../ui/index.js';
import { analyseFile } from './analysis.js';
import type { Overwriting } from './files.js';
import { modelBots, modelOfGame } from './models.js';
import type { Pairs, PoolOptions, SpecOptions } from './options.js';
import { readSpec, type SpecFile } from './specs.js';
import { fromUser } from './start.js';

export interface Sweep {
  readonly name: string;
  readonly values: readonly string[];
}

export interface BalanceOptions
  extends SpecOptions, PoolOptions, Overwriting, Partial<Omit<LabSettings, 'options' | 'players'>> {
  readonly seats?: number;
  readonly option?: Pairs;
  readonly sweep?: Sweep;
  /** Its values are a list, or one range. */
  readonly tune?: Sweep;
  readonly model?: string;
  readonly csv?: string | true;
  readonly html?: string;
  readonly ledgers?: string;
}

export interface Sound {
  readonly spec: Spec;
  readonly checked: CheckedGame;
  readonly game: Game;
  readonly present: () => Presentation;
  readonly voice?: Voice;
}

export async function soundAnalysis(file: SpecFile, options: SpecOptions): Promise<Sound> {
  const { spec, checked, program, present, voice, reporter } = await analyseFile(file, options);
  if (!spec || !checked || !program || !present) throw new CompileError(reporter.diagnostics);
  return { spec, checked, game: plainGame(program), present, voice };
}

/** Checks the settings against the game here, so that a mistake shows before any game is played. */
export function runOf(file: SpecFile, game: Game, options: BalanceOptions): LabRun {
  const { plugin: plugins, set, shard } = options;
  const named = modelBots([...(options.bots ?? []), ...(options.skill ?? [])]);
  const model =
    options.model === undefined ? undefined : modelOfGame(options.model, internalsOf(game).descriptor);
  const settings = fromUser(`study ${file.id}`, 'See `rulewright balance --help`.', () => {
    const given = { ...options, players: options.seats, options: typedOptions(game, options.option ?? {}) };
    const chosen = labSettings(given, shard === undefined);
    checkSettings(game, chosen, {
      model,
      named: { ...named, ...outsideEngines(game, [...chosen.bots, ...chosen.skill]) },
    });
    return chosen;
  });
  return {
    text: readSpec(file),
    source: { path: file.path, plugins, set },
    settings,
    shard,
    cast: { named, model },
  };
}
