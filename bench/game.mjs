// Prints the playout figures of one built game as JSON. It has a process to itself, as it would in an application.
import { bytesPerUnit, median, rateOf } from './measure.mjs';
import { playouts } from './workloads.mjs';

const LONGEST_GAME = 2000;

const work = playouts(await import(process.argv[2]), LONGEST_GAME);
const [, ...rates] = Array.from({ length: 4 }, () => rateOf(work, 0.3));
console.log(JSON.stringify({ rate: median(rates), bytes: bytesPerUnit(work) }));
