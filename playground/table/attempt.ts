/** Works out which action an illegal input was meant to be, so that the rules can say what is wrong with it. */
import {
  FREE_TIER,
  internalsOf,
  type Action,
  type ActionInfo,
  type Game,
  type GameDescriptor,
  type Search,
  type Seat,
  type State,
  type Value,
} from '../../runtime/index.js';
import type { Offer, Token } from '../../ui/index.js';

const LONGEST_TEXT = 200;

/** The moves that pass `if` and `choose`, in the tiers from `first` up to `end`. */
export function pseudoLegalMoves(
  { p, rules, descriptor }: Search,
  seat: Seat,
  first: number = FREE_TIER,
  end = descriptor.tiers,
): number[] {
  const start = p.moves.size;
  p.refresh();
  for (let tier = first; tier < end; tier++) rules.listPseudoLegal(seat + 1, tier);
  const moves = [...p.moves.items.subarray(start, p.moves.size)];
  p.moves.size = start;
  return moves;
}

/** The names and numbers in a typed move. Anything else is passed over. */
export function tokensIn({ names, actions }: GameDescriptor, text: string): Token[] {
  const words: Token[] = [
    ...actions.map(({ name }): Token => ({ sort: 'name', value: name })),
    ...(['cell', 'card', 'kind', 'symbol', 'direction'] as const).flatMap((sort) =>
      names[sort].map((value) => ({ sort, value })),
    ),
  ].sort((a, b) => String(b.value).length - String(a.value).length);
  const tokens: Token[] = [];
  for (let rest = text.slice(0, LONGEST_TEXT).toLowerCase(); rest !== '';) {
    const word = words.find(({ value }) => rest.startsWith(String(value).toLowerCase()));
    const digits = /^\d+/.exec(rest)?.[0] ?? '';
    const isWord = word !== undefined && String(word.value).length >= digits.length;
    if (isWord || digits) tokens.push(isWord ? word : { sort: 'number', value: Number(digits) });
    rest = rest.slice(isWord ? String(word.value).length : digits.length || 1);
  }
  return tokens;
}

/** Gives each token to the first free argument of its type. */
function filled({ name, args: declared }: ActionInfo, tokens: readonly Token[]): Action | undefined {
  const args: Record<string, Value | Value[]> = {};
  for (const token of tokens) {
    const takes = (type: string): boolean =>
      type === token.sort || (type === 'number' && /^\d+$/.test(String(token.value)));
    const argument = declared.find((it) => takes(it.type) && (it.subset || !Object.hasOwn(args, it.name)));
    if (!argument) return undefined;
    const value = argument.type === 'number' ? Number(token.value) : token.value;
    args[argument.name] = argument.subset ? [args[argument.name] ?? [], value].flat() : value;
  }
  return { name, args };
}

/**
 * Drops the places that no argument names. A pile stands for its number, where a legal action shows that the rules
 * name such piles by number.
 */
export function asArguments(picks: readonly Token[], offers: readonly Offer[]): Token[] {
  const split = (zone: Token['value'] | undefined): string[] =>
    /^(.+)\[(\d+)\]$/.exec(String(zone))?.slice(1) ?? [];
  return picks.flatMap((token, index): Token[] => {
    if (['tray', 'end', 'die', 'route'].includes(token.sort)) return [];
    if (token.sort !== 'zone' || index === 0) return [token];
    const [family, key] = split(token.value);
    const isNumbered = offers.some(({ args, gesture }) => {
      const [other, number] = split(gesture?.to?.value);
      return family !== undefined && other === family && Object.values(args).includes(Number(number));
    });
    if (isNumbered) return [{ sort: 'number', value: Number(key) }];
    return offers.some(({ gesture }) => gesture?.to) ? [] : [token];
  });
}

export interface Meant {
  /** It may lack its later arguments. */
  readonly action: Action;
  /** It passes `if` and `choose`, so the rule that refuses it is known. */
  readonly isPseudoLegal: boolean;
}

export function meantAction(
  game: Game,
  state: State,
  seat: Seat,
  tokens: readonly Token[],
): Meant | undefined {
  const { descriptor, withSearch, actionOf } = internalsOf(game);
  const name = tokens.find(({ sort }) => sort === 'name')?.value;
  const values = tokens.filter(({ sort }) => sort !== 'name');
  if (tokens.length === 0) return undefined;
  const rules = descriptor.actions.filter((rule) => (name === undefined ? !rule.free : rule.name === name));
  const guesses = rules.flatMap((rule) => filled(rule, values) ?? []);
  const begins = (guess: Action, action: Action): boolean =>
    guess.name === action.name &&
    Object.keys(guess.args).every((key) => String(guess.args[key]) === String(action.args[key]));
  const legal = game.actions(state, { playerId: seat });
  const proposed = withSearch(game.determinize(state, seat, 0), (search) =>
    pseudoLegalMoves(search, seat),
  ).map((move) => actionOf(state, seat, move));
  const unplayable = guesses.filter((guess) => !legal.some((action) => begins(guess, action)));
  const isWhole = (guess: Action): boolean =>
    rules.some((rule) => rule.name === guess.name && rule.args.length === Object.keys(guess.args).length);
  const likelihood = (guess: Action): number =>
    2 * Number(legal.some((action) => action.name === guess.name)) + Number(isWhole(guess));
  const offered = proposed.find((action) => unplayable.some((guess) => begins(guess, action)));
  const action = offered ?? unplayable.sort((a, b) => likelihood(b) - likelihood(a)).at(0);
  return action && { action, isPseudoLegal: offered !== undefined };
}
