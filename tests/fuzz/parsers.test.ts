/** Damaged input gives a diagnostic, a typed error or a sound result, and never a crash. */
import { describe, expect, test } from 'vitest';
import type { Action, Game, State } from '../../runtime/contract.js';
import { IllegalActionError, InputError, RuleError } from '../../runtime/errors.js';
import { LedgerError, record, replay } from '../../exports/ledger.js';
import { loadBundled } from '../specs/table.js';
import { exercise, playBriefly } from './exercise.js';
import { Luck } from './luck.js';
import { mutate, mutateLines } from './mutate.js';

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

/** Both outcomes must turn up, or the mutants are too wild or too tame to test anything. */
async function fuzz(runs, mutantOf, accepts): Promise<void> {
  const outcomes = new Set();
  for (let seed = 0; seed < runs * SCALE; seed++) {
    const luck = new Luck(seed);
    const mutant = mutantOf(luck);
    try {
      outcomes.add(await accepts(mutant, luck));
    } catch (error) {
      expect.soft(error, `Seed ${seed} gives ${JSON.stringify(mutant)}`).toBeUndefined();
    }
  }
  expect(outcomes).toEqual(new Set([true, false]));
}

function unlessRefused<T>(refusals, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (refusals.some((refusal) => error instanceof refusal)) return undefined;
    throw error;
  }
}

const specWith = ({ ray = { step: 'all' }, ...action }): object => ({
  seats: 2,
  topology: { type: 'grid', rows: 3, cols: 3 },
  pieces: { man: { symbol: 'M', moves: ray } },
  state: { total: { range: '0..9' } },
  setup: { board: 'm2/3/1M1' },
  actions: { move: action },
});

const PHRASES = {
  expressions: [
    (text) => specWith({ if: text }),
    'count(c in neighbours(from), c in empty and c.rank > 1) + total * 2 >= max(1, line(to))',
    'any(x in 1..3, first(pieces(me, man) where it != to).file == x % 2) or not attacked(to, rival)',
    'if to in [a1, b2] then suppose(put(man, to), count(friend)) > 1 else sum(c in group(from), c.file) / 2 < 4',
  ],
  statements: [
    (text) => specWith({ do: text }),
    'total = min(total + count(run(from, north, empty)), 9)',
    'emit(seen, to, count = total + 1)',
    'put(man, last(empty), next(me))',
  ],
  paths: [
    (path) => specWith({ ray: { path } }),
    'diagonal ([empty] veer(1) ([empty] ahead)*)? | leap(1, 2)',
    'orthogonal{1,2} [enemy or it.rank > 1] take (turn(2) | back)+',
  ],
  'Betza strings': [
    (betza) => specWith({ ray: { betza: betza.replaceAll(' ', '') } }),
    'f m W f c F i f m n D',
    'm R 4 c p R g Q N N h l N',
  ],
};

test.each(Object.entries(PHRASES))('damaged %s', (_, [specOf, ...samples]) =>
  fuzz(
    25,
    (luck) => mutate(luck.pick(samples), luck),
    async (text, luck) =>
      (await exercise(JSON.stringify(specOf(text)), 'fuzzed.json', luck, SCALE > 1)) === 'played',
  ),
);

describe.each(['crazyhouse', 'kalah', 'kuhn-poker'])('in %s', (id) => {
  const playing = async (): Promise<{ game: Game; states: State[] }> => {
    const game = await loadBundled(id);
    return { game, states: playBriefly(game, new Luck(id), 12) };
  };

  test('a damaged position is refused, or is written and read back as itself', async () => {
    const { game, states } = await playing();
    const accepts = (text): boolean => {
      const state = unlessRefused([InputError, RuleError], () => game.parsePosition(text));
      if (!state) return false;
      const written = game.formatPosition(state);
      expect(game.formatPosition(game.parsePosition(written))).toBe(written);
      unlessRefused([RuleError], () => game.positionOf(state).playout(1, 5));
      return true;
    };
    await fuzz(60, (luck) => mutate(game.formatPosition(luck.pick(states)), luck), accepts);
  });

  test('a damaged move is refused, or is read as a legal one', async () => {
    const { game, states } = await playing();
    const [state] = states;
    const legal = game.actions(state, { playerId: state.turn });
    const accepts = (text): boolean => {
      const action = unlessRefused([IllegalActionError], () => game.parseAction(state, state.turn, text));
      if (action) expect(legal).toContainEqual(action);
      return action !== undefined;
    };
    await fuzz(100, (luck) => mutate(game.formatAction(luck.pick(legal)), luck), accepts);
  });

  test('a damaged ledger is refused, or replays a part of the same game', async () => {
    const { game, states } = await playing();
    const { names } = states[0];
    const firstAction = (state): Action | undefined =>
      game.actions(state, { playerId: state.turn }).find(({ free }) => !free);
    const [plays, positions] = [[], []];
    for (let state = states[0]; plays.length < 5 && !game.outcome(state);) {
      plays.push({ action: firstAction(state) });
      positions.push(game.formatPosition(state));
      state = game.resolve(state, { [state.turn]: plays.at(-1).action });
      positions.push(game.formatPosition(state));
    }
    const ledger = record(game, { seats: names.map((name) => ({ name })), seed: 1 }, plays);
    const accepts = (text): boolean => {
      const result = unlessRefused([LedgerError], () => replay(game, text));
      if (result) expect(positions).toContain(game.formatPosition(result.state));
      return result !== undefined;
    };
    await fuzz(100, (luck) => mutateLines(ledger, luck), accepts);
  });
});
