// Version 0.1.0 wrote the files in draws/, and nothing may write them again. Each ledger is one game. The JSON beside it
// holds the `state` after that many `lines`, and the `later` state at the ledger's end. Some also hold the playground's
// `address` and `example` for that end.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseAddress } from '../../playground/table/address.js';
import { exampleOf, ledgerOf, gameRecordOfLedger } from '../../playground/table/records.js';
import { Session } from '../../playground/table/session.js';
import { MemoryStore, parseLedger, replay, Table } from '../../exports/ledger.js';
import { loadBundled } from '../specs/table.js';
import { mendsOfExample } from './examples.js';

const FOLDER = 'tests/released/draws';
const ids = readdirSync(FOLDER).flatMap((name) => /^(.*)\.jsonl$/.exec(name)?.[1] ?? []);

const drawn = ({ round, generator, board, variables, zones }) => ({
  round,
  generator,
  board,
  variables,
  zones,
});

describe.each(ids)('%s as version 0.1.0 stored it', (id) => {
  const text = readFileSync(`${FOLDER}/${id}.jsonl`, 'utf8');
  const { lines, state, later, address, example } = JSON.parse(readFileSync(`${FOLDER}/${id}.json`, 'utf8'));
  const { entries } = parseLedger(text);

  test('the ledger replays', async () => {
    expect(replay(await loadBundled(id), text).state).toMatchObject(drawn(later));
  });

  test('the ledger resumes with the same draws, and is only added to', async () => {
    const game = await loadBundled(id);
    const stored = `${text.split('\n').slice(0, lines).join('\n')}\n`;
    const store = new MemoryStore(stored);
    const table = await Table.open(game, store);
    for (const { number, line } of entries)
      if (number > lines && line.kind === 'input') await table.submit(line);
    expect(table.state).toMatchObject(drawn(later));
    expect(store.text.startsWith(stored)).toBe(true);
    expect(replay(game, store.text).state).toMatchObject(drawn(later));
  });

  test('the state plays on with the same draws, through JSON at every round', async () => {
    const game = await loadBundled(id);
    let [now, inputs] = [state, {}];
    for (const { line } of entries.filter(({ line }) => line.round >= state.round)) {
      if (line.kind === 'input') inputs[line.seat] = game.parseAction(now, line.seat, line.action);
      if (line.kind === 'turn') [now, inputs] = [JSON.parse(JSON.stringify(game.resolve(now, inputs))), {}];
    }
    expect(now).toMatchObject(drawn(later));
  });

  if (!address) return;

  test('the address opens the same game, which is saved with the same draws', async () => {
    const game = await loadBundled(id);
    const session = new Session(game, {});
    const gameRecord = parseAddress(address);
    expect(session.standings(gameRecord).at(-1).state).toMatchObject(drawn(later));
    expect(replay(game, ledgerOf(session, gameRecord)).state).toMatchObject(drawn(later));
    expect(gameRecordOfLedger(game, text).gameRecord).toEqual(gameRecord);
    expect(await mendsOfExample(id, exampleOf(session, gameRecord))).toEqual([]);
  });

  test('the example passes', async () => {
    expect(await mendsOfExample(id, example)).toEqual([]);
  });
});

test('an example copied from a new game passes, and without its generator is told so', async () => {
  const session = new Session(await loadBundled('hearts'), {});
  const example = exampleOf(session, parseAddress('by=human'));
  expect(await mendsOfExample('hearts', example)).toEqual([]);
  expect(await mendsOfExample('hearts', example.replace(/ *generator.*\n/, ''))).toEqual([
    expect.stringContaining('add `generator: chacha20`'),
  ]);
});
