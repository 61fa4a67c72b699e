/** What the seats share: zones, dice and figures. */
import { caption, centred, column, flow, GAP, group, row, within, type Block } from './blocks.js';
import { isHidden, own } from './data.js';
import { diceOf, diceRoom, rolledDice } from './dice.js';
import { factsOf } from './facts.js';
import { ORIGIN } from './geometry.js';
import { describeHeap, type Heap } from './heaps.js';
import { liesOnCells, zoneNameOf, type Holding } from './holdings.js';
import { legendOf } from './legend.js';
import { describePiece, drawBoxed } from './pieces.js';
import { Piles } from './piles.js';
import { isShown } from './plot.js';
import type { Item } from './scene.js';
import { hasFaces } from './spread.js';
import { drawHeaps } from './stacks.js';
import type { Stage } from './stage.js';
import { trickBlock } from './trick.js';
import { zoneBlock } from './zones.js';
import { terrainLegend } from './terrain.js';
import { capitalised, spoken } from './text.js';
import { heldPieces } from './held-pieces.js';

const TRAY_SIZE = 56;

/** The cells that the look's layout leaves out, while they hold something or can be chosen. */
function traysOf(stage: Stage, holdings: readonly Holding[], heaps: readonly Heap[]): Block[] {
  return stage.presentation.cells
    .filter((cell) => !isShown(cell))
    .flatMap(({ name }) => {
      const found = own(stage.view.board, name);
      const piece = isHidden(found) ? undefined : found;
      const here = heaps.filter(({ cell }) => cell === name);
      const piles = new Piles(stage, holdings, name);
      const status = stage.status('cells', name) ?? piles.status;
      if (!piece && !piles.hasCards && here.length === 0 && !status) return [];
      const ring = { stroke: stage.page.accent, width: 3, dashed: status === 'target' };
      const items: Item[] = [
        {
          type: 'box',
          at: ORIGIN,
          w: TRAY_SIZE,
          h: TRAY_SIZE,
          radius: 8,
          fill: stage.surface.plain,
          ...(status && ring),
        },
        ...piles.draw(TRAY_SIZE / 2, piece ? drawBoxed(stage, piece, TRAY_SIZE) : undefined),
        ...drawHeaps(
          stage,
          here,
          { name, shape: 'tile', centre: ORIGIN, radius: TRAY_SIZE / 2 },
          undefined,
          Boolean(piece) || piles.hasCards,
        ),
      ];
      const label = [
        name,
        ...(piece ? [describePiece(stage, piece)] : []),
        ...piles.describe(),
        ...here.map((heap) => describeHeap(stage, heap)),
      ].join(', ');
      const spot = group(items, {
        label,
        spot: { id: `cell:${name}`, type: 'cell', cell: name, ...piles.spots },
        data: { cell: name, status },
      });
      return [row([caption(name, stage.page.muted), centred(TRAY_SIZE, TRAY_SIZE, [spot])], 6)];
    });
}

function sharedZones(stage: Stage, holdings: readonly Holding[], width: number): Block[] {
  const isDrawn = (holding: Holding): boolean =>
    !holding.plan.isMarket ||
    holding.cards.length > 0 ||
    stage.status('zones', zoneNameOf(holding)) !== undefined;
  const shared = holdings.filter(({ plan }) => !plan.perSeat && !liesOnCells(plan)).filter(isDrawn);
  return [...new Set(shared.map(({ plan }) => plan.row))]
    .sort((a, b) => a - b)
    .map((number) => {
      const line = shared.filter(({ plan }) => plan.row === number);
      const isNarrow = line.every(({ plan }) => plan.style === 'pile' || plan.style === 'column');
      const titleOf = ({ key, plan }: Holding): string => {
        // A pile that is named after its cards needs no label, and nor does a number.
        const isSaid =
          !Number.isNaN(Number(key)) || stage.presentation.cards.some(({ name }) => name === key);
        if (key !== undefined) return plan.perCell ? key : isSaid ? '' : capitalised(spoken(key));
        return plan.style !== 'column' && plan.style !== 'chain' && (line.length < 8 || hasFaces(stage))
          ? plan.label
          : '';
      };
      const blocks = line.map((holding) =>
        holding.plan.style === 'trick'
          ? within(trickBlock(stage, holding), width)
          : zoneBlock(stage, holding, titleOf(holding), width, false),
      );
      if (line.every(({ plan }) => plan.style === 'pile') && (hasFaces(stage) || line.length > 13))
        return flow(blocks, width, { gap: 8, lineGap: 14, across: 0.5, down: 0 });
      if (isNarrow && line.length <= 13) return within(row(blocks, GAP, 0), width);
      return flow(blocks, width, { gap: hasFaces(stage) ? 8 : 2 * GAP, lineGap: GAP, across: 0.5, down: 0 });
    });
}

export function middleBlock(
  stage: Stage,
  holdings: readonly Holding[],
  heaps: readonly Heap[],
  width: number,
): Block {
  const dice = [
    ...heldPieces(stage, undefined),
    ...diceOf(stage, undefined),
    ...rolledDice(stage),
    ...traysOf(stage, holdings, heaps),
  ];
  const { level } = stage.presentation;
  return column([
    ...(level ? [caption(`Level ${level.label}`, stage.page.text, { bold: true })] : []),
    flow([...terrainLegend(stage), ...legendOf(stage)], width, { gap: 20, lineGap: 4, across: 0.5 }),
    ...sharedZones(stage, holdings, width),
    row([diceRoom(stage), flow(dice, width, { gap: 8, across: 0.5 })], 0),
    flow(factsOf(stage, undefined, width), width, { gap: 20, lineGap: 4, across: 0.5 }),
  ]);
}
