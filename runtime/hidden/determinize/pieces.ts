import type { Viewer } from '../../contract.js';
import type { RandomGenerator } from '../../random.js';
import { fieldDefault, idsOf } from '../../state/variables.js';
import { seesCell, seesKind } from '../sight.js';
import type { StateCache } from '../../state/state-cache.js';
import { belief } from './beliefs.js';
import { anyOf, Arrangement, below, type Unknown } from './unknown.js';
import { SITE_SORTS, sitesOfSort } from '../../descriptor/index.js';
import { unaccountedFor } from './kinds.js';

/** The pieces on the cells that a viewer does not see. Their fields go back to their defaults. */
export class UnknownPieces implements Unknown {
  private readonly cells: number[];
  private readonly pieces: Arrangement;

  constructor(
    private readonly cache: StateCache,
    private readonly viewer: Viewer,
  ) {
    const { p, model } = cache;
    const cells = (this.cells = idsOf(model, p, 'cell').filter((cell) => !seesCell(cache, viewer, cell)));
    const pieces = this.unseenPieces();
    const { descriptor } = model;
    const sorts =
      descriptor.sites && SITE_SORTS.flatMap((sort) => sitesOfSort(descriptor, sort).map(() => sort));
    const isOwnSort = (cell: number, piece: number): boolean =>
      sorts?.[cell - 1] === descriptor.sites?.kinds[model.kindOf(piece) - 1];
    const fitting = new Map(
      [...new Set(pieces)].map((piece) => [
        piece,
        cells.map((cell) => isOwnSort(cell, piece) && belief(cache, viewer, 'fits', cell, piece) !== 0),
      ]),
    );
    const contents = cells.map((_, i) => pieces[i] ?? 0);
    this.pieces = new Arrangement(contents, (place, piece) => fitting.get(piece)?.[place] ?? true);
  }

  draw(generator: RandomGenerator): void {
    this.pieces.shuffle(generator);
    this.lay();
  }

  nudge(generator: RandomGenerator, suspects: readonly number[]): () => void {
    const { cells } = this;
    if (cells.length === 0) return () => undefined;
    const suspect =
      suspects.length > 0 && below(generator, 4) > 0 ? cells.indexOf(anyOf(generator, suspects)) : -1;
    const undo = this.pieces.exchange(generator, suspect < 0 ? below(generator, cells.length) : suspect);
    this.lay();
    return () => {
      undo();
      this.lay();
    };
  }

  /** Those that the spec's census counts and the viewer does not see. With no census, their number is no secret. */
  private unseenPieces(): number[] {
    const { cache, viewer, cells } = this;
    const { p, model } = cache;
    const dark = new Set(cells);
    const board = idsOf(model, p, 'cell');
    const owners = [0, ...idsOf(model, p, 'seat')];
    const codes = idsOf(model, p, 'kind').flatMap((kind) =>
      owners.map((owner) => model.pieceCode(kind, owner)),
    );
    const masked = model.descriptor.masks?.kinds ?? [];
    const plain = codes.flatMap((piece) => {
      if (masked.includes(model.kindOf(piece))) return [];
      const placed = board.filter((cell) => p.s[cell] === piece);
      const total = belief(cache, viewer, 'census', 0, piece) ?? placed.length;
      const unseen = total - placed.filter((cell) => !dark.has(cell)).length;
      return new Array<number>(Math.min(Math.max(0, unseen), cells.length)).fill(piece);
    });
    // How many masked pieces are in the dark is taken to be known, and their kinds are spread over the census.
    const known = board.filter((cell) => !dark.has(cell) && seesKind(cache, viewer, cell));
    const hidden = (masked.length > 0 ? owners : []).flatMap((owner) => {
      const { length } = cells.filter(
        (cell) => masked.includes(model.kindOf(p.s[cell])) && model.ownerOf(p.s[cell]) === owner,
      );
      const pool = unaccountedFor(cache, owner, known, length);
      return Array.from({ length }, (_, i) =>
        model.pieceCode(pool[Math.floor((i * pool.length) / length)] ?? masked[0], owner),
      );
    });
    return [...plain, ...hidden];
  }

  private lay(): void {
    const { p, model } = this.cache;
    this.cells.forEach((cell, i) => {
      const piece = this.pieces.things[i];
      if (p.s[cell] !== piece) p.place(cell, piece);
      for (const field of model.fields) p.write(field.slot + cell, piece === 0 ? 0 : fieldDefault(field));
    });
  }
}
