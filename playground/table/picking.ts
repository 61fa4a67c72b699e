/**
 * Picks an action one piece of input at a time. What can be pointed at comes first, then the action's name, then its
 * other arguments, and whatever all the remaining actions agree on is filled in.
 */
import type { Action, Value, ValueType } from '../../runtime/index.js';

/** One piece of input: an argument's value, a member of a subset, or an action's name. */
export interface Token {
  readonly sort: ValueType | 'name';
  readonly value: Value;
  readonly argument?: string;
}

export interface Offer {
  readonly action: Action;
  readonly text: string;
  readonly args: readonly { readonly tokens: readonly Token[]; readonly isSubset: boolean }[];
  /** The places that it moves something from and to, where its arguments do not name them. */
  readonly gesture?: readonly Token[];
}

interface Part {
  /** A subset's may come in any order. */
  readonly tokens: readonly Token[];
  readonly isPointed: boolean;
  /** It is asked for even if there is no other choice, so that no tap plays more than it shows. */
  readonly isNeeded: boolean;
}

interface Candidate {
  readonly offer: Offer;
  readonly left: readonly Part[];
}

export interface Picking {
  readonly picked: readonly Token[];
  readonly candidates: readonly Candidate[];
}

export interface Option {
  readonly token: Token;
  readonly isPointed: boolean;
  /** The offers that it leaves open. */
  readonly offers: readonly Offer[];
}

export function keyOf({ sort, value }: Token): string {
  return `${sort} ${value}`;
}

export function isSame(a: Token, b: Token): boolean {
  return a.sort === b.sort && a.value === b.value;
}

function partsOf({ action, args, gesture = [] }: Offer, isShown: (token: Token) => boolean): Part[] {
  const cells = args.filter(({ tokens }) => tokens[0]?.sort === 'cell').length;
  const parts = args
    .filter(({ tokens }) => tokens.length > 0)
    .map(({ tokens, isSubset }): Part => {
      // A kind that follows two cells is what the piece becomes, and is no piece in hand.
      const isPointed = tokens.every(isShown) && !(tokens[0].sort === 'kind' && cells > 1);
      return { tokens, isPointed, isNeeded: isPointed || isSubset };
    });
  const named = parts.filter(({ isPointed }) => isPointed);
  const isKind = ({ tokens }: Part): number => Number(tokens[0].sort === 'kind');
  const implied = gesture
    .filter(isShown)
    .map((token, i): Part => ({ tokens: [token], isPointed: true, isNeeded: i + named.length === 0 }));
  const pointed = [...named.sort((a, b) => isKind(b) - isKind(a)), ...implied];
  const name: Part = { tokens: [{ sort: 'name', value: action.name }], isPointed: false, isNeeded: false };
  const typed = parts.filter(({ isPointed }) => !isPointed);
  // A free action is never what a tap on the board means.
  return action.free ? [name, ...pointed, ...typed] : [...pointed, name, ...typed];
}

/** `isShown` says whether the picture has a place for a token. */
export function startPicking(offers: readonly Offer[], isShown: (token: Token) => boolean): Picking {
  return { picked: [], candidates: offers.map((offer) => ({ offer, left: partsOf(offer, isShown) })) };
}

function isName({ tokens }: Part): boolean {
  return tokens[0].sort === 'name';
}

function advanced(candidates: readonly Candidate[], token: Token): Candidate[] {
  return candidates.flatMap(({ offer, left: [part, ...rest] }) => {
    const index = part ? part.tokens.findIndex((other) => isSame(other, token)) : -1;
    if (index < 0) return [];
    const tokens = part.tokens.toSpliced(index, 1);
    return [{ offer, left: tokens.length > 0 ? [{ ...part, tokens }, ...rest] : rest }];
  });
}

function withAgreedParts(candidates: readonly Candidate[]): readonly Candidate[] {
  const token = candidates[0].left.at(0)?.tokens[0];
  const agrees = ({ left: [part] }: Candidate): boolean =>
    Boolean(token && part && !part.isNeeded && isSame(part.tokens[0], token));
  return token && candidates.every(agrees) ? withAgreedParts(advanced(candidates, token)) : candidates;
}

/** Undefined if no action goes on that way. */
export function pick({ picked, candidates }: Picking, token: Token): Picking | undefined {
  const left = advanced(candidates, token);
  if (left.length === 0) return undefined;
  const declared = candidates
    .flatMap(({ left: [part] }) => part?.tokens ?? [])
    .find((other) => isSame(other, token));
  return { picked: [...picked, declared ?? token], candidates: withAgreedParts(left) };
}

export function optionsOf(picking: Picking): Option[] {
  const options = new Map<string, Option & { offers: Offer[] }>();
  const complete = completeOffers(picking);
  for (const { offer, left } of picking.candidates) {
    if (complete.includes(offer)) continue;
    for (const token of left.at(0)?.tokens ?? []) {
      const key = keyOf(token);
      const option = options.get(key) ?? { token, isPointed: true, offers: [] };
      if (option.offers.at(-1) !== offer) option.offers.push(offer);
      options.set(key, { ...option, isPointed: option.isPointed && left[0].isPointed });
    }
  }
  return [...options.values()];
}

/** The offers that need no more input, though others may go on from them. */
export function completeOffers({ picked, candidates }: Picking): Offer[] {
  return candidates
    .filter(({ left }) => left.length === 0 || (picked.length > 0 && left.length === 1 && isName(left[0])))
    .map(({ offer }) => offer);
}

/** The one offer that is left, if it needs no more input. A subset is never taken as finished until the player says so. */
export function decidedOffer(picking: Picking): Offer | undefined {
  const offer = picking.candidates.length === 1 ? completeOffers(picking).at(0) : undefined;
  return offer?.args.some(({ isSubset }) => isSubset) ? undefined : offer;
}

/** The picking after the only piece that can move, as in the middle of a chain of captures. */
export function withForcedSource(picking: Picking): Picking | undefined {
  const [source, ...others] = optionsOf(picking).filter(({ isPointed }) => isPointed);
  if (picking.picked.length > 0 || source?.token.sort !== 'cell' || others.length > 0) return undefined;
  const next = pick(picking, source.token);
  return next?.candidates.every(({ left }) => left.at(0)?.isPointed) ? next : undefined;
}

function replayed(start: Picking, tokens: readonly Token[]): Picking {
  return tokens.reduce((picking, token) => pick(picking, token) ?? picking, start);
}

/**
 * What pointing at something does, given what it may stand for. In order: it goes on with the action, takes back a
 * pick, begins another action, or ends the move of the only piece that can move.
 */
export function point(start: Picking, picking: Picking, meanings: readonly Token[]): Picking | undefined {
  const from = (base: Picking | undefined): Picking | undefined =>
    base && meanings.map((token) => pick(base, token)).find(Boolean);
  const index = picking.picked.findLastIndex((token) => meanings.some((other) => isSame(token, other)));
  const withoutIt = (): Picking => {
    const { argument } = picking.picked[index];
    const isMember = (token: Token): boolean => argument !== undefined && token.argument === argument;
    return replayed(start, [
      ...picking.picked.slice(0, index),
      ...picking.picked.slice(index + 1).filter(isMember),
    ]);
  };
  const onward = from(picking);
  if (onward || index >= 0) return onward ?? withoutIt();
  // Starting afresh must not play a move that the player took for the end of another.
  const afresh = picking.picked.length > 0 ? from(start) : undefined;
  return afresh && !decidedOffer(afresh) ? afresh : from(withForcedSource(picking));
}
