/** Picks an action one piece of input at a time. Whatever all the remaining ways agree on is filled in. */
import type { Action } from '../../runtime/index.js';
import type { Offer } from './offers.js';
import { bare, isSame, keyOf, type Token } from './tokens.js';

export interface Part {
  /** A subset's may come in any order. */
  readonly tokens: readonly Token[];
  /** How many of them are wanted, if not all. */
  readonly needs?: number;
  /** What else is taken for it, where nothing fits better. */
  readonly aliases?: readonly Token[];
  readonly isPointed: boolean;
  /** It is asked for even if there is no other choice, so that no tap plays more than it shows. */
  readonly isNeeded: boolean;
  readonly isSubset?: boolean;
}

/** One way to enter an action, or several that are made as one. */
export interface Way {
  /** The offer that it starts with, or those that it gathers from. */
  readonly offers: readonly Offer[];
  readonly actions: readonly Action[];
  readonly left: readonly Part[];
  /** It is never taken as finished until the player says so. */
  readonly isConfirmed: boolean;
  /** It skips the source, and gives way to any other that starts where it does. */
  readonly isShortcut?: boolean;
  /** The cells that it passes on the way. */
  readonly via?: readonly string[];
}

export interface Picking {
  readonly picked: readonly Token[];
  readonly ways: readonly Way[];
}

export interface Option {
  readonly token: Token;
  readonly isPointed: boolean;
  /** Those that it leaves open. */
  readonly ways: readonly Way[];
}

function advanced(ways: readonly Way[], token: Token): Way[] {
  return ways.flatMap((way): Way[] => {
    const [part, ...rest] = way.left;
    const index = part ? part.tokens.findIndex((other) => isSame(other, token)) : -1;
    if (index < 0) return [];
    const tokens = part.tokens.toSpliced(index, 1);
    if (part.needs === undefined)
      return [{ ...way, left: tokens.length > 0 ? [{ ...part, tokens }, ...rest] : rest }];
    const gathered = way.offers.filter(({ args }) => Object.values(args).includes(token.value)).map(bare);
    const left = part.needs > 1 ? [{ ...part, tokens, needs: part.needs - 1 }, ...rest] : rest;
    return [{ ...way, actions: [...way.actions, ...gathered], left }];
  });
}

function withAgreedParts(ways: readonly Way[]): readonly Way[] {
  const token = ways[0].left.at(0)?.tokens[0];
  const agrees = ({ left: [part] }: Way): boolean =>
    Boolean(token && part && !part.isNeeded && isSame(part.tokens[0], token));
  return token && ways.every(agrees) ? withAgreedParts(advanced(ways, token)) : ways;
}

/** Undefined if no action goes on that way. */
export function pick({ picked, ways }: Picking, token: Token): Picking | undefined {
  const left = advanced(ways, token);
  if (left.length === 0) return undefined;
  const declared = ways
    .flatMap(({ left: [part] }) => part?.tokens ?? [])
    .find((other) => isSame(other, token));
  return { picked: [...picked, declared ?? token], ways: withAgreedParts(left) };
}

/** Goes on by the first of a spot's meanings that fits, or else by the one place that the spot is taken for. */
export function pickAny(picking: Picking, meanings: readonly Token[]): Picking | undefined {
  for (const token of meanings) {
    const next = pick(picking, token);
    if (next) return next;
  }
  const meant = picking.ways.flatMap(({ left: [part] }) =>
    part?.aliases?.some((alias) => meanings.some((token) => isSame(token, alias))) ? part.tokens : [],
  );
  return new Set(meant.map(keyOf)).size === 1 ? pick(picking, meant[0]) : undefined;
}

export function optionsOf({ ways }: Picking): Option[] {
  const options = new Map<string, Option & { ways: Way[] }>();
  for (const way of ways) {
    const [part] = way.left;
    for (const token of part?.tokens ?? []) {
      const option = options.get(keyOf(token)) ?? { token, isPointed: true, ways: [] };
      if (option.ways.at(-1) !== way) option.ways.push(way);
      options.set(keyOf(token), { ...option, isPointed: option.isPointed && part.isPointed });
    }
  }
  return [...options.values()];
}

/** The ways that need no more input, though others may go on from them. */
export function completeWays({ ways }: Picking): Way[] {
  return ways.filter(({ left }) => left.length === 0);
}

/** The one way that is left, if it needs no more input. */
export function decidedWay({ ways }: Picking): Way | undefined {
  const [way, other] = ways;
  return way && !other && way.left.length === 0 && !way.isConfirmed ? way : undefined;
}

/** The picking after the only piece that can move, as in the middle of a chain of captures. */
export function withForcedSource(picking: Picking): Picking | undefined {
  if (picking.picked.length > 0) return undefined;
  const [source, ...others] = optionsOf(picking).filter(({ isPointed }) => isPointed);
  if (source?.token.sort !== 'cell' || others.length > 0) return undefined;
  const next = pick(picking, source.token);
  return next?.ways.every(({ left }) => left.at(0)?.isPointed) ? next : undefined;
}

export function replayed(start: Picking, tokens: readonly Token[]): Picking {
  return tokens.reduce((picking, token) => pick(picking, token) ?? picking, start);
}

/** Takes back a pick and all that followed, but for the other members of its subset. */
export function without(start: Picking, { picked }: Picking, index: number): Picking {
  const { argument } = picked[index];
  const isMember = (token: Token): boolean => argument !== undefined && token.argument === argument;
  return replayed(start, [...picked.slice(0, index), ...picked.slice(index + 1).filter(isMember)]);
}

/**
 * What pointing at something does, given what it may stand for. In order: it goes on with the action, takes back a
 * pick, begins another action, ends the action on a place that is taken for its end, or ends the move of the only
 * piece that can move.
 */
export function point(start: Picking, picking: Picking, meanings: readonly Token[]): Picking | undefined {
  const from = (base: Picking | undefined): Picking | undefined =>
    base && meanings.map((token) => pick(base, token)).find(Boolean);
  const index = picking.picked.findLastIndex((token) => meanings.some((other) => isSame(token, other)));
  // A card stands for its pile too, and a second tap on it never means that pile.
  if (index >= 0 && !pick(picking, picking.picked[index])) return without(start, picking, index);
  const onward = from(picking);
  if (onward) return onward;
  // Starting afresh must not play a move that the player took for the end of another, nor drop what was gathered.
  const isGathering = picking.ways.some(({ isConfirmed }) => isConfirmed);
  const afresh = picking.picked.length > 0 && !isGathering ? from(start) : undefined;
  if (afresh && !decidedWay(afresh)) return afresh;
  return (afresh ? undefined : pickAny(picking, meanings)) ?? from(withForcedSource(picking));
}
