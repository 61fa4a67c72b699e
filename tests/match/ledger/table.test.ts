import { describe, expect, it } from 'vitest';
import {
  bot,
  MemoryStore,
  human,
  parseLedger,
  record,
  replay,
  script,
  Table,
} from '../../../exports/ledger.js';
import { gameOf, PLAYS, SETUP, WAGER } from './wager.js';

const game = await gameOf(WAGER);
const whole = record(game, SETUP, PLAYS);

async function seated(text = ''): Promise<{ store: MemoryStore; table: Table }> {
  const store = new MemoryStore(text);
  return { store, table: await Table.open(game, store, { setup: SETUP }) };
}

describe('inputs', () => {
  it('wait for each other, and a half-played round survives a restart', async () => {
    const first = await seated();
    await first.table.submit({ seat: 1, round: 0, action: '2' });
    expect([first.table.state.round, first.table.waiting]).toEqual([0, [0]]);

    const { table } = await seated(first.store.text);
    expect(table.waiting).toEqual([0]);
    await table.submit({ seat: 0, round: 0, action: 'bid 1' });
    expect(game.view(table.state, 0).zones.bids).toEqual([['1'], ['2']]);
  });

  it('can be replaced as drafts until they are settled', async () => {
    const { table } = await seated();
    await table.submit({ seat: 0, round: 0, action: 'bid 1', draft: true });
    await table.submit({ seat: 1, round: 0, action: 'bid 2' });
    await table.submit({ seat: 0, round: 0, action: 'bid 3', draft: true });
    expect(table.state.round).toBe(0);
    await table.settle(0, 0);
    expect(game.view(table.state, 0).zones.bids).toEqual([['3'], ['2']]);
  });

  it('are refused when illegal, stale or repeated, and nothing is stored', async () => {
    const { table, store } = await seated();
    await table.submit({ seat: 0, round: 0, action: 'bid 1' });
    await table.submit({ seat: 1, round: 0, action: 'wave' });
    const before = store.text;
    await expect(table.submit({ seat: 0, round: 0, action: 'bid 2' })).rejects.toThrow('already settled');
    await expect(table.submit({ seat: 1, round: 1, action: 'bid 2' })).rejects.toThrow('made for round 1');
    await expect(table.submit({ seat: 1, round: 0, action: 'bid 9' })).rejects.toThrow('cannot play');
    await expect(table.submit({ seat: 1, round: 0, action: 'wave' })).rejects.toThrow('just been played');
    await expect(table.submit({ seat: 5, round: 0, action: 'bid 2' })).rejects.toThrow('seat');
    await expect(table.say(5, 'Hello')).rejects.toThrow('no seat 5');
    expect(store.text).toBe(before);
  });

  it('are kept over a free action, and taken in order when sent together', async () => {
    const { table, store } = await seated();
    await Promise.all([
      table.submit({ seat: 0, round: 0, action: 'bid 1' }),
      table.submit({ seat: 0, round: 0, action: 'wave' }),
      table.say(1, 'Two lines\nof talk'),
      table.submit({ seat: 1, round: 0, action: 'bid 2' }),
    ]);
    expect([table.state.round, table.state.variables.waves]).toEqual([1, 1]);
    expect(replay(game, store.text)).toMatchObject({ state: table.state, fingerprint: table.fingerprint });
  });

  it('change nothing when the store fails', async () => {
    const { table, store } = await seated();
    store.append = () => Promise.reject(new Error('The disk is full.'));
    await expect(table.submit({ seat: 0, round: 0, action: 'bid 1' })).rejects.toThrow('full');
    expect(table.waiting).toEqual([0, 1]);
  });
});

describe('controllers', () => {
  it('stop for a person, and go on as they would have after a restart', async () => {
    const controllers = [script(['bid 1', 'bid 2', 'bid 3']), bot(game.bot)];
    const straight = await seated();
    await straight.table.run(controllers);
    expect(game.outcome(straight.table.state)).not.toBeNull();

    const first = await seated();
    await first.table.run(controllers, 1);
    await first.table.run([controllers[0], human]);
    expect(first.table.waiting).toEqual([1]);
    const second = await seated(first.store.text);
    await second.table.run(controllers);
    expect(second.store.text).toBe(straight.store.text);
  });

  it('are not shown the real generator', async () => {
    const { table } = await seated();
    const seen: unknown[] = [];
    await table.run([({ state }) => void seen.push(state.generator)]);
    expect(seen).toHaveLength(1);
    expect(seen[0]).not.toEqual(table.state.generator);
  });
});

describe('opening', () => {
  it('resumes from a cut anywhere, and plays on to the same ledger', async () => {
    const controllers = [0, 1].map((seat) =>
      script(PLAYS.filter((x) => x.seat === seat).map((x) => x.action)),
    );
    const inputs = (text: string): string[] =>
      text
        .split('\n')
        .filter((line) => line.includes('"input"'))
        .sort();
    for (let length = 0; length <= whole.length; length += 37) {
      const cut = whole.slice(0, length);
      const { table, store } = await seated(cut);
      const isWhole = cut === '' || cut.endsWith('\n') || whole[length] === '\n';
      expect(table.torn?.line).toBe(isWhole ? undefined : cut.split('\n').length);
      await table.run(controllers);
      expect(inputs(store.text)).toEqual(inputs(whole));
      expect(parseLedger(store.text).entries.at(-1)).toEqual(parseLedger(whole).entries.at(-1));
    }
  });

  const lines = whole.split('\n');
  it.each([
    ['Line 3: It is not valid JSON', lines.toSpliced(2, 1, '{"kind":"inp')],
    ['Line 2: The "seat" of this input line', lines.toSpliced(1, 1, '{"kind":"input","round":0}')],
    ['Line 3: This turn resolves an input of seat 1', lines.toSpliced(2, 1)],
    ['Line 4: It is for round 1', lines.toSpliced(3, 1)],
    ['Line 1: A ledger opens with', lines.slice(1)],
    ['Line 1: It is not valid JSON', ['A shopping list']],
    ['has format 3', [lines[0].replace(/"format":\d/, '"format":3')]],
    ['holds a game of "other"', [lines[0].replace('"wager"', '"other"')]],
  ])('says "%s" and leaves the text untouched', async (message, damaged) => {
    const store = new MemoryStore(damaged.join('\n'));
    await expect(Table.open(game, store, { setup: SETUP })).rejects.toThrow(message);
    expect(store.text).toBe(damaged.join('\n'));
  });

  it('keeps unknown kinds and fields', async () => {
    const text = `${lines[0].replace('{', '{"club":"North",')}\r\n{"kind":"clock","left":90}\n`;
    const { table, store } = await seated(text);
    await table.submit({ seat: 0, round: 0, action: 'bid 1' });
    expect(store.text).toBe(`${text}${lines[1]}\n`);
  });

  it('refuses the second of two writers', async () => {
    const { table, store } = await seated();
    const other = await Table.open(game, store);
    await table.submit({ seat: 0, round: 0, action: 'bid 1' });
    await expect(other.submit({ seat: 0, round: 0, action: 'bid 2' })).rejects.toMatchObject({
      fault: 'busy',
    });
  });
});
