/** What an argument stands for, as far as the set that it is chosen from shows. */
import type { ArgumentPlan } from '../../../ui/index.js';
import type { Context } from '../../2-analyze/context.js';
import type { Argument } from '../../2-analyze/model.js';
import { instancesOf } from '../../2-analyze/rules/places.js';
import { TileCode } from '../../2-analyze/tiles/code.js';
import { summarise } from '../../ir/effects.js';
import type { AnyNode, Expr, Variable } from '../../ir/nodes.js';
import { forEachNode } from '../../ir/traverse.js';

type Meaning = Pick<ArgumentPlan, 'countsPieces' | 'facingOf' | 'isFeature'>;

function meaningOf(ctx: Context, { set, variable }: Argument): Meaning {
  if (!set) return {};
  const { reads, calls } = summarise(ctx.functions).of(set);
  const tiles = TileCode.of(ctx);
  const named = new Map<Variable, Expr>();
  const resolved = (value: Expr): Expr =>
    value.op === 'local' && named.has(value.variable) ? resolved(named.get(value.variable)!) : value;
  let meaning: Meaning =
    variable.type === 'number' && ctx.stacks && reads.has(ctx.stacks.counts) ? { countsPieces: true } : {};
  const bodies = [...calls].flatMap((name) => ctx.functions.get(name)?.body ?? []);
  forEachNode([set, ...(variable.type === 'symbol' ? bodies : [])], (node: AnyNode) => {
    if (node.op === 'let') named.set(node.binds, node.value);
    if (variable.type === 'symbol' && tiles?.listsFeatures(node)) meaning = { isFeature: true };
    if (variable.type !== 'number' || !tiles?.countsFacings(node)) return;
    const kind = resolved(node.index[0]);
    if (kind.op === 'const') meaning = { facingOf: { kind: ctx.names.kind[kind.value - 1] } };
    if (kind.op === 'local') meaning = { facingOf: { argument: kind.variable.name } };
    if (kind.op === 'read') meaning = { facingOf: { variable: kind.store.name } };
  });
  return meaning;
}

/** The zones in which to point at a card that an argument names by its face. */
export function zonesOfArgument(ctx: Context, action: string, name: string): Pick<ArgumentPlan, 'zones'> {
  const entered = new Set<string>();
  const inside = (called: string): Expr[] => {
    const values: Expr[] = [];
    if (entered.size < entered.add(called).size)
      forEachNode(ctx.functions.get(called)?.body ?? [], (node: AnyNode) => {
        if (node.op === 'return' && node.value) values.push(node.value);
      });
    return values;
  };
  const instances = (ctx.checked?.actions ?? [])
    .filter(({ publicName }) => publicName === action)
    .flatMap(({ args }) => args)
    .flatMap(({ variable, set }) => (variable.name === name && set ? instancesOf(ctx, set, inside) : []));
  const resolved = (instance: Expr): Expr[] =>
    instance.op === 'call' ? inside(instance.name).flatMap(resolved) : [instance];
  const zones = instances.flatMap(resolved).flatMap((instance) => {
    const zone = ctx.cards.declarationOf(instance);
    // A seat that is worked out, as `rival` is, is seldom the chooser.
    const isOthers = zone?.per === 'seat' && instance.op === 'lookup' && instance.index[0].op !== 'local';
    return zone ? [{ name: zone.name, ...(isOthers && { isOthers }) }] : [];
  });
  return zones.length > 0 ? { zones } : {};
}

export function meaningOfArgument(ctx: Context, action: string, name: string): Meaning {
  if (!ctx.tiles && !ctx.stacks) return {};
  const args =
    ctx.checked?.actions.filter(({ publicName }) => publicName === action).flatMap((rule) => rule.args) ?? [];
  return Object.assign(
    {},
    ...args.filter(({ variable }) => variable.name === name).map((argument) => meaningOf(ctx, argument)),
  ) as Meaning;
}
