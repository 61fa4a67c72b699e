import type { Point, Seat } from '../../runtime/index.js';
import { caption, centred, flow, FULL_WIDTH, group, placed, type Block } from './blocks.js';
import { legibleOn, ON_BOARD, PAPER, tintOf } from './colours.js';
import { isHidden, own } from './data.js';
import { ORIGIN, times } from './geometry.js';
import { picture } from './pieces.js';
import type { Colour, DiePlan } from './presentation.js';
import type { Item } from './scene.js';
import type { Reading, Stage } from './stage.js';
import { fittedSize, words } from './text.js';

const DIE_SIZE = 52;
/** On a cloth with no board, the shared dice are what everybody looks at. */
const LARGE_DIE = 76;
const MOST_OF_A_FACE = 12;

/** By number, the places of its pips on a grid of three by three, counted from the top left. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568', '0234568', '01235678', '012345678'];

function sharedSize({ presentation: { cells, zones } }: Stage): number {
  return cells.length === 0 && zones.length === 0 ? LARGE_DIE : DIE_SIZE;
}

/** From -1 to 1 each way. */
export function pipsOf(value: number): Point[] | undefined {
  return PIPS[value]
    ?.match(/\d/g)
    ?.map((place) => ({ x: (Number(place) % 3) - 1, y: Math.floor(Number(place) / 3) - 1 }));
}

/** A number as pips in a square about the origin, or in figures if pips cannot show it. */
export function drawPips(value: number, size: number, fill: Colour): Item[] {
  const pips = pipsOf(value)?.map((pip): Item => ({
    type: 'circle',
    at: times(pip, size * 0.255),
    radius: size * 0.092,
    fill,
  }));
  return (
    pips ?? [
      words(String(value), ORIGIN, fittedSize(String(value), size * 0.58, size * 0.78), fill, { bold: true }),
    ]
  );
}

/** A hidden die has the value null. */
export function drawDie(value: number | null, size: number, fill = PAPER): Item[] {
  return [
    {
      type: 'box',
      at: ORIGIN,
      w: size,
      h: size,
      radius: size * 0.19,
      fill,
      stroke: tintOf(fill).edge,
      width: size * 0.03,
    },
    ...(value === null
      ? [words('?', ORIGIN, size * 0.58, legibleOn(fill), { bold: true })]
      : drawPips(value, size, legibleOn(fill))),
  ];
}

function lotsBlock(stage: Stage, { count, art, up }: NonNullable<DiePlan['lots']>, value: number): Block {
  const marked = own(up, String(value)) ?? value;
  const lots = Array.from({ length: count }, (_, i) =>
    centred(DIE_SIZE * 0.72, DIE_SIZE, [picture(stage, art[i < marked ? 1 : 0], DIE_SIZE * 0.92, PAPER)]),
  );
  return flow([...lots, caption(` ${value}`, stage.page.text, { bold: true })], FULL_WIDTH, { gap: 3 });
}

function dieBlock(stage: Stage, name: string | undefined, value: number | null, size: number): Block {
  const lots = stage.presentation.dice.find((die) => die.name === name)?.lots;
  const block =
    lots && value !== null
      ? lotsBlock(stage, lots, value)
      : centred(size, size, drawDie(value, size, value === null ? stage.page.rule : PAPER));
  const label = value === null ? 'hidden die' : `die showing ${value}`;
  return {
    ...block,
    items: [group(block.items, { label, data: { die: name ?? '', value: value ?? undefined } })],
  };
}

/** A value that is no face of its die, such as 0 before the first roll, is no die at all. */
function facesOf({ presentation }: Stage, { plan, keys, value }: Reading): (number | null)[] {
  if (isHidden(value)) return plan.style === 'pool' ? [] : [null];
  if (plan.style === 'pool')
    return Array<number>(Math.max(0, Math.min(Number(value), MOST_OF_A_FACE))).fill(Number(keys[0]));
  const faces = presentation.dice.find(({ name }) => name === plan.die)?.faces;
  return typeof value === 'number' && (faces?.includes(value) ?? value > 0) ? [value] : [];
}

/** As `Choice.dice` names it, if the chooser can point at it. */
export function dieNameOf({ chooser }: Stage, { plan, seat, keys }: Reading): string | undefined {
  const isOwn = plan.style === 'dice' && keys.length === 1 && (seat ?? chooser) === chooser;
  return isOwn ? `${plan.name}:${keys[0]}` : undefined;
}

function pointable(stage: Stage, reading: Reading, face: number | null, block: Block): Block {
  const die = dieNameOf(stage, reading);
  if (die === undefined) return block;
  const { w, h } = block;
  const status = stage.status('dice', die);
  const ring = { stroke: stage.page.accent, width: status === 'target' ? 2 : 5, dashed: status === 'target' };
  const wash = { fill: ON_BOARD.accent, opacity: status === 'selected' ? 0.35 : 0 };
  const items: Item[] = [
    placed(block, { x: -w / 2, y: -h / 2 }),
    { type: 'box', at: ORIGIN, w, h, radius: h * 0.19, ...wash },
    ...(status ? [{ type: 'box', at: ORIGIN, w: w + 3, h: h + 3, radius: h * 0.22, ...ring } as const] : []),
  ];
  const label = `${face === null ? 'hidden die' : `die showing ${face}`}${status ? `, ${status}` : ''}`;
  return centred(w, h, [
    group(items, { spot: { id: `die:${die}`, type: 'die', die }, data: { status }, label }),
  ]);
}

/** The dice of one seat, or the shared ones. */
export function diceOf(
  stage: Stage,
  seat: Seat | undefined,
  size = seat === undefined ? sharedSize(stage) : DIE_SIZE,
): Block[] {
  return stage
    .styled('dice', 'pool')
    .filter((reading) => reading.seat === seat && reading.cell === undefined)
    .flatMap((reading) =>
      facesOf(stage, reading).map((face) =>
        pointable(stage, reading, face, dieBlock(stage, reading.plan.die, face, size)),
      ),
    );
}

/** The last round's rolls, unless variables show dice already. */
export function rolledDice(stage: Stage): Block[] {
  const isShown = (reading: Reading): boolean =>
    reading.cell === undefined && facesOf(stage, reading).length > 0;
  if (stage.styled('dice', 'pool').some(isShown)) return [];
  const rolls = (stage.options.events ?? []).filter(({ type }) => type === 'roll').slice(-2 * MOST_OF_A_FACE);
  return rolls.flatMap(({ die, value }) =>
    typeof value === 'number' && typeof die === 'string'
      ? [dieBlock(stage, die, value, rolls.length > 9 ? 32 : sharedSize(stage))]
      : [],
  );
}

/** Room that is kept for dice, so that the picture does not jump when they are rolled. */
export function diceRoom(stage: Stage): Block {
  const { presentation } = stage;
  return {
    w: 0,
    h: presentation.dice.length > 0 && presentation.zones.length === 0 ? sharedSize(stage) : 0,
    items: [],
  };
}
