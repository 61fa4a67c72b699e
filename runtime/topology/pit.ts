import { SAME_FRAME, type Point, type Topology, type TopologyType } from './contract.js';

interface PitConfig {
  readonly cols: number;
  readonly rows?: 2 | 4;
  readonly stores?: boolean;
}

const REVERSE: Record<string, string> = { next: 'previous', previous: 'next', opposite: 'opposite' };

/** Mancala boards. With two rows there is one circuit through both sides, and with four each seat has its own. */
export const pit: TopologyType<PitConfig> = {
  schema: {
    type: 'object',
    required: ['cols'],
    additionalProperties: false,
    properties: {
      cols: { description: 'Pits in a row.', type: 'integer', minimum: 1, maximum: 128, examples: [6] },
      rows: { description: 'Rows of pits, 2 by default.', type: 'integer', enum: [2, 4], examples: [4] },
      stores: {
        description: 'Whether each seat has a store. True by default.',
        type: 'boolean',
        examples: [false],
      },
    },
  },
  factory: buildPit,
};

function buildPit({ cols, rows = 2, stores = true }: PitConfig): Topology {
  const perSide = (cols * rows) / 2;
  const span = (start: number, length: number): number[] => Array.from({ length }, (_, i) => start + i);
  const pits = span(0, perSide * 2);
  const storeCells = stores ? span(pits.length, 2) : [];
  const sides = [0, 1].map((seat) => [...span(seat * perSide, perSide), ...storeCells.slice(seat, seat + 1)]);
  const circuits = rows === 2 ? [sides.flat()] : sides;

  const links: Record<string, Map<number, number>> = {
    next: new Map(),
    previous: new Map(),
    opposite: new Map(),
  };
  for (const circuit of circuits) {
    circuit.forEach((cell, i) => {
      const following = circuit[(i + 1) % circuit.length];
      links.next.set(cell, following);
      links.previous.set(following, cell);
    });
  }
  for (const cell of span(0, cols)) {
    const facing = perSide + cols - 1 - cell;
    links.opposite.set(cell, facing).set(facing, cell);
  }

  const inner = [span(perSide, cols).reverse(), span(0, cols)];
  const picture = rows === 2 ? inner : [span(perSide + cols, cols), ...inner, span(cols, cols).reverse()];
  const centres: Point[] = [];
  picture.forEach((row, y) => row.forEach((cell, x) => (centres[cell] = { x, y })));
  storeCells.forEach((cell, seat) => (centres[cell] = { x: seat === 0 ? cols : -1, y: (rows - 1) / 2 }));
  const across = (cell: number): number =>
    cell < pits.length ? (cell + perSide) % pits.length : storeCells[1 - storeCells.indexOf(cell)];

  const landmarks: Record<string, number> = stores ? { store: storeCells[0] } : {};
  return {
    cells: [...pits.map((i) => `pit-${i}`), ...storeCells.map((_, seat) => `store-${seat}`)],
    rows: stores ? [...picture, storeCells] : picture,
    directions: Object.keys(links),
    compass: ['next', 'previous'],
    groups: { adjacent: ['next', 'previous'], all: ['next', 'previous'] },
    relativeGroups: { forward: ['next'], backward: ['previous'] },
    step(cell, heading) {
      const reached = links[heading].get(cell);
      return reached === undefined ? [] : [{ cell: reached, heading }];
    },
    reverse: (heading) => REVERSE[heading],
    defaultFrame: 'rotate',
    frame: (seat) => (seat % 2 === 0 ? SAME_FRAME : { cell: across, heading: (heading) => heading }),
    regions: {
      side: span(0, perSide),
      inner: span(0, cols),
      outer: span(cols, perSide - cols),
      pits,
      stores: storeCells,
    },
    landmarks,
    coordinates: { place: centres.map((_, cell) => (cell < pits.length ? (cell % perSide) + 1 : 0)) },
    layout: {
      cells: centres.map((centre, cell) => ({
        centre,
        outline: bowl(centre, cell < pits.length ? 1 : rows),
      })),
      lines: [],
    },
  };
}

function bowl({ x, y }: Point, height: number): Point[] {
  return Array.from({ length: 24 }, (_, i) => ({
    x: x + 0.45 * Math.cos((i * Math.PI) / 12),
    y: y + 0.45 * height * Math.sin((i * Math.PI) / 12),
  }));
}
