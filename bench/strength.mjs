// Matches between bots, for bench/bots.mjs. A game depends only on its index, so a longer match extends a shorter one.
import { createBot } from '../dist/bots.js';

/** A game that passes this many rounds counts as a draw. */
const LONGEST_GAME = 3000;
/** The share of the points that level 3 must take from random play, between two seats with no luck. */
const TARGET = 0.9;
/** For a 99% interval, since a match looks at it after every round of seats. */
const Z = 2.576;

/** A match whose result is in doubt may take this many times the seconds, and its square times the games. */
const DOUBT = 10;

const percent = (share) => `${Math.round(share * 100)}%`;

/** Wilson's interval. Counting a draw as half a win only makes it wider than it need be. */
function intervalOf({ points, games }) {
  const [share, spread] = [points / games, (Z * Z) / games];
  const reach = Math.sqrt(spread * (share * (1 - share) + spread / 4));
  return [-reach, reach].map((offset) => (share + spread / 2 + offset) / (1 + spread));
}

function playGame(game, seats, [ours, theirs], own, index) {
  let state = game.create(seats, index);
  const side = game.view(state, own).teams?.find((team) => team.includes(own)) ?? [own];
  while (!state.ending && state.round < LONGEST_GAME) {
    const waiting = [...seats.keys()].filter((seat) => game.needsInput(state, seat));
    const inputs = waiting.map((seat) => [
      seat,
      (side.includes(seat) ? ours : theirs).choose(state, seat, `${index} ${state.round} ${seat}`),
    ]);
    state = game.resolve(state, Object.fromEntries(inputs));
  }
  return state;
}

/** `even` is what a bot no better than the others would have earned, which partners and shared wins raise. */
function note(tally, { ending }, own, seats) {
  const winners = ending?.winners ?? [];
  const result = !ending ? 'cutOff' : winners.length === 0 ? 'drawn' : winners.includes(own) ? 'won' : 'lost';
  tally.games++;
  tally[result]++;
  tally.points += winners.length === 0 ? 1 / seats : Number(result === 'won');
  tally.even += Math.max(1, winners.length) / seats;
  return result;
}

const noGames = () => ({ games: 0, won: 0, drawn: 0, lost: 0, cutOff: 0, points: 0, even: 0 });
const isClear = (tally) => intervalOf(tally)[0] > tally.even / tally.games;

const GOALS = {
  most: {
    text: () => `${percent(TARGET)} or more`,
    isMet: ({ points, games }) => points >= TARGET * games,
    // One slip makes a small sample doubtful, whichever side of the target it leaves the share.
    isSettled: ({ points, games }) => points === games || games >= 20,
  },
  clear: {
    text: ({ even, games }) => `surely over ${percent(even / games)}`,
    isMet: isClear,
    isSettled: isClear,
  },
};

/** The first bot takes each seat in turn, with any partners, among copies of the second. It plays on while the result is in doubt. */
function match(game, names, size) {
  const [ours, theirs] = names.map((name) => createBot(game, name));
  const counts = game.seatsFor();
  const seats = game.meta.seats.names.slice(0, counts.includes(2) ? 2 : counts[0]);
  // Alpha-beta plays only where any chance is in the setup.
  const hasLuck = ours.method !== 'alphabeta' && (game.meta.hasChance || game.meta.hasSecrets);
  const goal = names[1] === 'random' && seats.length === 2 && !hasLuck ? GOALS.most : GOALS.clear;
  const tally = noGames();
  const start = process.cpuUsage();
  const spent = () => process.cpuUsage(start).user / 1e6;
  const hasRoom = (factor) => tally.games < size.games * factor ** 2 && spent() < size.seconds * factor;
  do {
    for (const own of seats.keys()) {
      const end = playGame(game, seats, [ours, theirs], own, tally.games);
      const result = note(tally, end, own, seats.length);
      console.error(
        `${game.meta.id} ${tally.games}: ${result} after ${end.round} rounds, ${spent().toFixed(0)} s`,
      );
    }
  } while (hasRoom(goal.isSettled(tally) ? 1 : DOUBT));
  return { tally, goal, method: ours.method };
}

function row(name, method, tally, goal) {
  const { games, won, drawn, lost, cutOff, points } = tally;
  const cells = [name, method, games, `${won}-${drawn + cutOff}-${lost}`, cutOff, percent(points / games)];
  const verdict = [
    intervalOf(tally).map(percent).join(' to '),
    goal.text(tally),
    goal.isMet(tally) ? 'met' : 'NOT MET',
  ];
  return `| ${[...cells, ...verdict].join(' | ')} |`;
}

/** Prints a row for each game as its match ends, and then the pool of the matches with each goal. */
export function table(games, names, size) {
  console.log(
    `\n| ${names.join(' against ')} | method | games | won-drawn-lost | cut off | points | 99% interval | target | result |`,
  );
  console.log(`|${' --- |'.repeat(9)}`);
  const pools = new Map();
  for (const game of games.filter(({ meta }) => meta.seats.max > 1)) {
    const { tally, goal, method } = match(game, names, size);
    console.log(row(game.meta.id, method, tally, goal));
    const pool = pools.get(goal) ?? noGames();
    for (const key of Object.keys(pool)) pool[key] += tally[key];
    pools.set(goal, pool);
  }
  for (const [goal, pool] of pools) console.log(row('pooled', '', pool, goal));
}
