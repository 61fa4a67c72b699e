/** Writes `descriptor.ts`. */
import type { GameDescriptor } from '../../../runtime/index.js';
import { code, entryOf, list, literal, literalKey } from '../code.js';
import { constantOf, importOf, RUNTIME, type EmittedModule } from '../module.js';

/** V8 keeps a larger object as a dictionary, however it is made. */
const MOST_LITERAL_CELLS = 1000;

/** Keys that look like indices make no fast object either. */
const takesLiteral = (cells: readonly string[]): boolean =>
  cells.length > 0 && cells.length <= MOST_LITERAL_CELLS && !cells.some((cell) => /^\d+$/.test(cell));

export function descriptorModule(descriptor: GameDescriptor): EmittedModule {
  const cells = descriptor.names.cell;
  const isLiteral = !descriptor.growth && takesLiteral(cells);
  const entries = cells.map((cell, i) => code`${literalKey(cell)}: ${entryOf(code`values`, i)}`);
  const byCell = isLiteral
    ? code`(values) => ({ ${list(entries)} })`
    : code`copyByCell(descriptor.names.cell)`;
  return {
    path: 'descriptor.ts',
    groups: [
      [
        importOf(RUNTIME, ['ByCell', 'GameDescriptor'], true),
        ...(isLiteral ? [] : [importOf(RUNTIME, ['copyByCell'])]),
      ],
      [
        constantOf(code`descriptor`, literal(descriptor), {
          type: code`GameDescriptor`,
          isExported: true,
          about: 'The game’s names, and where each thing lies in memory.',
        }),
      ],
      [
        constantOf(code`byCell`, byCell, {
          type: code`ByCell`,
          isExported: true,
          about: 'Makes the board of a state or a view.',
        }),
      ],
    ],
  };
}
