/** What a document's entries may override. */
import { entriesOf, isNull, valueAt, type Path } from '../../../compiler/index.js';
import type { Survey } from './survey.js';
import { ofEntry, SORT_OF_SECTION, type Declared } from './symbols.js';

/** The entries under a path in the parents, the nearest first, and then in the modules. */
export function inheritedUnder({ ctx: { spec }, host }: Survey, path: Path): Declared[] {
  if (host || path[0] === 'examples') return [];
  const sort = new Map(Object.entries(SORT_OF_SECTION)).get(path.join('.')) ?? 'key';
  const takesFromModules = path.length > 0 && path[0] !== 'params';
  const roots = [
    ...spec.lineage.slice(0, -1).reverse(),
    ...(takesFromModules ? spec.modules.map(({ root }) => root) : []),
  ];
  return roots.flatMap((root) =>
    entriesOf(valueAt(root, ...path))
      .filter(({ value }) => !isNull(value))
      .map((entry) => ({ ...ofEntry(entry, sort), module: root.span.file.module })),
  );
}

/** A key without a definition's parameter list. */
export function bareKey(key: string): string {
  return key.split('(')[0].trim();
}
