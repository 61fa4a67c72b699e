/**
 * Delta-encodes tables. A board's tables repeat from cell to cell, so the differences
 * are mostly alike, and compress to a third of the size or less.
 */
import { code, Code, entryOf, list, pure } from '../code.js';
import { documented, type Declaration } from '../module.js';

const SHORTEST_PACKED = 32;

const entry = (index: Code): Code => entryOf(code`table`, index);

const helper = (name: string, about: string, more: string[], body: Code): Declaration => ({
  kind: 'Function',
  ...documented({ about }),
  name,
  parameters: [...more.map((own) => ({ name: own, type: 'number' })), { name: 'table', type: 'Table' }],
  returnType: 'Table',
  statements: [String(body), 'return table;'],
});

const UNPACKERS = {
  summed: helper(
    'summed',
    'Each entry is given as its difference from the one before.',
    [],
    code`for (let i = 1; i < table.length; i++) ${entry(code`i`)} += ${entry(code`i - 1`)};`,
  ),
  shifted: helper(
    'shifted',
    'Each set of cells is given as its difference from the set before, moved on by one cell.',
    ['words'],
    code`for (let i = words; i < table.length; i++) ${entry(code`i`)} ^= (${entry(code`i - words`)} << 1) | (i % words === 0 ? 0 : ${entry(code`i - words - 1`)} >>> 31);`,
  ),
};

/** Roughly what some numbers cost once compressed: the digits of each that differs from the last two. */
const costOf = (values: readonly number[]): number =>
  values.reduce(
    (sum, it, i) => sum + (it === values[i - 1] || it === values[i - 2] ? 0 : String(it).length + 1),
    0,
  );

export class Packer {
  private readonly used = new Set<keyof typeof UNPACKERS>();

  /** An expression for an array. `width` is the length of its rows. */
  arrayOf(type: string, values: readonly number[], width: number): Code {
    const array = (entries: readonly number[]): Code =>
      pure(code`new ${Code.name(type)}([${list(entries)}])`);
    if (values.length < SHORTEST_PACKED || type === 'Float64Array') return array(values);
    const sums = values.map((value, i) => value - (values[i - 1] ?? 0));
    const shifts = values.map((value, i) =>
      i < width
        ? value
        : value ^ ((values[i - width] << 1) | (i % width === 0 ? 0 : values[i - width - 1] >>> 31)),
    );
    const [plain, summed, shifted] = [values, sums, type === 'Int32Array' ? shifts : values].map(costOf);
    if (plain <= Math.min(summed, shifted)) return array(values);
    this.used.add(summed <= shifted ? 'summed' : 'shifted');
    return pure(summed <= shifted ? code`summed(${array(sums)})` : code`shifted(${width}, ${array(shifts)})`);
  }

  declarations(): Declaration[] {
    if (this.used.size === 0) return [];
    const table: Declaration = {
      kind: 'TypeAlias',
      ...documented({}),
      name: 'Table',
      type: 'Uint8Array | Int8Array | Uint16Array | Int16Array | Int32Array',
    };
    return [table, ...[...this.used].map((name) => UNPACKERS[name])];
  }
}
