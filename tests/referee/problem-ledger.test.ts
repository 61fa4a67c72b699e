import { expect, test } from 'vitest';
import { ledgerOfProblem } from '../../referee/report/ledger.js';
import type { Problem } from '../../referee/report/report.js';
import { replay } from '../../exports/ledger.js';
import { gameOf, WAGER } from '../match/ledger/wager.js';

test("a problem's moves become a ledger, each given to its seat", async () => {
  const game = await gameOf(WAGER);
  const moves = ['bid 1', 'bid 3', 'right: wave'];
  const problem = { kind: 'stuck', message: 'Look here.', players: 2, seed: 4, options: {}, moves };
  const heard: string[] = [];
  replay(game, ledgerOfProblem(game, problem as unknown as Problem), (line) => {
    if (line.kind === 'input') heard.push(`${line.seat} ${line.action}`);
    if (line.kind === 'talk') heard.push(line.text);
  });
  expect(heard).toEqual(['0 bid 1', '1 bid 3', '1 wave', 'The referee found a problem (stuck). Look here.']);
});
