import { createCipheriv, createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { ChaCha } from '../../runtime/chacha.js';
import { newSeed } from '../../exports/runtime.js';
import { MemoryStore, parseLedger, record, replay, Table } from '../../exports/ledger.js';
import { loadBundled, PLAYERS } from '../specs/table.js';

/** The reference is OpenSSL's ChaCha20, whose IV is the block counter and then the nonce. */
function referenceWords(seed, count) {
  const key = createHash('sha256').update(String(seed)).digest();
  const bytes = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(4 * count));
  return Array.from({ length: count }, (_, i) => bytes.readInt32LE(4 * i));
}

describe('the generator of real play', () => {
  it.each([0, -2.5, '', 'Ada’s 🎲', 'x'.repeat(5000)])('is ChaCha20 under the hash of seed %#', (seed) => {
    const generator = ChaCha.fromSeed(seed);
    expect(Array.from({ length: 70 }, () => generator.next())).toEqual(referenceWords(seed, 70));
  });

  it('goes on from its stored words at any place in a block', () => {
    let words = ChaCha.fromSeed(5).getState();
    for (const expected of referenceWords(5, 40)) {
      const generator = ChaCha.fromState(JSON.parse(JSON.stringify(words)));
      expect([generator.clone().next(), generator.next()]).toEqual([expected, expected]);
      words = generator.getState();
    }
  });

  it('takes no block from a generator of another key or place', () => {
    const words = ChaCha.fromSeed(5).getState();
    for (const [seed, drawn] of [
      [6, 1],
      [5, 1],
      [5, 20],
    ]) {
      const previous = ChaCha.fromSeed(seed);
      for (let i = 0; i < drawn; i++) previous.next();
      expect(ChaCha.fromState(words, previous).next()).toBe(referenceWords(5, 1)[0]);
    }
  });

  it.each(['create', 'parsePosition'])('rolls the dice of a game from %s', async (start) => {
    const game = await loadBundled('pig');
    const seed = 'table four';
    let state = game.create(PLAYERS, seed);
    if (start === 'parsePosition') state = game.parsePosition(game.formatPosition(state), { seed });
    for (const word of referenceWords(seed, 40)) {
      state = JSON.parse(JSON.stringify(game.resolve(state, { [state.turn]: { name: 'roll', args: {} } })));
      const roll = game.events(state, 0).find(({ type }) => type === 'roll');
      expect(roll.value).toBe(((word + 2 ** 31) % 6) + 1);
    }
  });

  it('is what a new ledger draws from, and is left alone by one that asks for format 1', async () => {
    const game = await loadBundled('hearts');
    const setup = { seats: ['a', 'b', 'c', 'd'], seed: 3 };
    const [text, old] = [record(game, setup, []), record(game, { ...setup, format: 1 }, [])];
    expect([text, old].map((it) => parseLedger(it).start.format)).toEqual([2, 1]);
    expect(replay(game, text).state).toEqual(game.create(setup.seats, 3));
    expect(replay(game, old).state.generator).toHaveLength(4);
    expect(() => record(game, { ...setup, format: 3 }, [])).toThrow('There is no format 3');
  });
});

describe('seeds', () => {
  it('are new each time, vary in all of 128 bits, and never read as a number', () => {
    const seeds = Array.from({ length: 200 }, newSeed);
    for (const seed of seeds) expect(seed).toMatch(/^s[0-9a-f]{32}$/);
    const bits = seeds.map((seed) => BigInt(`0x${seed.slice(1)}`));
    expect(new Set(bits).size).toBe(200);
    expect([bits.reduce((a, b) => a | b), bits.reduce((a, b) => a & b)]).toEqual([2n ** 128n - 1n, 0n]);
  });

  it('reach a controller only as a SHA-256 hash, with a state that holds no word of the key', async () => {
    const game = await loadBundled('pig');
    const table = await Table.open(game, new MemoryStore(), { setup: { seats: PLAYERS, seed: 'private' } });
    let prompt;
    await table.run([(given) => void (prompt = given)]);
    const hash = createHash('sha256').update(Buffer.of(0xff)).update('["private",0,0,0]');
    expect(prompt.seed).toBe(hash.digest('hex'));
    const key = table.state.generator.slice(0, 8);
    expect(prompt.state.generator.filter((word) => key.includes(word))).toEqual([]);
  });
});
