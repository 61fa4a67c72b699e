// node bench/opponents/gnugo.mjs BOT GAMES [LEVEL=1] [HANDICAP=0]
// A Rulewright bot against Debian's GNU Go on 9 by 9, by area with komi 7.5. With a handicap the bot is always Black and
// komi is 0.5. GNU Go captures all dead stones, and Rulewright counts. The last line is the bot's share of the wins.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { botFor, cpu, gameOf } from './bot.mjs';

const game = await gameOf('go-9');
const [name = 'level-3', games = '10', level = '1', handicap = '0'] = process.argv.slice(2);
const stones = ['c3', 'g7', 'c7', 'g3', 'e5', 'c5', 'g5', 'e3', 'e7'].slice(0, Number(handicap));
const komi = stones.length ? 0.5 : 7.5;
const flags = [
  '--mode',
  'gtp',
  '--level',
  level,
  '--chinese-rules',
  '--capture-all-dead',
  '--never-resign',
  '--seed',
  '1',
];
const engine = spawn('gnugo', flags, {
  env: { ...process.env, PATH: `${process.env.PATH}:/usr/games` },
  stdio: ['pipe', 'pipe', 'inherit'],
});
const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
async function ask(command) {
  engine.stdin.write(`${command}\n`);
  for (;;) {
    const { value, done } = await lines.next();
    if (done || value.startsWith('?')) throw new Error(`GNU Go refused ${command}: ${value}`);
    if (value.startsWith('=')) return value.slice(1).trim().toLowerCase();
  }
}

const bot = botFor(game, name);
let wins = 0,
  margins = 0,
  spent = 0,
  choices = 0;
for (let n = 0; n < Number(games); n++) {
  for (const command of ['boardsize 9', 'clear_board', `komi ${komi}`, `set_random_seed ${n + 1}`])
    await ask(command);
  const seat = stones.length ? 0 : n % 2;
  let state = game.create(['a', 'b'], n, undefined, { komi });
  const opening = stones.flatMap((cell) => [cell, 'pass']).slice(0, -1);
  while (!game.outcome(state) && state.round < 300) {
    const { turn } = state,
      colour = 'bw'[turn];
    let text = opening[state.round];
    if (text === undefined && turn !== seat) text = (await ask(`genmove ${colour}`)).replace('j', 'i');
    else {
      if (text === undefined) {
        const start = cpu();
        text = bot.choose(state, turn, `${n} ${state.round}`).args.to ?? 'pass';
        spent += cpu() - start;
        choices++;
      }
      await ask(`play ${colour} ${text.replace('i', 'j')}`);
    }
    state = game.resolve(state, { [turn]: game.parseAction(state, turn, text) });
  }
  const end = game.outcome(state);
  if (!end) throw new Error(`Game ${n + 1} did not end: ${game.formatPosition(state)}`);
  const margin = end.scores[seat] - end.scores[1 - seat];
  wins += margin > 0;
  margins += margin;
  console.log(
    `game ${n + 1}: seat ${seat}, margin ${margin} in ${state.round} moves: ${game.formatPosition(state)}`,
  );
}
const theirs = Number(await ask('cputime')) * 1000;
engine.stdin.end('quit\n');
console.log(
  `go-9: ${name} against GNU Go level ${level}, handicap ${handicap}: won ${wins} of ${games}, mean margin ${(margins / games).toFixed(1)}, ${(spent / choices).toFixed(0)} CPU ms a move against about ${(theirs / choices).toFixed(0)}`,
);
console.log((wins / Number(games)).toFixed(3));
