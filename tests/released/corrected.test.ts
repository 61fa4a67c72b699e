// Version 0.1.0 recorded the ledgers in corrected/, each under the spec beside it, and nothing may write them again.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../compiler/pipeline.js';
import { bundleOf } from '../../playground/server/bundle.js';
import { blameOfDivergence } from '../../playground/server/divergence.js';
import { parseAddress } from '../../playground/table/address.js';
import { Service } from '../../playground/table/service.js';
import { link } from '../../compiler/5-emit/link/index.js';
import { MemoryStore, replay, review, Table } from '../../exports/ledger.js';

async function opened(id: string) {
  const path = `tests/released/corrected/${id}`;
  const analysis = await analyse(readFileSync(`${path}.yaml`, 'utf8'), { path: `${path}.yaml` });
  const bundle = bundleOf(analysis, undefined, true);
  const service = new Service();
  service.load(bundle);
  return { analysis, service, game: link(bundle.engine), text: readFileSync(`${path}.jsonl`, 'utf8') };
}

test.each([
  ['strong-knights', 1, 5, 'end.dead_material', 2, 'no winner by dead_material'],
  ['lava', 1, 4, 'amend.move.if', 4, 'a win for Ada by checkmate'],
  ['must-capture', 1, 4, 'forced_capture.amend.all.compulsory', 4, 'a win for Ada by checkmate'],
  ['pacifist-queens', 3, 9, 'end.checkmate', 4, 'a win for Ben by checkmate'],
  ['cylinder-draughts', 0, 2, 'actions.jump.prefer', 3, 'unfinished'],
  ['liars-resign', 1, 7, 'end.bid_met', 3, 'a win for Ben by bid_met'],
])(
  '%s opens whole, and differs in round %i on line %i by %s',
  async (id, round, line, rule, moves, result) => {
    const { analysis, service, game, text } = await opened(id);
    const { divergence } = review(game, text);
    expect(divergence).toMatchObject({ round, line });
    const blame = blameOfDivergence(analysis, divergence);
    expect(blame.rule).toBe(rule);
    expect(readFileSync(blame.file, 'utf8').split('\n')[blame.line - 1]).toContain(
      `${rule.split('.').at(-1)}:`,
    );

    const store = new MemoryStore(text);
    await expect(Table.open(game, store)).rejects.toMatchObject({ place: { round, line } });
    expect(store.text).toBe(text);
    const copy = text.split('\n').slice(0, divergence.soundLines).join('\n');
    await expect(Table.open(game, new MemoryStore(copy))).resolves.toBeDefined();

    const { gameRecord } = service.openLedger(text);
    expect(service.show(gameRecord).recorded).toMatchObject({
      moves: { length: moves },
      result: expect.stringContaining(result),
    });
    expect(service.ledger(gameRecord)).toBe(text);
  },
);

describe('a move that now has two routes', () => {
  test('is in a ledger the route that was played', async () => {
    const { service, game, text } = await opened('two-legs');
    const { state } = replay(game, text);
    expect(game.actions(game.create(['a', 'b'], 0), { playerId: 0 })).toHaveLength(2);
    expect(service.show(service.openLedger(text).gameRecord).state.board).toEqual(state.board);
  });

  test('is the same route in an old address, and is refused in a new one', async () => {
    const { service, game, text } = await opened('two-legs');
    const { board } = replay(game, text).state;
    const gameRecord = parseAddress('seed=4&moves=0:move+a1+b2');
    expect(service.show(gameRecord)).toMatchObject({ stop: undefined, state: { board } });
    expect(replay(game, service.ledger(gameRecord)).state.board).toEqual(board);
    expect(service.show(parseAddress('seed=4&format=2&moves=0:move+a1+b2')).stop.index).toBe(0);
  });
});
