// Gates the committed ledger of every bundled game on its built engine. With --write, records those that are missing.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { bot, LedgerError, MemoryStore, replay, Table } from '../dist/ledger.js';
import { filesUnder } from './files.mjs';

const FOLDER = 'tests/ledgers';
const ROUNDS = 40;
const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eve', 'Fay', 'Gus', 'Hal'];

/** Random play depends on no bot, and meets rules that good play avoids. */
function anyAction(state, { actions, random }) {
  const turns = actions.filter(({ free }) => !free);
  return turns[Math.floor(random() * turns.length)];
}

async function recorded(game) {
  const store = new MemoryStore();
  const seats = NAMES.slice(0, game.seatsFor()[0]).map((name) => ({ name, controller: 'random' }));
  const table = await Table.open(game, store, { setup: { seats, seed: 1 } });
  await table.run(
    seats.map(() => bot(anyAction)),
    ROUNDS,
  );
  return store.text;
}

/** What is wrong with a game's ledger, if anything is. */
async function faultOf(id) {
  const path = `${FOLDER}/${id}.jsonl`;
  const { default: game } = await import(`../dist/games/${id}.js`);
  if (!existsSync(path)) {
    if (!process.argv.includes('--write'))
      return `MISSING ${path}. Run npm run ledgers, and commit the file.`;
    writeFileSync(path, await recorded(game));
    console.log(`Wrote ${path}.`);
  }
  const { torn } = replay(game, readFileSync(path, 'utf8'));
  return torn && `REFUSED ${path}: its last line is torn.`;
}

function faultFrom(id, error) {
  if (!(error instanceof LedgerError)) return `REFUSED ${id}: ${error.message}`;
  const verdict = error.fault === 'differs' ? 'DIFFERS' : 'REFUSED';
  const mend = 'If the rules were meant to change, guard the change with a revision (docs/guide/ledgers.md).';
  return `${verdict} ${FOLDER}/${id}.jsonl, round ${error.place.round ?? 0}. ${error.message} ${mend}`;
}

mkdirSync(FOLDER, { recursive: true });
const ids = filesUnder('.', ['specs'], /\.yaml$/)
  .filter((path) => !path.startsWith('specs/lib/'))
  .map((path) => basename(path, '.yaml'));
const faults = readdirSync(FOLDER)
  .filter((name) => !ids.includes(basename(name, '.jsonl')))
  .map((name) => `REFUSED ${FOLDER}/${name}: no bundled game has that id.`);
let same = 0;
for (const id of ids) {
  const fault = await faultOf(id).catch((error) => faultFrom(id, error));
  if (fault) faults.push(fault);
  else same++;
}
for (const fault of faults) console.error(fault);
console.log(`${same} of ${ids.length} bundled games replay the SAME.`);
process.exitCode = faults.length > 0 ? 1 : 0;
