import fc from 'fast-check';
import { expect, it } from 'vitest';
import { asJavaScript } from '../../../compiler/5-emit/code.js';
import { Packer } from '../../../compiler/5-emit/print/packing.js';
import { bareText } from '../../../compiler/5-emit/rough-text.js';

function unpacked(type: string, values: number[], width: number): [text: string, values: number[]] {
  const packer = new Packer();
  const text = String(packer.arrayOf(type, values, width));
  const helpers = packer.declarations().filter(({ kind }) => kind === 'Function');
  return [text, [...new Function(`${asJavaScript(helpers.map(bareText).join('\n'))} return ${text};`)()]];
}

it('writes a rising table as differences, which may be negative in an unsigned array', () => {
  const values = Array.from({ length: 64 }, (_, i) => 100 + (i % 40));
  expect(unpacked('Uint8Array', values, 1)).toEqual([expect.stringMatching(/summed.*-39/), values]);
});

it('writes sets that move on by a cell as their differences, across words', () => {
  const values = Array.from({ length: 64 }, (_, i) => 0b1011n << BigInt(i)).flatMap((set) =>
    [0n, 32n].map((shift) => Number(BigInt.asIntN(32, set >> shift))),
  );
  expect(unpacked('Int32Array', values, 2)).toEqual([expect.stringMatching(/shifted\(2/), values]);
});

it('gives any table back', () => {
  const table = fc.array(fc.integer(), { minLength: 32, maxLength: 60 });
  const isKept = fc.property(table, fc.integer({ min: 1, max: 5 }), (values, width) => {
    expect(unpacked('Int32Array', values, width)[1]).toEqual(values);
  });
  fc.assert(isKept, { seed: 1, numRuns: 50 });
});
