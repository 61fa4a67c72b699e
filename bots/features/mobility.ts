/** How many more moves the seat to move has than its rival would have: in all, and with each kind of piece. */
import type { Search } from '../../runtime/index.js';
import { movesOutOfTurn } from '../search/faults.js';
import { Victims } from '../search/victims.js';

/** A few moves more matter less the more there are. */
const FREEDOM = Float64Array.from({ length: 1024 }, (_, moves) => Math.log(moves + 4));
const freedomOf = (moves: number): number => FREEDOM[Math.min(moves, FREEDOM.length - 1)];

export class Mobility {
  /** One for each number that `write` gives. */
  readonly names: readonly string[];
  private readonly victims: Victims;
  /** By piece. */
  private readonly counts: number[];

  constructor(
    private readonly search: Search,
    readonly isByKind: boolean,
  ) {
    this.victims = new Victims(search);
    this.counts = this.victims.values.map(() => 0);
    this.names = [
      '$mobility',
      ...(isByKind ? search.descriptor.names.kind : []).map((kind) => `$mobility ${kind}`),
    ];
  }

  /** The seat has this many moves. With `areListed` they are the last in the move list. */
  write(seat: number, moves: number, areListed: boolean, into: Float32Array, first: number): void {
    const { search, counts, isByKind } = this;
    const list = search.p.moves;
    const { size } = list;
    if (isByKind && !areListed) search.generate(seat);
    const middle = list.size;
    const theirs = movesOutOfTurn(search, 3 - seat, isByKind);
    into[first] = freedomOf(moves) - freedomOf(theirs);
    if (isByKind) {
      const { ownerBits } = search.descriptor;
      this.victims.countMovers(list.items, middle - moves, middle + theirs, counts);
      for (let kind = 1; kind < this.names.length; kind++) {
        const piece = kind << ownerBits;
        into[first + kind] = freedomOf(counts[piece + seat]) - freedomOf(counts[piece + 3 - seat]);
        counts[piece + 1] = counts[piece + 2] = 0;
      }
    }
    list.size = size;
  }
}
