import { describe, expect, it } from 'vitest';
import { rulesOf } from '../../cli/imports/variant-tag.js';
import { load } from '../../exports/index.js';
import { formatPgn, formatSan, ledgerToPgn, parsePgn, pgnToLedger } from '../../exports/pgn.js';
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

describe('the side of castling', () => {
  const child = (rest): string => `name: Mine\nextends: chess\n${rest}`;
  const WIDE = `topology: { rows: 8, cols: 28 }
setup: { board: r23k2r/28/28/28/28/28/28/R23K2R }
use: { castling: { lands: [[aa1, z1], [w1, x1]] } }`;
  // The rows give the move, and then where the king and the rook land.
  it.each([
    [
      'frame: rotate\nsetup: { board: r2k3r/8/8/8/8/8/8/R3K2R }',
      'r2k3r/8/8/8/8/8/8/R3K2R b KQkq',
      ['O-O b8 c8', 'O-O-O+ f8 e8'],
    ],
    ['', '4k3/8/8/8/8/8/8/RK4R1 w KQ', ['O-O g1 f1', 'O-O-O c1 d1']],
    ['', '4k3/8/8/8/8/8/8/R5KR w KQ', ['O-O g1 f1', 'O-O-O c1 d1']],
    ['', '4k3/8/8/8/8/8/8/R1K4R w KQ', ['O-O g1 f1', 'O-O-O c1 d1']],
    ['amend: { move: { if: clock < 90 } }', '4k3/8/8/8/8/8/8/RK4R1 w KQ', ['O-O g1 f1', 'O-O-O c1 d1']],
    [WIDE, '4k23/28/28/28/28/28/28/R23K2R w KQ', ['O-O aa1 z1', 'O-O-O w1 x1']],
    ['topology: { wrap: files }', '4k3/8/8/8/8/8/8/R3K2R w KQ', ['O-O g1 f1', 'O-O-O c1 d1']],
    ['topology: { wrap: files }', '4k3/8/8/8/8/8/8/R3K3 w Q', ['O-O-O c1 d1']],
  ])('is that of the rook with %j at %s', async (rules, position, expected) => {
    const game = await load(child(rules));
    const state = game.parsePosition(position);
    const sans = game
      .actions(state, { playerId: state.turn })
      .map((x) => formatSan(game, state, state.turn, x));
    const played = sans
      .filter((san) => san.startsWith('O-O'))
      .map((san) => {
        const after = game.resolve(state, { [state.turn]: game.parseAction(state, state.turn, san) });
        const { king, partner } = game.events(after, 0).find(({ type }) => type === 'castled');
        return `${san} ${king} ${partner}`;
      });
    expect(played.sort()).toEqual(expected);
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

  it('names a refused move, and a null move as such', async () => {
    const game = await loadBundled('chess');
    expect(() => pgnToLedger(game, parsePgn('1. e4 e5\n2. Ke3')[0])).toThrow(/Line 2: "Ke3"/);
    for (const move of ['Z0', '--', '0000'])
      expect(() => pgnToLedger(game, parsePgn(`1. e4 ${move} 2. d4 *`)[0])).toThrow(/null move/);
  });

  const FEN = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';
  it.each([
    ['[Event "Cup [\\"B\\"] 2nd"]', 'Cup ["B"] 2nd'],
    ['[Event "Cup ["B"] final"]', 'Cup ["B"] final'],
    ['[Event "C:\\"]', 'C:\\'],
    ['[Event Cup]', 'Cup'],
    ['[Event "Cup]', 'Cup'],
    ['[Event "Cup"', 'Cup'],
    ['Event "Cup"]', 'Cup'],
    ["[Event 'Cup']", 'Cup'],
    ['[Event “Cup”]', 'Cup'],
    ['[Event "Cup"]\n[Event "Cup"]', 'Cup'],
    ['[Event "One"]\n[Event "Two"]', 'One; Two'],
    ['[Event "Cup"]\nPlayed at home (in 2024)', 'Cup'],
  ])('keeps one game and its start round the tag %j', (tag, Event) => {
    const games = parsePgn(`[FEN "${FEN}"]\n${tag}\n[White "Ada"]\n\n1. e4 *`);
    expect(games.map(({ tags, moves, fault }) => [tags, moves.length, fault])).toEqual([
      [{ FEN, Event, White: 'Ada', Result: '*' }, 1, undefined],
    ]);
  });

  it('parts games that have tags alone', () => {
    const games = parsePgn('[Event "A"]\n[White "Ada"]\n\n[Event "B"]\n[White "Ben"]\n\n1. e4 *');
    expect(games.map(({ tags }) => tags.White)).toEqual(['Ada', 'Ben']);
  });

  it.each(
    [
      ['[Result "1-0"] 1. e4 0-1', /"1-0" and "0-1"/],
      ['1. e4 1-0 ½-½', /"1-0" and "1\/2-1\/2"/],
      ['[FEN "a"]\n[FEN "b"]\n1. e4 *', /two values for FEN/],
      ['[Event "A"]\n["B"]\n[Site "C"]\n1. e4 *', /Line 2: This tag has no name/],
      [`1. e4 ${'{'.repeat(400_000)}`, /comment is still open/],
      [`1. e4 ${'('.repeat(400_000)}`, /variation is still open/],
      [`[Event "${'"'.repeat(400_000)}"]\n1. e4 *`, /at most 10,000 characters/],
      ['e4 '.repeat(20_001), /at most 20,000 half-moves/],
    ].map(([text, fault]) => ({ text, fault })),
  )('finds the fault $fault', ({ text, fault }) => {
    expect(parsePgn(text).map((game) => game.fault)).toEqual([expect.stringMatching(fault)]);
  });

  const SHUFFLES = '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8';
  const from = (fen): string => `[FEN "${fen}"]\n`;
  it.each([
    ['', '1. e4 e5 2. Nf3 Nc6 3. Bb5*', '1. e4 e5 2. Nf3 Nc6 3. Bb5 *', undefined],
    ['', '1. f3 e5 2. g4 Qh4#0-1', '1. f3 e5 2. g4 Qh4# 0-1', 'checkmate'],
    ['', '1. e4 ± e5 ! *', '1. e4 $16 e5 $1 *', undefined],
    [
      '',
      '1. e4 ( 1. d4 ; a)\n Z0 (1… d5 +=) ) e5 *',
      '1. e4 (1. d4 {a)} -- (1... d5 $14)) 1... e5 *',
      undefined,
    ],
    ['', '{[Round "9"]} 1. e4 {$5} {(a)} 1-0', null, undefined],
    ['', `${SHUFFLES} 5. f3 e5 6. g4 {a blunder} 6... Qh4# 0-1`, null, 'checkmate'],
    ['', `${SHUFFLES} 1/2-1/2`, null, 'repetition'],
    ['', `${SHUFFLES} {on time} 1-0`, null, undefined],
    ['', '1. f3 e5 2. g4 Qh4# {by forfeit} 1-0', null, 'checkmate'],
    [from('6k1/8/6K1/8/8/8/8/R7 w - - 99 80'), '80. Rb1 Kh8 81. Rb8# 1-0', null, 'checkmate'],
    [from('4k3/8/8/8/8/8/8/4KN2 w - - 0 1'), '1. Ne3 Kd7 1/2-1/2', null, 'dead_material'],
  ])('gives back %s%s', async (tags, movetext, changed, ending) => {
    const game = await loadBundled('chess');
    const { ledger, state } = pgnToLedger(game, parsePgn(tags + movetext)[0]);
    const [, written] = formatPgn(ledgerToPgn(game, ledger)).trim().split('\n\n');
    expect([written.replaceAll('\n', ' '), game.outcome(state)?.ending]).toEqual([
      changed ?? movetext,
      ending,
    ]);
  });

  it('takes a drop without a letter for a pawn, and castling rights by file in any variant', async () => {
    const game = await loadBundled('crazyhouse');
    const [pgn] = parsePgn(
      '[Variant "Crazyhouse"] [FEN "rk4r1/8/8/8/8/8/8/RK4R1[QP] w GAa - 0 1"] 1. @e4 O-O-O *',
    );
    const { ledger } = pgnToLedger(game, { ...pgn, tags: rulesOf(pgn.tags).tags });
    expect(ledgerToPgn(game, ledger)).toMatchObject({
      tags: { FEN: expect.stringContaining(' w KQq ') },
      moves: [{ text: 'P@e4' }, { text: 'O-O-O' }],
    });
  });

  it('keeps the names of two players who share one', async () => {
    const game = await loadBundled('chess');
    const { ledger } = pgnToLedger(game, parsePgn('[White "NN"] [Black "NN"] 1. e4 *')[0]);
    expect(ledgerToPgn(game, ledger).tags).toMatchObject({ White: 'NN', Black: 'NN' });
  });

  // python-chess and chessops read these names, in any letter case.
  it.each([
    ['three-check', 'Three-check'],
    ['atomic', 'Atomic'],
    ['king-of-the-hill', 'King of the hill'],
  ])('exports %s as %s', async (id, name) => {
    const game = await loadBundled(id);
    const { ledger } = pgnToLedger(game, parsePgn('1. e3 *')[0]);
    expect([ledgerToPgn(game, ledger).tags.Variant, rulesOf({ Variant: name }).id]).toEqual([name, id]);
  });

  it.each([
    [{ FEN: 'rk4r1/8/8/8/8/8/8/RK4R1 w GAga - 0 1' }, 'chess960'],
    [{ FEN: 'rk4r1/8/8/8/8/8/8/4K3 w q - 0 1', Variant: 'From Position' }, 'chess960'],
    [{ FEN: 'rk4r1/8/8/8/8/8/8/4K2R w K - 0 1' }, 'chess'],
    [{ Variant: 'ZH' }, 'crazyhouse'],
  ])('finds the rules of %j', (tags, id) => {
    expect(rulesOf(tags).id).toBe(id);
  });
});
