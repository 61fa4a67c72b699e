import { fileName, ordinals, sitesOf, spelt, type Topology } from '../../../runtime/index.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import type { Node } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { entriesOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';

const wordsOf = (text: string): string[] => text.split(/\s+/).filter((word) => word !== '');

/** Names such as `k11`, if the node gives the coordinates for `letters` and `numbers`. */
function letteredNames(ctx: Context, { coordinates }: Topology, node: Node): string[] | undefined {
  const axes = [get(node, 'letters'), get(node, 'numbers')].filter((axis) => axis !== undefined);
  if (axes.length < 2 || entriesOf(node).length > 2) return undefined;
  const known = Object.keys(coordinates);
  const [letters, numbers] = axes.map((axis) => {
    const name = textOf(axis) ?? '';
    if (known.includes(name)) return ordinals(coordinates[name]);
    const mend = known.length > 0 ? `Use one of ${known.join(', ')}.` : 'Name the cells in a picture.';
    return ctx.abandon(badValue(`This board has no coordinate "${name}".`, mend), axis.span);
  });
  return letters.map((letter, cell) => `${fileName(letter - 1)}${numbers[cell]}`);
}

/** The cells' names after the spec's `cell_names`. */
export function cellNames(ctx: Context, topology: Topology): readonly string[] {
  const node = get(ctx.spec.root, 'cell_names');
  if (!node) return topology.cells;
  const names = [...topology.cells];
  if (node.kind === 'scalar') {
    const words = wordsOf(node.text);
    const cells = topology.rows.flat().filter((cell) => cell !== null);
    if (words.length !== cells.length) {
      ctx.abandon(
        badValue(
          `This names ${words.length} cells, and the board has ${cells.length}.`,
          'Name every cell, row by row from the top.',
        ),
        node.span,
      );
    }
    cells.forEach((cell, i) => (names[cell] = words[i]));
  }
  const lettered = letteredNames(ctx, topology, node);
  lettered?.forEach((name, cell) => (names[cell] = name));
  for (const { key, value } of lettered ? [] : entriesOf(node)) {
    const cell = topology.cells.indexOf(spelt(topology.cells, key.text));
    if (cell < 0) ctx.failUnknown('cell', key.text, key.span, topology.cells);
    else names[cell] = textOf(value) ?? key.text;
  }
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name.toLowerCase()) || !/^\S+$/.test(name)) {
      ctx.abandon(
        badValue(`"${name}" cannot name a cell here.`, 'Give each cell one word of its own.'),
        node.span,
      );
    }
    seen.add(name.toLowerCase());
  }
  return names;
}

/** The cells as a board picture lists them, with 0 for a hole. */
export function pictureRows(ctx: Context): number[][] {
  const [node] = scalarsOf(get(get(ctx.spec.root, 'notation'), 'rows'));
  if (!node) return ctx.board.topology.rows.map((row) => row.map((cell) => (cell === null ? 0 : cell + 1)));
  const lines = node.text
    .split(/\n|\//)
    .map(wordsOf)
    .filter((words) => words.length > 0);
  const unknown = lines.flat().find((name) => !ctx.idOf('cell', name));
  const count = sitesOf(ctx.board.topology)?.all('cell').length ?? ctx.names.cell.length;
  if (unknown) ctx.failUnknown('cell', unknown, node.span, ctx.names.cell);
  else if (lines.flat().length !== count || new Set(lines.flat()).size !== count) {
    ctx.fail(
      badValue(
        `The rows must list each of the ${count} cells once.`,
        'Add the missing cells, and drop the repeats.',
      ),
      node.span,
    );
  }
  return lines.map((words) => words.map((name) => ctx.idOf('cell', name)));
}
