// node bench/opponents/kuhn.mjs BOT SAMPLES
// Samples a bot's choice at each of Kuhn poker's 12 information sets, and works out exactly what a best response wins
// from that policy. The last line is the exploitability in chips a hand:
// the mean over both seats, 0 at equilibrium and 0.458 for uniformly random play.
import { botFor, gameOf } from './bot.mjs';

const [name = 'level-3', samples = '200'] = process.argv.slice(2);
const game = await gameOf('kuhn-poker');
const bot = botFor(game, name);
const CARDS = ['J', 'Q', 'K'];
// A history is a string of p (check or fold) and b (bet or call).
const LINES = { '': [], p: ['check'], b: ['bet'], pb: ['check', 'bet'] };
const policy = {};
const start = process.cpuUsage();
for (const [history, line] of Object.entries(LINES)) {
  const seat = history.length % 2;
  for (const card of CARDS) {
    let bets = 0;
    let state = game.create(['a', 'b'], 0);
    for (let seed = 1; state.zones.hand[seat][0] !== card; seed++) state = game.create(['a', 'b'], seed);
    for (const text of line)
      state = game.resolve(state, { [state.turn]: game.parseAction(state, state.turn, text) });
    for (let n = 0; n < Number(samples); n++)
      bets += ['bet', 'call'].includes(bot.choose(state, seat, `${history} ${card} ${n}`).name);
    policy[card + history] = bets / Number(samples);
  }
  console.log(
    `${(line.join(' ') || 'first').padEnd(10)} bets or calls with ${CARDS.map((card) => `${card} ${policy[card + history].toFixed(2)}`).join('  ')}`,
  );
}
const spent = process.cpuUsage(start).user / 1000 / (12 * Number(samples));

/** What `seat` wins with `card`, summed over the rival's cards by their `weights`, playing best or else by the policy. */
function value(seat, card, weights, history, isBest) {
  if (!(history in LINES)) {
    const fold = history.endsWith('bp') ? (history.length % 2 === seat ? 1 : -1) : 0;
    return weights.reduce(
      (sum, weight, other) => sum + weight * (fold || Math.sign(card - other) * (history === 'pp' ? 1 : 2)),
      0,
    );
  }
  const odds = (holding, move) =>
    move === 'b' ? policy[CARDS[holding] + history] : 1 - policy[CARDS[holding] + history];
  const isOurs = history.length % 2 === seat;
  const [p, b] = ['p', 'b'].map((move) =>
    value(
      seat,
      card,
      isOurs ? weights : weights.map((weight, other) => weight * odds(other, move)),
      history + move,
      isBest,
    ),
  );
  return !isOurs ? p + b : isBest ? Math.max(p, b) : p * odds(card, 'p') + b * odds(card, 'b');
}
const total = (seat, isBest) =>
  [0, 1, 2].reduce(
    (sum, card) =>
      sum +
      value(
        seat,
        card,
        [0, 1, 2].map((other) => (other === card ? 0 : 1 / 6)),
        '',
        isBest,
      ),
    0,
  );
console.log(
  `${name}: a best response wins ${total(0, true).toFixed(3)} as opener and ${total(1, true).toFixed(3)} as dealer; in self-play the opener gets ${total(0, false).toFixed(3)} (truth -0.056); ${spent.toFixed(1)} CPU ms a choice`,
);
console.log(((total(0, true) + total(1, true)) / 2).toFixed(4));
