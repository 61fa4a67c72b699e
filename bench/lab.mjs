// node bench/lab.mjs [--only CASE,CASE] [--seconds N]
// Runs the balance lab on games whose answers are known, and on games with a planted fault. It fails on any false
// verdict, or if under nine in ten of the answers are found. The lab goes by the clock, so use an idle machine.
import { parseArgs } from 'node:util';
import { balance } from '../dist/referee.js';

const LEAST_FOUND = 0.9;

const overpowered = ({ experiments }) =>
  (experiments.worth ?? []).flatMap(({ members }) =>
    members.filter(({ verdict }) => verdict === 'overpowered').map(({ name }) => name),
  );
const dominant = ({ experiments }) =>
  (experiments.actions ?? []).filter(({ isDominant }) => isDominant).map(({ name }) => name);
const percent = (rate) => `${(100 * rate).toFixed(1)}%`;
const share = ({ experiments: { seats } }) => {
  if (seats.proof) return `proved, ${seats.proof.value.toFixed(3)}`;
  const { mean, interval } = seats.overall?.seats[0] ?? {};
  return mean === undefined
    ? 'no games'
    : `first seat ${percent(mean)} (${interval.map(percent).join(' to ')}) in ${seats.overall.games} games`;
};

// Each check gives whether the answer was found, or nothing if there is none to find, and whether the report says something false.
const favours =
  (seat, isClose = () => true) =>
  (report) => ({
    isFound: report.fairness.favoured.includes(seat) && isClose(report.experiments.seats),
    isFalse:
      report.fairness.verdict === 'fair' ||
      report.fairness.disfavoured.includes(seat) ||
      overpowered(report).length > 0,
    figure: share(report),
  });
const even = (report) => ({
  isFalse: report.fairness.verdict === 'unfair' || dominant(report).length + overpowered(report).length > 0,
  figure: share(report),
});
const names = (wanted, find) => (report) => ({
  isFound: wanted === undefined ? undefined : find(report).includes(wanted),
  isFalse: find(report).some((name) => name !== wanted),
  figure: find(report).join(', ') || 'none named',
});
const valued = (ranges) => (report) => {
  const values = new Map(report.experiments.pieces?.values.map(({ name, value }) => [name, value]));
  const pairs = Object.entries(ranges).map(([name, range]) => [values.get(name), range]);
  return {
    isFound: pairs.every(([value, [low, high]]) => value?.mean >= low && value.mean <= high),
    isFalse: pairs.some(([value, [low, high]]) => value?.interval[0] > high || value?.interval[1] < low),
    figure: [...values].map(([name, { mean }]) => `${name} ${mean.toFixed(1)}`).join(', '),
  };
};

const CASES = {
  // Solved: Kalah by Irving, Donkers and Uiterwijk, connect four by Allen and by Allis, and Hex by strategy stealing.
  kalah: ['extends: kalah', {}, favours(0)],
  'connect-four': ['extends: connect-four', {}, favours(0)],
  hex: ['extends: hex-11', {}, favours(0)],
  // The fair komi on 9 by 9 is about 7.
  'go-komi-0': ['extends: go-9', { options: { komi: 0 } }, favours(0)],
  'go-komi-15': ['extends: go-9', { options: { komi: 15 } }, favours(1)],
  kuhn: ['extends: kuhn-poker', {}, favours(1, ({ proof }) => Math.abs(proof?.value + 1 / 18) < 0.002)],
  // Neller and Presser give the first seat 53.06% under best play.
  pig: ['extends: pig', {}, favours(0, ({ overall }) => Math.abs(overall.seats[0].mean - 0.5306) < 0.02)],
  'chess-values': [
    'extends: chess',
    {},
    valued({ knight: [2.25, 4], bishop: [2.25, 4], rook: [4, 6.25], queen: [7.5, 11] }),
  ],
  // These are draws under best play, or the same for both seats.
  'tic-tac-toe': ['extends: tic-tac-toe', {}, even],
  draughts: ['extends: english-draughts', {}, even],
  morris: ['extends: nine-mens-morris', {}, even],
  reversi: ['extends: reversi', {}, even],
  drafting: ['extends: drafting', {}, even],
  'deck-builder': ['extends: deck-builder', {}, names(undefined, overpowered)],
  // Planted faults.
  'rich-manor': ['extends: deck-builder', { set: { 'manor.points': '14' } }, names('manor', overpowered)],
  'cheap-points': [
    'extends: deck-builder',
    { set: { 'cottage.points': '7' } },
    names('cottage', overpowered),
  ],
  'rich-rose': [
    'extends: drafting',
    { set: { 'damask_rose.worth': '14' } },
    names('damask_rose', overpowered),
  ],
  'rich-cabin': ['extends: workers', { set: { 'cabin.points': '12' } }, names('cabin', overpowered)],
  'rook-odds': [
    'extends: chess\nsetup: { board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR }',
    {},
    favours(1),
  ],
  'head-start': ['extends: pig\nsetup: { do: "banked[last(seats)] = 20" }', {}, favours(1)],
  'safe-throw': [
    'extends: pig\nactions: { stroll: { if: turn_total == 0, do: "banked[me] += 8 + 4 * roll(die)" } }',
    {},
    names('stroll', dominant),
  ],
};

const { values } = parseArgs({ options: { only: { type: 'string' }, seconds: { type: 'string' } } });
const results = [];
console.log(`| case | seconds | found | false | figure |\n|${' --- |'.repeat(5)}`);
for (const [name, [text, settings, check]] of Object.entries(CASES)) {
  if (values.only && !values.only.split(',').includes(name)) continue;
  const start = performance.now();
  const report = await balance(`${text}\nname: ${name}`, {
    ...settings,
    seconds: values.seconds && Number(values.seconds),
  });
  const { isFound, isFalse, figure } = check(report);
  results.push({ isFound, isFalse });
  console.error(report.verdicts.map((verdict) => `  ${verdict}`).join('\n'));
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  console.log(
    `| ${name} | ${seconds} | ${{ true: 'yes', false: '**no**' }[isFound] ?? ''} | ${isFalse ? '**yes**' : 'no'} | ${figure} |`,
  );
}
const sought = results.filter(({ isFound }) => isFound !== undefined);
const [found, wrong] = [
  sought.filter(({ isFound }) => isFound).length,
  results.filter(({ isFalse }) => isFalse).length,
];
console.log(`\n${found} of ${sought.length} found, and ${wrong} false.`);
if (wrong > 0 || found < LEAST_FOUND * sought.length) process.exitCode = 1;
