// The hall under load. CPU time and memory are the server's alone, and the clients run in this process.
import { setTimeout } from 'node:timers/promises';
import { hallTable, peerTable, startHall, startPeer } from '../hall/servers.mjs';
import { median } from '../measure.mjs';

const GAME = 'connect-four';
const AT_ONCE = 25;

/** The same random games on every run, each of at least `length` moves and cut to that. */
async function scriptsOf(id, count, length) {
  const { default: game } = await import(`../../dist/games/${id}.js`);
  const scripts = [];
  let draw = 1;
  while (scripts.length < count) {
    let state = game.create(['a', 'b'], 0);
    const moves = [];
    while (moves.length < length && !state.ending) {
      const actions = game
        .actions(state, { playerId: state.turn })
        .filter(({ name, free }) => !free && name !== 'pass');
      const action = actions[(draw = (draw * 48_271) % 2_147_483_647) % actions.length];
      if (!action) break;
      moves.push(game.formatAction(action));
      state = game.resolve(state, { [state.turn]: action });
    }
    if (moves.length === length) scripts.push(moves);
  }
  return scripts;
}

async function inBatches(count, make) {
  const made = [];
  while (made.length < count) {
    const batch = Array.from({ length: Math.min(AT_ONCE, count - made.length) }, (_, n) =>
      make(made.length + n),
    );
    made.push(...(await Promise.all(batch)));
  }
  return made;
}

/** Moves for each CPU second of some servers, while every table plays a stretch of its script. */
async function movesPerSecond(servers, tables, scripts, from, to) {
  const seconds = async () =>
    (await Promise.all(servers.map((it) => it.usage()))).reduce((sum, it) => sum + it.seconds, 0);
  const before = await seconds();
  await Promise.all(
    tables.map(async (play, index) => {
      for (const action of scripts[index % scripts.length].slice(from, to)) await play(action);
    }),
  );
  return (tables.length * (to - from)) / ((await seconds()) - before);
}

/** The servers take turns, so that a busy machine slows both alike. The first rounds warm them up. */
async function beside(id, count, length, kinds) {
  const [rounds, warming] = [9, 6];
  const scripts = await scriptsOf(id, count, length);
  const [hall, ...peers] = await Promise.all([startHall(id), ...kinds.map(startPeer)]);
  const rateOf = async (server, table) =>
    movesPerSecond([server], await inBatches(count, table), scripts, 0, length);
  const rates = [];
  for (let round = 0; round < rounds; round++) {
    rates.push([await rateOf(hall, () => hallTable(id, [hall.url]))]);
    for (const [index, peer] of peers.entries())
      rates[round].push(await rateOf(peer, (n) => peerTable(peer.url, kinds[index], `${round}-${n}`)));
  }
  const figureOf = (read) => median(rates.slice(warming).map(read));
  return [
    { work: `moves of ${id} for each CPU second`, figure: figureOf(([ours]) => ours) },
    ...kinds.map((kind, index) => ({
      work: `against boardgame.io's server on ${kind === id ? 'the same engine' : 'a game written for it'}`,
      figure: figureOf((all) => all[0] / all[index + 1]),
      least: kind === id ? 5 : undefined,
    })),
  ];
}

/** Sends moves on a fixed schedule, and counts each wait from the moment that its move was due. */
async function paced(tables, scripts, from, perSecond, total) {
  const start = performance.now();
  const latest = tables.map(() => Promise.resolve());
  const waits = [];
  for (let n = from; n < from + total; n++) {
    const due = start + ((n - from) * 1000) / perSecond;
    if (due > performance.now()) await setTimeout(due - performance.now());
    const index = n % tables.length;
    const action = scripts[index % scripts.length][Math.floor(n / tables.length)];
    latest[index] = latest[index]
      .then(() => tables[index](action))
      .then(() => waits.push(performance.now() - due));
  }
  await Promise.all(latest);
  return waits.sort((a, b) => a - b);
}

async function full() {
  const scripts = await scriptsOf(GAME, 50, 10);
  const hall = await startHall(GAME);
  const tables = await inBatches(2000, (n) => hallTable(GAME, [hall.url], n % 2));
  await paced(tables, scripts, 0, 500, 2000);
  const before = await hall.usage();
  const waits = await paced(tables, scripts, 2000, 500, 8000);
  const { peakMegabytes, seconds } = await hall.usage();
  return [
    { work: 'peak MB with 2,000 tables and 5,000 sockets', figure: peakMegabytes, most: 500 },
    { work: 'share of a core that 500 moves a second take there', figure: (seconds - before.seconds) / 16 },
    { work: 'ms to answer half of those moves', figure: median(waits) },
    { work: 'ms to answer 99% of them', figure: waits[Math.floor(waits.length * 0.99)], most: 100 },
  ];
}

async function long(id, most) {
  const count = 20;
  const scripts = await scriptsOf(id, 4, 520);
  const hall = await startHall(id);
  const old = await inBatches(count, () => hallTable(id, [hall.url]));
  await movesPerSecond([hall], old, scripts, 0, 490);
  const ratios = [];
  for (let from = 490; from < 520; from += 10) {
    const young = await inBatches(count, () => hallTable(id, [hall.url]));
    const early = await movesPerSecond([hall], young, scripts, 0, 10);
    ratios.push(early / (await movesPerSecond([hall], old, scripts, from, from + 10)));
  }
  return [{ work: `cost of a move of ${id} at round 500, against round 5`, figure: median(ratios), most }];
}

/** The two players of each table are on different processes. */
async function shared() {
  const database = process.env.RULEWRIGHT_TEST_DATABASE;
  if (!database) return [{ work: 'two processes: run this under scripts/with-postgres.sh' }];
  const scripts = await scriptsOf(GAME, 50, 30);
  const halls = await Promise.all([startHall(GAME, database), startHall(GAME, database)]);
  const urls = halls.map(({ url }) => url);
  const tables = await inBatches(200, (n) => hallTable(GAME, n % 2 ? urls : urls.toReversed()));
  await movesPerSecond(halls, tables, scripts, 0, 10);
  const rate = await movesPerSecond(halls, tables, scripts, 10, 20);
  const waits = await paced(tables, scripts, 4000, 200, 2000);
  return [
    { work: 'moves for each CPU second of two processes on one database', figure: rate },
    { work: 'ms to answer 99% of 200 moves a second there', figure: waits[Math.floor(waits.length * 0.99)] },
  ];
}

const row = (work, measure) => ({ work, run: async () => ({ figures: await measure() }) });

export const rows = {
  'hall-peer': row('beside boardgame.io', () => beside(GAME, 60, 30, [GAME, 'native'])),
  'hall-peer-chess': row('beside it on a longer game', () => beside('chess', 20, 80, ['chess'])),
  'hall-full': row('a full hall', full),
  'hall-long': row('a long game', () => long('halma', 1.25)),
  'hall-growing': row('a long game whose board fills up', () => long('go-19')),
  'hall-shared': row('two processes', shared),
};
