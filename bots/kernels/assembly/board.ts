/** The policy's own view of a board, kept up to date from the rules' bitboards. Seats are 1 and 2, and cells are from 1. */
import { ALONE, shapeFeature, siteFeature } from './features';
import { bitOf, EMPTY, Groups, OFF_BOARD } from './groups';
import { Floats, Ints, newArray, newObject, Pointer } from './memory';
import { LARGEST_RING, Shapes } from './shapes';

/** What differs between the seats. */
@unmanaged
export class Side {
  shapes: Shapes;
  /** By cell: the first one that a symmetry maps it to. */
  sites: Ints;
  /** Where its weights start. */
  offset: i32;
  /** By cell: the odds that its site and its pattern give it. */
  odds: Floats;
}

export function newSide(shapes: Shapes, sites: Ints, offset: i32): Side {
  const side = newObject<Side>();
  side.shapes = shapes;
  side.sites = sites;
  side.offset = offset;
  return side;
}

@unmanaged
export class Board {
  cells: i32;
  weights: Floats;
  sides: Pointer<Side>;
  /** By cell, `LARGEST_RING` apiece: a cell that has it in its ring, times 8, plus its place there. */
  watchers: Ints;
  /** By cell: its pattern on an empty board. */
  edges: Ints;
  /** For each 32 cells, the bits of the first seat's and then the second's: as the host wrote them, and as last read. */
  given: Ints;
  known: Ints;
  owners: Ints;
  patterns: Ints;
  groups: Groups;
  /** All that changes in play lies in this one block, so that a copy saves it. */
  state: Ints;
  saved: Ints;
  size: i32;

  /** Reads the board and the weights from scratch. */
  load(): void {
    this.state.clear(this.size);
    this.owners[0] = OFF_BOARD;
    memory.copy(this.patterns.address(0), this.edges.address(0), 4 * (this.cells + 1));
    for (let cell = 1; cell <= this.cells; cell++) this.weigh(cell);
    this.follow();
    memory.copy(this.saved.address(0), this.state.address(0), 4 * this.size);
  }

  /** Goes back to the last `load`. */
  rewind(): void {
    memory.copy(this.state.address(0), this.saved.address(0), 4 * this.size);
  }

  /** Pieces that arrive come first, since a group that is lifted whole then needs no rebuilding. */
  follow(): void {
    const given = this.given;
    const known = this.known;
    const groups = this.groups;
    const end = 2 * ((this.cells + 31) >> 5);
    let lost = 0;
    let flipped = 0;
    for (let at = 0; at < end; at++) {
      lost |= known[at] & ~given[at];
      flipped |= given[at] & known[at ^ 1];
      for (let bits = given[at] & ~known[at]; bits !== 0; bits &= bits - 1) {
        const cell = 1 + 32 * (at >> 1) + ctz(bits);
        this.setOwner(cell, 1 + (at & 1));
        if (groups.degree > 0 && flipped === 0) groups.add(cell);
      }
    }
    for (let at = 0; lost !== 0 && at < end; at += 2) {
      for (
        let bits = (known[at] | known[at + 1]) & ~(given[at] | given[at + 1]);
        bits !== 0;
        bits &= bits - 1
      ) {
        const cell = 1 + 16 * at + ctz(bits);
        this.setOwner(cell, EMPTY);
        if (groups.degree > 0 && flipped === 0) groups.lift(cell);
      }
    }
    for (let at = 0; at < end; at++) known[at] = given[at];
    if (groups.degree > 0 && (flipped | groups.remnants) !== 0) groups.rebuild();
  }

  @inline
  factor(feature: i32): f32 {
    return 1 + this.weights[feature];
  }

  /** The feature of one sort for the pattern round a cell. */
  @inline
  shapeAt(side: Side, cell: i32, sort: i32): i32 {
    return side.offset + shapeFeature(side.shapes.of(this.patterns[cell]), sort);
  }

  /** Call `shapeAt` first. */
  @inline
  siteAt(side: Side, cell: i32): i32 {
    return side.offset + siteFeature(side.sites[cell], side.shapes.isBare(this.patterns[cell]));
  }

  /** Takes room in the state. */
  claim(words: i32): Ints {
    const start = this.state.from(this.size);
    this.size += (words + 3) & ~3;
    return start;
  }

  private setOwner(cell: i32, owner: i32): void {
    const owners = this.owners;
    const patterns = this.patterns;
    const watchers = this.watchers.from(cell * LARGEST_RING);
    const change = owners[cell] ^ owner;
    owners[cell] = owner;
    // Whether a cell is empty cannot be predicted, so those that are get a bit and a loop of their own.
    let open = 0;
    for (let i = 0; i < LARGEST_RING; i++) {
      const other = watchers[i] >> 3;
      patterns[other] ^= change << (2 * (watchers[i] & 7));
      open |= i32(owners[other] === EMPTY) << i;
    }
    for (; open !== 0; open &= open - 1) this.weigh(watchers[ctz(open)] >> 3);
    if (owner === EMPTY) this.weigh(cell);
    else for (let seat = 1; seat <= 2; seat++) this.sides[seat].odds[cell] = 0;
  }

  @inline
  private weigh(cell: i32): void {
    this.weighFor(this.sides[1], cell);
    this.weighFor(this.sides[2], cell);
  }

  @inline
  private weighFor(side: Side, cell: i32): void {
    side.odds[cell] = this.factor(this.shapeAt(side, cell, ALONE)) * this.factor(this.siteAt(side, cell));
  }
}

export function newBoard(
  cells: i32,
  weights: Floats,
  first: Side,
  second: Side,
  watchers: Ints,
  edges: Ints,
  degree: i32,
  links: Ints,
  given: Ints,
): Board {
  const board = newObject<Board>();
  const groups = newObject<Groups>();
  const words = 2 * ((cells >> 7) + 1);
  const room = (cells + 32) * (10 + 2 * words);
  board.cells = cells;
  board.weights = weights;
  board.sides = newArray<Side>(3);
  board.sides[1] = first;
  board.sides[2] = second;
  board.watchers = watchers;
  board.edges = edges;
  board.given = given;
  board.groups = groups;
  board.state = newArray<i32>(room);
  board.saved = newArray<i32>(room);
  board.known = board.claim(4 * words);
  board.owners = groups.owners = board.claim(cells + 1);
  board.patterns = board.claim(cells + 1);
  first.odds = changetype<Floats>(board.claim(cells + 16));
  second.odds = changetype<Floats>(board.claim(cells + 16));
  if (degree === 0) return board;
  groups.cells = cells;
  groups.words = words;
  groups.degree = degree;
  groups.links = links;
  groups.singles = newArray<u64>(words * (cells + 1));
  for (let cell = 1; cell <= cells; cell++) groups.singles[cell * words + (cell >> 6)] = bitOf(cell);
  groups.roots = board.claim(cells + 1);
  groups.next = board.claim(cells + 1);
  groups.sizes = board.claim(cells + 1);
  groups.counts = board.claim(cells + 1);
  groups.endangered = changetype<Pointer<u64>>(board.claim(2 * words));
  groups.besieged = changetype<Pointer<u64>>(board.claim(2 * words));
  groups.liberties = changetype<Pointer<u64>>(board.claim(2 * words * (cells + 1)));
  return board;
}
