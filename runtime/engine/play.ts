import type { Seat, State } from '../contract.js';
import { IllegalActionError, quoted } from '../errors.js';
import type { Script } from '../position/chance.js';
import type { RandomGenerator } from '../random.js';
import { readBoard } from './board-text.js';
import { NO_EVENTS } from './events.js';
import { storedGenerator } from './generator.js';
import type { PositionText } from './position-text.js';
import { GAME_OVER, reasonAgainst } from './refusals.js';
import type { Table } from './table.js';
import type { Tracker, Workbench } from './workbench.js';
import { forfeitedSeats } from '../position/sides.js';

interface Play {
  readonly seat: Seat;
  readonly move: number;
}

export function create(
  bench: Workbench,
  text: PositionText,
  table: Table,
  generator: RandomGenerator,
  script?: Script,
): State {
  const { p, model } = bench;
  const { start } = model.blueprint;
  p.random.generator = generator;
  bench.clear(table);
  follow(bench, script);
  if (start.position !== undefined) text.read(p, start.position);
  else readBoard(model, p, start.board);
  const tracker = bench.parts.secrets?.trackerFor(bench, start.position === undefined);
  const log: number[] = [];
  if (tracker) p.log = log;
  p.refresh();
  model.rules.setUp();
  p.refresh();
  model.rules.begin(true);
  p.log = null;
  if (tracker) readRound(bench, log, tracker);
  return publishStart(bench);
}

/** Makes round 0 of the position on the bench. */
export function publishStart(bench: Workbench): State {
  const { p } = bench;
  bench.judge();
  p.chance = p.random;
  return bench.publish(0, Object.freeze([...p.random.generator.getState()]), NO_EVENTS);
}

export function resolve(bench: Workbench, state: State, inputs: unknown, script?: Script): State {
  const { p, model } = bench;
  const { drawsInPlay } = model.blueprint;
  const plays = checkInputs(bench, inputs);
  const free = bench.actions.infoOf(plays[0].move).free === true;
  // Look-ahead may have drawn from the generator since the state was loaded.
  if (drawsInPlay) p.random.generator = storedGenerator(p, state.generator);
  const veil = bench.parts.secrets?.veilFor(bench);
  const tracker = bench.parts.secrets?.trackerFor(bench, false);
  const log: number[] = (p.log = []);
  follow(bench, script);
  play(bench, plays, free);
  bench.judge();
  p.log = null;
  p.chance = p.random;
  let { generator } = state;
  if (drawsInPlay || !Object.isFrozen(generator)) {
    generator = Object.freeze([...(drawsInPlay ? p.random.generator.getState() : generator)]);
  }
  const events = readRound(bench, log, tracker);
  return bench.publish(free ? state.round : state.round + 1, generator, veil?.(events) ?? events);
}

function readRound({ events, p }: Workbench, log: number[], tracker: Tracker | undefined): State['events'] {
  const read = events.read(p, log, tracker?.see);
  tracker?.finish();
  return read;
}

function follow({ p, model }: Workbench, script: Script | undefined): void {
  const { chance } = p.parts;
  if (script && chance)
    p.chance = new chance.ScriptedChance(script, (card) => model.faces[card - 1], script.rest ?? p.random);
}

function play({ p, search, model }: Workbench, plays: readonly Play[], free: boolean): void {
  const { rules, blueprint } = model;
  if (plays.length > 1) {
    for (const { seat, move } of plays) search.attemptIfStillLegal(seat + 1, move);
    return rules.advance(search.turn());
  }
  const { seat, move } = plays[0];
  p.refresh();
  const refusal = rules.attempt(seat + 1, move);
  if (refusal !== 0) throw new IllegalActionError(blueprint.refusals[refusal - 1], seat);
  if (!free) return rules.advance(seat + 1);
  rules.review();
  if (search.isOver()) return;
  // The seat to act may have dropped out by it, or the last one that a round was waiting for.
  const isVacant = blueprint.eliminated !== undefined && p.s[blueprint.eliminated + search.turn()] !== 0;
  if ((isVacant && search.whoActs() === 'one') || (forfeitedSeats(p) !== 0 && search.isStuck()))
    rules.advance(search.turn());
}

/** The legal moves of a complete round, in seat order. */
function checkInputs(bench: Workbench, inputs: unknown): Play[] {
  const { search, table } = bench;
  if (search.isOver()) throw new IllegalActionError(GAME_OVER, null);
  if (typeof inputs !== 'object' || inputs === null) throw notBySeat(inputs, table);
  const plays: Play[] = [];
  for (const key of Object.keys(inputs)) {
    const seat = Number(key);
    if (table.names[seat] === undefined || String(seat) !== key) throw notBySeat(key, table);
    const input = (inputs as readonly unknown[])[seat];
    if (input === undefined) continue;
    const move = bench.moveOf(seat, input);
    if (move === undefined) throw new IllegalActionError(reasonAgainst(bench, seat, input), seat);
    plays.push({ seat, move });
  }
  const free = plays.find(({ move }) => bench.actions.infoOf(move).free);
  if (free && plays.length > 1) {
    const { name } = bench.actions.infoOf(free.move);
    throw new IllegalActionError(`The free action ${name} resolves alone. Send it by itself.`, free.seat);
  }
  if (!free && (plays.length === 0 || search.whoActs() === 'all')) checkComplete(bench, plays);
  return plays;
}

function checkComplete(bench: Workbench, plays: readonly Play[]): void {
  const { names } = bench.table;
  const missing = names.findIndex((_, seat) => bench.needsInput(seat) && !plays.some((x) => x.seat === seat));
  if (missing >= 0 && bench.search.whoActs() !== 'any') {
    const who = `${quoted(names[missing])} in seat ${missing}`;
    throw new IllegalActionError(`The round still needs an action from ${who}.`, missing);
  }
  if (plays.length === 0) throw new IllegalActionError('The round needs at least one action.', null);
}

function notBySeat(found: unknown, { names }: Table): IllegalActionError {
  const form = `Give actions by seat from 0 to ${names.length - 1}, as in { 0: action }.`;
  return new IllegalActionError(`The inputs have ${quoted(found)} where a seat belongs. ${form}`, null);
}
