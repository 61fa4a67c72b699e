/** Masked kinds: everyone sees that such a piece is there and whose it is, and only its owner what it is. */
import { entriesOf, flagOf, get, textOf } from '../1-parse/read/nodes.js';
import type { Node } from '../1-parse/read/tree.js';
import { badValue, missingKey, overLimit } from '../diagnostics/catalogue/check.js';
import {
  and,
  binary,
  cast,
  cond,
  constant,
  equal,
  has,
  isPresent,
  kindAt,
  lookup,
  not,
  or,
  ownerAt,
  read,
  when,
  write,
} from '../ir/build.js';
import type { AnyNode, Expr, Statement, Store } from '../ir/nodes.js';
import { some } from '../ir/traverse.js';
import { LIMITS } from '../limits.js';
import { tabulate } from './board.js';
import type { Context } from './context.js';
import { builtinVariable } from './declare/state.js';
import { fixedNumber } from './expression.js';
import type { Ray } from './model.js';
import { applyRay, walkOf } from './walks.js';
import { hasFog } from './secrecy.js';

export interface Masks {
  /** In the order of the bits of `ruledOut`. */
  readonly kinds: readonly number[];
  /** Fields of a piece: whether everyone has been shown it, and the kinds that could not have moved as it did. */
  readonly unmasked: Store;
  readonly ruledOut: Store;
  /** By owner and kind, the unmasked pieces that have left the board. The first seat's row has those of no owner too. */
  readonly fallen: Store;
}

const kindNodes = ({ spec }: Context): Node[] =>
  entriesOf(get(spec.root, 'pieces')).map(({ value }) => value);

function declareField(
  ctx: Context,
  wanted: string,
  type: 'boolean' | 'number',
  range?: [number, number],
): Store {
  let name = wanted;
  while (ctx.variables.some(({ store }) => store.name === name)) name += '_';
  const store: Store = { name, type, slot: 0, extents: [ctx.sizeOf('cell') + 1], ...(range && { range }) };
  ctx.variables.push({ store, role: 'field', dimensions: [{ axis: 'cell' }], compared: true });
  return store;
}

export function declareMasks(ctx: Context): Masks | undefined {
  const nodes = kindNodes(ctx);
  const kinds = nodes.flatMap((node, i) => (flagOf(get(node, 'masked')) ? i + 1 : []));
  if (kinds.length === 0) return undefined;
  const { root } = ctx.spec;
  const first = get(nodes[kinds[0] - 1], 'masked')!.span;
  if (kinds.length > LIMITS.maskedKinds)
    ctx.abandon(overLimit('The number of masked kinds', LIMITS.maskedKinds, 'Mask fewer.'), first);
  if (ctx.stacks || flagOf(get(get(root, 'topology'), 'grows'))) {
    const mend = 'Keep what the piece is in a field with "visible" instead.';
    ctx.abandon(
      badValue('A kind cannot be masked in a game with stacks, or on a board that grows.', mend),
      first,
    );
  }
  if (hasFog(ctx) && nodes.some((node) => get(node, 'shape') ?? get(node, 'length')))
    ctx.fail(
      badValue('Dark cells cannot hide both masked kinds and shapes.', 'Remove one of the three.'),
      first,
    );
  for (const kind of kinds) {
    const { name, span } = ctx.kinds[kind - 1];
    const outline = ['shape', 'length', 'sides'].find((key) => get(nodes[kind - 1], key));
    if (outline)
      ctx.fail(
        badValue(
          `A masked kind cannot have "${outline}", which would show what it is.`,
          'Remove one of them.',
        ),
        span,
      );
    if (!get(nodes[kind - 1], 'count'))
      ctx.fail(
        missingKey(`The masked kind "${name}"`, 'a "count" of how many each seat has, or "any"', 'count: 8'),
        span,
      );
  }
  const fallen = builtinVariable(ctx, 'fallen', 'number', ['seat', 'kind']);
  return {
    kinds,
    unmasked: declareField(ctx, 'unmasked', 'boolean'),
    ruledOut: declareField(ctx, 'ruled_out', 'number', [0, 2 ** kinds.length - 1]),
    fallen,
  };
}

/** By kind from 0, how many each seat has, if the spec says. */
export function countsOf(ctx: Context): (number | undefined)[] {
  return ctx.memo('kind counts', () =>
    kindNodes(ctx).map((kind) => {
      const node = get(kind, 'count');
      const count = textOf(node) === 'any' ? undefined : fixedNumber(ctx, node, 'A count');
      if (node && count !== undefined && (count < 0 || count > LIMITS.cells))
        ctx.fail(badValue(`There cannot be ${count} of a kind.`, `Give 0 to ${LIMITS.cells}.`), node.span);
      return count;
    }),
  );
}

