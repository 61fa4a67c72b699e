/** The list of actions, `validate`, `parseAction` and `resolve` must all tell one story. */
import type { Action, Seat } from '../../runtime/index.js';
import { guarded } from '../play/engine.js';
import { inputsOf, type Play } from '../play/match.js';
import { isSameAction } from '../play/players.js';
import type { Draws } from '../play/setups.js';
import { Fault, faultIn } from './fault.js';
import type { Inspection } from './inspection.js';

const UNKNOWN_ACTION: Action = { name: 'no_such_action', args: {} };
const STRAYS = { compiled: 2, written: 6 } as const;

export function checkListed({ match, spot, round, draws }: Inspection): void {
  const { engine } = match;
  const { validate, warning, parseAction } = engine.game;
  match.seats.forEach((seat) => match.checkTexts(seat, spot.legalLists[seat]));
  for (const { seat, action: chosen } of round) {
    for (const action of engine.isCompiled
      ? [chosen]
      : [chosen, ...draws.sample(spot.legalLists[seat], 16)]) {
      const text = engine.textOf(action);
      const fail = (call: string, what: string): never => {
        throw new Fault('listed-action-fails', `"${text}" is listed, and ${what}`, { call, seat, action });
      };
      const reason = validate?.(spot.state, seat, action);
      if (reason) fail('validate', `validate refuses it: ${reason}`);
      warning?.(spot.state, seat, action);
      if (!parseAction) continue;
      let read = action;
      const unread = faultIn(() => (read = parseAction(spot.state, seat, text)));
      if (unread) fail('parseAction', `its text cannot be read. ${unread.message}`);
      if (!read || !isSameAction(read, action)) fail('parseAction', 'its text is read as another action.');
    }
  }
}

/** An action with one argument changed: a number by one, and a name to a cell or to one from another action. */
function varied(action: Action, donor: Action, cells: readonly string[], draws: Draws): Action {
  const keys = Object.keys(action.args ?? {});
  if (keys.length === 0) return action;
  const key = draws.pick(keys);
  const value = action.args[key];
  const pool = typeof value === 'string' && cells.includes(value) ? cells : Object.values(donor.args ?? {});
  const other = typeof value === 'number' ? value + draws.pick([-1, 1]) : draws.pick(pool);
  return typeof other === typeof value ? { ...action, args: { ...action.args, [key]: other } } : action;
}

/** Actions that a seat does not list and that look as if it might: old ones, other seats', and variations. */
export function straysFor({ match, spot, round, earlier, draws }: Inspection, seat: Seat): Action[] {
  const { engine } = match;
  const legalList = spot.legalLists[seat];
  const known = [...earlier, ...round].map(({ action }) => action);
  if (known.length === 0) return [];
  const cells = Object.keys(spot.state.board ?? {});
  const strays = Array.from({ length: engine.isCompiled ? STRAYS.compiled : STRAYS.written }, () => {
    const old = draws.pick(known);
    return [old, varied(legalList.length > 0 ? draws.pick(legalList) : old, old, cells, draws)];
  }).flat();
  const listed = new Set(legalList.map((action) => engine.textOf(action)));
  return strays.filter((stray) => listed.size < listed.add(engine.textOf(stray)).size);
}

export function checkUnlisted(inspection: Inspection): void {
  const { match, spot, round } = inspection;
  const { game, isCompiled } = match.engine;
  if (spot.isOver) return;
  for (const seat of match.seats) {
    const others = spot.waiting.includes(seat) ? round.filter((play) => play.seat !== seat) : [];
    for (const action of [...straysFor(inspection, seat), ...(isCompiled ? [] : [UNKNOWN_ACTION])]) {
      const play: Play = { seat, action };
      const accepted = (call: string): Fault => {
        const message = `"${match.engine.textOf(action)}" is not listed for seat ${seat}, and ${call} accepts it.`;
        return new Fault('unlisted-action-accepted', message, { call, ...play });
      };
      if (game.validate && !game.validate(spot.state, seat, action)) throw accepted('validate');
      // A compiled game's `resolve` asks the same list as its `validate`.
      if (isCompiled) continue;
      const refusal = faultIn(() =>
        game.resolve(spot.state, inputsOf(action.free ? [play] : [...others, play])),
      );
      if (!refusal) throw accepted('resolve');
      if (refusal.kind === 'mutation') throw refusal;
    }
  }
}

/** The engine lists look-alike moves once, so one that differs only in an `omitted` argument can never be chosen. */
export const checkShadowed = guarded('actions', ({ match, spot }: Inspection): void => {
  const { internals } = match.engine;
  if (!internals) return;
  const { actionBits, names, drawsInPlay, cards } = internals.descriptor;
  // Copies of a card are alike on purpose.
  if (drawsInPlay || cards) return;
  internals.withSearch(spot.state, (search) => {
    const ruleOf = (move: number): number => move & ((1 << actionBits) - 1);
    const resultOf = (seat: Seat, move: number): number =>
      search.p.undoing(() => (search.make(seat + 1, move), search.hash()));
    for (const seat of spot.waiting) {
      const moves = search.list(seat + 1);
      if (moves.length === spot.legalLists[seat].filter(({ free }) => !free).length) continue;
      const firsts = new Map<Action, number>();
      for (const move of moves) {
        const action = internals.actionOf(spot.state, seat, move);
        const twin = firsts.get(action) ?? move;
        firsts.set(action, twin);
        if (twin === move || resultOf(seat, twin) === resultOf(seat, move)) continue;
        const rule = `actions.${names.action[ruleOf(move)]}`;
        const message = `Two actions have the same text, "${match.engine.textOf(action)}", and different effects. Show the argument of ${rule} that is "omitted".`;
        throw new Fault('duplicate-action', message, { call: 'actions', rule, seat, action });
      }
    }
  });
});
