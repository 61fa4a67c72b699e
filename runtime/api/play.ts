import type { Seat, State } from '../contract.js';
import { IllegalActionError, quoted } from '../errors.js';
import type { Script } from '../position/chance.js';
import type { RandomGenerator } from '../random.js';
import { readBoard } from '../notation/board-text.js';
import { NO_EVENTS } from './events.js';
import { storedGenerator } from '../state/generator.js';
import type { PositionText } from '../notation/position-text.js';
import { GAME_OVER, reasonAgainst } from './refusals.js';
import type { Table } from './table.js';
import type { StateCache, Tracker } from '../state/state-cache.js';
import { forfeitedSeats } from '../position/sides.js';

interface Play {
  readonly seat: Seat;
  readonly move: number;
}

export function create(
  cache: StateCache,
  text: PositionText,
  table: Table,
  generator: RandomGenerator,
  script?: Script,
): State {
  const { p, model } = cache;
  const { start } = model.descriptor;
  p.random.generator = generator;
  cache.clear(table);
  follow(cache, script);
  if (start.position !== undefined) text.read(p, start.position);
  else readBoard(model, p, start.board);
  const tracker = cache.parts.secrets?.trackerFor(cache, start.position === undefined);
  const log: number[] = [];
  if (tracker) p.log = log;
  p.refresh();
  model.rules.setUp();
  p.refresh();
  model.rules.begin(true);
  p.log = null;
  if (tracker) readRound(cache, log, tracker);
  return publishStart(cache);
}

/** Makes round 0 of the position in the state cache. */
export function publishStart(cache: StateCache): State {
  const { p } = cache;
  cache.checkFinalEndings();
  p.chance = p.random;
  return cache.publish(0, Object.freeze([...p.random.generator.getState()]), NO_EVENTS);
}

export function resolve(cache: StateCache, state: State, inputs: unknown, script?: Script): State {
  const { p, model } = cache;
  const { drawsInPlay } = model.descriptor;
  const plays = checkInputs(cache, inputs);
  const free = cache.actions.infoOf(plays[0].move).free === true;
  // Look-ahead may have drawn from the generator since the state was loaded.
  if (drawsInPlay) p.random.generator = storedGenerator(p, state.generator);
  const eventFilter = cache.parts.secrets?.eventFilterFor(cache);
  const tracker = cache.parts.secrets?.trackerFor(cache, false);
  const log: number[] = (p.log = []);
  follow(cache, script);
  play(cache, plays, free);
  cache.checkFinalEndings();
  p.log = null;
  p.chance = p.random;
  let { generator } = state;
  if (drawsInPlay || !Object.isFrozen(generator)) {
    generator = Object.freeze([...(drawsInPlay ? p.random.generator.getState() : generator)]);
  }
  const events = readRound(cache, log, tracker);
  return cache.publish(free ? state.round : state.round + 1, generator, eventFilter?.(events) ?? events);
}

function readRound({ events, p }: StateCache, log: number[], tracker: Tracker | undefined): State['events'] {
  const read = events.read(p, log, tracker?.see);
  tracker?.finish();
  return read;
}

function follow({ p, model }: StateCache, script: Script | undefined): void {
  const { chance } = p.parts;
  if (script && chance)
    p.chance = new chance.ScriptedChance(script, (card) => model.faces[card - 1], script.rest ?? p.random);
}

function play({ p, search, model }: StateCache, plays: readonly Play[], free: boolean): void {
  const { rules, descriptor } = model;
  if (plays.length > 1) {
    for (const { seat, move } of plays) search.applyIfStillLegal(seat + 1, move);
    return rules.advance(search.turn());
  }
  const { seat, move } = plays[0];
  p.refresh();
  const refusal = rules.applyMove(seat + 1, move);
  if (refusal !== 0) throw new IllegalActionError(descriptor.refusals[refusal - 1], seat);
  if (!free) return rules.advance(seat + 1);
  rules.checkEndings();
  if (search.isOver()) return;
  // The seat to act may have dropped out by it, or the last one that a round was waiting for.
  const isVacant = descriptor.eliminated !== undefined && p.s[descriptor.eliminated + search.turn()] !== 0;
  if ((isVacant && search.whoActs() === 'one') || (forfeitedSeats(p) !== 0 && search.isStuck()))
    rules.advance(search.turn());
}

/** The legal moves of a complete round, in seat order. */
function checkInputs(cache: StateCache, inputs: unknown): Play[] {
  const { search, table } = cache;
  if (search.isOver()) throw new IllegalActionError(GAME_OVER, null);
  if (typeof inputs !== 'object' || inputs === null) throw notBySeat(inputs, table);
  const plays: Play[] = [];
  for (const key of Object.keys(inputs)) {
    const seat = Number(key);
    if (table.names[seat] === undefined || String(seat) !== key) throw notBySeat(key, table);
    const input = (inputs as readonly unknown[])[seat];
    if (input === undefined) continue;
    const move = cache.moveOf(seat, input);
    if (move === undefined) throw new IllegalActionError(reasonAgainst(cache, seat, input), seat);
    plays.push({ seat, move });
  }
  const free = plays.find(({ move }) => cache.actions.infoOf(move).free);
  if (free && plays.length > 1) {
    const { name } = cache.actions.infoOf(free.move);
    throw new IllegalActionError(`The free action ${name} resolves alone. Send it by itself.`, free.seat);
  }
  if (!free && (plays.length === 0 || search.whoActs() === 'all')) checkComplete(cache, plays);
  return plays;
}

function checkComplete(cache: StateCache, plays: readonly Play[]): void {
  const { names } = cache.table;
  const missing = names.findIndex((_, seat) => cache.needsInput(seat) && !plays.some((x) => x.seat === seat));
  if (missing >= 0 && cache.search.whoActs() !== 'any') {
    const who = `${quoted(names[missing])} in seat ${missing}`;
    throw new IllegalActionError(`The round still needs an action from ${who}.`, missing);
  }
  if (plays.length === 0) throw new IllegalActionError('The round needs at least one action.', null);
}

function notBySeat(found: unknown, { names }: Table): IllegalActionError {
  const form = `Give actions by seat from 0 to ${names.length - 1}, as in { 0: action }.`;
  return new IllegalActionError(`The inputs have ${quoted(found)} where a seat belongs. ${form}`, null);
}
