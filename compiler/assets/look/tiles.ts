/** How each sort of feature is drawn, guessed from the tiles where the look is silent. */
import { NAMED_COLOURS, type FeaturePlan, type Presentation } from '../../../ui/index.js';
import { get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';
import { sortOf, type Tile } from '../../2-analyze/tiles/declare.js';
import { mainValue, scalarAt, type Look } from './look.js';

/** Words that say how they look. */
const USUAL: readonly (readonly [RegExp, FeaturePlan['style'], string])[] = [
  [/^(field|grass|meadow|farm|land|plain|pasture)s?$/, 'ground', '#9cc068'],
  [/^(wall|rock|earth)s?$/, 'ground', '#857463'],
  [/^(blank|bare|nothing|ground|_)$/, 'ground', '#e8dcc0'],
  [/^(sea|ocean|water)s?$/, 'ground', '#6db0dc'],
  [/^(road|path|lane|street|track|rail|corridor|passage|tunnel|pipe|wire|line)s?$/, 'line', '#f7f1e1'],
  [/^(river|stream|canal)s?$/, 'line', '#58a8e0'],
  [/^(town|city|cities|village|castle)s?$/, 'area', '#cf9159'],
  [/^(forest|wood)s?$/, 'area', '#3c7d48'],
  [/^(lake|pond)s?$/, 'area', '#58a8e0'],
];
const SPARE_COLOURS = ['red', 'blue', 'yellow', 'green', 'purple', 'orange', 'teal', 'pink', 'brown', 'grey'];
const BARE = { light: '#e8dcc0', dark: '#4a4f58' };

/** A sort that always joins two places of a tile is a line. */
function usualStyle(tiles: readonly Tile[], sort: string): FeaturePlan['style'] {
  const ends = tiles.flatMap(({ sides, features }) =>
    features
      .filter((feature) => sortOf(feature) === sort)
      .map((feature) => sides.flat().filter((other) => other === feature).length),
  );
  return ends.every((count) => count === 2) ? 'line' : 'area';
}

export function planTiles(look: Look): Pick<Presentation, 'tiles'> {
  const { ctx, gallery, root } = look;
  const sorts = [...new Set(ctx.tiles?.features.map(sortOf))];
  const entries = look.entries(get(root, 'features'), 'sort of feature', sorts);
  if (!ctx.tiles) return {};
  const tiles = ctx.tiles.kinds.filter((tile) => tile !== undefined);
  const spare = SPARE_COLOURS.filter((name) => !sorts.includes(name));
  const features = sorts.map((sort, i): [string, FeaturePlan] => {
    const node = entries.get(sort);
    const [, style = usualStyle(tiles, sort), colour] = USUAL.find(([word]) => word.test(sort)) ?? [];
    const isMiddle = tiles.some(({ middle }) => middle !== undefined && sortOf(middle) === sort);
    const art =
      gallery.named(scalarAt(node, 'art')) ??
      (isMiddle ? (gallery.suggestedBy(sort) ?? gallery.suggestedBy('house')) : undefined);
    const own = look.colour(scalarsOf(mainValue(node, 'colour')).at(0));
    const named = NAMED_COLOURS.get(sort) ?? colour ?? NAMED_COLOURS.get(spare[i % spare.length] ?? 'grey')!;
    return [
      sort,
      {
        style: (textOf(get(node, 'as')) as FeaturePlan['style'] | undefined) ?? style,
        colour: own ?? named,
        ...(art && { art }),
      },
    ];
  });
  const isAllLines = features.every(([, { style }]) => style === 'line');
  const marker = ctx.recall('marker fields') ? gallery.suggestedBy('peg') : undefined;
  const ground = isAllLines && !sorts.includes('black') ? BARE.dark : BARE.light;
  return {
    tiles: {
      firstAngle: ctx.tiles.firstAngle,
      ground,
      features: Object.fromEntries(features),
      ...(marker && { marker }),
    },
  };
}
