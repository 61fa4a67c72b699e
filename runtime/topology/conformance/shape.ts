/** What a topology must be before anything can be compiled on it. A plugin's is checked by no type checker. */
import { quoted } from '../../errors.js';
import { MAX_CELLS, NO_CELL, type FrameKind, type Point, type Topology } from '../contract.js';
import { span } from '../lattice.js';
import { pointNamed } from '../../position/cell-numbers.js';
import { WIDEST_MARGIN } from '../growing.js';

const MEMBERS: Readonly<Record<Exclude<keyof Topology, 'leap' | 'grows'>, string>> = {
  cells: 'list',
  rows: 'list',
  directions: 'list',
  compass: 'list',
  groups: 'map',
  relativeGroups: 'map',
  step: 'function',
  reverse: 'function',
  defaultFrame: 'string',
  frame: 'function',
  regions: 'map',
  landmarks: 'map',
  coordinates: 'map',
  layout: 'map',
};

/** The cells of the patch always have numbers, which leaves fewer for the rest. */
const LARGEST_PATCH = 512;

export const FRAME_KINDS: readonly FrameKind[] = ['mirror', 'rotate'];

function sortOf(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  return typeof value === 'object' && value !== null ? 'map' : typeof value;
}

function isListOf(value: unknown, test: (item: never) => boolean): boolean {
  return Array.isArray(value) && [...(value as never[])].every(test);
}

const isCellOf =
  ({ cells }: Topology) =>
  (cell: number): boolean =>
    Number.isInteger(cell) && cell >= 0 && cell < cells.length;

/** The first thing that is wrong with it, for games of these seat counts. An exception that `passes` is thrown on. */
export function shapeFault(
  topology: Topology,
  seatCounts: readonly number[],
  passes?: (error: unknown) => boolean,
): string | undefined {
  if (sortOf(topology) !== 'map' || topology instanceof Promise)
    return `The factory must return a topology, and it returned ${topology instanceof Promise ? 'a promise' : quoted(topology)}.`;
  for (const [member, sort] of Object.entries(MEMBERS)) {
    if (sortOf(topology[member as keyof Topology]) !== sort) return `"${member}" must be a ${sort}.`;
  }
  try {
    return (
      nameFault(topology) ??
      tableFault(topology) ??
      layoutFault(topology) ??
      stepFault(topology) ??
      frameFault(topology, seatCounts) ??
      growthFault(topology)
    );
  } catch (error) {
    if (passes?.(error)) throw error;
    return `One of "step", "reverse", "leap" and "frame" failed: ${error instanceof Error ? error.message : String(error)}`;
  }
}

function nameFault({ cells, directions }: Topology): string | undefined {
  if (cells.length > MAX_CELLS) return `It has ${cells.length} cells, and the limit is ${MAX_CELLS}.`;
  for (const [member, names] of Object.entries({ cells, directions })) {
    const seen = new Set<string>();
    for (const name of names) {
      if (typeof name !== 'string' || !/^\S+$/.test(name))
        return `Each of the ${member} must be named by one word, and one is ${quoted(name)}.`;
      if (seen.has(name.toLowerCase()))
        return `Two ${member} are named ${quoted(name)}, whatever the letter case.`;
      seen.add(name.toLowerCase());
    }
  }
  return undefined;
}

function tableFault(topology: Topology): string | undefined {
  const { cells, rows, directions } = topology;
  const isCell = isCellOf(topology);
  const pictured = rows.flat().filter((cell) => cell !== null);
  const isOnceEach =
    pictured.every(isCell) && pictured.length === cells.length && new Set(pictured).size === cells.length;
  if (!isListOf(rows, Array.isArray) || !isOnceEach)
    return '"rows" must list the index of each cell once, row by row.';
  if (!FRAME_KINDS.includes(topology.defaultFrame)) return '"defaultFrame" must be mirror or rotate.';

  const areDirections = (value: unknown): boolean => isListOf(value, (name) => directions.includes(name));
  if (!areDirections(topology.compass)) return '"compass" must be a list of names from "directions".';
  const tables = [
    ['groups', 'a list of names from "directions"', areDirections],
    ['relativeGroups', 'a list of names from "directions"', areDirections],
    ['regions', 'a list of indices into "cells"', (value: unknown) => isListOf(value, isCell)],
    ['landmarks', 'an index into "cells"', (value: unknown) => isCell(value as number)],
    [
      'coordinates',
      'a whole number for each cell',
      (value: unknown) => isListOf(value, Number.isInteger) && (value as number[]).length === cells.length,
    ],
  ] as const;
  for (const [member, wanted, test] of tables) {
    const wrong = Object.entries<unknown>(topology[member]).find(([, value]) => !test(value));
    if (wrong) return `${quoted(`${member}.${wrong[0]}`)} must be ${wanted}.`;
  }
  return undefined;
}

