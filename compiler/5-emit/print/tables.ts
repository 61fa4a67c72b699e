/** The typed arrays of a module. Equal tables share one. */
import type { SetTable, Table } from '../../ir/nodes.js';
import { code, type Code } from '../code.js';
import { constantOf, type Declaration } from '../module.js';
import type { Scope } from '../scope.js';
import { Packer } from './packing.js';

const ARRAY_TYPES: readonly (readonly [name: string, min: number, max: number])[] = [
  ['Uint8Array', 0, 2 ** 8 - 1],
  ['Int8Array', -(2 ** 7), 2 ** 7 - 1],
  ['Uint16Array', 0, 2 ** 16 - 1],
  ['Int16Array', -(2 ** 15), 2 ** 15 - 1],
  ['Int32Array', -(2 ** 31), 2 ** 31 - 1],
];

function arrayTypeOf(values: readonly number[]): string {
  const holds = (min: number, max: number): boolean =>
    values.every((value) => Number.isInteger(value) && value >= min && value <= max);
  return ARRAY_TYPES.find(([, min, max]) => holds(min, max))?.[0] ?? 'Float64Array';
}

export class Tables {
  private readonly byContent = new Map<string, { name: Code; declaration: Declaration }>();
  private readonly packer = new Packer();

  constructor(private readonly scope: Scope) {}

  valuesOf({ name, values, extents }: Table): Code {
    return this.arrayOf(
      name,
      values,
      extents.length > 1 ? `Row by row, ${extents.join(' by ')}.` : undefined,
      extents.length > 1 ? extents[extents.length - 1] : 1,
    );
  }

  membersOf({ name, sets }: SetTable): Code {
    return this.arrayOf(
      name,
      sets.flat(),
      sets.length > 1 ? `The members of ${sets.length} sets, end to end.` : undefined,
    );
  }

  /** Set `i` runs from `offsets[i]` up to `offsets[i + 1]`. */
  offsetsOf({ name, sets }: SetTable): Code {
    const offsets = [0];
    for (const members of sets) offsets.push(offsets[offsets.length - 1] + members.length);
    return this.arrayOf(
      `${name}_offsets`,
      offsets,
      'Where each set starts, and then where the last one ends.',
    );
  }

  /** A table of its own, which starts as zeros. */
  blank(wanted: string, size: number): Code {
    const name = this.scope.constant(wanted);
    const details = { about: 'Answers that never change, filled in as they are found.', isExported: true };
    this.byContent.set(String(name), {
      name,
      declaration: constantOf(name, code`new Uint16Array(${size})`, details),
    });
    return name;
  }

  names(): Code[] {
    return [...this.byContent.values()].map(({ name }) => name);
  }

  declarations(): Declaration[] {
    return [
      ...this.packer.declarations(),
      ...[...this.byContent.values()].map(({ declaration }) => declaration),
    ];
  }

  private arrayOf(wanted: string, values: readonly number[], about?: string, width = 1): Code {
    const key = values.join();
    const known = this.byContent.get(key);
    if (known) return known.name;
    const name = this.scope.constant(wanted);
    const array = this.packer.arrayOf(arrayTypeOf(values), values, width);
    this.byContent.set(key, { name, declaration: constantOf(name, array, { about, isExported: true }) });
    return name;
  }
}
