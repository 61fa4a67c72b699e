import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeNew } from '../../cli/imports/files.js';
import { readVariants, translate } from '../../integrations/fairy-stockfish/index.js';
import { load } from '../../exports/index.js';

const variants = readVariants(readFileSync(new URL('variants.ini', import.meta.url), 'utf8'));

describe('importing a variants.ini', () => {
  // The counts were printed by ffish 0.7.10.
  it.each([
    ['camel-hill', 6, 785],
    ['pocket-flip', 4, 6717],
    ['stack-three', 7, 9924],
  ])('%s has the perft of Fairy-Stockfish at depth %i', async (name, depth, count) => {
    const { text, untranslated } = await translate(variants.get(name));
    expect(untranslated).toEqual([]);
    const game = await load(text);
    expect(game.positionOf(game.create(['a', 'b'], 0)).perft(depth)).toBe(count);
  });

  it('names what it cannot translate, in the spec too', async () => {
    const { text, untranslated } = await translate(variants.get('walled'));
    expect(untranslated).toEqual(['madeUp = 3 (no such option)', 'wallingRule = duck']);
    expect(text).toMatch(/about: .Not faithful[^]*extends: chess/);
    expect(variants.get('orphan')).toMatch(/parent .nowhere./);
  });

  const gapsOf = async (options): Promise<readonly string[]> =>
    (await translate(readVariants(`[mine]\nstartFen = c7/8/8/8/8/8/8/C7 w\n${options}`).get('mine')))
      .untranslated;

  it.each([
    ['DD', /no such rider/],
    ['nC', /no such rider/],
    ['nNN', /lame riders/],
    ['ifD', /initial captures/],
    ['R10', /one digit/],
    ['vsN', /ignores the directions `vs`/],
    ['fRbpR', /confuses `fR` with `bpR`/],
    ['RfR2', /confuses `R` with `fR2`/],
  ])('names %s, which Fairy-Stockfish plays otherwise than it reads', async (betza, reason) => {
    expect(await gapsOf(`customPiece1 = c:${betza}`)).toEqual([expect.stringMatching(reason)]);
  });

  it.each(['RcpRnN', 'mBpBmWpR2', 'fRsgR', 'mRmgQ'])('takes %s as it is', async (betza) => {
    expect(await gapsOf(`customPiece1 = c:${betza}`)).toEqual([]);
  });

  it('lets a pawn promote without a capture where other pieces need one', async () => {
    const options =
      'promotedPieceType = n:r\npiecePromotionOnCapture = true\nstartFen = 7k/P7/8/8/8/8/8/N6K w';
    const game = await load((await translate(readVariants(`[mine:chess]\n${options}`).get('mine'))).text);
    // Four promotions, two leaps and three steps of the king.
    expect(game.positionOf(game.create(['a', 'b'], 0)).perft(1)).toBe(9);
  });

  it.each(['flipEnclosedPieces = ataxx', 'pieceDemotion = true'])('names %s in chess', async (option) => {
    const { untranslated } = await translate(readVariants(`[mine:chess]\n${option}`).get('mine'));
    expect(untranslated).toEqual([expect.stringContaining(option)]);
  });

  const imported = async (header, options) => {
    const { text, untranslated } = await translate(readVariants(`[${header}]\n${options}`).get('mine'));
    expect(untranslated).toEqual([]);
    return load(text);
  };
  const after = (game, moves) =>
    (moves.match(/\S+/g) ?? []).reduce(
      (state, move) => game.resolve(state, { [state.turn]: game.parseAction(state, state.turn, move) }),
      game.create(['a', 'b'], 0),
    );
  const PASSING = 'customPiece1 = s:fmWfceF\nstartFen = 4k3/3p4/8/4S3/8/8/8/4K3 b - - 0 1';
  const CORNERS = 'startFen = r3k2n/8/8/8/8/8/8/R3K2N w KQkq - 0 1';

  // The counts are those of ffish 0.7.10.
  it.each([
    [PASSING, 'd7d5', 7],
    [`${PASSING}\nenPassantTypesWhite = p`, 'd7d5', 6],
    ['promotionRank = 6\nstartFen = 7k/8/8/P7/8/8/8/7K w - - 0 1', '', 7],
    ['doubleStepRank = 3\nstartFen = 7k/8/8/8/8/P7/1P6/7K w - - 0 1', '', 7],
    ['pieceDrops = true\ndropOnTop = true\nstartFen = 7k/8/8/8/8/8/8/7K[N] w - - 0 1', '', 11],
    [`castlingRookPiecesBlack = n\n${CORNERS}`, 'h1g3', 18],
    [`passBlack = true\n${CORNERS}`, 'h1g3', 19],
    [`passBlack = true\n${CORNERS}`, '', 18],
    ['promotionPieceTypes = -\nstartFen = 4k3/8/8/8/8/8/6p1/4K3 w - - 0 1', '', 4],
    ['promotionRank = 6\nstartFen = 7k/3p4/8/4P3/8/8/8/7K b - - 0 1', 'd7d5', 8],
    [`mustCapture = true\npass = true\n${CORNERS}`, '', 1],
  ])('follows %j', async (options, moves, count) => {
    const game = await imported('mine:chess', options);
    expect(game.positionOf(after(game, moves)).perft(1)).toBe(count);
  });

  it('reads the checks that have been given', async () => {
    const start = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 +0+1';
    const game = await imported('mine:chess', `checkCounting = true\nstartFen = ${start}`);
    const state = after(game, 'e4 d5 Bb5+');
    expect([game.outcome(state), state.variables.checks_to_go]).toEqual([null, [2, 2]]);
  });

  it('takes a piece that is marked as promoted in hand as a pawn', async () => {
    const start = 'startFen = q~3k3/8/8/8/8/8/8/Q~3K3 w - - 0 1';
    const game = await imported('mine:crazyhouse', start);
    expect(game.formatPosition(after(game, 'Qxa8+'))).toMatch(/^Q~3k3\/.*\[P\] b/);
    await imported('mine:chess', start);
  });

  it.each(
    [
      ['madeUp = false', /no such option/],
      ['freeDrops = true', /freeDrops/],
      ['dropEverything = true', /no such option/],
      ['dropRegionWhite = here', /`here` is no square/],
      ['flagRegion = d4 - e4', /`-` is no square/],
      ['knight = n:NN', /only a king or a custom piece/],
      ['customPiece1 = s:We\nstartFen = s3k3/8/8/8/8/8/8/4K3 w', /`e`/],
      ['flagPiece = kq', /only the last letter/],
      ['promotionLimit = q:one', /not of the form q:1/],
      ['promotedPieceType = n:rq', /not of the form p:g/],
      ['doubleStepRank = 3\ndoubleStepRankMin = 1', /ignores it/],
      ['wallingRegionWhite = *1', /wallingRegionWhite/],
      ['startFen = 4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves', /`moves` is not understood/],
      ['startFen = 4k3/8/8/8/8/8/8/4K3[]x w', /`x` is not understood/],
      ['startFen = 4k3/8/8/8/8/8/8/4K3 black', /side to move/],
      [`pocketSize = ${'1'.repeat(2000)}`, /over 2,000 characters/],
    ].map(([options, reason]) => ({ options, reason })),
  )('is not faithful with $reason', async ({ options, reason }) => {
    const { untranslated } = await translate(readVariants(`[mine:chess]\n${options}`).get('mine'));
    expect(untranslated).toContainEqual(expect.stringMatching(reason));
  });

  it('keeps a long chain of sections small, and refuses one past the limit', () => {
    const chain = (length): string =>
      Array.from({ length }, (_, i) => `[v${i}:${i ? `v${i - 1}` : 'chess'}]\nodd${i} = 1`).join('\n');
    expect(readVariants(chain(200)).get('v199').faults).toHaveLength(21);
    expect(() => readVariants(chain(2001))).toThrow(/at most 2,000 sections/);
  });

  it('reads past comments, quotes and capitals', () => {
    const clean = readVariants('[a:chess]\ncastling = false\nwazir = w\nmaxRank = 9');
    expect(readVariants('[a:chess] ; mine\ncastling = False\nwazir = "w"\nmaxRank = 9 # tall')).toEqual(
      clean,
    );
  });

  it('names a misspelt option that switches something off, and a damaged header', async () => {
    expect(await gapsOf('wazir = c\ncasteling = false')).toEqual([
      'casteling = false (did you mean `castling`?)',
    ]);
    expect(readVariants('[a:chess\nmaxRank = 9\n[b:chess]').get('[a:chess')).toMatch(
      /line 1 is not of the form/,
    );
  });

  it('never replaces a file', () => {
    const folder = mkdtempSync(join(tmpdir(), 'import-'));
    const path = join(folder, 'mine.yaml');
    expect(writeNew(path, 'first')).toBeUndefined();
    expect(writeNew(path, 'second')).toMatch(/already there/);
    expect(readFileSync(path, 'utf8')).toBe('first');
    rmSync(folder, { recursive: true });
  });
});
