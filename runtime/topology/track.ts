import {
  MAX_CELLS,
  SAME_FRAME,
  type Frame,
  type Point,
  type Topology,
  type TopologyType,
} from './contract.js';
import { square } from './drawing.js';
import { span } from './lattice.js';
import { flag, settings, whole } from './schema.js';

interface TrackConfig {
  readonly positions: number;
  readonly circuit?: boolean;
}

const LONGEST_STRAIGHT = 12;

/** Positions in a line, or in a circuit. */
export const track: TopologyType<TrackConfig> = {
  get schema() {
    return settings(['positions'], {
      positions: whole('The cells, which are named from 0.', 1, MAX_CELLS, 40),
      circuit: flag('Whether the first position follows the last. False by default.'),
    });
  },
  factory: buildTrack,
};

function buildTrack({ positions, circuit = false }: TrackConfig): Topology {
  const cells = span(positions);
  const headings = ['next', 'previous'];
  const reverse = (heading: string): string => (heading === 'next' ? 'previous' : 'next');
  const backwards: Frame = { cell: (cell) => positions - 1 - cell, heading: reverse };
  const centres = circuit ? roundRectangle(positions) : winding(positions);
  return {
    cells: cells.map(String),
    rows: [cells],
    directions: headings,
    compass: headings,
    groups: { all: headings, adjacent: headings, orthogonal: headings },
    relativeGroups: { forward: ['next'], backward: ['previous'] },
    step(from, heading) {
      const cell = from + (heading === 'next' ? 1 : -1);
      if (circuit) return [{ cell: (cell + positions) % positions, heading }];
      return cell >= 0 && cell < positions ? [{ cell, heading }] : [];
    },
    reverse,
    defaultFrame: 'rotate',
    frame(seat, seatCount, kind) {
      if (kind === 'mirror') return seat % 2 === 0 ? SAME_FRAME : backwards;
      const offset = circuit ? Math.floor((seat * positions) / seatCount) : 0;
      return { cell: (cell) => (cell + offset) % positions, heading: (heading) => heading };
    },
    regions: {},
    landmarks: { start: 0, goal: positions - 1 },
    coordinates: { place: cells },
    layout: { cells: centres.map((centre) => ({ centre, outline: square(centre) })), lines: [] },
  };
}

/** Clockwise from the bottom right corner. An odd count leaves a gap of one cell before the start. */
function roundRectangle(positions: number): Point[] {
  const half = Math.max(2, Math.ceil(positions / 2));
  const height = Math.floor(half / 2);
  const width = half - height;
  return span(positions).map((cell) => {
    const along = cell % half;
    const [x, y] = along < width ? [width - along, height] : [0, height - (along - width)];
    return cell < half ? { x, y } : { x: width - x, y: height - y };
  });
}

/** Upwards from the bottom left, to and fro. One cell turns each bend, so that only neighbours touch. */
function winding(positions: number): Point[] {
  const width = Math.max(LONGEST_STRAIGHT, Math.ceil(Math.sqrt(2 * positions)));
  return span(positions).map((cell) => {
    const row = Math.floor(cell / (width + 1));
    const along = cell % (width + 1);
    const x = Math.min(along, width - 1);
    return { x: row % 2 === 0 ? x : width - 1 - x, y: 0 - 2 * row - Number(along === width) };
  });
}
