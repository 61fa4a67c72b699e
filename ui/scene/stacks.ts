/** Heaps on a cell, drawn about its centre. */
import { polar, type Seat } from '../../runtime/index.js';
import { group } from './blocks.js';
import { mix, PAPER, PRINT, tintOf } from './colours.js';
import { drawDie } from './dice.js';
import { boundsOf, distance, minus, ORIGIN, plus, times, unit } from './geometry.js';
import type { Heap } from './heaps.js';
import { badge, drawCounter } from './pieces.js';
import type { Site } from './plot.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { spikeOf } from './surface.js';
import { words } from './text.js';

const SEED_COLOURS = ['#f4ecd8', '#e6d7b5', '#faf5e8', '#dccaa2'];
const MOST_SEEDS = 24;
const MOST_LAYERS = 4;
const ALONG_A_SPIKE = 5;
/** In turns. Stepping round by it spreads points evenly, as in a sunflower. */
const GOLDEN_ANGLE = 0.381966;

const textOf = ({ count }: Heap): string => String(count ?? '?');

function drawSeeds({ surface }: Stage, heap: Heap, site: Site, radius: number): Item[] {
  const { top, bottom } = boundsOf(site.outline ?? [site.centre]);
  const tall = Math.max(1, (bottom - top) / 2 / site.radius);
  const shown = Math.min(heap.count ?? 0, Math.floor(MOST_SEEDS * tall));
  const spread = Math.min(0.26, 0.6 / Math.sqrt(shown / tall));
  const seeds = Array.from({ length: Math.max(0, shown) }, (_, i): Item => {
    const { x, y } = polar(
      ORIGIN,
      (radius * spread * Math.sqrt(shown > 1 ? i + 0.5 : 0)) / Math.sqrt(tall),
      i * GOLDEN_ANGLE,
    );
    const fill = SEED_COLOURS[i % SEED_COLOURS.length];
    return {
      type: 'circle',
      at: { x, y: y * tall - radius * 0.12 },
      radius: radius * (shown > 12 * tall ? 0.16 : 0.2),
      fill,
      stroke: mix(surface.line, fill, 0.2),
      width: radius * 0.03,
    };
  });
  return [
    ...seeds,
    badge(textOf(heap), { x: 0, y: radius * (tall - 0.24) }, Math.min(22, radius * 0.62), surface.line),
  ];
}

function drawAlongSpike(stage: Stage, heap: Heap, site: Site, skipped: number): Item[] {
  const { foot, tip } = spikeOf(site.outline ?? []);
  const size = Math.min(site.radius * 2.1, distance(foot, tip) / (ALONG_A_SPIKE - 0.5));
  const shown = Math.max(1, Math.min(heap.count ?? 1, ALONG_A_SPIKE - skipped));
  return Array.from({ length: shown }, (_, i) => {
    const at = plus(
      minus(foot, site.centre),
      times(unit(minus(tip, foot)), (skipped + i + 0.5) * size * 0.9),
    );
    const count =
      i === shown - 1 && heap.count !== shown
        ? [badge(textOf(heap), ORIGIN, size * 0.42, stage.colourOf(heap.seat))]
        : [];
    return group([...drawCounter(stage, heap.seat, size, heap.plan.art), ...count], { at });
  });
}

function drawStack(stage: Stage, heap: Heap, seat: Seat | undefined, radius: number): Item[] {
  const count = heap.count ?? 1;
  const isDice = heap.plan.style === 'dice';
  const layers = Math.max(1, Math.min(count, MOST_LAYERS));
  const size = radius * (isDice ? 1 : layers > 1 ? 1.6 : 1.8);
  const colour = stage.colourOf(seat);
  const items: Item[] = Array.from({ length: layers }, (_, layer) => {
    const at = { x: 0, y: ((layers - 1) / 2 - layer) * radius * 0.13 };
    if (isDice) return group(drawDie(count, size, colour), { at });
    return group(drawCounter(stage, seat, size, heap.plan.art), { at });
  });
  if (heap.count === 1 || isDice) return items;
  if (seat !== undefined)
    return [
      ...items,
      badge(textOf(heap), { x: radius * 0.55, y: radius * 0.55 }, Math.max(11, radius * 0.55), PAPER),
    ];
  const top = { x: 0, y: (1 - layers) * radius * 0.065 };
  return [
    ...items,
    words(textOf(heap), top, radius * 0.75, heap.plan.art ? PRINT : tintOf(colour).ink, { bold: true }),
  ];
}

/** Numbers side by side, each in its seat's colour. */
function drawFigures(stage: Stage, heaps: readonly Heap[], { radius }: Site, isCrowded: boolean): Item[] {
  const pitch = Math.min(radius * 0.85, (radius * 2) / heaps.length);
  return heaps.map((heap, i) => {
    const at = { x: (i - (heaps.length - 1) / 2) * pitch, y: isCrowded ? radius * 0.74 : 0 };
    const fill = heap.seat === undefined ? PAPER : stage.colourOf(heap.seat);
    const data = { variable: heap.plan.name, owner: heap.seat, count: heap.count ?? undefined };
    return group([badge(textOf(heap), at, pitch * 0.48, fill)], { data });
  });
}

/** Several heaps share the cell. With `isCrowded` they keep to its foot, clear of a piece or of words. */
export function drawHeaps(
  stage: Stage,
  heaps: readonly Heap[],
  site: Site,
  owner: Seat | undefined,
  isCrowded: boolean,
): Item[] {
  const figures = heaps.filter(({ plan }) => plan.style === 'figure');
  if (figures.length > 0) {
    const others = heaps.filter((heap) => !figures.includes(heap));
    return [
      ...drawHeaps(stage, others, site, owner, isCrowded),
      ...drawFigures(stage, figures, site, isCrowded || others.length > 0),
    ];
  }
  const sown = heaps.find(({ plan }) => plan.style === 'seeds');
  if (sown && !isCrowded) {
    const data = { variable: sown.plan.name, count: sown.count ?? undefined };
    const others = heaps.filter((heap) => heap !== sown);
    return [
      group(drawSeeds(stage, sown, site, site.radius), { data }),
      ...drawHeaps(stage, others, site, owner, true),
    ];
  }
  const radius = site.radius * (isCrowded ? 0.48 : heaps.length === 1 ? 1 : heaps.length < 5 ? 0.56 : 0.42);
  return heaps.map((heap, i) => {
    const data = { variable: heap.plan.name, owner: heap.seat, count: heap.count ?? undefined };
    if (site.shape === 'spike') return group(drawAlongSpike(stage, heap, site, Math.min(i * 3, 4)), { data });
    const reach = heaps.length > 1 || isCrowded ? site.radius * 1.1 - radius : 0;
    const at = polar(ORIGIN, reach, 0.125 + i / (isCrowded ? Math.max(4, heaps.length) : heaps.length));
    const seat = heap.seat ?? (heap.plan.isSet ? undefined : owner);
    return group(heap.count === 0 ? [] : drawStack(stage, heap, seat, radius), { at, data });
  });
}
