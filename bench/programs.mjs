// Native programs as peers. They are timed from outside, in the CPU time of their process.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { median, paced } from './measure.mjs';

/** Long enough that the time to start, which is taken off, hardly varies beside it. */
const SECONDS = 0.5;

/** Debian keeps its games off the path of some users. */
export function findProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** Node does not report a child's CPU time. The last line of the shell's `times` does. */
function timed(program, args, input = '') {
  const output = execFileSync('bash', ['-c', '"$@" && LC_ALL=C times', 'bash', program, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const spent = output
    .trim()
    .split('\n')
    .at(-1)
    .matchAll(/(\d+)m([\d.]+)s/g);
  return {
    output,
    seconds: [...spent].reduce((sum, [, minutes, seconds]) => sum + 60 * minutes + +seconds, 0),
  };
}

/** A peer for `race`. `run(n)` does some work n times, and gives its units and its CPU seconds. */
function peerOf(run) {
  const idle = median([0, 1, 2].map(() => run(0).seconds));
  let [repeats, spent] = [0.25, 0];
  while (spent < SECONDS / 8) spent = run((repeats *= 4)).seconds - idle;
  repeats = Math.ceil((repeats * paced(SECONDS)) / spent);
  return {
    rate() {
      const { units, seconds } = run(repeats);
      return units / (seconds - idle);
    },
  };
}

/** Perft in an engine that speaks UCI, after some commands that set the position. `leaves` is its count. */
export function uciPerft(program, setup, depth) {
  const run = (repeats) => {
    const commands = ['uci', ...setup, ...Array(repeats).fill(`go perft ${depth}`), 'quit', ''];
    const { output, seconds } = timed(program, [], commands.join('\n'));
    const counts = [...output.matchAll(/Nodes searched: (\d+)/g)].map(([, count]) => Number(count));
    if (counts.length !== repeats)
      throw new Error(`${program} answered ${counts.length} of ${repeats} perfts.`);
    return { units: counts.reduce((sum, count) => sum + count, 0), seconds };
  };
  return { leaves: run(1).units, ...peerOf(run) };
}

/** The turns of the `simulation` test of Regular Boardgames, which is given a number of playouts. */
export function simulation(program) {
  return peerOf((playouts) => {
    const { output, seconds } = timed(program, [String(playouts)]);
    const [, states] = /number of states: (\d+)/.exec(output) ?? [];
    if (!states) throw new Error(`${program} did not print its number of states.`);
    return { units: Number(states), seconds };
  });
}
