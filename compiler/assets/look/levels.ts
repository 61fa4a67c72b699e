/** What each level shows: its cells, its walls, and the marks as they fall on it. */
import { NAMED_COLOURS, type Mark, type Presentation } from '../../../ui/index.js';
import { entriesOf, get } from '../../1-parse/read/nodes.js';
import { mentions } from '../../2-analyze/declare/attributes.js';
import { OPTION } from '../../2-analyze/levels/board.js';
import { levelBoard, levelSets } from '../../2-analyze/levels/declare.js';
import { OUTSIDE } from '../../2-analyze/levels/read.js';
import type { Look } from './look.js';
import type { MarkMaker } from './marks.js';
import type { StartPosition } from './start-position.js';

/** For the sets of the legend that the look does not mark. */
const SET_ART = ['ring', 'star', 'saltire', 'rosette', 'dot'];
const SET_COLOURS = ['red', 'blue', 'green', 'purple', 'orange'];
const WALL = '#9a5b45';

export function planLevels(
  { ctx, root, gallery }: Look,
  makers: readonly MarkMaker[],
  start: StartPosition,
): Pick<Presentation, 'levels'> {
  const board = levelBoard(ctx);
  if (!board) return {};
  const option = ctx.options.findIndex(({ name }) => name === OPTION);
  const { walls } = board.levels.alphabet;
  const written = entriesOf(get(root, 'marks')).flatMap(({ value }) => get(value, 'cells') ?? []);
  const unmarked = [...levelSets(ctx)].filter(
    ([name]) => !written.some((cells) => mentions(cells, new RegExp(`\\b${name}\\b`))),
  );
  const levels = board.signs.map((signs, level) => {
    const mark = (
      name: string,
      isMarked: (sign: string) => boolean,
      art: string,
      colour: string | undefined,
      size: number,
    ): Mark[] => {
      const cells = signs.flatMap((sign, cell) => (isMarked(sign) ? cell : []));
      const drawn = { name, cells, lines: [], area: [], texts: [], figures: [], colour, size };
      return cells.length > 0
        ? [{ ...drawn, art: gallery.suggestedBy(name) ?? gallery.suggestedBy(art) }]
        : [];
    };
    start.p.options[option] = level + 1;
    const marks = [
      ...mark('masonry', (sign) => walls.has(sign), 'masonry', WALL, 1.12),
      ...unmarked.flatMap(([name, own], i) =>
        mark(
          name,
          (sign) => own.includes(sign),
          SET_ART[i % SET_ART.length],
          NAMED_COLOURS.get(SET_COLOURS[i % SET_COLOURS.length]),
          1.1,
        ),
      ),
      ...makers.flatMap((make) => make(start, ctx.seatCounts[0])),
    ];
    const cells = signs.map((sign) => (sign === OUTSIDE ? ' ' : walls.has(sign) ? '#' : '.')).join('');
    const sets = [...levelSets(ctx)].map(
      ([name, own]) => [name, signs.flatMap((sign, cell) => (own.includes(sign) ? cell : []))] as const,
    );
    return {
      label: ctx.options[option].labels?.[level] ?? '',
      cells: cells.trimEnd(),
      marks,
      sets: Object.fromEntries(sets),
    };
  });
  start.p.options[option] = 1;
  return { levels };
}
