/** Estimates what each card, kind or option is worth from the games in which chance handed it out. */
import { keyOf } from '../arena/tallies.js';
import type { Tally, Trial } from '../arena/tasks.js';
import { sum } from '../statistics.js';
import type { Lab } from './lab.js';
import { leastSquares, type Row, type Terms } from './regression.js';
import { talliesOf } from './survey.js';

/** The rarest are left out, since the fit costs the cube of their number. */
const MOST_MEMBERS = 300;
const RIDGE = 0.25;

export interface Estimate extends Tally {
  /** Over the average of its family, in the units of `Lab.edgeOf`. */
  readonly mean: number;
  readonly error: number;
}

/** One for each side, as it differs from the table's mean, with a column of its own for the edge of its seats. */
function rowsOf(lab: Lab, trial: Trial, columns: ReadonlyMap<string, number>): Row[] {
  const { sides, isOneSide } = lab.facts;
  const centred = (values: readonly number[]): number[] =>
    values.map((value) => value - (isOneSide ? 0 : sum(values) / values.length));
  const terms = sides.map((_, side) => new Map([[columns.size + side, 1]]));
  for (const tally of trial.tallies) {
    const column = columns.get(keyOf(tally));
    if (column === undefined) continue;
    centred(sides.map((side) => sum(side.map((seat) => tally.luck[seat])))).forEach(
      (luck, side) => luck !== 0 && terms[side].set(column, luck),
    );
  }
  return centred(sides.map(([seat]) => lab.edgeOf(trial, seat))).map((y, side) => ({ x: terms[side], y }));
}

export function estimatesOf(lab: Lab, trials: readonly Trial[]): Estimate[] {
  const { sides, isOneSide } = lab.facts;
  const tallies = talliesOf(lab, trials)
    .filter(({ drawn }) => drawn > 0)
    .sort((a, b) => b.drawn - a.drawn)
    .slice(0, MOST_MEMBERS);
  if (tallies.length === 0) return [];
  const columns = new Map(tallies.map((tally, column) => [keyOf(tally), column]));
  const rows = trials.flatMap((trial) => rowsOf(lab, trial, columns));
  // A side alone has a mean far from 0, which the ridge would pull at.
  const mean = sum(rows.map(({ y }) => y)) / rows.length;
  const fit = leastSquares(
    rows.map(({ x, y }) => ({ x, y: y - mean })),
    tallies.length + sides.length,
    RIDGE,
    trials.length * Math.max(1, sides.length - 1),
  );
  // What one side gains also raises the table's mean.
  const scale = isOneSide ? 1 : 1 - 1 / sides.length;
  return tallies.map((tally, column) => {
    const family = tallies.filter((other) => other.family === tally.family);
    const total = sum(family.map(({ drawn }) => drawn));
    const contrast: Terms = new Map(
      family.map((other) => [
        columns.get(keyOf(other))!,
        Number(columns.get(keyOf(other)) === column) - other.drawn / total,
      ]),
    );
    return { ...tally, mean: scale * fit.at(contrast), error: scale * fit.errorAt(contrast) };
  });
}
