/** The key to the counters that stand for sets of cells. */
import { caption, row, type Block } from './blocks.js';
import { isList } from './data.js';
import { swatch } from './seats.js';
import type { Stage } from './stage.js';

/** A set that the view hides altogether has no entry. */
export function legendOf(stage: Stage): Block[] {
  const seen = stage.styled('counter').filter(({ value }) => isList(value));
  return [...new Set(seen.map(({ plan }) => plan))].map(({ art, label }) =>
    row([swatch(stage, undefined, art), caption(label, stage.page.muted)], 5),
  );
}
