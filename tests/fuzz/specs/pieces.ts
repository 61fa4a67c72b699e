import type { Draft, Section } from './draft.js';
import { extend } from './writer.js';

const LEAPS = [
  [1, 2],
  [1, 2],
  [0, 2],
  [2, 2],
  [1, 3],
];
const BETZA = ['mRcpR', 'fmWfcF', 'gQ', 'nN', 'NN', 'R2F', 'fsNbW', 'mBcN', 'pB2'];

function shapeOf({ luck, writer, board, isGuarded }: Draft): Section {
  const way = writer.write('<way>');
  const bounds = luck.pick([{}, {}, {}, { max: 2 }, { min: 2 }, { exactly: 2 }]);
  const shapes: Section[] = [
    { step: way },
    { step: way },
    { slide: way },
    { slide: way },
    { slide: way, ...bounds },
    { hop: way, ...luck.pick([{}, { exactly: 1 }]) },
    {
      jump: way,
      over: luck.maybe(0.3, () => writer.write('<content>')),
      takes: luck.maybe(0.2, () => false),
    },
    { path: writer.write('<path>') },
    { path: writer.write('<path>') },
  ];
  if (board.topology.leap) shapes.push({ leap: luck.pick(LEAPS) }, { ride: luck.pick(LEAPS), ...bounds });
  if (board.configuration.type === 'grid') shapes.push({ betza: luck.pick(BETZA) });
  if (board.configuration.arcs) shapes.push({ rail: 'orthogonal' }, { rail: 'orthogonal', loops: true });
  const takesOnTheWay = (shape: Section): boolean => /jump|take/.test(JSON.stringify(shape));
  return luck.pick(isGuarded && luck.chance(0.9) ? shapes.filter((shape) => !takesOnTheWay(shape)) : shapes);
}

function rayOf(draft: Draft, actions: readonly string[]): Section {
  const { luck, writer } = draft;
  const action = luck.pick(actions);
  return {
    ...shapeOf(draft),
    to: luck.maybe(0.4, () =>
      writer.write(['empty', 'empty', 'enemy', 'enemy', '<wide> and not friend', '<wide_leaf>'], [], 1),
    ),
    from: luck.maybe(0.12, () => writer.write('<wide>', [], 1)),
    if: luck.maybe(0.12, () => writer.write('<about>', ['from', 'to'], 1)),
    action: action === 'move' ? undefined : action,
  };
}

/** The `pieces` of a spec. If they move, their rays generate `actions`. */
export function piecesOf(draft: Draft, actions: readonly string[]): Section {
  const { luck, kinds } = draft;
  const pieces: Section = {};
  const names: string[] = [];
  for (const [index, kind] of kinds.entries()) {
    const rays =
      actions.length === 0
        ? []
        : luck.several(1, draft.isSmall ? 2 : 3, (ray) => [`${kind}_${ray}`, rayOf(draft, actions)] as const);
    names.push(...rays.map(([name]) => name));
    pieces[kind] = { value: index + 1, moves: rays.length > 0 ? Object.fromEntries(rays) : undefined };
  }
  if (draft.hasNeutral) pieces.wall = { neutral: true, value: 0 };
  draft.words.ray = names;
  return pieces;
}

/** Masks the last kinds, and teaches the draft's writer to speak of masks. */
export function mask(draft: Draft, pieces: Section): void {
  for (const kind of draft.kinds.slice(-2))
    Object.assign(pieces[kind] as Section, { masked: true, count: 'any' });
  extend(draft, {
    about_leaf: ['#.unmasked'],
    number_leaf: ['#.ruled_out'],
    effect: ['unmask(<few> and occupied)'],
    on_piece: ['unmask(#)', '#.unmasked = false'],
  });
}

/** Effects that scatter pieces. The first kind, which guards protect, is rare. */
export function scatter({ luck, board, kinds, seats, hasNeutral }: Draft, density: number): unknown[] {
  const { cells } = board.topology;
  const listed = (count: number): string =>
    `[${luck.several(count, count, () => `cell('${luck.pick(cells)}')`).join(', ')}]`;
  const share = Math.ceil((Math.min(cells.length, 48) * density) / seats / Math.max(1, kinds.length - 1));
  const placings = kinds.toReversed().flatMap((kind) =>
    luck.several(seats, seats, (seat) => ({
      for: `c in ${listed(kind === kinds[0] && kinds.length > 1 ? luck.pick([1, 1, 1, 2]) : share)}`,
      do: `put(${kind}, c, seats[${seat}])`,
    })),
  );
  return hasNeutral ? [{ for: `c in ${listed(2)}`, do: 'put(wall, c)' }, ...placings] : placings;
}
