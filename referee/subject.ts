/** A game that is ready to be refereed, with all that is known of its source. */
import {
  analyse,
  CompileError,
  emit,
  entriesOf,
  instantiate,
  optimise,
  plainGame,
  runnable,
  valueAt,
  type Analysis,
  type CheckedGame,
  type CompileSettings,
} from '../compiler/index.js';
import { GameError, type Game } from '../runtime/index.js';
import { Instruments } from './coverage/instrument.js';
import { Recorder } from './coverage/recorder.js';
import { rulesOfDescriptor, rulesOfSpec, type RulePlace } from './coverage/rules.js';
import { itemsOf, movesOf, startOf, textOf } from './examples/text.js';
import { Engine, type GameModule } from './play/engine.js';
import { Replay } from './replay.js';

export interface Subject {
  readonly engine: Engine;
  readonly oracle?: Engine;
  readonly recorder: Recorder;
  readonly rules: readonly RulePlace[];
  readonly firedInExamples: ReadonlySet<string>;
  readonly checked?: CheckedGame;
  readonly present?: Analysis['present'];
  readonly source: CompileSettings;
}

export function subjectOfGame(game: GameModule, source: CompileSettings): Subject {
  const engine = new Engine(game);
  const rules = engine.internals ? rulesOfDescriptor(engine.internals.descriptor) : [];
  return { engine, recorder: new Recorder(true), rules, firedInExamples: new Set(), source };
}

/** With `deep`, the engine is the one that ships, and the plain evaluator beside it takes the coverage. */
export async function subjectOfSpec(text: string, source: CompileSettings, deep: boolean): Promise<Subject> {
  const { checked, program, present, reporter } = await analyse(text, source);
  if (!checked || !program) throw new CompileError(reporter.diagnostics);
  const recorder = new Recorder(false);
  const instruments = new Instruments(checked, program);
  const optimised = optimise(instruments.program);
  const game = instruments.listening(
    deep ? plainGame(instruments.program) : await instantiate(emit(optimised)),
    recorder,
  );
  playExamples(checked, game, recorder);
  const firedInExamples = new Set(recorder.fired);
  recorder.fired.clear();
  return {
    ...(deep
      ? { engine: new Engine(await runnable(program)), oracle: new Engine(game) }
      : { engine: new Engine(game) }),
    recorder,
    rules: rulesOfSpec(checked, instruments.liveIn(optimised)),
    firedInExamples,
    checked,
    present,
    source,
  };
}

/** Plays each example's moves. Whether it meets its expectations is for `check` to say. */
function playExamples({ ctx }: CheckedGame, game: Game, recorder: Recorder): void {
  for (const { value: example } of entriesOf(valueAt(ctx.spec.root, 'examples'))) {
    const scripted = (key: string): string[] => itemsOf(valueAt(example, key)).map(textOf);
    try {
      let replay!: Replay;
      const script = { rolls: scripted('rolls').map(Number), deals: scripted('deals') };
      recorder.during([], () => (replay = new Replay(game, startOf(example), script)).state);
      for (const { move } of movesOf(valueAt(example, 'moves'))) {
        recorder.during([], () => (replay.play(move), replay.state));
      }
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
    }
  }
}
