import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeNew } from '../../cli/imports/files.js';
import { readVariants, translate } from '../../cli/imports/variants/index.js';
import { load } from '../../compiler/index.js';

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
    expect(untranslated).toEqual(['wallingRule = duck', 'madeUp = 3']);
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
