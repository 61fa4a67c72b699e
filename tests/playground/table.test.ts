import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { analyse } from '../../compiler/pipeline.js';
import { blameOf } from '../../playground/server/blame.js';
import { bundleOf, type SoundAnalysis } from '../../playground/server/bundle.js';
import { formatAddress, parseAddress } from '../../playground/table/address.js';
import { Service, type Refusal } from '../../playground/table/service.js';
import { continued, redone, undone, type GameRecord } from '../../playground/table/game-record.js';

const SPEC = `name: Yard
seats: [red, blue]
topology: { type: grid, rows: 4, cols: 4 }
pieces:
  runner:
    symbol: R
    moves: { slide: forward, to: empty }
  post: { symbol: P }
setup:
  board: 3r/4/4/R3
actions:
  move:
    if: to != a4
    ensure: to != a3
  plant:
    choose:
      at: empty
      size: 1..2
    if: at != b2
    do: put(post, at)
  clear:
    if: count(friend) > 1
    priority: 1
    do: remove(a1)
amend:
  tidy:
    action: move
    ensure: to != d1
end:
  gone:
    when: count(pieces(red) where it.kind == runner) == 0
    win: blue
`;

const analysis = (await analyse(SPEC, { path: 'yard.yaml' })) as SoundAnalysis;
expect(analysis.reporter.diagnostics).toEqual([]);
const service = new Service();
service.load(bundleOf(analysis, undefined, true));
const gameRecordOf = (moves: string): GameRecord => parseAddress(`by=human,human&moves=${moves}`);

describe('why not', () => {
  test.each([
    ['', 'a1 b2', 'pieces.runner.moves', 7],
    ['', 'a1a4', 'actions.move.if', 13],
    ['', 'a1-a3', 'actions.move.ensure', 14],
    ['0:a1a2', 'move d4 d1', 'amend.tidy.ensure', 28],
    ['', 'plant a1 1', 'actions.plant.choose.at', 17],
    ['', 'plant c2 3', 'actions.plant.choose.size', 18],
    ['', 'plant b2', 'actions.plant.if', 19],
    ['', 'clear', 'actions.clear.if', 22],
    ['0:plant c2 1;1:d4d3', 'a1a2', 'actions.clear.priority', 23],
  ])('after "%s", %s is refused by %s', (moves, text, rule, line) => {
    const { state } = service.show(gameRecordOf(moves));
    const { action } = service.read(state, state.turn, text) as Refusal;
    expect(blameOf(analysis, state, state.turn, action!)).toMatchObject({
      rule,
      line,
      text: SPEC.split('\n')[line - 1].trim(),
    });
  });
});

test('a story stops at its first illegal play, and another that begins alike goes on', () => {
  const stopped = service.show(gameRecordOf('0:a1a2;1:d4d1;0:a2a3'));
  expect(stopped).toMatchObject({ cursor: 1, actor: 1, stop: { index: 1, play: { action: 'd4d1' } } });
  const other = service.show(gameRecordOf('0:a1a2;1:d4d2'));
  expect([other.stop, other.view.board.d2, other.chronicle.length]).toEqual([
    undefined,
    { kind: 'runner', owner: 1 },
    3,
  ]);
});

test('a losing move has a warning', () => {
  const { state } = service.show(gameRecordOf('0:plant c2 1;1:d4d3'));
  expect(service.warning(state, 0, 'clear')).toBe('This loses the game.');
});

test('an example reaches the position on the board', () => {
  const example = parse(service.example({ ...gameRecordOf('0:move a1 a2;1:move d4 d2'), cursor: 1 }));
  expect(Object.values(example)).toEqual([
    { moves: 'move a1 a2', expect: { position: expect.stringMatching(/^3r\/4\/R3\/4 /) } },
  ]);
  expect(Object.keys(parse(service.example(gameRecordOf('0:move a1 a3'))))).not.toEqual(Object.keys(example));
});

test('a ledger opens as the story that wrote it, and says when it was played otherwise', () => {
  const gameRecord = parseAddress('seed=7&seats=2&by=human,level-3&moves=0:move a1 a2;1:plant b3 2');
  const ledger = service.ledger(gameRecord);
  expect(service.openLedger(ledger)).toEqual({ gameRecord, doubt: undefined });
  const other = service.openLedger(ledger.replace('plant b3', 'plant c3')).gameRecord;
  expect(service.show(other).recorded.divergence.reason).toMatch(/the board differs/);
  expect(() => service.openLedger(ledger.replace('"yard"', '"field"'))).toThrow('a game of "field"');
});

test('a ledger keeps its talk and drafts, as far as the game still follows it', () => {
  const [start, ...rest] = service.ledger(gameRecordOf('0:move a1 a2;1:move d4 d2')).trimEnd().split('\n');
  const talk = (text: string): string => JSON.stringify({ kind: 'talk', seat: 0, text });
  const draft = JSON.stringify({ kind: 'input', round: 1, seat: 1, action: 'move d4 d3', draft: true });
  const lines = [start, talk('Hello'), ...rest.slice(0, 2), draft, ...rest.slice(2), talk('Well played'), ''];
  const { gameRecord, doubt } = service.openLedger(lines.join('\n'));
  expect([doubt, service.ledger(gameRecord)]).toEqual([undefined, lines.join('\n')]);
  const other = service.ledger(continued(gameRecord, 1, { seat: 1, action: 'move d4 d3' }));
  expect(['Hello', draft, 'Well played'].map((text) => other.includes(text))).toEqual([true, true, false]);
  const stale = service.openLedger(lines.join('\n').replace('d4 d3', 'd4 a1')).gameRecord;
  expect(service.ledger(continued(stale, 2))).not.toContain('draft');
});

test('an address keeps every part of a story', () => {
  const gameRecord: GameRecord = {
    opening: {
      seats: ['A & B', '太郎;'],
      seed: '12',
      options: { komi: 6.5, cube: true, style: 'true' },
      position: '8/8 w #1+',
      rules: 2,
    },
    plays: [
      { seat: 1, action: 'place -1,2' },
      { seat: 0, action: 'discard 2C,3C', unclaimed: true },
    ],
    cursor: 1,
    controllers: ['level-3', 'human'],
  };
  expect(parseAddress(new URL(`http://localhost/#${formatAddress(gameRecord)}`).hash.slice(1))).toEqual(
    gameRecord,
  );
  const old = { ...gameRecord, opening: { ...gameRecord.opening, format: 1 } };
  expect(parseAddress(formatAddress(old))).toEqual(old);
  expect(() => parseAddress('moves=e2e4')).toThrow('where a move such as 0:pass belongs');
  expect(() => parseAddress('at=-1')).toThrow('whole number');
});

test("undo and redo take a bot's answers with the person's move", () => {
  const gameRecord = parseAddress('moves=0:a;1:b;1:c;0:d;1:e');
  expect([
    undone(gameRecord, 5),
    undone(gameRecord, 3),
    redone(gameRecord, 0),
    redone(gameRecord, 3),
  ]).toEqual([3, 0, 3, 5]);
});
