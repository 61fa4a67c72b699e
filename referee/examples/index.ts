/** Runs a spec's `examples` on its engine. */
import {
  entriesOf,
  quote,
  valueAt,
  type Entry,
  type Reporter,
  type Span,
  type Spec,
} from '../../compiler/index.js';
import { exampleProblems as problems } from '../../compiler/index.js';
import { GameError, type Game } from '../../runtime/index.js';
import { Expectations, type Failure } from './expect.js';
import { itemsOf, movesOf, saysSomething, startOf, textOf } from './text.js';
import { Replay, type Start } from '../replay.js';

export interface ExampleTally {
  readonly passed: number;
  readonly failed: number;
}

class ExampleRun {
  private readonly name: string;
  /** What is being done, to take the blame if the engine throws. */
  private step: { what: string; span: Span };

  constructor(
    private readonly game: Game,
    private readonly example: Entry,
    private readonly start: Start,
  ) {
    this.name = example.key.text;
    this.step = { what: 'start', span: example.key.span };
  }

  failures(): Failure[] {
    const { key, value } = this.example;
    if (!saysSomething(valueAt(value, 'expect'))) return [[problems.emptyExample(this.name), key.span]];
    try {
      return this.run();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return [[problems.refusedExample(this.name, this.step.what, error.message), this.step.span]];
    }
  }

  private run(): Failure[] {
    const { value: node } = this.example;
    const script = {
      rolls: itemsOf(valueAt(node, 'rolls')).map(textOf).map(Number),
      deals: itemsOf(valueAt(node, 'deals')).map(textOf),
    };
    const replay = new Replay(this.game, this.start, script);
    for (const { move, span } of movesOf(valueAt(node, 'moves'))) {
      this.step = { what: `play ${quote(move)}`, span };
      replay.play(move);
      const broken = this.game.invariants(replay.state);
      if (broken.length > 0) return [[problems.brokenInvariant(this.name, broken), span]];
    }
    this.step = { ...this.step, what: 'stop here' };
    replay.checkRoundIsWhole();

    const expectations = new Expectations(this.name, replay);
    for (const { key, value } of entriesOf(valueAt(node, 'expect'))) {
      this.step = { what: `check ${quote(key.text)}`, span: key.span };
      expectations.check(key.text, value);
    }
    return [
      ...this.unused('rolls', script.rolls.length),
      ...this.unused('deals', script.deals.length),
      ...expectations.failures,
    ];
  }

  private unused(key: string, count: number): Failure[] {
    if (count === 0) return [];
    const left = itemsOf(valueAt(this.example.value, key)).slice(-count);
    return [[problems.unusedChance(this.name, key, left.map(textOf)), left[0].span]];
  }
}

/** An example that was copied by hand from a real game may lack only its `generator`. */
function failuresOf(game: Game, example: Entry): Failure[] {
  const start = startOf(example.value);
  const failures = new ExampleRun(game, example, start).failures();
  const mayLack = failures.length > 0 && start.seed !== undefined && !valueAt(example.value, 'generator');
  if (!mayLack || new ExampleRun(game, example, { ...start, generator: 'chacha20' }).failures().length > 0)
    return failures;
  const hint = 'If its seed is that of a real game, add `generator: chacha20`, with which it passes.';
  return failures.map(([problem, span]) => [{ ...problem, mend: `${problem.mend} ${hint}` }, span]);
}

/** Reports each failure at its place in the spec. One example that fails never stops the others. */
export function runExamples(spec: Spec, game: Game, reporter: Reporter): ExampleTally {
  const results = entriesOf(valueAt(spec.root, 'examples')).map((example) => failuresOf(game, example));
  for (const [problem, span] of results.flat()) reporter.report(problem, span);
  const passed = results.filter((failures) => failures.length === 0).length;
  return { passed, failed: results.length - passed };
}
