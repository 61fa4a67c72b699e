// Plays into the ledger that its argument names for ever, and prints the number of each input once it is stored.
import { writeSync } from 'node:fs';
import { FileStore } from '../../../match/file-store/index.js';
import type { Game } from '../../../runtime/contract.js';
import { Table } from '../../../exports/ledger.js';

export async function write(game: Game, path: string): Promise<void> {
  const table = await Table.open(game, await FileStore.open(path), {
    setup: { seats: ['Ada', 'Ben'], seed: 1 },
  });
  for (;;) {
    const [seat] = table.waiting;
    const { round } = table.state;
    await table.submit({ seat, round, action: `call ${(round + seat) % 3}` });
    writeSync(1, `${2 * round + seat + 1}\n`);
  }
}
