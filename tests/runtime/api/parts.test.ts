import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { internalsOf } from '../../../runtime/api/internals.js';
import { partsFor } from '../../../runtime/api/all-parts.js';
import { defineGame } from '../../../runtime/index.js';
import { auction } from '../fixtures/auction.js';

async function filesBundledWith(id: string) {
  const { metafile } = await build({
    entryPoints: [`generated/${id}/index.ts`],
    alias: { 'rulewright/internal': './runtime/internal.ts' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const { inputs } = Object.values(metafile.outputs)[0];
  return Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
}

test('a bundle holds the code for cards and secrets only if its game has them', async () => {
  const optional = /zone-text|zones|sight|determinizer/;
  const [chess, goofspiel] = await Promise.all(['chess', 'goofspiel'].map(filesBundledWith));
  expect(chess.filter((path) => optional.test(path))).toEqual([]);
  expect(goofspiel.filter((path) => optional.test(path))).toHaveLength(5);
  expect(chess.filter((path) => path.startsWith('compiler/'))).toEqual([]);
});

test('a bundle holds the cipher and its hash only if its game has chance', async () => {
  const [chess, goofspiel] = await Promise.all(['chess', 'goofspiel'].map(filesBundledWith));
  const cipher = /chacha|sha2|@noble\/ciphers/;
  expect(chess.filter((path) => cipher.test(path))).toEqual([]);
  expect(goofspiel).toContain('node_modules/@noble/ciphers/chacha.js');
});

test('an engine of another format, or with no part to keep its secrets, is refused', () => {
  const { descriptor, rules } = internalsOf(auction());
  const mend = /generated for another version of Rulewright\. Run "rulewright build"/;
  expect(() => defineGame({ ...descriptor, format: 1 }, () => rules, partsFor(descriptor))).toThrow(mend);
  expect(() => defineGame(descriptor, () => rules, {})).toThrow(mend);
});
