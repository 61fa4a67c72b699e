/** A stack of pieces on one cell. What lies under the top piece stands in a column beside it, from the bottom up. */
import type { MaskedPiece } from '../../runtime/index.js';
import { group } from './blocks.js';
import { PAPER, tintOf } from './colours.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { words } from './text.js';

/** More than this are drawn edge on. */
const MOST_DRAWN_WHOLE = 3;

/** From the bottom, with the top one last. */
export function piecesOf<P extends MaskedPiece>({ under, ...top }: P): P[] {
  return [...((under ?? []) as readonly MaskedPiece[]), top] as P[];
}

/** Each is a bar in its owner's colour, which bears its initial if the stack has several kinds and there is room. */
function edgeOn(stage: Stage, pieces: readonly MaskedPiece[], room: number): Item[] {
  const h = Math.min(room * 0.2, (room * 0.84) / pieces.length);
  const isMixed = new Set(pieces.map(({ kind }) => kind)).size > 1;
  return pieces.flatMap(({ kind, owner }, level): Item[] => {
    const plan = stage.presentation.pieces.find((it) => it.kind === kind);
    const { body, edge, ink } = tintOf(plan?.colour ?? stage.colourOf(owner));
    const at = { x: -room * 0.33, y: room * 0.42 - h * (level + 0.5) };
    const bar: Item = {
      type: 'box',
      at,
      w: room * 0.3,
      h,
      radius: h * 0.3,
      fill: body,
      stroke: edge,
      width: Math.min(1.2, h / 5),
    };
    return isMixed && h > 7
      ? [bar, words([...String(kind)][0].toUpperCase(), at, h * 0.85, ink, { bold: true })]
      : [bar];
  });
}

/** `draw` gives one piece, and `badge` the plate for the height. */
export function drawStack(
  stage: Stage,
  pieces: readonly MaskedPiece[],
  room: number,
  draw: (piece: MaskedPiece, room: number) => Item,
  badge: (text: string, at: { x: number; y: number }, size: number, fill: string) => Item,
): Item {
  const [top, under] = [pieces[pieces.length - 1], pieces.slice(0, -1)];
  // Only the whole has the data of a piece, so that it is dragged as one.
  const part = (piece: MaskedPiece, size: number, x: number, y: number): Item => {
    const drawn = draw(piece, room * size);
    return group([drawn.type === 'group' ? { ...drawn, data: undefined } : drawn], {
      at: { x: room * x, y: room * y },
    });
  };
  const isFew = under.length <= MOST_DRAWN_WHOLE;
  const size = under.length === 1 ? 0.5 : 0.4;
  const rise = under.length === 2 ? 0.34 : 0.26;
  const items = [
    ...(isFew ? [] : edgeOn(stage, pieces, room)),
    part(top, isFew ? 0.8 : 0.68, isFew ? 0.1 : 0.17, isFew ? -0.08 : 0.04),
    ...(isFew
      ? under.map((piece, level) => part(piece, size, size / 2 - 0.5, 0.47 - size / 2 - rise * level))
      : []),
    badge(String(pieces.length), { x: room * 0.32, y: -room * 0.33 }, room * 0.22, PAPER),
  ];
  return group(items, {
    data: { piece: String(top.kind), owner: top.owner ?? undefined, height: pieces.length },
  });
}
