/** Checks that each piece of a stored or typed position stands on its own sort of site. */
import type { Model } from '../api/model.js';
import { SITE_SORTS, sitesOfSort } from '../descriptor/index.js';
import { InputError } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';

export function checkSites(model: Model, p: MutablePosition, code: 'bad-state' | 'bad-position'): void {
  const { descriptor } = model;
  const { sites, names } = descriptor;
  if (!sites) return;
  for (const sort of SITE_SORTS)
    for (const site of sitesOfSort(descriptor, sort)) {
      const kind = model.kindOf(p.s[site]) - 1;
      if (kind < 0 || sites.kinds[kind] === sort || descriptor.shapes?.shaped.includes(kind + 1)) continue;
      throw new InputError(
        `The ${names.kind[kind]} on ${names.cell[site - 1]} belongs on one of the ${sites.kinds[kind]}s.`,
        code,
      );
    }
}
