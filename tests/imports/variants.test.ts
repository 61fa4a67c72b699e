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

  it('never replaces a file', () => {
    const folder = mkdtempSync(join(tmpdir(), 'import-'));
    const path = join(folder, 'mine.yaml');
    expect(writeNew(path, 'first')).toBeUndefined();
    expect(writeNew(path, 'second')).toMatch(/already there/);
    expect(readFileSync(path, 'utf8')).toBe('first');
    rmSync(folder, { recursive: true });
  });
});
