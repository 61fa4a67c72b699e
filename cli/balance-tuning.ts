/** The work of `balance --tune`. */
import {
  cardNumberAt,
  keysOf,
  lineText,
  placeOf,
  suggestion,
  valueAt,
  type ScalarNode,
} from '../compiler/index.js';
import {
  EXIT_INTERRUPTED,
  rangeText,
  subjectOf,
  tuneRun,
  tuningHtmlOf,
  watching,
  writerOf,
} from '../referee/index.js';
import { findOneSpec } from './analysis.js';
import { runOf, soundAnalysis, type BalanceOptions, type Sound, type Sweep } from './balance-runs.js';
import { Failure, usageProblem } from './failure.js';
import { writeOutput } from './files.js';
import { printJson, printProgress, printResult, printTable } from './terminal.js';

const MOST_VALUES = 2000;
const RANGE = /^(-?\d+(?:\.\d+)?)\.\.(-?\d+(?:\.\d+)?)$/;

/** What is tuned, and where its value is written. */
interface Target {
  readonly sort: 'option' | 'param' | 'card';
  readonly node: ScalarNode;
  /** Other cards take their number from the same place. */
  readonly isShared?: boolean;
}

function targetOf({ spec, checked }: Sound, name: string): Target {
  const [option, param] = [
    valueAt(spec.root, 'options', name, 'default'),
    valueAt(spec.root, 'params', name),
  ];
  if (param?.kind === 'scalar') return { sort: 'param', node: param };
  if (option?.kind === 'scalar') return { sort: 'option', node: option };
  const numbers = cardNumberAt(checked.ctx);
  const node = numbers.get(name);
  if (node)
    return {
      sort: 'card',
      node,
      isShared: [...numbers].some(([other, { span }]) => other !== name && span === node.span),
    };
  const known = [
    ...keysOf(valueAt(spec.root, 'options')),
    ...keysOf(valueAt(spec.root, 'params')),
    ...numbers.keys(),
  ];
  const mend = suggestion(name, known, 'Make the value one of `params`, and tune that.');
  throw new Failure(usageProblem(`${spec.id} has no option, param or card's number called ${name}.`, mend));
}

/** A range goes in steps as fine as its ends and the present value need, down to a half for a value such as 7.5. */
function valuesOf({ name, values }: Sweep, { node }: Target): readonly string[] {
  const [, low, high] = (values.length === 1 && RANGE.exec(values[0])) || [];
  const written = [low, high, node.text].map(Number).filter(Number.isFinite);
  const step =
    [1, 0.5, 0.25, 0.1].find((size) =>
      written.every((value) => Math.abs(value / size - Math.round(value / size)) < 1e-9),
    ) ?? 0.01;
  const count =
    low === undefined ? new Set(values).size : Math.round((Number(high) - Number(low)) / step) + 1;
  if (count < 2 || count > MOST_VALUES) {
    const mend = `Give from 2 to ${MOST_VALUES}, as in ${name}=0..15 or ${name}=a,b,c.`;
    throw new Failure(
      usageProblem(`--tune has ${count < 2 ? 'too few' : 'too many'} values to choose from.`, mend),
    );
  }
  if (low === undefined) return [...new Set(values)].sort((a, b) => Number(a) - Number(b) || 0);
  return Array.from({ length: count }, (_, i) => String(Number((Number(low) + i * step).toFixed(2))));
}

function editOf({ sort, node: { span, text }, isShared }: Target, name: string, value: string): string {
  if (text === value || Number(text) === Number(value))
    return `${name} is ${value} already, so there is nothing to edit.`;
  const { file, line, column, endLine, endColumn } = placeOf(span);
  if (span.file.columns) return `In ${file}, row ${line}, column ${column}, change ${text} to ${value}.`;
  if (isShared)
    return `${file}:${line} gives ${text} to several cards. Give this one an entry of its own, with ${value}.`;
  if (span.file.via && sort !== 'card')
    return `Add this to the spec:\n\n${sort}s:\n  ${name}: ${sort === 'option' ? `{ default: ${value} }` : value}`;
  const before = lineText(span.file, line) ?? '';
  const after = before.slice(0, column - 1) + value + (endLine === line ? before.slice(endColumn - 1) : '');
  return `${file}:${line}\n-${before}\n+${after}`;
}

export async function tune(args: readonly string[], wanted: Sweep, options: BalanceOptions): Promise<void> {
  if (args.length > 1)
    throw new Failure(usageProblem('--tune takes one spec.', 'Tune each in a run of its own.'));
  const { name } = wanted;
  const file = findOneSpec(args[0]);
  const sound = await soundAnalysis(file, {
    ...options,
    set: Object.fromEntries(Object.entries(options.set ?? {}).filter(([key]) => key !== name)),
  });
  const target = targetOf(sound, name);
  const request = { name, values: valuesOf(wanted, target), isOption: target.sort === 'option' };
  const run = runOf(file, sound.game, options);
  const tuning = await watching(
    run.settings.seconds === undefined ? 'games' : 'seconds',
    async ({ signal, onProgress }) => {
      const found = await tuneRun(run, request, { workers: options.workers, signal, onProgress });
      if (signal.aborted) process.exitCode = EXIT_INTERRUPTED;
      return found;
    },
  );
  if (!tuning) return printProgress('Interrupted before there was an answer.');
  const edit = editOf(target, name, tuning.best);
  if (options.html !== undefined)
    writeOutput(options.html, 'report', tuningHtmlOf(sound.game.meta.name, tuning, edit), options);
  if (options.json) return printJson({ ...tuning, edit });
  const write = writerOf(tuning);
  printTable([
    [name, 'games', subjectOf(tuning).replace(/^the |,$/g, ''), '95% interval'],
    ...tuning.played.map(({ value, games, result }) => [
      value,
      String(games),
      write(result.mean),
      rangeText(result.interval, write),
    ]),
  ]);
  printResult(`\n${tuning.verdicts.join('\n')}\n\n${edit}`);
}
