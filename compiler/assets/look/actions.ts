import type { ActionPlan, ArgumentPlan } from '../../../ui/index.js';
import { get } from '../../1-parse/read/nodes.js';
import type { Program } from '../../ir/nodes.js';
import { scalarAt, type Look } from './look.js';
import { meaningOfArgument, zonesOfArgument } from './arguments.js';

const NONE = 'none';

export function planActions(look: Look, { descriptor }: Program): ActionPlan[] {
  const { ctx } = look;
  const names = [...new Set(descriptor.actions.map(({ name }) => name))];
  const entries = look.entries(get(look.root, 'actions'), 'action', names);
  const zones = ctx.cards.zones.filter(({ per }) => per === undefined || per === 'seat');
  const places = [...zones.map(({ name }) => name), ...ctx.names.cell];
  const variables = ctx.variables.map(({ store }) => store.name);

  return names.map((action) => {
    const said = (key: string, what: string, known: readonly string[]): Partial<ActionPlan> => {
      const node = scalarAt(entries.get(action), key);
      if (!node || !look.knows(what, node, [...known, NONE])) return {};
      return { [key]: node.text === NONE ? null : node.text };
    };
    const args = descriptor.actions
      .filter((rule) => rule.name === action)
      .flatMap((rule) => rule.args)
      .map(({ name, type, subset, tellsApart, byPlace, isPlacement }): ArgumentPlan => ({
        name,
        type,
        isSubset: subset !== undefined,
        ...(byPlace && { byPlace: true }),
        ...(tellsApart && { tellsApart }),
        ...(isPlacement && { isPlacement }),
        ...meaningOfArgument(ctx, action, name),
        ...(type === 'card' && ctx.cards.hasCopies && zonesOfArgument(ctx, action, name)),
      }));
    return {
      name: action,
      args: [...new Map(args.map((argument) => [JSON.stringify(argument), argument])).values()],
      ...said('from', 'zone or cell', places),
      ...said('to', 'zone or cell', places),
      ...said('dice', 'variable', variables),
    };
  });
}
