// node bench/opponents/gnubg.mjs BOT GAMES [PLIES=0]
// A Rulewright bot against Debian's GNU Backgammon, without the cube. gnubg finds the best play of each roll,
// makes it on its own turns, and charges the bot what its play loses against it.
// The last line is the bot's error in thousandths of a point (cubeless equity) for each unforced roll.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { botFor, cpu, gameOf } from './bot.mjs';

const game = await gameOf('backgammon');
const [name = 'level-3', games = '10', plies = '0'] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'gnubg-'));
writeFileSync(
  join(folder, 'serve.py'),
  `
import sys, json, gnubg
gnubg.command('set player 0 human')
gnubg.command('new game')
cube = gnubg.cubeinfo()
context = {'cubeful': 0, 'plies': ${Number(plies)}, 'deterministic': 1, 'prune': 1, 'noise': 0.0}
def best(board, dice):
    theirs, ours = board
    move = gnubg.findbestmove(board, cube, context, tuple(dice))
    for start, end in zip(move[::2], move[1::2]):
        if start <= 0: break
        ours[start - 1] -= 1
        if end <= 0: continue
        ours[end - 1] += 1
        theirs[24] += theirs[24 - end]
        theirs[24 - end] = 0
    return [ours, theirs]
def equity(board):
    return -gnubg.evaluate(board, cube, context)[5]
for line in sys.stdin:
    print('=' + json.dumps({'best': best, 'equity': equity}[json.loads(line)[0]](*json.loads(line)[1:])), flush=True)
`,
);
const engine = spawn('gnubg', ['-t', '-q', '-r', '-s', folder, '-p', join(folder, 'serve.py')], {
  env: { ...process.env, PATH: `${process.env.PATH}:/usr/games` },
  stdio: ['pipe', 'pipe', 'inherit'],
});
const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();

// gnubg counts a side's points from its own ace point, with the bar last. The side on roll comes second.
const side = (state, seat) =>
  Array.from({ length: 25 }, (_, point) => state.variables.counters[seat][24 - point]);
const board = (state, seat) => [side(state, seat), side(state, 1 - seat)];
const isMidRoll = (state, seat) =>
  !game.outcome(state) && state.turn === seat && Object.values(state.variables.pool).some(Boolean);
/** Every distinct end of this roll, by its board. */
function plays(state, seat, found = new Map(), seen = new Set()) {
  const key = JSON.stringify(board(state, seat));
  if (!isMidRoll(state, seat)) return found.set(key, state);
  const step = key + JSON.stringify(state.variables.pool);
  if (seen.has(step)) return found;
  seen.add(step);
  for (const action of game.actions(state, { playerId: seat }))
    if (!action.free) plays(game.resolve(state, { [seat]: action }), seat, found, seen);
  return found;
}
async function ask(...request) {
  engine.stdin.write(`${JSON.stringify(request)}\n`);
  for (;;) {
    const { value, done } = await lines.next();
    if (done) throw new Error('gnubg stopped');
    if (value.startsWith('=')) return JSON.parse(value.slice(1));
  }
}

const bot = botFor(game, name);
const errors = [];
let wins = 0,
  points = 0,
  spent = 0;
for (let n = 0; n < Number(games); n++) {
  const seat = n % 2;
  let state = game.create(['a', 'b'], n);
  while (!game.outcome(state)) {
    const { turn } = state;
    if (!isMidRoll(state, turn)) {
      state = game.resolve(state, { [turn]: game.actions(state, { playerId: turn })[0] });
      continue;
    }
    const ends = plays(state, turn);
    if (ends.size === 1) {
      [state] = ends.values();
      continue;
    }
    const dice = Object.keys(state.variables.pool)
      .filter((face) => state.variables.pool[face])
      .map(Number);
    const best = await ask('best', board(state, 1 - turn), [dice[0], dice.at(-1)]);
    if (!ends.has(JSON.stringify(best)))
      throw new Error(`Rulewright lacks gnubg's play in ${game.formatPosition(state)}`);
    if (turn !== seat) {
      state = ends.get(JSON.stringify(best));
      continue;
    }
    const start = cpu();
    while (isMidRoll(state, seat))
      state = game.resolve(state, { [seat]: bot.choose(state, seat, `${n} ${state.round}`) });
    spent += cpu() - start;
    const played = board(state, seat);
    errors.push(
      String(played) === String(best)
        ? 0
        : 1000 * ((await ask('equity', best)) - (await ask('equity', played))),
    );
  }
  const score = game.outcome(state).scores[seat];
  wins += score > 0;
  points += score;
  console.log(`game ${n + 1}: seat ${seat} scored ${score}`);
}
engine.stdin.end();
engine.on('exit', () => rmSync(folder, { recursive: true }));
const mean = errors.reduce((a, b) => a + b) / errors.length;
const margin = (1.96 * Math.sqrt(errors.reduce((sum, it) => sum + (it - mean) ** 2, 0))) / errors.length;
console.log(
  `backgammon: ${name} against gnubg ${plies}-ply: won ${wins} of ${games}, ${(points / games).toFixed(2)} points a game; error ${mean.toFixed(1)} ± ${margin.toFixed(1)} over ${errors.length} rolls, ${((100 * errors.filter((it) => it > 80).length) / errors.length).toFixed(0)}% over 80; ${(spent / errors.length).toFixed(0)} CPU ms a roll`,
);
console.log(mean.toFixed(1));
