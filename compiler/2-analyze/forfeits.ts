/** Seats that give the game up while others play on. Where that cannot happen, none of this leaves a trace in the rules. */
import { FALSE, filter, not, read } from '../ir/build.js';
import type { Expr, Store } from '../ir/nodes.js';
import type { Node } from '../1-parse/read/tree.js';
import type { Context } from './context.js';
import { builtinVariable, eliminatedVariable } from './declare/state.js';
import { get } from '../1-parse/read/nodes.js';

const PROSE = ['about', 'refuse', 'reason', 'prompt', 'label'];

/** Whether a rule calls a built-in effect. It is read off the text, as the rules checked before that one need to know. */
function isCalled({ spec }: Context, effect: string): boolean {
  const call = new RegExp(`(?<![\\p{L}\\p{N}_.])${effect}\\s*\\(`, 'u');
  const isShadowed = spec.rules.define.some(({ bare, module }) => bare === effect && module === undefined);
  const calls = (node: Node | undefined): boolean => {
    if (node?.kind === 'list') return node.items.some(calls);
    if (node?.kind === 'map')
      return [...node.entries].some(([key, { value }]) => !PROSE.includes(key) && calls(value));
    return (
      node?.kind === 'scalar' && call.test(node.text) && (!isShadowed || node.span.file.module !== undefined)
    );
  };
  const rules = Object.values(spec.rules).flatMap((section) => section.map(({ value }) => value));
  return [...rules, get(spec.root, 'phases'), get(spec.root, 'setup')].some(calls);
}

/** By seat, whether it has forfeited. With two seats a forfeit ends the game, so there is no such variable. */
export function forfeitedVariable(ctx: Context): Store | undefined {
  return ctx.memo('forfeited', () => {
    if (Math.max(...ctx.seatCounts) <= 2 || !isCalled(ctx, 'forfeit')) return undefined;
    // A seat that the rules eliminate may still win, as when it is the first to go out.
    return isCalled(ctx, 'eliminate')
      ? builtinVariable(ctx, 'forfeited', 'boolean', ['seat'])
      : eliminatedVariable(ctx);
  });
}

export function hasForfeited(ctx: Context, seat: Expr): Expr {
  const store = forfeitedVariable(ctx);
  return store ? read(store, seat) : FALSE;
}

export function withoutForfeited(ctx: Context, seats: Expr): Expr {
  return forfeitedVariable(ctx) ? filter(seats, (seat) => not(hasForfeited(ctx, seat)), 'seat') : seats;
}

/** Narrows a set if it is the whole table, so that no rule waits for a seat that has forfeited or picks it as the best. */
export function stillSeated(ctx: Context, set: Expr): Expr {
  const isTable = set.op === 'range' && typeof set.type === 'object' && set.type.of === 'seat';
  return isTable ? withoutForfeited(ctx, set) : set;
}
