// node bench/opponents/uci.mjs BOT GAMES [GAME=chess] [LIMIT=depth:1]
// A Rulewright bot against Stockfish (chess) or Fairy-Stockfish (xiangqi, minishogi), both from Debian.
// LIMIT is depth:N, nodes:N or elo:N. Each opening of two random plies is played from both sides.
// Rulewright referees. A game is adjudicated after 300 plies (a draw), or once the engine has reported
// a mate or 10 pawns in its own favour on three turns running (its win). The last line is the bot's share of the points.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { botFor, cpu, gameOf } from './bot.mjs';

const [name = 'level-3', games = '10', id = 'chess', limit = 'depth:1'] = process.argv.slice(2);
const game = await gameOf(id);
const [kind, amount] = limit.split(':');
const engine = spawn(id === 'chess' ? 'stockfish' : 'fairy-stockfish', [], {
  env: { ...process.env, PATH: `${process.env.PATH}:/usr/games` },
  stdio: ['pipe', 'pipe', 'inherit'],
});
const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
async function ask(command, last) {
  engine.stdin.write(`${command}\n`);
  const seen = [];
  while (!seen.at(-1)?.startsWith(last)) {
    const { value, done } = await lines.next();
    if (done) throw new Error(`The engine stopped after: ${command}`);
    seen.push(value);
  }
  return seen;
}

/** The engine's own name for each of our legal actions, found by matching cells and the rest of the move. */
function toUci(action, legal) {
  const { from, to, ...rest } = action.args;
  const extra = Object.values(rest).find((value) => value !== null && value !== false);
  const letter = (word) => (word === 'knight' ? 'n' : word[0]);
  if (from === undefined) return `${letter(extra).toUpperCase()}@${to}`;
  if (extra === undefined) return from + to;
  return legal.find((move) => move === `${from}${to}+` || move === from + to + letter(String(extra)));
}

await ask('uci', 'uciok');
if (id !== 'chess') engine.stdin.write(`setoption name UCI_Variant value ${id}\n`);
if (kind === 'elo')
  engine.stdin.write(`setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ${amount}\n`);
// A weakened Stockfish picks its move at a shallow depth (1 + its level), so depth 8 is ample up to about 2000.
const go = kind === 'elo' ? 'go depth 8' : `go ${kind} ${amount}`;

const bot = botFor(game, name);
const random = botFor(game, 'random');
const tally = [0, 0, 0];
let spent = 0,
  choices = 0,
  nodes = 0,
  searches = 0;
for (let n = 0; n < Number(games); n++) {
  await ask('ucinewgame\nisready', 'readyok');
  const seat = n % 2,
    moves = [];
  let state = game.create(['a', 'b'], n),
    hopeless = 0;
  while (!game.outcome(state) && moves.length < 300 && hopeless < 3) {
    const { turn } = state;
    const position = `position startpos moves ${moves.join(' ')}`;
    const legal = (await ask(`${position}\ngo perft 1`, 'Nodes searched')).flatMap(
      (line) => /^(\S+): 1$/.exec(line)?.[1] ?? [],
    );
    let action;
    if (moves.length < 2) action = random.choose(state, turn, `opening ${n >> 1} ${moves.length}`);
    else if (turn === seat) {
      const start = cpu();
      action = bot.choose(state, turn, `${n} ${moves.length}`);
      spent += cpu() - start;
      choices++;
    } else {
      const reply = await ask(go, 'bestmove');
      const best = reply.at(-1).split(' ')[1];
      const info = reply.findLast((line) => / multipv 1 /.test(line)) ?? '';
      const [, unit, value] = /score (\w+) (-?\d+)/.exec(info) ?? [];
      hopeless = kind !== 'elo' && Number(value) > (unit === 'mate' ? 0 : 1000) ? hopeless + 1 : 0;
      nodes += Number(/ nodes (\d+)/.exec(info)?.[1] ?? 0);
      searches++;
      action = game
        .actions(state, { playerId: turn })
        .find((it) => !it.free && it.args.to && toUci(it, legal) === best);
      if (!action) throw new Error(`Rulewright lacks ${best} in ${game.formatPosition(state)}`);
    }
    if (action.args.to !== undefined) {
      const move = toUci(action, legal);
      if (!legal.includes(move))
        throw new Error(`The engine lacks ${game.formatAction(action)} in ${game.formatPosition(state)}`);
      moves.push(move);
    }
    state = game.resolve(state, { [turn]: action });
  }
  const end = game.outcome(state);
  const result = end?.winners.length ? (end.winners.includes(seat) ? 0 : 2) : !end && hopeless >= 3 ? 2 : 1;
  tally[result]++;
  console.log(
    `game ${n + 1}: seat ${seat} ${['won', 'drew', 'lost'][result]} in ${moves.length} plies (${end?.ending ?? 'adjudicated'})`,
  );
}
engine.stdin.end('quit\n');
console.log(
  `${id}: ${name} against ${limit}: ${tally.join('-')} won-drawn-lost, ${(spent / choices).toFixed(0)} CPU ms a move, engine ${(nodes / searches).toFixed(0)} nodes a move`,
);
console.log(((tally[0] + tally[1] / 2) / Number(games)).toFixed(3));
