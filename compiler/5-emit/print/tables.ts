/** The typed arrays of a game. */
import type { SetTable, Table } from '../../ir/nodes.js';
import { code, pure, type Code } from '../code.js';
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
  private readonly byContent = new Map<string, Map<string, Code>>();
  private readonly declared: Declaration[] = [];
  private readonly used = new Set<Code>();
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
    const name = this.declare(
      wanted,
      pure(code`new Uint16Array(${size})`),
      'Answers that never change, filled in as they are found.',
    );
    this.used.add(name);
    return name;
  }

  /** Binds the tables that were used since the last call, one by one, so that a bundler can drop the others. */
  take(): Declaration[] {
    const bindings = [...this.used].map((name) => constantOf(name, code`tables.${name}`));
    this.used.clear();
    return bindings;
  }

  declarations(): Declaration[] {
    return [...this.packer.declarations(), ...this.declared];
  }

  /** A table that happens to equal another keeps its own name, and shares the array. */
  private arrayOf(wanted: string, values: readonly number[], about?: string, width = 1): Code {
    const content = values.join();
    const twins = this.byContent.get(content) ?? new Map<string, Code>();
    this.byContent.set(content, twins);
    const [first] = twins.values();
    const name =
      twins.get(wanted) ??
      this.declare(wanted, first ?? this.packer.arrayOf(arrayTypeOf(values), values, width), about);
    twins.set(wanted, name);
    this.used.add(name);
    return name;
  }

  private declare(wanted: string, value: Code, about?: string): Code {
    const name = this.scope.constant(wanted);
    this.declared.push(constantOf(name, value, { about, isExported: true }));
    return name;
  }
}
