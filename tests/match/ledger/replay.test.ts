import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { load } from '../../../exports/index.js';
import { LedgerError, record, replay } from '../../../exports/ledger.js';
import { gameOf, PLAYS, SETUP, WAGER } from './wager.js';

const game = await gameOf(WAGER);
const ledger = record(game, { ...SETUP, format: 1 }, PLAYS);

async function verdictAfter(...edits: [string, string][]): Promise<string> {
  const text = edits.reduce((spec, [from, to]) => {
    expect(spec).toContain(from);
    return spec.replace(from, to);
  }, WAGER);
  try {
    replay(await gameOf(text), ledger);
    return 'same';
  } catch (error) {
    if (!(error instanceof LedgerError)) throw error;
    return `${error.fault} in round ${error.place.round}: ${error.reason}`;
  }
}

describe('the format', () => {
  it('is the golden ledger, which pins the fingerprints and the order of shuffles and rolls', async () => {
    await expect(ledger).toMatchFileSnapshot('wager.golden.jsonl');
  });

  it('follows its schema', () => {
    const schema = JSON.parse(readFileSync('schemas/ledger.schema.json', 'utf8')) as object;
    const fits = new Ajv({ allowUnionTypes: true }).compile(schema);
    const lines = ledger
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line) as object);
    expect(lines.filter((line) => !fits(line))).toEqual([]);
    expect([fits({ kind: 'clock' }), fits({ kind: 'input', round: 0 })]).toEqual([true, false]);
  });

  it('replays alike on the optimised engine', async () => {
    const optimised = await load(WAGER, { path: 'wager.yaml' });
    expect(replay(optimised, ledger).fingerprint).toBe(replay(game, ledger).fingerprint);
  });
});

describe('a changed spec', () => {
  it('differs, and is the same again once a revision guards the change', async () => {
    expect(await verdictAfter(['rank + face', 'rank + face + 1'])).toBe(
      'differs in round 0: After "bid 1" and "bid 2", the variable points differs.',
    );
    const guarded: [string, string][] = [
      ['rank + face', 'rank + face + (if rules < 2 then 0 else 1)'],
      ['name: Wager', 'name: Wager\nrevision: 2'],
    ];
    expect(await verdictAfter(...guarded)).toBe('same');
  });

  it('is the same after edits that change no outcome', async () => {
    const verdict = await verdictAfter(
      ['state:', 'state:\n  unused: { range: 0..9, initial: 5 }'],
      ['zones:', 'zones:\n  spare: { visible: everyone }'],
      ['options:', 'options:\n  fancy: { default: true }'],
      ['default: 3', 'default: 2'],
      ['  waves: {', '  greetings: {'],
      ['waves += 1', 'greetings += 1'],
      ['bidding:', 'auction:'],
      ['  spent:', '  over:\n    reason: All is spent.'],
      ['score:', "voice:\n  bid: '{seat} lays down {card}.'\nscore:"],
    );
    expect(verdict).toBe('same');
  });

  it.each([
    ['card: hand[me]', 'card: hand[me] where it.rank != 3', /^refused in round 1: Ben's "bid 3" is refused/],
    ['== options.rounds', '== 2', /^differs in round 1: .* the result differs, and is now a win for Ben/],
    ['== options.rounds', '== 4 or stuck and false', /^(differs|refused) in round 2/],
    ['win: highest', 'win: lowest', /^differs in round 2: .* result differs/],
    [', shuffled: true', '', /^differs in round 0: At the start, the zone prizes differs/],
  ])('with %j as %j gives its round and cause', async (from, to, verdict) => {
    expect(await verdictAfter([from, to])).toMatch(verdict);
  });

  it('refuses a ledger from a later revision', () => {
    expect(() => replay(game, ledger.replace('"rules":1', '"rules":2'))).toThrow(
      'played under revision 2 of the rules, and this Wager goes up to 1',
    );
  });
});

it('records a game up to the input on which the rules fail, and meets that fault again', async () => {
  const faulty = await gameOf(WAGER.replace('seat, range: 0..99', 'seat, range: 0..1'));
  const text = record(faulty, SETUP, PLAYS);
  expect(text.trimEnd().split('\n')).toHaveLength(3);
  expect(() => replay(faulty, text)).toThrow(/^Line 3: .*points/);
});
