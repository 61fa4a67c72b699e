/** Kinds of piece that have sides. */
import { entriesOf, flagOf, get, itemsOf, scalarsOf } from '../../1-parse/read/nodes.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import { badValue, nameClash } from '../../diagnostics/catalogue/check.js';
import type { Store } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { tilingOf, type Tiling } from './tiling.js';
import { constant } from '../../ir/build.js';

/** The most features that can meet one side. */
export const MOST_PARTS = 5;
const FEATURE = /^[\p{L}_]+(?:[\p{L}\p{N}_]*[\p{L}_])?\d*$/u;

export interface Tile {
  /** Clockwise from the top, each with its features from left to right as seen from the middle. */
  readonly sides: readonly (readonly string[])[];
  /** A feature that touches no side. */
  readonly middle?: string;
  readonly features: readonly string[];
  /** After so many turns by one side it looks the same again. */
  readonly period: number;
  readonly turns: boolean;
}

export interface Tiles extends Tiling {
  /** By kind from 0. */
  readonly kinds: readonly (Tile | undefined)[];
  readonly features: readonly string[];
  readonly facing: Store;
}

/** `town2` is a second town of its tile. */
export const sortOf = (feature: string): string => feature.replace(/\d+$/, '');

/** Features are alike if they are of one sort and meet the same places, whatever their numbers. */
function periodOf(sides: Tile['sides']): number {
  const looks = (turns: number): string => {
    const turned = [...sides.slice(turns), ...sides.slice(0, turns)];
    return JSON.stringify(
      turned.map((side) => side.map((feature) => [sortOf(feature), turned.flat().indexOf(feature)])),
    );
  };
  return sides.findIndex((_, i) => looks((i + 1) % sides.length) === looks(0)) + 1;
}

function featuresIn(ctx: Context, node: ScalarNode, most: number): string[] {
  const names = node.text.trim().split(/\s+/);
  if (names.length <= most && names.every((name) => FEATURE.test(name) && sortOf(name) !== 'none'))
    return names;
  const what = most === 1 ? 'one feature' : `from 1 to ${most} features, with spaces between them`;
  ctx.fail(
    badValue(
      `This must name ${what}.`,
      'Write a word such as road, or road2 for a second road of the same tile. A blank side needs a word too.',
    ),
    node.span,
  );
  return ['_'];
}

function tileOf(ctx: Context, { directions }: Tiling, node: Node): Tile | undefined {
  const written = get(node, 'sides');
  const [centre] = scalarsOf(get(node, 'middle'));
  if (centre && !written)
    ctx.fail(badValue('Only a tile has a middle.', 'Give this piece "sides".'), centre.span);
  if (!written) return undefined;
  if (itemsOf(written).length !== directions.length || scalarsOf(written).length !== directions.length)
    ctx.abandon(
      badValue(
        `A tile of this board has ${directions.length} sides.`,
        `List them in the order ${directions.join(', ')}.`,
      ),
      written.span,
    );
  const sides = scalarsOf(written).map((side) => featuresIn(ctx, side, MOST_PARTS));
  const middle = centre && featuresIn(ctx, centre, 1)[0];
  if (centre && sides.flat().includes(middle))
    ctx.fail(
      badValue(`"${middle}" meets a side already.`, 'Leave "middle" for a feature that meets none.'),
      centre.span,
    );
  const features = [...new Set([...sides.flat(), ...(middle ? [middle] : [])])];
  return { sides, middle, features, period: periodOf(sides), turns: flagOf(get(node, 'turns')) ?? false };
}

function declareField(
  ctx: Context,
  field: Pick<Store, 'name' | 'type' | 'range'>,
  values?: readonly string[],
): Store {
  const taken = ctx.spec.rules.state.find(({ name }) => name === field.name);
  if (taken) ctx.fail(nameClash(field.name, 'a field that tiles have'), taken.key.span);
  const store: Store = { ...field, slot: 0, extents: [ctx.sizeOf('cell') + 1] };
  ctx.variables.push({ store, role: 'field', dimensions: [{ axis: 'cell' }], compared: true, values });
  return store;
}

/** Whose marker stands on a tile, and on which feature. Only a game that speaks of markers has these fields. */
export function markerFields(ctx: Context, { features }: Tiles): { marker: Store; marked: Store } {
  return ctx.memo('marker fields', () => ({
    marker: declareField(ctx, { name: 'marker', type: 'seat' }),
    marked: declareField(ctx, { name: 'marked', type: 'symbol' }, features),
  }));
}

export function declareTiles(ctx: Context): Tiles | undefined {
  const pieces = entriesOf(get(ctx.spec.root, 'pieces')).map(({ value }) => value);
  const first = pieces.map((node) => get(node, 'sides') ?? get(node, 'middle')).find(Boolean);
  if (!first) return undefined;
  const tiling =
    tilingOf(ctx) ??
    ctx.abandon(
      badValue(
        'Tiles need a board of squares or hexagons.',
        'Use a grid or a hex board of at least two rows and columns.',
      ),
      first.span,
    );
  const kinds = pieces.map((node) => tileOf(ctx, tiling, node));
  const features = [...new Set(kinds.flatMap((tile) => tile?.features ?? []))];
  for (const feature of features) for (const name of [sortOf(feature), feature]) ctx.intern('symbol', name);
  const last = tiling.directions.length - 1;
  const facing = declareField(ctx, { name: 'facing', type: 'number', range: [0, last] });
  ctx.variables.at(-1)!.limits = [constant(0), constant(last)];
  const tiles = { ...tiling, kinds, features, facing };
  // Stacks set room aside for every field before any rule is read.
  if (get(ctx.spec.root, 'stacks')) markerFields(ctx, tiles);
  return tiles;
}
