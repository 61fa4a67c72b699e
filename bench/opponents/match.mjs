// node bench/opponents/match.mjs BOT GAMES GAME [RIVAL=level-3]
// A bot against another at a table of two, from each seat in turn. Without luck, each pair of games has two random
// opening rounds. RIVAL may be `money`, which in deck-builder buys only the best money or a province, or `partner`, which
// seats the bot beside itself. The last line is its share of the points, or with `partner` the mean score.
import { botFor, cpu, gameOf } from './bot.mjs';

const LONGEST = 1000;
const COINS = { copper: 1, silver: 2, gold: 3 };

const [name, games, id, rivalName = 'level-3'] = process.argv.slice(2);
const game = await gameOf(id);

const money = {
  choose(state, seat) {
    const actions = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
    const buying = (card) => actions.find(({ name, args }) => name === 'buy' && args.card === card);
    const lost = ({ args }) => (args.cards ?? []).reduce((sum, card) => sum + (COINS[card] ?? 0), 0);
    const idle =
      actions.find(({ name }) => name === 'end_turn') ?? actions.sort((a, b) => lost(a) - lost(b))[0];
    return buying('province') ?? buying('gold') ?? buying('silver') ?? idle;
  },
};

const [bot, random] = [name, 'random'].map((each) => botFor(game, each));
const rival = { money, partner: bot }[rivalName] ?? botFor(game, rivalName);
const thought = new Map([bot, rival, random].map((each) => [each, { ms: 0, moves: 0 }]));
const results = [];
for (let n = 0; n < Number(games); n++) {
  const own = n % 2;
  const seed = rivalName === 'partner' ? n : n >> 1;
  let state = game.create(['a', 'b'], seed);
  while (!state.ending && state.round < LONGEST) {
    const inputs = {};
    for (const seat of [0, 1].filter((each) => game.needsInput(state, each))) {
      const player = state.round < 2 && !game.meta.hasChance ? random : seat === own ? bot : rival;
      const start = cpu();
      inputs[seat] = player.choose(state, seat, `${seed} ${state.round} ${seat}`);
      thought.get(player).ms += cpu() - start;
      thought.get(player).moves++;
    }
    state = game.resolve(state, inputs);
  }
  const { winners = [], scores = [0, 0] } = game.outcome(state) ?? {};
  results.push(rivalName === 'partner' ? scores[0] : winners.length === 1 ? Number(winners[0] === own) : 0.5);
}
const each = (player) => (thought.get(player).ms / thought.get(player).moves).toFixed(0);
console.log(
  `${id}: ${name} with ${rivalName}: ${results.join(' ')}; ${each(bot)} and ${each(rival)} CPU ms a move`,
);
console.log((results.reduce((sum, result) => sum + result) / results.length).toFixed(3));
