// Users commit generated engines and then upgrade, so the runtime must go on running them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../../runtime/ledger/index.js';

const ids = readdirSync('tests/runtime/frozen-engines').map((name) => name.replace('.min.js', ''));

test.each(ids)('an engine of %s that was generated earlier still runs', async (id) => {
  const { default: game } = await import(`./frozen-engines/${id}.min.js`);
  const { state } = replay(game, readFileSync(`tests/ledgers/${id}.jsonl`, 'utf8'));
  expect(state.round).toBeGreaterThan(10);

  const start = game.create(state.names, 1);
  const text = game.formatPosition(start);
  expect(game.formatPosition(game.parsePosition(text))).toBe(text);
  expect(game.view(game.determinize(start, 0, 1), 0)).toEqual(game.view(start, 0));
  const position = game.positionOf(start);
  expect(position.perft(1)).toBeGreaterThanOrEqual(game.actions(start, { playerId: start.turn }).length);
  expect(position.playout(1, 5)).toBe(5);
});
