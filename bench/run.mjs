// Prints the benchmark as Markdown tables. Usage: node bench/run.mjs [--quick] [--before CHECKOUT] [TABLE | ROW]…
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const ROW_SCRIPT = fileURLToPath(new URL('row.mjs', import.meta.url));

const figure = (value) => String(Number(value.toPrecision(3)));
const rate = (value) => (value >= 1e6 ? `${figure(value / 1e6)} M` : `${figure(value / 1e3)} k`);
const bytes = (value) => (value === undefined ? '' : value.toFixed(1));
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

function verdict(isMet) {
  if (!isMet) process.exitCode = 1;
  return isMet ? 'yes' : '**no**';
}

const RATIOS = {
  titles: ['work, each second', 'peer', 'Rulewright', "the peer's", 'ratio', 'target', 'met'],
  cells: ({ work, peer = '', ours, theirs, ratio, least }) => [
    work,
    peer,
    ...[ours, theirs].map((value) => (value ? rate(value) : '')),
    figure(ratio),
    figure(least),
    verdict(ratio >= least),
  ],
};

const TABLES = {
  libraries: {
    titles: [...RATIOS.titles, 'bytes allocated for each'],
    cells: (result) => [...RATIOS.cells(result), bytes(result.bytes)],
  },
  native: RATIOS,
  outside: RATIOS,
  variants: RATIOS,
  limits: {
    titles: ['measure', 'figure', 'at most', 'met'],
    cells: (result) => [
      result.work,
      figure(result.figure),
      result.most,
      verdict(result.figure <= result.most),
    ],
  },
  hall: {
    titles: ['measure', 'figure', 'target', 'met'],
    cells: ({ work, figure: value, least, most }) => [
      work,
      value === undefined ? '' : figure(value),
      least ? `at least ${least}` : most ? `at most ${most}` : '',
      least || most ? verdict(least ? value >= least : value <= most) : '',
    ],
  },
  games: RATIOS,
  before: RATIOS,
};

function printTable(table, { rows, summarise }, names, settings) {
  const { titles, cells } = TABLES[table];
  console.log(`\n### ${table}\n`);
  printRow(titles);
  printRow(titles.map(() => '---'));
  const measured = [];
  const skipped = new Map();
  for (const name of names) {
    const args = [ROW_SCRIPT, table, name, JSON.stringify(settings)];
    const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
    const result = { ...rows[name], ...JSON.parse(output.trim().split('\n').at(-1)) };
    if (result.skipped) skipped.set(result.skipped, [...(skipped.get(result.skipped) ?? []), name]);
    else if (result.problem) printRow([result.work, `${verdict(false)}: ${result.problem}`]);
    else for (const each of result.figures ?? [result]) printRow(cells(each));
    if (result.ratio) measured.push(result);
  }
  if (summarise && measured.length > 1 && names.length === Object.keys(rows).length)
    printRow(cells(summarise(measured)));
  for (const [reason, left] of skipped)
    console.log(`\nSkipped ${left.length === names.length ? 'all' : left.join(', ')}. ${reason}`);
}

function refuse(problem) {
  console.error(problem);
  process.exit(2);
}

function readArguments() {
  try {
    const options = { quick: { type: 'boolean' }, before: { type: 'string' } };
    return parseArgs({ allowPositionals: true, options });
  } catch (error) {
    return refuse(error.message);
  }
}

const { values, positionals: wanted } = readArguments();
const tables = await Promise.all(
  Object.keys(TABLES).map(async (name) => [name, await import(`./rows/${name}.mjs`)]),
);
const known = tables.flatMap(([name, { rows }]) => [name, ...Object.keys(rows)]);
const unknown = wanted.find((name) => !known.includes(name));
if (!known.includes('game-chess')) refuse('No games are built. Run npm run build.');
if (values.before && !existsSync(join(values.before, 'dist/games')))
  refuse(`${values.before} has no built games. Run npm run build there.`);
if (unknown) refuse(`There is no table or row ${unknown}. Use any of ${known.join(', ')}.`);

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
for (const [table, module] of tables) {
  const isWanted = (name) => wanted.length === 0 || wanted.includes(table) || wanted.includes(name);
  const names = Object.keys(module.rows).filter(isWanted);
  if (names.length > 0) printTable(table, module, names, values);
}
