/** How each value of a variable that is drawn as terrain looks. */
import { NAMED_COLOURS, spoken, type TerrainFace } from '../../../ui/index.js';
import { get } from '../../1-parse/read/nodes.js';
import type { Node } from '../../1-parse/read/tree.js';
import { given, mainValue, scalarAt, type Look } from './look.js';

/** For values that suggest no colour. They are mid-toned, so that pale and dark pieces both show on them. */
const GROUNDS = ['#e2a857', '#7fb2c9', '#b58cc0', '#8fbf86', '#de8f86', '#c9c27a', '#8e9bd1', '#b9a089'];

export function planTerrain(look: Look, values: readonly string[], node: Node | undefined): TerrainFace[] {
  const { gallery } = look;
  const entries = look.entries(node, 'value of this variable', values);
  let unnamed = 0;
  return values.map((value) => {
    const entry = entries.get(value);
    const usual = gallery.terrainOf(value);
    const written = mainValue(entry, 'colour');
    const colour =
      look.colour(written?.kind === 'scalar' ? written : undefined) ??
      usual?.ground ??
      NAMED_COLOURS.get(value);
    const text = scalarAt(entry, 'text')?.text;
    const art =
      gallery.named(scalarAt(entry, 'art')) ??
      (get(entry, 'text') ? undefined : gallery.suggestedBy(usual?.art ?? value));
    return {
      value,
      colour: colour ?? GROUNDS[unnamed++ % GROUNDS.length],
      ...given({ art, text: text ?? (art ? undefined : spoken(value)) }),
    };
  });
}
