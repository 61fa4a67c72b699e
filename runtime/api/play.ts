import type { Seat, State } from '../contract.js';
import { IllegalActionError, quoted } from '../errors.js';
import type { Chance } from '../position/chance.js';
import { forfeitedSeats } from '../position/sides.js';
import type { RandomGenerator } from '../random.js';
import { storedGenerator } from '../state/generator.js';
import type { StateCache } from '../state/state-cache.js';
import { clearVacantFields, fieldDefault } from '../state/variables.js';
import { NO_EVENTS } from './events.js';
import type { Model } from './model.js';
import { GAME_OVER, reasonAgainst } from './refusals.js';
import type { Table } from './table.js';

interface Play {
  readonly seat: Seat;
  readonly move: number;
}

/** `chance` takes the place of the generator's draws, as an example's script does. */
export function startGame(
  cache: StateCache,
  table: Table,
  generator: RandomGenerator,
  chance?: Chance,
): State {
  const { p, model } = cache;
  const { startText, secrets } = model.parts;
  p.random.generator = generator;
  cache.clear(table);
  p.chance = chance ?? p.random;
  if (startText) startText(cache);
  else placeStartPieces(model);
  const track = secrets?.trackerFor(cache);
  const log: number[] = [];
  if (track) p.log = log;
  p.refresh();
  model.rules.setUp();
  p.refresh();
  model.rules.begin(true);
  p.log = null;
  track?.(log);
  return publishStart(cache);
}

function placeStartPieces(model: Model): void {
  const { p } = model;
  model.descriptor.start.pieces?.forEach((piece, i) => {
    p.place(i + 1, piece);
    for (const field of model.fields) p.write(field.slot + i + 1, fieldDefault(field));
  });
  clearVacantFields(model, p);
}

/** Makes round 0 of the position in the state cache. */
export function publishStart(cache: StateCache): State {
  const { p } = cache;
  checkFinalEndings(cache);
  p.chance = p.random;
  return cache.publish(0, Object.freeze([...p.random.generator.getState()]), NO_EVENTS);
}

export function playRound(cache: StateCache, state: State, inputs: unknown, chance?: Chance): State {
  const { p, model } = cache;
  const { drawsInPlay } = model.descriptor;
  const isHeld = cache.held === state;
  const plays = checkInputs(cache, inputs);
  const free = cache.actions.infoOf(plays[0].move).free === true;
  // Look-ahead may have drawn from the generator since the state was loaded.
  if (drawsInPlay) p.random.generator = storedGenerator(p, state.generator);
  const eventFilter = model.parts.secrets?.eventFilterFor(cache);
  const track = model.parts.secrets?.trackerFor(cache, state);
  const log: number[] = (p.log = []);
  p.chance = chance ?? p.random;
  play(cache, plays, free);
  checkFinalEndings(cache);
  p.log = null;
  p.chance = p.random;
  const words = drawsInPlay ? p.random.generator.getState() : state.generator;
  // Most rounds draw nothing, and share the words of the state before.
  const isShared = isHeld && (!drawsInPlay || isSame(words, state.generator));
  const generator = isShared ? state.generator : Object.freeze([...words]);
  const unseen = model.parts.unseen?.(cache, state, log, !free);
  const events = cache.events.read(p, log);
  track?.(log);
  return cache.publish(
    free ? state.round : state.round + 1,
    generator,
    eventFilter?.(events) ?? events,
    unseen,
  );
}

function isSame(words: readonly number[], others: readonly number[]): boolean {
  let i = words.length - 1;
  while (i >= 0 && words[i] === others[i]) i--;
  return i < 0;
}

/** Tests the endings that wait for `stuck`. The moves that it lists serve the next round too. */
function checkFinalEndings(cache: StateCache): void {
  const { search } = cache;
  cache.changed();
  if (search.isOver()) return;
  search.checkFinalEndings(isStuck(cache), true);
  if (search.isOver()) cache.changed();
}

function isStuck({ search, legal }: StateCache): boolean {
  for (let seat = 0; seat < search.seatCount(); seat++) if (legal.needsInput(seat)) return false;
  return true;
}

function play(cache: StateCache, plays: readonly Play[], free: boolean): void {
  const { p, search, model } = cache;
  const { rules, descriptor } = model;
  if (plays.length > 1) {
    const inputs = plays.flatMap(({ seat, move }) => [seat + 1, move]);
    model.parts.together!(search, inputs, inputs.length);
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
  cache.changed();
  if ((isVacant && search.whoActs() === 'one') || (forfeitedSeats(p) !== 0 && isStuck(cache)))
    rules.advance(search.turn());
}

/** The legal moves of a complete round, in seat order. */
function checkInputs(cache: StateCache, inputs: unknown): Play[] {
  const { search, table } = cache;
  if (search.isOver()) throw new IllegalActionError(GAME_OVER, null, 'game-over');
  if (typeof inputs !== 'object' || inputs === null) throw notBySeat(inputs, table);
  const plays: Play[] = [];
  for (const key of Object.keys(inputs)) {
    const seat = Number(key);
    if (table.names[seat] === undefined || String(seat) !== key) throw notBySeat(key, table);
    const input = (inputs as readonly unknown[])[seat];
    if (input === undefined) continue;
    const move = cache.legal.moveOf(seat, input);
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
  const missing = names.findIndex(
    (_, seat) => cache.legal.needsInput(seat) && !plays.some((x) => x.seat === seat),
  );
  if (missing >= 0 && cache.search.whoActs() !== 'any') {
    const who = `${quoted(names[missing])} in seat ${missing}`;
    throw new IllegalActionError(`The round still needs an action from ${who}.`, missing, 'missing-input');
  }
  if (plays.length === 0)
    throw new IllegalActionError('The round needs at least one action.', null, 'missing-input');
}

function notBySeat(found: unknown, { names }: Table): IllegalActionError {
  const form = `Give actions by seat from 0 to ${names.length - 1}, as in { 0: action }.`;
  return new IllegalActionError(
    `The inputs have ${quoted(found)} where a seat belongs. ${form}`,
    null,
    'malformed',
  );
}
