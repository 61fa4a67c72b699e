/** The pieces that have left the board, counted against those of the start. */
import type { Seat } from '../../runtime/index.js';
import { caption, centred, group, row, within, type Block } from './blocks.js';
import { PAGES } from './colours.js';
import { isHidden, leavesOf, own } from './data.js';
import { describePiece, drawBoxed } from './pieces.js';
import type { Stage } from './stage.js';
import { piecesOf } from './piece-stacks.js';
import { anchorAt } from './shapes.js';

const SIZE = 30;
const MOST_IN_A_ROW = 2;

/** By kind. A seat that has more of a kind than it began with has promoted its commonest piece. */
function lostBy({ seating, view, presentation }: Stage, seat: Seat): [kind: string, count: number][] {
  const { masks } = presentation;
  if (masks) {
    const counts = leavesOf(view.variables[masks.fallen], 2).filter(
      ({ keys, value }) => keys[0] === String(seat) && value,
    );
    return counts.map(({ keys, value }) => [keys[1], Number(value)]);
  }
  const army = seating.armies?.[seat] ?? {};
  const missing = new Map(Object.entries(army));
  for (const piece of Object.entries(view.board).flatMap(([cell, top]) =>
    top && !isHidden(top) && (anchorAt(presentation, view, cell) ?? cell) === cell ? piecesOf(top) : [],
  ))
    if (piece.owner === seat && typeof piece.kind === 'string')
      missing.set(piece.kind, (missing.get(piece.kind) ?? 0) - 1);
  const promoted = [...missing.values()].reduce((sum, count) => sum + Math.max(0, -count), 0);
  const [commonest] = Object.keys(army).sort((a, b) => (own(army, b) ?? 0) - (own(army, a) ?? 0));
  return [...missing]
    .map(([kind, count]): [string, number] => [kind, kind === commonest ? count - promoted : count])
    .filter(([, count]) => count > 0);
}

/** With two seats each shows what it has taken, and with more what it has lost. */
export function capturedBlock(stage: Stage, seat: Seat, width: number): Block[] {
  const isDuel = stage.view.names.length === 2;
  const owner = isDuel ? 1 - seat : seat;
  const lost = lostBy(stage, owner);
  if (lost.length === 0) return [];
  const { panel, text } = PAGES.light;
  const heaps = lost.map(([kind, count]) => {
    const drawn = drawBoxed(stage, { kind, owner }, SIZE);
    // Its data would pass it off as a piece on the board.
    const piece = centred(
      SIZE,
      SIZE,
      drawn.type === 'group' ? [{ ...drawn, data: undefined, label: undefined }] : [drawn],
    );
    return count > MOST_IN_A_ROW
      ? row([piece, caption(String(count), text)], 0)
      : row(Array<Block>(count).fill(piece), -SIZE * 0.55);
  });
  const line = row([...(isDuel ? [] : [caption('Lost', text)]), ...heaps], 2);
  // The pale patch keeps dark pieces from being lost on a dark page.
  const patch = {
    type: 'box',
    at: { x: line.w / 2, y: SIZE / 2 },
    w: line.w + 6,
    h: SIZE + 2,
    radius: 6,
    fill: panel,
  } as const;
  const said = lost.map(([kind, count]) => `${describePiece(stage, { kind, owner })} ${count}`).join(', ');
  const items = [
    group([patch, ...line.items], {
      label: `${isDuel ? 'Captured' : 'Lost'}: ${said}`,
      data: { captured: owner },
    }),
  ];
  return [within({ ...line, items }, width)];
}
