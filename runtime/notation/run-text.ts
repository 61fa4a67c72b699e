/** The text of a board that grows: each row that has a piece, after the name of its first cell, as in `-1,0:Qa2b/0,1:B`. */
import type { Model } from '../api/model.js';
import type { Run } from '../api/parts.js';
import { InputError, quoted } from '../errors.js';
import { pointNamed } from '../position/cell-numbers.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { NONE } from './value-text.js';

/** After a wider gap, a row starts again under a name of its own. */
const WIDEST_GAP = 9;

export function writeRuns(
  model: Model,
  p: MutablePosition,
  write: (cells: readonly number[]) => string,
): string {
  const growth = model.p.growth!;
  const { xs, ys } = growth;
  const runs: number[][] = [];
  let last = 0;
  for (const cell of model.cells(p).filter((at) => p.s[at] !== 0)) {
    const gap = xs[cell] - xs[last] - 1;
    // Cell 0 is always empty, so the cells of a gap need no numbers.
    if (last !== 0 && ys[cell] === ys[last] && gap <= WIDEST_GAP)
      runs[runs.length - 1].push(...Array<number>(gap).fill(0), cell);
    else runs.push([cell]);
    last = cell;
  }
  return runs.map((cells) => `${growth.nameOf(cells[0])}:${write(cells)}`).join('/');
}

/** Lines that name no cell are a picture, which lies with its middle on the origin. */
export function readRuns(model: Model, text: string, widthOf: (line: string) => number): Run[] {
  const growth = model.p.growth!;
  const lines = text.trim() === NONE ? [] : text.split(/[/\n]/).filter((line) => line.trim() !== '');
  const pictured = new Map<number, Run>();
  const runFrom = ([x, y]: readonly number[], line: string): Run => {
    const cellAt = (index: number): number => {
      const cell = growth.at(x + index, y);
      if ((pictured.get(cell) ?? run) !== run)
        throw new InputError(`Two rows both have the cell ${growth.nameOf(cell)}.`, 'bad-position');
      pictured.set(cell, run);
      return cell;
    };
    const run: Run = { line, cellAt };
    return run;
  };
  if (lines.some((line) => /^\s*-?\d+,/.test(line))) {
    return lines.map((line) => {
      const [name, pieces] = line.trim().split(/:(.*)/);
      const start = pointNamed(name);
      if (start && pieces !== undefined) return runFrom(start, pieces);
      throw new InputError(
        `The row ${quoted(line.trim())} must start with its first cell, as in "0,-1:".`,
        'bad-position',
      );
    });
  }
  const { notation, names } = model.descriptor;
  const [top, bottom] = [notation.rows[0], notation.rows.at(-1)!].map(
    (row) => pointNamed(names.cell[row.find(Boolean)! - 1])![1],
  );
  const left = -Math.floor((Math.max(1, ...lines.map(widthOf)) - 1) / 2);
  const middle = Math.floor((lines.length - 1) / 2);
  return lines.map((line, row) => runFrom([left, Math.sign(bottom - top) * (row - middle)], line));
}
