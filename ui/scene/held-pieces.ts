/** Variables that hold a kind, drawn as a piece that waits to be placed. */
import type { Seat } from '../../runtime/index.js';
import { caption, centred, group, row, type Block } from './blocks.js';
import { ORIGIN } from './geometry.js';
import { describePiece, drawPiece } from './pieces.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { tileOf } from './tiles.js';

const SIZE = 96;

/** A seat's own, or else the shared ones, which the seat that chooses can pick. Each keeps its room while it is empty. */
export function heldPieces(stage: Stage, seat: Seat | undefined): Block[] {
  const holder = seat ?? stage.chooser;
  const drawn = new Set<string>();
  return stage
    .styled('piece')
    .filter((reading) => reading.seat === seat)
    .map(({ plan, value: kind }) => {
      const title = caption(plan.label, stage.page.muted);
      const frame = { type: 'box', at: ORIGIN, w: SIZE, h: SIZE, radius: 8 } as const;
      if (typeof kind !== 'string') {
        const fill = kind === null ? undefined : stage.surface.frame;
        return row([title, centred(SIZE, SIZE, [{ ...frame, fill, stroke: stage.page.rule, width: 1 }])], 8);
      }
      const status = holder === stage.chooser ? stage.status('kinds', kind) : undefined;
      const bare = { kind, owner: null };
      const piece = tileOf(stage, bare)
        ? { ...bare, facing: stage.facingOf(kind, holder) }
        : { kind, owner: holder };
      const ring = status && { stroke: stage.page.accent, width: 3, dashed: status === 'target' };
      const items: Item[] = [
        { ...frame, fill: stage.page.panel, ...ring },
        drawPiece(stage, piece, SIZE * 0.86),
      ];
      // The first of a kind is the one that can be pointed at, so that ids stay unique.
      const isFirst = drawn.size < drawn.add(kind).size;
      const spot = group(items, {
        ...(isFirst && { spot: { id: `held:${seat ?? ''}:${kind}`, type: 'reserve', kind, seat: holder } }),
        data: { variable: plan.name, reserve: kind, status },
        label: `${plan.label}: ${describePiece(stage, piece)}${status ? `, ${status}` : ''}`,
      });
      return row([title, centred(SIZE, SIZE, [spot])], 8);
    });
}