function layoutFault({ cells, layout }: Topology): string | undefined {
  const isPoint = (point?: Point): boolean => Number.isFinite(point?.x) && Number.isFinite(point?.y);
  const isDrawn = (cell?: Topology['layout']['cells'][number]): boolean =>
    isPoint(cell?.centre) && isListOf(cell?.outline ?? [], isPoint);
  if (!isListOf(layout.cells, isDrawn) || layout.cells.length !== cells.length)
    return '"layout.cells" must give each cell a "centre", and any "outline", as { x, y } points.';
  return isListOf(layout.lines, (line) => isListOf(line, isPoint))
    ? undefined
    : '"layout.lines" must be lists of { x, y } points.';
}

/** The named directions, and one leap to stand for the rest. */
export function headingsOf(topology: Topology): string[] {
  return [...topology.directions, ...(topology.leap?.(1, 2) ?? [])];
}

function stepFault(topology: Topology): string | undefined {
  const { cells, directions } = topology;
  const isCell = isCellOf(topology);
  const isPose = (pose?: { cell: number; heading: unknown }): boolean =>
    typeof pose?.heading === 'string' && isCell(pose.cell);
  const lost = directions.find((heading) => !directions.includes(topology.reverse(heading)));
  if (lost) return `The reverse of ${quoted(lost)} must be one of "directions".`;
  for (const heading of headingsOf(topology)) {
    const from = span(cells.length).find((cell) => !isListOf(topology.step(cell, heading, false), isPose));
    if (from !== undefined)
      return `A step ${quoted(heading)} from ${quoted(cells[from])} must give a list of { cell, heading }, where each cell is an index into "cells".`;
  }
  return undefined;
}

function frameFault(topology: Topology, seatCounts: readonly number[]): string | undefined {
  const { cells, directions } = topology;
  const isCell = isCellOf(topology);
  for (const { frame, title } of framesOf(topology, seatCounts)) {
    if (typeof frame?.cell !== 'function' || typeof frame.heading !== 'function')
      return `${title} must have the functions "cell" and "heading".`;
    const cell = span(cells.length).find((it) => !isCell(frame.cell(it)) && frame.cell(it) !== NO_CELL);
    if (cell !== undefined)
      return `${title} must map ${quoted(cells[cell])} to an index into "cells", or to -1.`;
    const heading = directions.find((it) => !directions.includes(frame.heading(it)));
    if (heading) return `${title} must map ${quoted(heading)} to one of "directions".`;
  }
  return undefined;
}

export interface SeatFrame {
  readonly seat: number;
  readonly frame: ReturnType<Topology['frame']>;
  readonly title: string;
}

export function framesOf(topology: Topology, seatCounts: readonly number[]): SeatFrame[] {
  return seatCounts.flatMap((count) =>
    span(count).flatMap((seat) =>
      FRAME_KINDS.map((kind) => ({
        seat,
        frame: topology.frame(seat, count, kind),
        title: `The ${kind} frame of seat ${seat} of ${count}`,
      })),
    ),
  );
}

function growthFault(topology: Topology): string | undefined {
  const { grows, cells, directions, groups } = topology;
  if (grows === undefined) return undefined;
  if (
    !isListOf(grows.touching, (heading: string) => directions.includes(heading)) ||
    grows.touching.length === 0
  )
    return '"grows.touching" must list some of the directions.';
  if (!Number.isInteger(grows.margin) || grows.margin < 1 || grows.margin > WIDEST_MARGIN)
    return `"grows.margin" must be a whole number from 1 to ${WIDEST_MARGIN}.`;
  const points = cells.map(pointNamed);
  if (points.includes(undefined) || !['0,0', '1,0', '0,1'].every((name) => cells.includes(name)))
    return 'A board that grows names its cells x,y, and has 0,0 and 1,0 and 0,1 among them.';
  if (cells.length > LARGEST_PATCH) return `A board that grows lists at most ${LARGEST_PATCH} cells.`;
  for (const heading of new Set([...directions, ...groups.adjacent])) {
    const waysFrom = (cell: number): string[] =>
      topology
        .step(cell, heading, false)
        .map((pose) =>
          String([pose.heading, ...points[pose.cell]!.map((value, axis) => value - points[cell]![axis])]),
        );
    const ways = new Set(cells.flatMap((_, cell) => waysFrom(cell)));
    if (ways.size !== 1 || waysFrom(cells.indexOf('0,0')).length !== 1 || !directions.includes(heading))
      return `On a board that grows, ${quoted(heading)} must be a direction that adds the same to x and y from every cell, and leads on from 0,0.`;
  }
  return undefined;
}
