/** Variables that are shown as words and figures. */
import type { Seat } from '../../runtime/index.js';
import { caption, column, group, TEXT_SIZE, type Block } from './blocks.js';
import { isHidden, isList } from './data.js';
import { lineOf } from './lines.js';
import { shownOf } from './shown.js';
import type { Reading, Stage } from './stage.js';
import { capitalised, spoken, widthOf, words, wrapped } from './text.js';

const MOST_ENTRIES = 16;
const MOST_LINES = 4;

export function fact({ page }: Stage, name: string, label: string, value: string, width: number): Block {
  if (widthOf(`${label} ${value}`, TEXT_SIZE) > width * 1.04) {
    const part = (text: string, colour: string, bold: boolean): Block[] =>
      text === ''
        ? []
        : wrapped(text, TEXT_SIZE, width)
            .slice(0, MOST_LINES)
            .map((line) => caption(line, colour, { bold }, width * 1.04));
    const { w, h, items } = column(
      [...part(label, page.muted, false), ...part(value, page.text, true)],
      -3,
      0,
    );
    return { w, h, items: [group(items, { label: `${label} ${value}`.trim(), data: { variable: name } })] };
  }
  const [w, h] = [widthOf(`${label} ${value}`.trim(), TEXT_SIZE), TEXT_SIZE * 1.3];
  const line = words(label, { x: 0, y: h / 2 }, TEXT_SIZE, page.muted, { anchor: 'start' });
  const items = [value === '' ? line : { ...line, tail: { text: value, fill: page.text } }];
  return { w, h, items: [group(items, { label: `${label} ${value}`.trim(), data: { variable: name } })] };
}

/** A lone number is always shown. Anything else is shown only once it says something. */
function isWorthShowing({ plan, keys, value }: Reading): boolean {
  if (isList(value)) return value.length > 0;
  if (isHidden(value)) return keys.length === 0 && plan.type === 'number' && plan.axes.length > 0;
  return value !== null && value !== false && (value !== 0 || keys.length === 0 || plan.type === 'seat');
}

/** A key that is a word, as on a score sheet, says enough by itself. */
function isNamed({ plan, keys }: Reading): boolean {
  return plan.axes.includes('key') && keys.length === 1 && Number.isNaN(Number(keys[0]));
}

function titleOf(reading: Reading): string {
  const { plan, keys } = reading;
  return isNamed(reading) ? capitalised(spoken(keys[0])) : [plan.label, ...keys.map(spoken)].join(' ');
}

/** A table too large to list cell by cell has one line for each row that says something. */
function linesOf(stage: Stage, readings: readonly Reading[]): [title: string, value: string][] {
  const textOf = ({ plan, value }: Reading): string => stage.valueText(plan.type, value) || '-';
  const shown = readings.filter(isWorthShowing);
  if (shown.length <= MOST_ENTRIES || shown[0].keys.length < 2)
    return shown.map((reading) => [titleOf(reading), textOf(reading)]);
  return [...new Set(shown.map(({ keys }) => keys[0]))].map((row) => [
    `${shown[0].plan.label} ${spoken(row)}`,
    readings
      .filter(({ keys }) => keys[0] === row)
      .map(textOf)
      .join(' '),
  ]);
}

/** A variable that is kept per a named set, on one line: "Bank 3 wood, 1 clay". */
function rowFact(stage: Stage, readings: readonly Reading[], width: number): Block[] {
  const [{ plan }] = readings;
  if (readings.every(({ value }) => isHidden(value))) return [fact(stage, plan.name, plan.label, '?', width)];
  const parts = readings
    .filter((reading) => isWorthShowing(reading) || isHidden(reading.value))
    .map(({ keys: [key], value }) => [stage.valueText(plan.type, value), spoken(key)])
    .map((part) => (plan.type === 'number' ? part : part.reverse()).join(' '));
  return parts.length > 0 ? [fact(stage, plan.name, plan.label, parts.join(', '), width)] : [];
}

/** The facts of one seat, or the shared ones. */
export function factsOf(stage: Stage, seat: Seat | undefined, width: number): Block[] {
  const readings = stage
    .styled('text')
    .filter(
      (reading) => reading.seat === seat && reading.cell === undefined && reading.plan.art === undefined,
    );
  const { presentation, view } = stage;
  const figures = [...shownOf(presentation, view, 'number'), ...shownOf(presentation, view, 'cells')]
    // A lone seat has no panel, so its figures are the table's.
    .filter((entry) => (view.names.length === 1 ? seat === undefined : entry.seat === seat))
    .map(({ name, cells, numbers: [number = cells.length] }) =>
      fact(stage, name, capitalised(spoken(name)), String(number), width),
    );
  const variables = presentation.variables.flatMap((plan) => {
    const own = readings.filter((reading) => reading.plan === plan);
    const said =
      own.length > 0 ? lineOf(presentation, view, `says.${plan.name}`, seat ?? stage.chooser) : undefined;
    if (said !== undefined) return said === '' ? [] : fact(stage, plan.name, '', said, width);
    if (plan.type === 'boolean') {
      const set = own.filter(isWorthShowing).map(({ keys }) => keys.map(spoken).join(' '));
      return set.length > 0 ? fact(stage, plan.name, plan.label, set.join(', '), width) : [];
    }
    // Under one name each, several variables could not be told apart.
    const named = readings.filter((reading) => isNamed(reading));
    const isAmbiguous = own.some(({ keys }) =>
      named.some((other) => other.plan !== plan && other.keys[0] === keys[0]),
    );
    if (
      own.length > 0 &&
      own.every(isNamed) &&
      (isAmbiguous || seat === undefined || own.some(({ value }) => isHidden(value)))
    )
      return rowFact(stage, own, width);
    const lines = linesOf(stage, own);
    const left = lines.length - MOST_ENTRIES;
    if (left > 1) lines.splice(MOST_ENTRIES, left, [plan.label, `${left} more`]);
    return lines.map(([title, value]) => fact(stage, plan.name, title, value, width));
  });
  return [...variables, ...figures];
}
