/** Plays a random program by its generators and by its engine, and compares them at every question. */
import { expect } from 'vitest';
import { stringify } from 'yaml';
import { load, SPECTATOR, type State } from '../../../exports/index.js';
import { Luck } from '../../fuzz/luck.js';
import { Program, SEATS, type Question } from './programs.js';

const TURNS = 4;

/** Gives how many questions were answered. */
export async function compareWithModel(seed: number): Promise<number> {
  const program = new Program(seed, seed % 3 === 0);
  const game = await load(stringify(program.spec));
  const luck = new Luck(seed);
  const seats = Array.from({ length: SEATS }, (_, seat) => seat);
  const world = { total: 0 };
  let state = game.create(['a', 'b', 'c'], 0);
  let answered = 0;

  const reloaded = (): State =>
    luck.chance(0.5)
      ? (JSON.parse(JSON.stringify(state)) as State)
      : game.parsePosition(game.formatPosition(state));
  const answer = ({ options }: Question): Map<number, number> => {
    const asked = [...options()].filter(([, values]) => values.length > 0);
    if (asked.length === 0) return new Map();
    state = reloaded();
    expect(state.variables.total).toBe(world.total);
    expect(game.view(state, SPECTATOR).waiting).toEqual(asked.map(([seat]) => seat));
    const offered = asked.map(([playerId]) => game.actions(state, { playerId }));
    expect(offered.map((all) => all.map(({ args }) => Object.values(args)[0]))).toEqual(
      asked.map(([, values]) => values),
    );
    expect(game.positionOf(state).perft(1)).toBe(offered.reduce((product, all) => product * all.length, 1));
    const places = asked.map(([, values]) => luck.between(0, values.length - 1));
    state = game.resolve(state, Object.fromEntries(asked.map(([seat], i) => [seat, offered[i][places[i]]])));
    answered++;
    return new Map(asked.map(([seat, values], i) => [seat, values[places[i]]]));
  };
  const finish = (...runs: ReturnType<Program['run']>[]): void => {
    // In a joint round every action runs as far as its first question before any is answered.
    for (const [run, first] of runs.map((each) => [each, each.next()] as const))
      for (let step = first; !step.done;) step = run.next(answer(step.value));
  };

  finish(program.run('setup', world, 0));
  for (let turn = 0; turn < TURNS; turn++) {
    const actors = program.isJoint ? seats : [turn % SEATS];
    expect([state.paused, state.variables.total, game.view(state, SPECTATOR).waiting]).toEqual([
      undefined,
      world.total,
      actors,
    ]);
    state = game.resolve(state, Object.fromEntries(actors.map((seat) => [seat, { name: 'act', args: {} }])));
    finish(...actors.map((seat) => program.run('action', world, seat)));
    finish(program.run('turnEnd', world, actors[0]));
  }
  expect(state.variables.total).toBe(world.total);
  return answered;
}
