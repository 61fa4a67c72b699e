import { FREE_TIER } from '../blueprint.js';
import type { Action, Seat } from '../contract.js';
import { quoted } from '../errors.js';
import {
  declarationOf,
  findInput,
  formatAction,
  givenArguments,
  isActionLike,
  type Menu,
} from './actions.js';
import { withoutSecrets } from './determinize.js';
import { choices } from './wording.js';
import type { Workbench } from './workbench.js';

export const NOT_ALLOWED = 'The rules do not allow that now.';
export const GAME_OVER = 'The game is over.';
const NOT_YOUR_TURN = 'It is not your turn.';

/** Why an input is refused, or null if it is legal. */
export function validate(bench: Workbench, seat: Seat, input: unknown): string | null {
  return bench.moveOf(seat, input) === undefined ? reasonAgainst(bench, seat, input) : null;
}

/** Why a seat can take no ordinary action at all, if that is so. */
export function reasonToWait({ search }: Workbench, seat: Seat): string | undefined {
  if (search.isOver()) return GAME_OVER;
  return search.mayAct(seat + 1) ? undefined : NOT_YOUR_TURN;
}

/** Explains an input that is known to be illegal. */
export function reasonAgainst(bench: Workbench, seat: Seat, input: unknown): string {
  return withoutSecrets(bench, seat, () => reasonHere(bench, seat, input)) ?? NOT_ALLOWED;
}

function reasonHere(bench: Workbench, seat: Seat, input: unknown): string {
  const { blueprint } = bench.model;
  const rules = isActionLike(input) ? blueprint.actions.filter(({ name }) => name === input.name) : [];
  const wait = reasonToWait(bench, seat);
  if (wait === GAME_OVER || (wait && !rules.some(({ free }) => free))) return wait;
  if (!isActionLike(input)) return 'An action is an object with a name and args.';
  if (rules.length === 0) return `There is no action named ${quoted(input.name)}. ${available(bench, seat)}`;
  const declared = declarationOf(blueprint, input);
  if (!declared) {
    const names = [...new Set(rules.flatMap(({ args }) => args.map(({ name }) => name)))];
    const mend = names.length === 0 ? 'It takes no arguments.' : `Its arguments are ${names.join(', ')}.`;
    const given = givenArguments(input);
    const stray = given.find((key) => !names.includes(key)) ?? given.join(' with ');
    return `The action ${input.name} does not take ${quoted(stray)}. ${mend}`;
  }
  const given = declared.args.filter(({ name }) => givenArguments(input).includes(name));
  const notListed = given.find(({ name, subset }) => subset && !Array.isArray(input.args[name]));
  if (notListed) return `The argument ${notListed.name} of ${input.name} is a list.`;
  if (given.some(({ name, subset }) => !subset && typeof input.args[name] === 'object')) {
    return `Each argument of ${input.name} is a single name, number or boolean.`;
  }
  // Players cannot tell apart the rules that share a name, so any of them may give the reason.
  const refusal = declared.refusal ?? rules.find((rule) => rule.refusal !== undefined)?.refusal;
  return reasonAgainstProposed(bench, seat, input) ?? refusal ?? notOffered(bench, seat, input);
}

/** The moves that pass `if` and `choose`, in one menu for each tier, with the free actions last. */
export function proposals(bench: Workbench, seat: Seat): Menu[] {
  const { p, search, model } = bench;
  const tiers = Array.from(
    { length: search.mayAct(seat + 1) ? model.blueprint.tiers : 0 },
    (_, tier) => tier,
  );
  return [...tiers, FREE_TIER].map((tier) => {
    const start = p.moveCount;
    p.refresh();
    model.rules.propose(seat + 1, tier);
    p.moves.subarray(start, p.moveCount).sort();
    const menu = bench.actions.menuOf(seat + 1, p.moves, start, p.moveCount);
    p.moveCount = start;
    return menu;
  });
}

export function available(bench: Workbench, seat: Seat): string {
  const names = [...new Set(bench.offered(seat).map(({ name }) => name))];
  return names.length === 0 ? 'You have nothing to do now.' : `You can choose ${choices(names)}.`;
}

function reasonAgainstProposed(bench: Workbench, seat: Seat, input: Action): string | undefined {
  const menus = proposals(bench, seat);
  const tier = menus.findIndex((menu) => findInput(menu, input) >= 0);
  if (tier < 0) return undefined;
  const move = menus[tier].moves[findInput(menus[tier], input)];
  const refusal = bench.search.refusalOf(seat + 1, move);
  if (refusal !== 0) return bench.model.blueprint.refusals[refusal - 1];
  const legal = bench.menu(seat).moves;
  if (legal.length === 0) return undefined;
  if (menus.findIndex(({ moves }) => moves.includes(legal[0])) >= tier) {
    return 'The rules make you choose an action that achieves more this turn.';
  }
  const hides = legal.map((other) => bench.actions.infoOf(other).hides).find((text) => text !== undefined);
  return hides ?? `Another action comes first, such as ${textOf(bench, bench.menu(seat).actions[0])}.`;
}

function notOffered(bench: Workbench, seat: Seat, input: Action): string {
  const example = bench.offered(seat).find(({ name }) => name === input.name);
  const mend = example ? `One that you can play is ${textOf(bench, example)}.` : available(bench, seat);
  return `You cannot play ${textOf(bench, input)} now. ${mend}`;
}

function textOf(bench: Workbench, action: Action): string {
  return quoted(formatAction(bench.model.blueprint, action));
}
