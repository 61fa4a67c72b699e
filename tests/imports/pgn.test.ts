import { describe, expect, it } from 'vitest';
import { formatPgn, formatSan, ledgerToPgn, parsePgn, pgnToLedger } from '../../runtime/pgn/index.js';
import { loadBundled } from '../specs/table.js';

describe('SAN', () => {
  it.each([
    ['chess', '4k3/8/8/8/8/5N2/8/1N2K3 w', 'move b1 d2', 'Nbd2'],
    ['chess', '4k3/8/8/R7/8/8/8/R3K3 w', 'move a1 a3', 'R1a3'],
    ['chess', '1k6/8/8/8/4Q2Q/8/8/K6Q w', 'move h4 e1', 'Qh4e1'],
    ['chess', '4k3/8/8/8/1b6/8/3N4/4K1N1 w', 'move g1 f3', 'Nf3'],
    ['chess', '3rk3/2P5/8/8/8/8/8/4K3 w', 'move c7 d8 queen', 'cxd8=Q+'],
    ['chess', '4k3/8/8/3pP3/8/8/8/4K3 w - d6', 'move e5 d6', 'exd6'],
    ['chess', 'r3k3/8/8/8/8/8/8/3K4 b q', 'move e8 c8', 'O-O-O+'],
    ['chess', '6k1/5ppp/8/8/8/8/8/R3K3 w', 'move a1 a8', 'Ra8#'],
    ['chess', '4k3/8/8/8/8/2p5/1P1B4/4K3 w', 'move b2 c3', 'bxc3'],
    ['chess', '4k3/8/8/8/8/2p5/1P1B4/4K3 w', 'move d2 c3', 'Bxc3'],
    ['crazyhouse', '4k3/8/8/8/8/8/8/4K1N1[N] w', 'drop knight f6', 'N@f6+'],
    ['crazyhouse', '4k3/8/8/8/8/8/8/4K1N1[N] w', 'move g1 f3', 'Nf3'],
  ])('%s at %s writes %s as %s, and reads it back', async (id, position, text, san) => {
    const game = await loadBundled(id);
    const state = game.parsePosition(position);
    const action = game.parseAction(state, state.turn, text);
    expect(formatSan(game, state, state.turn, action)).toBe(san);
    expect(game.parseAction(state, state.turn, san)).toEqual(action);
  });

  it('reads loose forms, and refuses what is ambiguous', async () => {
    const game = await loadBundled('chess');
    const state = game.parsePosition('3r3k/2P5/8/8/8/5N2/8/1N2K2R w K');
    const read = (text) => game.formatAction(game.parseAction(state, 0, text));
    expect(['0-0', 'nc3!?', 'Nf3-d2', 'cxd8Q+'].map(read)).toEqual([
      'move e1 g1',
      'move b1 c3',
      'move f3 d2',
      'move c7 d8 queen',
    ]);
    expect(['♘c3', '♞e5†', '0–0', '“Nc3”', 'c×d8(N)', 'c8/R+'].map(read)).toEqual([
      'move b1 c3',
      'move f3 e5',
      'move e1 g1',
      'move b1 c3',
      'move c7 d8 knight',
      'move c7 c8 rook',
    ]);
    expect(() => read('c8')).toThrow(/leaves a choice open.*"move c7 c8 queen"/);
    expect(() => read('Nd2')).toThrow(/could mean/);
    expect(() => read('d8=Q')).toThrow(/cannot play/);
  });
});

describe('PGN', () => {
  it('reads files as people save them', () => {
    const text =
      '\uFEFF% note\r\n[Event "A \\"B\\" [c]"][Site "x"]\r\n\r\n{a} 1.e4!? $5 (1. d4 {)} (1. c4)) 1…e5 ; b\r\n2.\u00a0Ci10 +- ½–½\n[Event "Two"]\n1. 0–0 (e4\n[Event "Three"] 1 d4';
    const games = parsePgn(text);
    expect(games[0]).toMatchObject({
      tags: { Event: 'A "B" [c]', Site: 'x', Result: '1/2-1/2' },
      comments: ['a'],
      moves: [{ text: 'e4!?', nags: [5] }, { text: 'e5', comments: ['b'] }, { text: 'Ci10' }],
    });
    expect(games.map(({ moves }) => moves[0].text)).toEqual(['e4!?', '0-0', 'd4']);
    expect(games.map(({ fault }) => fault)).toEqual([
      undefined,
      expect.stringMatching(/variation is still open/),
      undefined,
    ]);
  });

  it('reads old records, and parts games that give no result', () => {
    const games = parsePgn('[fen "x"] 1. exd6 ep e1(Q)+ 1/2\n1. d4 1... d5\n\n1. e4 e5 0:1');
    expect(games.map(({ tags, moves }) => [tags, moves.map(({ text }) => text)])).toEqual([
      [{ FEN: 'x', Result: '1/2-1/2' }, ['exd6', 'e1(Q)+']],
      [{}, ['d4', 'd5']],
      [{ Result: '0-1' }, ['e4', 'e5']],
    ]);
  });

  it('does not draw a start that the record leaves out', async () => {
    const game = await loadBundled('chess960');
    expect(() => pgnToLedger(game, parsePgn('1. e4 e5')[0])).toThrow(/FEN tag/);
  });

  it('keeps tags, comments, glyphs and a start through a ledger', async () => {
    const game = await loadBundled('chess');
    const fen = '4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 7';
    const [pgn] = parsePgn(`[Event "Cup"] [White "Ada"] [FEN "${fen}"] 7... e7e5?! 8. Kd2 $2 {slow} Kd7 0-1`);
    const text = formatPgn(ledgerToPgn(game, pgnToLedger(game, pgn).ledger));
    expect(text).toContain('\n\n7... e5 $6 8. Kd2 $2 {slow} 8... Kd7 0-1\n');
    expect(parsePgn(text)[0].tags).toMatchObject({
      Event: 'Cup',
      White: 'Ada',
      Black: '?',
      SetUp: '1',
      FEN: fen,
    });
  });

  it('names a refused move, and notes where the rules end a game early', async () => {
    const game = await loadBundled('chess');
    expect(() => pgnToLedger(game, parsePgn('1. e4 e5\n2. Ke3')[0])).toThrow(/Line 2: "Ke3"/);
    const { notes, ledger } = pgnToLedger(game, parsePgn(`${'Nf3 Nf6 Ng1 Ng8 '.repeat(2)} e4 e5`)[0]);
    expect(notes).toEqual([expect.stringMatching(/repetition/)]);
    expect(ledger).toContain('goes on: e4 e5');
  });
});
