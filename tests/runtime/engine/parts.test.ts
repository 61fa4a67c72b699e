import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { internalsOf } from '../../../runtime/engine/internals.js';
import { partsFor } from '../../../runtime/engine/parts.js';
import { defineGame } from '../../../runtime/index.js';
import { auction } from '../fixtures/auction.js';

async function filesBundledWith(id: string) {
  const { metafile } = await build({
    entryPoints: [`generated/${id}/index.ts`],
    alias: { 'rulewright/runtime': './runtime/index.ts' },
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
  const optional = /zone-text|zones|sight|guesser/;
  const [chess, goofspiel] = await Promise.all(['chess', 'goofspiel'].map(filesBundledWith));
  expect(chess.filter((path) => optional.test(path))).toEqual([]);
  expect(goofspiel.filter((path) => optional.test(path))).toHaveLength(4);
  expect(chess.filter((path) => path.startsWith('compiler/'))).toEqual([]);
});

test('a bundle holds the cipher and its hash only if its game has chance', async () => {
  const [chess, goofspiel] = await Promise.all(['chess', 'goofspiel'].map(filesBundledWith));
  const cipher = /chacha|sha2|@noble\/ciphers/;
  expect(chess.filter((path) => cipher.test(path))).toEqual([]);
  expect(goofspiel).toContain('node_modules/@noble/ciphers/chacha.js');
});

test('an engine of another format, or with no part to keep its secrets, is refused', () => {
  const { blueprint, rules } = internalsOf(auction());
  const mend = /generated for another version of Rulewright\. Run "rulewright build"/;
  expect(() => defineGame({ ...blueprint, format: 1 }, () => rules, partsFor(blueprint))).toThrow(mend);
  expect(() => defineGame(blueprint, () => rules, {})).toThrow(mend);
});