/** The bit of `ruledOut` for the kind on a cell, or 0 if that is not masked. */
function bitAt(ctx: Context, { kinds }: Masks, cell: Expr): Expr {
  const table = ctx.memo('mask bits', () =>
    tabulate('mask_bit', [ctx.names.kind.length + 1], (kind) =>
      kinds.includes(kind) ? 2 ** kinds.indexOf(kind) : 0,
    ),
  );
  return lookup(table, 'number', kindAt(cell));
}

export function isMaskedAt(ctx: Context, masks: Masks, cell: Expr): Expr {
  return and(isPresent(bitAt(ctx, masks, cell)), not(read(masks.unmasked, cell)));
}

export function seesKind(ctx: Context, masks: Masks, viewer: Expr, cell: Expr): Expr {
  return or(not(isMaskedAt(ctx, masks, cell)), equal(ownerAt(cell), viewer));
}

/** Counts a piece that is about to leave the board, if everyone knows what it was. */
export function noteFall(ctx: Context, cell: Expr): Statement[] {
  const { masks } = ctx;
  if (!masks) return [];
  const row = [cond(isPresent(ownerAt(cell)), ownerAt(cell), constant(1, 'seat')), kindAt(cell)];
  const isKnown = and(isPresent(bitAt(ctx, masks, cell)), read(masks.unmasked, cell));
  return [when(isKnown, [write(masks.fallen, row, binary('+', read(masks.fallen, ...row), constant(1)))])];
}

/** Whether a node depends on what kind of piece stands somewhere, where that may be masked. */
export function readsMaskedKind({ masks }: Context, node: AnyNode): boolean {
  if (!masks) return false;
  if (node.op !== 'is') return node.op === 'kindAt';
  return (node.kinds ?? []).some((kind) => kind.op !== 'const' || masks.kinds.includes(kind.value));
}

function textIn(node: Node | undefined): unknown {
  if (node?.kind === 'list') return node.items.map(textIn);
  return node?.kind === 'map'
    ? entriesOf(node).map(({ key, value }) => [key.text, textIn(value)])
    : textOf(node);
}

/** Before a masked piece moves by a ray, rules out the kinds that have no such move among `rays`. */
export function noteMove(ctx: Context, rays: readonly Ray[], me: Expr, from: Expr, to: Expr): Statement[] {
  const { masks } = ctx;
  if (!masks) return [];
  const groups = new Map<string, { kind: number; bits: number }>();
  const readsKind = (ray: Ray): boolean =>
    some(
      [ray.path, ray.origin, ray.landing],
      (node) => node.op === 'call' || node.op === 'kindAt' || readsMaskedKind(ctx, node),
    );
  const raysOf = (kind: number): Ray[] => rays.filter((ray) => ray.kind === kind);
  // Kinds whose moves are written alike are tested as one.
  masks.kinds.forEach((kind, i) => {
    const text = JSON.stringify(textIn(ctx.kinds[kind - 1].moves) ?? null);
    const key = /\bpiece\b/.test(text) || raysOf(kind).some(readsKind) ? String(kind) : text;
    groups.set(key, { kind, bits: (groups.get(key)?.bits ?? 0) + 2 ** i });
  });
  const tests = [...groups.values()].map(({ kind, bits }) => {
    const reaches = (ray: Ray): Expr =>
      and(
        applyRay(ray, ray.origin, me, from),
        has(walkOf(ctx, ray, me, from), to),
        applyRay(ray, ray.landing, me, from, to),
      );
    const code = binary('|', constant(kind << ctx.ownerBits), cast(ownerAt(from), 'number'));
    const value = or(...raysOf(kind).map(reaches));
    const could: Expr = raysOf(kind).some(readsKind)
      ? { op: 'suppose', type: 'boolean', effects: [write(ctx.board.store, [from], code)], value }
      : value;
    const settled = binary('|', read(masks.ruledOut, from), bitAt(ctx, masks, from));
    return when(and(equal(binary('&', settled, constant(bits)), constant(0)), not(could)), [
      write(masks.ruledOut, [from], binary('|', read(masks.ruledOut, from), constant(bits))),
    ]);
  });
  return [when(isMaskedAt(ctx, masks, from), tests)];
}
