/** Guesses what the masked pieces are, by the census and by how each has moved. */
import type { Viewer } from '../../contract.js';
import type { MasksInfo } from '../../descriptor/index.js';
import type { RandomGenerator } from '../../random.js';
import type { StateCache } from '../../state/state-cache.js';
import { idsOf } from '../../state/variables.js';
import { seesCell, seesKind } from '../sight.js';
import { Arrangement, below, type Unknown } from './unknown.js';

/** The masked kinds that an owner may have, each as often as the census leaves once `known` are set aside. */
export function unaccountedFor(
  { p, model }: StateCache,
  owner: number,
  known: readonly number[],
  most: number,
): number[] {
  const { kinds, counts, neutral, fallen } = model.descriptor.masks!;
  const row = fallen + Math.max(1, owner) * (model.descriptor.names.kind.length + 1);
  const own = kinds.filter((kind) => neutral.includes(kind) === (owner === 0));
  return (own.length > 0 ? own : kinds).flatMap((kind) => {
    const count = counts[kinds.indexOf(kind)];
    const placed = known.filter((cell) => p.s[cell] === model.pieceCode(kind, owner)).length;
    return new Array<number>(count === null ? most : Math.max(0, count - p.s[row + kind] - placed)).fill(
      kind,
    );
  });
}

/** One unknown for each owner of pieces that the viewer sees masked. */
export function unknownKinds(cache: StateCache, viewer: Viewer): Unknown[] {
  const { p, model } = cache;
  const board = idsOf(model, p, 'cell');
  const masked = board.filter((cell) => seesCell(cache, viewer, cell) && !seesKind(cache, viewer, cell));
  const others = board.filter((cell) => !masked.includes(cell));
  return [0, ...idsOf(model, p, 'seat')].flatMap((owner) => {
    const cells = masked.filter((cell) => model.ownerOf(p.s[cell]) === owner);
    return cells.length > 0 ? new UnknownKinds(cache, model.descriptor.masks!, owner, cells, others) : [];
  });
}

class UnknownKinds implements Unknown {
  private readonly ruledOut: readonly number[];
  /** The places beyond the cells hold the pieces that were lost masked, or never placed. */
  private kinds!: Arrangement;

  constructor(
    private readonly cache: StateCache,
    private readonly masks: MasksInfo,
    private readonly owner: number,
    private readonly cells: readonly number[],
    /** On a board with dark cells, these hold a guess by the time of a draw. */
    private readonly others: readonly number[],
  ) {
    const all = 2 ** masks.kinds.length - 1;
    this.ruledOut = cells.map((cell) => cache.p.s[masks.ruledOut + cell] % all);
  }

  draw(generator: RandomGenerator): void {
    const { cache, masks, cells, ruledOut } = this;
    const fits = (place: number, kind: number): boolean =>
      place >= cells.length || ((ruledOut[place] >>> masks.kinds.indexOf(kind)) & 1) === 0;
    // A typed position, or a piece that has changed its kind or its side, may go beyond the census.
    for (
      const pool = unaccountedFor(cache, this.owner, this.others, cells.length);
      ;
      pool.push(...masks.kinds)
    ) {
      this.kinds = new Arrangement([...pool], fits);
      if (pool.length >= cells.length && this.kinds.shuffle(generator)) return this.lay();
    }
  }

  nudge(generator: RandomGenerator): () => void {
    const undo = this.kinds.exchange(generator, below(generator, this.cells.length));
    this.lay();
    return () => {
      undo();
      this.lay();
    };
  }

  private lay(): void {
    const { p, model } = this.cache;
    this.cells.forEach((cell, i) => {
      const piece = model.pieceCode(this.kinds.things[i], this.owner);
      if (p.s[cell] !== piece) p.place(cell, piece);
    });
  }
}
