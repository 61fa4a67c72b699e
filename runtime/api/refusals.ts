import { FREE_TIER } from '../rules.js';
import type { Action, Seat } from '../contract.js';
import { quoted } from '../errors.js';
import {
  declarationOf,
  findInput,
  formatAction,
  givenArguments,
  isActionLike,
  type LegalActions,
} from './actions.js';
import { withoutSecrets } from '../hidden/without-secrets.js';
import { choices } from './wording.js';
import type { StateCache } from '../state/state-cache.js';

export const NOT_ALLOWED = 'The rules do not allow that now.';
export const GAME_OVER = 'The game is over.';
const NOT_YOUR_TURN = 'It is not your turn.';

/** Why an input is refused, or null if it is legal. */
export function refusalOf(cache: StateCache, seat: Seat, input: unknown): string | null {
  return cache.legal.moveOf(seat, input) === undefined ? reasonAgainst(cache, seat, input) : null;
}

/** Why a seat can take no ordinary action at all, if that is so. */
export function reasonToWait({ search }: StateCache, seat: Seat): string | undefined {
  if (search.isOver()) return GAME_OVER;
  return search.mayAct(seat + 1) ? undefined : NOT_YOUR_TURN;
}

/** Explains an input that is known to be illegal. */
export function reasonAgainst(cache: StateCache, seat: Seat, input: unknown): string {
  return withoutSecrets(cache, seat, () => reasonHere(cache, seat, input)) ?? NOT_ALLOWED;
}

function reasonHere(cache: StateCache, seat: Seat, input: unknown): string {
  const { descriptor } = cache.model;
  const rules = isActionLike(input) ? descriptor.actions.filter(({ name }) => name === input.name) : [];
  const wait = reasonToWait(cache, seat);
  if (wait === GAME_OVER || (wait && !rules.some(({ free }) => free))) return wait;
  if (!isActionLike(input)) return 'An action is an object with a name and args.';
  if (rules.length === 0) return `There is no action named ${quoted(input.name)}. ${available(cache, seat)}`;
  const declared = declarationOf(descriptor, input);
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
  return reasonAgainstPseudoLegal(cache, seat, input) ?? refusal ?? notOffered(cache, seat, input);
}

/** The pseudo-legal actions, in one list for each tier, with the free actions last. */
export function pseudoLegalActions(cache: StateCache, seat: Seat): LegalActions[] {
  const { p, search, model } = cache;
  const tiers = Array.from(
    { length: search.mayAct(seat + 1) ? model.descriptor.tiers : 0 },
    (_, tier) => tier,
  );
  return [...tiers, FREE_TIER].map((tier) => {
    const start = p.moves.size;
    p.refresh();
    model.rules.listPseudoLegal(seat + 1, tier);
    p.moves.items.subarray(start, p.moves.size).sort();
    const legalList = cache.actions.legalActionsOf(seat + 1, p.moves.items, start, p.moves.size);
    p.moves.size = start;
    return legalList;
  });
}

export function available(cache: StateCache, seat: Seat): string {
  const names = [...new Set(cache.legal.offered(seat).map(({ name }) => name))];
  return names.length === 0 ? 'You have nothing to do now.' : `You can choose ${choices(names)}.`;
}

function reasonAgainstPseudoLegal(cache: StateCache, seat: Seat, input: Action): string | undefined {
  const legalLists = pseudoLegalActions(cache, seat);
  const tier = legalLists.findIndex((legalList) => findInput(legalList, input) >= 0);
  if (tier < 0) return undefined;
  const move = legalLists[tier].moves[findInput(legalLists[tier], input)];
  const refusal = cache.search.refusalOf(seat + 1, move);
  if (refusal !== 0) return cache.model.descriptor.refusals[refusal - 1];
  const legal = cache.legal.of(seat).moves;
  if (legal.length === 0) return undefined;
  if (legalLists.findIndex(({ moves }) => moves.includes(legal[0])) >= tier) {
    return 'The rules make you choose an action that achieves more this turn.';
  }
  const hides = legal.map((other) => cache.actions.infoOf(other).hides).find((text) => text !== undefined);
  return hides ?? `Another action comes first, such as ${textOf(cache, cache.legal.of(seat).actions[0])}.`;
}

function notOffered(cache: StateCache, seat: Seat, input: Action): string {
  const example = cache.legal.offered(seat).find(({ name }) => name === input.name);
  const mend = example ? `One that you can play is ${textOf(cache, example)}.` : available(cache, seat);
  return `You cannot play ${textOf(cache, input)} now. ${mend}`;
}

function textOf(cache: StateCache, action: Action): string {
  return quoted(formatAction(cache.model.descriptor, action));
}
