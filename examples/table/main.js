// rulewright build backgammon --table && esbuild main.js --bundle --outfile=page.js, and open index.html.
import { offersOf } from 'rulewright/table';
import game from './generated/backgammon/index.js';
import { presentation } from './generated/backgammon/table.js';

const table = globalThis.document.querySelector('rulewright-table');
function show(state) {
  const seat = state.turn;
  const [view, events] = [game.view(state, seat), game.events(state, seat)];
  Object.assign(table, { presentation, view, events, actions: offersOf(game, presentation, state, seat) });
  table.addEventListener('action', (e) => show(game.resolve(state, { [seat]: e.detail.action })), {
    once: true,
  });
}
show(game.create(['Ada', 'Ben'], Math.random().toString(36)));
