import { call, cast, constant, native, runNative, when } from '../ir/build.js';
import type { AnyNode, Expr, Statement, Store } from '../ir/nodes.js';
import { childrenOf } from '../ir/traverse.js';
import type { Context } from './context.js';
import { HELPERS } from './model.js';
import { get, textOf } from '../1-parse/read/nodes.js';
import type { Node } from '../1-parse/read/tree.js';
import { readsMaskedKind } from './masks.js';
import { leadsTo } from './reach.js';
import { BOARD_QUERIES } from '../ir/effects.js';

/** An audience is the set of seats that see something, as a bit mask. */
export const EVERYONE = constant(-1);
export const NOBODY = constant(0);

/** Whether some cells may be hidden from some seats. */
export function hasFog(ctx: Context): boolean {
  const visible = get(get(ctx.spec.root, 'cells'), 'visible');
  return visible !== undefined && textOf(visible) !== 'everyone';
}

/** Whether a `visible` is the word `others`, and no name of the spec's own. */
export function isOthers({ spec: { rules } }: Context, visible: Node | undefined): boolean {
  return (
    textOf(visible) === 'others' && ![...rules.define, ...rules.state].some(({ bare }) => bare === 'others')
  );
}

/** The cells' secret comes after the variables'. */
export function fogSecret(ctx: Context): number | undefined {
  return hasFog(ctx) ? 1 + ctx.variables.filter(({ secret }) => secret !== undefined).length : undefined;
}

export function maskSecret(ctx: Context): number {
  return (fogSecret(ctx) ?? ctx.variables.filter(({ secret }) => secret !== undefined).length) + 1;
}

/** Who sees what the piece on a cell is. */
export function kindAudience(ctx: Context, cell: Expr): Expr {
  return ctx.masks ? audience(maskSecret(ctx), [cell]) : EVERYONE;
}

export function secretOf(ctx: Context, store: Store): number | undefined {
  return ctx.variables.find((variable) => variable.store === store)?.secret;
}

/** Who sees one entry of a secret. */
export function audience(secret: number, index: readonly Expr[]): Expr {
  const [first = NOBODY, second = NOBODY] = index;
  return call(HELPERS.audience, 'number', constant(secret), cast(first, 'number'), cast(second, 'number'));
}

/** Who sees a card where it lies now. */
export function cardAudience(ctx: Context, card: Expr): Expr {
  return ctx.hasSecrets ? call(HELPERS.cardAudience, 'number', card) : EVERYONE;
}

/** Says from where in a pile the next card leaves and where it lands, which the seats know if the rules spell it out. */
export function noteCardMove(ctx: Context, notes: number): Statement[] {
  if (!ctx.hasSecrets || notes === 0) return [];
  return [when(native('recording', 'boolean'), [runNative('record', constant(-notes), EVERYONE)])];
}

/** The card of which a value is an attribute, the zone or the holder, if working that out again changes nothing. */
function cardDescribedBy(ctx: Context, value: Expr): Expr | undefined {
  const isProperty = value.op === 'lookup' || (value.op === 'read' && value.store === ctx.cards.places);
  if (!isProperty || value.index.length !== 1) return undefined;
  const [of] = value.index;
  if (of.type !== 'card') return cardDescribedBy(ctx, of);
  return leadsTo(ctx, [of], (node) => node.op === 'write' || node.op === 'native') ? undefined : of;
}

/** Who may be told a value. When that cannot be worked out, nobody may. */
export function audienceOf(ctx: Context, value: Expr): Expr {
  if (value.type === 'card') return cardAudience(ctx, value);
  const card = cardDescribedBy(ctx, value);
  if (card && card.op !== 'const') return cardAudience(ctx, card);
  if (!mayBeSecret(ctx, value)) return EVERYONE;
  const [kind] = value.op === 'lookup' && value.index.length === 1 ? value.index : [value];
  if (kind.op === 'kindAt' && !hasFog(ctx) && !mayBeSecret(ctx, kind.cell))
    return kindAudience(ctx, kind.cell);
  const secret =
    value.op === 'read' && !mayBeSecret(ctx, ...value.index) ? secretOf(ctx, value.store) : undefined;
  return value.op === 'read' && secret !== undefined ? audience(secret, value.index) : NOBODY;
}

/** Whether these may depend on something that not every seat sees. */
export function mayBeSecret(ctx: Context, ...nodes: readonly AnyNode[]): boolean {
  if (!ctx.hasSecrets) return false;
  const { cards } = ctx;
  const isFoggy = hasFog(ctx);
  const followed = new Set<string>();
  const visit = (node: AnyNode): boolean => {
    if (node.op === 'local') return ctx.tainted.has(node.variable);
    if (readsMaskedKind(ctx, node)) return true;
    if (isFoggy && (BOARD_QUERIES.has(node.op) || (node.op === 'read' && node.store.isBoard))) return true;
    if (
      node.op === 'binary' &&
      node.left.op === 'read' &&
      node.left.store === cards.places &&
      cards.isPublic(node.right)
    ) {
      return node.left.index.some(visit);
    }
    if (node.op === 'read') {
      if (node.store === cards.places || secretOf(ctx, node.store) !== undefined) return true;
      if (node.store === cards.piles && !cards.isPublic(node.index[0])) return true;
    }
    if (node.op === 'call' && !followed.has(node.name)) {
      followed.add(node.name);
      if (ctx.functions.get(node.name)?.body.some(visit) ?? true) return true;
    }
    return childrenOf(node).some(visit);
  };
  return nodes.some(visit);
}
