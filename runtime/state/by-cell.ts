/**
 * Makes a new object with a key for each cell, from values in the order of the cells. A generated game can
 * give one that returns an object literal, which V8 builds and freezes many times faster than any copy.
 */
export type ByCell = <T>(values: readonly T[]) => { [cell: string]: T };

/** Updates one template object and spreads it, which is the fastest way that needs no literal. */
export function copyByCell(cells: readonly string[]): ByCell {
  const twin: { [cell: string]: unknown } = Object.fromEntries(cells.map((cell) => [cell, null]));
  const held: unknown[] = cells.map(() => null);
  return <T>(values: readonly T[]) => {
    for (let i = 0; i < cells.length; i++) if (held[i] !== values[i]) twin[cells[i]] = held[i] = values[i];
    return { ...twin } as { [cell: string]: T };
  };
}
