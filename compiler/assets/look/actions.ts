import type { ActionPlan, ArgumentPlan } from '../../../ui/index.js';
import { get } from '../../1-parse/read/nodes.js';
import type { Program } from '../../ir/nodes.js';
import { scalarAt, type Look } from './look.js';
import { summarise } from '../../ir/effects.js';

const NONE = 'none';

export function planActions(look: Look, { descriptor }: Program): ActionPlan[] {
  const { ctx } = look;
  const names = [...new Set(descriptor.actions.map(({ name }) => name))];
  const entries = look.entries(get(look.root, 'actions'), 'action', names);
  const zones = ctx.cards.zones.filter(({ per }) => per === undefined || per === 'seat');
  const places = [...zones.map(({ name }) => name), ...ctx.names.cell];
  const variables = ctx.variables.map(({ store }) => store.name);

  const summaries = summarise(ctx.functions);
  const heights = new Set(
    ctx.checked?.actions.flatMap(({ args }) =>
      args.flatMap(({ set, variable }) =>
        set && ctx.stacks && summaries.of(set).reads.has(ctx.stacks.counts) ? variable.name : [],
      ),
    ),
  );
  return names.map((name) => {
    const said = (key: string, what: string, known: readonly string[]): Partial<ActionPlan> => {
      const node = scalarAt(entries.get(name), key);
      if (!node || !look.knows(what, node, [...known, NONE])) return {};
      return { [key]: node.text === NONE ? null : node.text };
    };
    const args = descriptor.actions
      .filter((rule) => rule.name === name)
      .flatMap((rule) => rule.args)
      .map(({ name, type, subset, tellsApart, byPlace, isPlacement }): ArgumentPlan => ({
        name,
        type,
        isSubset: subset !== undefined,
        ...(byPlace && { byPlace: true }),
        ...(tellsApart && { tellsApart }),
        ...(isPlacement && { isPlacement }),
        ...(type === 'number' && heights.has(name) && { countsPieces: true }),
      }));
    return {
      name,
      args: [...new Map(args.map((argument) => [JSON.stringify(argument), argument])).values()],
      ...said('from', 'zone or cell', places),
      ...said('to', 'zone or cell', places),
      ...said('dice', 'variable', variables),
    };
  });
}
