/** Variables that are shown as words and figures. */
import type { Seat } from '../contract.js';
import { group, TEXT_SIZE, type Block } from './blocks.js';
import { isHidden, isList } from './data.js';
import type { Reading, Stage } from './stage.js';
import { capitalised, shortened, spoken, widthOf, words } from './text.js';

const MOST_ENTRIES = 16;

export function fact({ page }: Stage, name: string, label: string, value: string, width: number): Block {
  const title = shortened(label, TEXT_SIZE, width * 0.7);
  const shown = shortened(value, TEXT_SIZE, width - widthOf(`${title} `, TEXT_SIZE));
  const [w, h] = [widthOf(`${title} ${shown}`.trim(), TEXT_SIZE), TEXT_SIZE * 1.3];
  const line = words(title, { x: 0, y: h / 2 }, TEXT_SIZE, page.muted, { anchor: 'start' });
  const items = [value === '' ? line : { ...line, tail: { text: shown, fill: page.text } }];
  return { w, h, items: [group(items, { label: `${label} ${value}`.trim(), data: { variable: name } })] };
}

/** A lone number is always shown. Anything else is shown only once it says something. */
function isWorthShowing({ plan, keys, value }: Reading): boolean {
  if (isList(value)) return value.length > 0;
  if (isHidden(value)) return keys.length === 0 && plan.type === 'number' && plan.axes.length > 0;
  return value !== null && value !== false && (value !== 0 || keys.length === 0 || plan.type === 'seat');
}

/** A key that is a word, as on a score sheet, says enough by itself. */
function titleOf({ plan, keys }: Reading): string {
  const isNamed = plan.axes.includes('key') && keys.length === 1 && Number.isNaN(Number(keys[0]));
  return isNamed ? capitalised(spoken(keys[0])) : [plan.label, ...keys.map(spoken)].join(' ');
}

/** The facts of one seat, or the shared ones. */
export function factsOf(stage: Stage, seat: Seat | undefined, width: number): Block[] {
  const readings = stage
    .styled('text')
    .filter(
      (reading) => reading.seat === seat && reading.cell === undefined && reading.plan.art === undefined,
    )
    .filter(isWorthShowing);
  return stage.presentation.variables.flatMap((plan) => {
    const entries = readings.filter((reading) => reading.plan === plan).slice(0, MOST_ENTRIES);
    const keysOf = ({ keys }: Reading): string => keys.map(spoken).join(' ');
    if (plan.type === 'boolean' && entries.length > 0)
      return [fact(stage, plan.name, plan.label, entries.map(keysOf).join(', '), width)];
    return entries.map((reading) =>
      fact(stage, plan.name, titleOf(reading), stage.valueText(plan.type, reading.value), width),
    );
  });
}
