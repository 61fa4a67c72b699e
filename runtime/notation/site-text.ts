/** The pieces on edges or on corners, which no row of the board holds: `edges=R:a1_n|b1_e+r:c2_n`. */
import type { Model } from '../api/model.js';
import { sitesOfSort, type SiteSort } from '../descriptor/index.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { fieldDefault } from '../state/variables.js';
import { readPiece, spellings, writePiece } from './piece-text.js';
import { misread, NONE, readMember, writeValue } from './value-text.js';

export function writeSites(model: Model, p: MutablePosition, sort: SiteSort): string {
  const known = spellings(model, p);
  const sites = sitesOfSort(model.descriptor, sort).filter(
    (site) => model.descriptor.sites!.kinds[model.kindOf(p.s[site]) - 1] === sort,
  );
  const groups = [...new Set(sites.map((site) => p.s[site]))].map((piece) => {
    const names = sites.filter((site) => p.s[site] === piece).map((site) => writeValue(model, 'cell', site));
    return writePiece(model, known, piece, `:${names.join('|')}`);
  });
  return groups.join('+') || NONE;
}

export function readSites(model: Model, p: MutablePosition, sort: SiteSort, text: string): void {
  const known = spellings(model, p);
  const sites = sitesOfSort(model.descriptor, sort);
  const what = `${sort}s`;
  for (const site of sites) p.place(site, 0);
  for (let rest = text === NONE ? '' : text; rest !== '';) {
    const { symbol, piece } = readPiece(model, p, known, rest);
    const [whole, names] =
      /^:([^+]+)\+?/.exec(rest.slice(symbol.length)) ??
      misread(what, rest, `a piece, ":" and its ${what} joined by "|"`);
    for (const name of names.split('|')) {
      const site = readMember(model, p, 'cell', name, what);
      if (!sites.includes(site) || p.s[site] !== 0) misread(what, name, `one of the ${what}, named once`);
      p.place(site, piece);
      for (const field of model.fields) p.write(field.slot + site, fieldDefault(field));
    }
    rest = rest.slice(symbol.length + whole.length);
  }
}
