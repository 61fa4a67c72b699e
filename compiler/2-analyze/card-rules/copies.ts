/** A card's bare name stands for its face, so an effect on one card may not be given it where there are several. */
import type { Span } from '../../1-parse/read/tree.js';
import { whichCopy } from '../../diagnostics/catalogue/check.js';
import { constant } from '../../ir/build.js';
import type { AnyNode, Expr, Statement } from '../../ir/nodes.js';
import { forEachNode, some } from '../../ir/traverse.js';
import type { Context } from '../context.js';
import { HELPERS } from '../model.js';

const namedAt = (ctx: Context): Map<Expr, Span> => ctx.memo('named faces', () => new Map<Expr, Span>());

export function faceNamed(ctx: Context, id: number, span: Span): Expr {
  const value = { ...constant(id, 'card') };
  const { faces } = ctx.cards;
  if (faces[id + 1] === faces[id]) namedAt(ctx).set(value, span);
  return value;
}

/** Whether a call moves or shows one of its arguments. */
export function isHandling(ctx: Context, node: AnyNode, index: number): boolean {
  return (
    node.op === 'call' &&
    index === 1 &&
    [HELPERS.moveCard, ctx.events.get('reveal')?.raise].includes(node.name)
  );
}

const unguarded = (value: Expr): Expr =>
  value.op === 'native' && value.name === 'present' ? value.args[0] : value;

export function checkNamedCopies(ctx: Context): void {
  const named = namedAt(ctx);
  if (named.size === 0) return;
  const handles = (
    body: readonly Statement[],
    isCard: (value: Expr) => boolean,
    open: Set<string>,
  ): boolean =>
    some(body, (node) => {
      if (node.op === 'declare' && isCard(unguarded(node.value)) && !open.has(`let ${node.binds.name}`))
        return handles(
          body,
          (value) => value.op === 'local' && value.variable === node.binds,
          new Set(open).add(`let ${node.binds.name}`),
        );
      if (node.op !== 'call' || node.name === ctx.recall('perform')) return false;
      const callee = ctx.functions.get(node.name);
      return node.args.some((arg, i) => {
        if (!isCard(arg) || open.has(`${node.name} ${i}`)) return false;
        if (isHandling(ctx, node, i)) return true;
        const isParameter = (value: Expr): boolean =>
          value.op === 'local' && value.variable === callee?.params[i];
        return handles(callee?.body ?? [], isParameter, open.add(`${node.name} ${i}`));
      });
    });
  for (const { body } of ctx.functions.values())
    forEachNode(body, (node) => {
      const span = node.op === 'const' ? named.get(node) : undefined;
      if (node.op === 'const' && span && handles(body, (value) => value === node, new Set()))
        ctx.fail(whichCopy(ctx.names.card[node.value - 1].split('#')[0]), span);
    });
}
