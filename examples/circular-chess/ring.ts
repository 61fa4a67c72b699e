// A chess board cut between its middle files, with the two halves bent round to meet at both ends.
// Every square keeps its name, and a line that leaves one half carries on down the other.
import { register, type Point, type Topology } from 'rulewright/runtime';

const COMPASS = ['north', 'north_east', 'east', 'south_east', 'south', 'south_west', 'west', 'north_west'];
const VECTORS = ['0,1', '1,1', '1,0', '1,-1', '0,-1', '-1,-1', '-1,0', '-1,1'];

// Any other vector is a leap, and is its own name.
const vectorOf = (name: string): number[] => (VECTORS[COMPASS.indexOf(name)] ?? name).split(',').map(Number);
const headingOf = (x: number, y: number): string => COMPASS[VECTORS.indexOf(`${x},${y}`)] ?? `${x},${y}`;
const scaled = (name: string, x: number, y: number): string =>
  headingOf(x * vectorOf(name)[0], y * vectorOf(name)[1]);
const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

function ring({ rings, ranks }: { rings: number; ranks: number }): Topology {
  const files = 2 * rings;
  const squares = range(files * ranks).map((cell) => [cell % files, Math.floor(cell / files)]);
  const [orthogonal, diagonal] = [0, 1].map((parity) => COMPASS.filter((_, point) => point % 2 === parity));
  const pointAt = (x: number, y: number, dx: number, dy: number): Point => {
    const radius = ranks / 4 + Math.abs(x + dx - rings);
    const angle = (x < rings ? -Math.PI : Math.PI) * ((y + dy) / ranks);
    return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) };
  };
  const outlineOf = (x: number, y: number): Point[] =>
    range(10).map((i) => (i < 5 ? pointAt(x, y, 0, i / 4) : pointAt(x, y, 1, (9 - i) / 4)));
  return {
    cells: squares.map(([x, y]) => `${String.fromCharCode(97 + x)}${y + 1}`),
    rows: range(ranks).map((row) => range(files).map((x) => (ranks - 1 - row) * files + x)),
    directions: COMPASS,
    compass: COMPASS,
    groups: { all: COMPASS, orthogonal, diagonal, adjacent: orthogonal },
    relativeGroups: { forward: ['north'], forward_diagonal: ['north_west', 'north_east'] },
    step(cell, heading) {
      const [x, y] = vectorOf(heading).map((change, axis) => squares[cell][axis] + change);
      if (Math.floor(x / rings) !== Math.floor(squares[cell][0] / rings)) return [];
      const along = ((y % (2 * ranks)) + 2 * ranks) % (2 * ranks);
      if (along < ranks) return [{ cell: along * files + x, heading }];
      return [{ cell: (2 * ranks - along) * files - 1 - x, heading: scaled(heading, -1, -1) }];
    },
    reverse: (heading) => scaled(heading, -1, -1),
    leap: (a, b) => [a, -a].flatMap((x) => [b, -b].flatMap((y) => [headingOf(x, y), headingOf(y, x)])),
    defaultFrame: 'mirror',
    frame: (seat) => ({
      cell: (cell) => (seat % 2 ? (ranks - 1 - squares[cell][1]) * files + squares[cell][0] : cell),
      heading: (heading) => scaled(heading, 1, seat % 2 ? -1 : 1),
    }),
    regions: {},
    landmarks: {},
    coordinates: {
      file: squares.map(([x]) => x + 1),
      rank: squares.map(([, y]) => y + 1),
      shade: squares.map(([x, y]) => (x + y) % 2),
    },
    layout: {
      cells: squares.map(([x, y]) => ({ centre: pointAt(x, y, 0.5, 0.5), outline: outlineOf(x, y) })),
      lines: [],
    },
  };
}

register('ring', {
  factory: ring,
  schema: {
    type: 'object',
    required: ['rings', 'ranks'],
    additionalProperties: false,
    properties: {
      rings: { description: 'The files in each half.', type: 'integer', minimum: 1, maximum: 13 },
      ranks: { description: 'The squares halfway round.', type: 'integer', minimum: 2, maximum: 64 },
    },
  },
});
