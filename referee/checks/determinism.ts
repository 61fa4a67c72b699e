/** The same state and inputs give the same result, however the state was stored in between. */
import type { State } from '../../runtime/index.js';
import { guarded } from '../play/engine.js';
import { inputsOf, ordinaryIn, type Match } from '../play/match.js';
import { difference, jsonOf } from './difference.js';
import { Fault } from './fault.js';
import type { Inspection } from './inspection.js';

const MOST_UNMADE = 8;
const MOST_ACTIONS_FOR_PERFT = 40;

export function checkRepeatable({ match, spot, round, earlier }: Inspection): void {
  const { game } = match.engine;
  const same = (call: string, name: string, first: unknown, second: unknown): void => {
    const differs = difference(name, first, second);
    if (!differs) return;
    const message = `${call} is not deterministic. With the same ${call === 'create' ? 'seed' : 'state and inputs'}, ${differs}.`;
    throw new Fault('nondeterminism', message, { call, ...(call === 'resolve' && round[0]) });
  };
  if (earlier.length === 0) same('create', 'state', match.create(), match.create());
  if (spot.isOver) return;
  const resolve = (): State => game.resolve(spot.state, inputsOf(round));
  same('resolve', 'state', resolve(), resolve());
  for (const seat of match.seats) {
    same('actions', 'actions', spot.legalLists[seat], game.actions(spot.state, { playerId: seat }));
    if (!match.engine.isCompiled)
      same('view', 'view', game.view(spot.state, seat), game.view(spot.state, seat));
  }
}

export function checkJson({ match, spot, round, earlier }: Inspection): void {
  const { game } = match.engine;
  const fail = (detail: string): never => {
    const call = earlier.length === 0 ? 'create' : 'resolve';
    throw new Fault('json-round-trip', `JSON does not give the state back: ${detail}.`, { call });
  };
  const same = (name: string, first: unknown, second: unknown): void => {
    const differs = difference(name, first, second);
    if (differs) fail(differs);
  };
  const copy = JSON.parse(jsonOf(spot.state) ?? fail('JSON.stringify cannot write it')) as State;
  same('state', spot.state, copy);
  if (spot.isOver) return;
  const next = game.resolve(spot.state, inputsOf(round));
  for (const { seat } of round)
    same('actions', spot.legalLists[seat], game.actions(copy, { playerId: seat }));
  same('the next state', next, game.resolve(copy, inputsOf(round)));
}

export const checkMakeUnmake = guarded('positionOf', (inspection: Inspection): void => {
  if (inspection.spot.isOver) return;
  checkSearch(inspection);
  if (!inspection.match.engine.isCompiled) checkPosition(inspection);
});

function checkSearch({ match, spot, draws }: Inspection): void {
  const { internals } = match.engine;
  if (!internals) return;
  internals.withSearch(spot.state, (search) => {
    const { p } = search;
    const seat = draws.pick(spot.waiting);
    // The indexes hold working rows too, so they are tested through the moves that they give.
    const memory = (): string => [p.s, p.history.size, search.hash(), search.list(seat + 1)].join();
    const before = memory();
    const moves = draws.sample([...search.list(seat + 1)], MOST_UNMADE);
    for (const move of moves) {
      try {
        search.make(seat + 1, move);
      } catch {
        // The search draws its own chance, so play may never meet this fault. Trying the listed actions finds the rest.
        return;
      }
      search.unmake();
    }
    if (memory() === before) return;
    const culprit = { call: 'positionOf', seat, action: internals.actionOf(spot.state, seat, moves[0]) };
    throw new Fault('make-unmake', 'Make and unmake do not give the position back.', culprit);
  });
}

/** By the public methods alone: counting makes and unmakes every move, so a second count shows what it left behind. */
function checkPosition({ match, spot }: Inspection): void {
  const { game, meta } = match.engine;
  const listed = ordinaryIn(spot.legalLists[spot.waiting[0]]).length;
  if (!game.positionOf || meta.hasChance || listed > MOST_ACTIONS_FOR_PERFT) return;
  const fail = (detail: string): never => {
    const message = `Make and unmake do not give the position back: ${detail}.`;
    throw new Fault('make-unmake', message, { call: 'positionOf' });
  };
  const stored = jsonOf(spot.state);
  const position = game.positionOf(spot.state);
  const counts = (): string => [position.perft(1), position.perft(2)].join(', ');
  const [first, second] = [counts(), counts()];
  if (first !== second) fail(`perft counts ${first}, and then ${second}`);
  if (jsonOf(spot.state) !== stored) fail('perft changed the state');
  if (meta.hasChance === false && spot.waiting.length === 1 && position.perft(1) !== listed) {
    fail(`perft counts ${position.perft(1)} actions where ${listed} are listed`);
  }
}

function textsAt(match: Match, state: State): string[] {
  const textsOf = (seat: number): string[] =>
    match.legalActionsOf(state, seat).map((action) => `${seat}: ${match.engine.textOf(action)}`);
  return match.seats.flatMap(textsOf);
}

export function checkPositionString({ match, spot }: Inspection): void {
  const { game, internals } = match.engine;
  const { formatPosition, parsePosition } = game;
  if (!formatPosition || !parsePosition) return;
  const { state } = spot;
  const text = formatPosition(state);
  const fail = (detail: string): never => {
    const culprit = { call: 'parsePosition', rule: 'notation' };
    throw new Fault('position-string', `The position string "${text}" ${detail}`, culprit);
  };
  let restored: State;
  try {
    const { names, seed, options } = match.setup;
    restored = parsePosition(text, { names: [...names], seed, options });
  } catch (error) {
    return fail(`cannot be read back. ${(error as Error).message}`);
  }
  const outcomes = spot.isOver && difference('outcome', game.outcome(state), game.outcome(restored));
  if (outcomes) fail(`does not give the same result back: ${outcomes}.`);
  const ending = internals && !spot.isOver && restored.ending?.name;
  if (ending) {
    fail(
      `reads back as over, since the ending "${ending}" holds there. Endings are tested before \`enter\` and \`turn_start\`, so play went on. Make its \`when\` false until it is due, or end the game with \`finish\`.`,
    );
  }
  const again = formatPosition(restored);
  if (again !== text) fail(`reads back as "${again}".`);
  if (spot.isOver) return;

  // A string holds no history, so the rules that forbid a repetition forbid nothing there.
  const hasHistory = state.history?.length > 0;
  const found = new Set(textsAt(match, restored));
  const wanted = new Set(textsAt(match, hasHistory && internals ? { ...state, history: '' } : state));
  const lost = [...wanted].find((action) => !found.has(action));
  const gained = hasHistory && !internals ? undefined : [...found].find((action) => !wanted.has(action));
  if (lost ?? gained)
    fail(`does not give the same actions back: it ${lost ? 'loses' : 'gains'} "${lost ?? gained}".`);
}
