/** A board's edges and corners. They follow the cells in the domain `cell`, and all three are sites. */

export const SITE_SORTS = ['cell', 'edge', 'corner'] as const;
export type SiteSort = (typeof SITE_SORTS)[number];

export interface SitesInfo {
  /** How many there are of each of `SITE_SORTS`. */
  readonly counts: readonly number[];
  /** By kind from 0: where it stands. */
  readonly kinds: readonly SiteSort[];
  /** The names that sites have from their other cells, in lower case. */
  readonly otherNames: { readonly [name: string]: number };
}

/** The ids of the sites of one sort. */
export function sitesOfSort(
  { sites, names }: { sites?: SitesInfo; names: { cell: readonly string[] } },
  sort: SiteSort,
): number[] {
  const counts = sites?.counts ?? [names.cell.length, 0, 0];
  const index = SITE_SORTS.indexOf(sort);
  const first = counts.slice(0, index).reduce((sum, count) => sum + count, 1);
  return Array.from({ length: counts[index] }, (_, i) => first + i);
}
