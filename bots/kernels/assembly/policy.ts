/**
 * A policy for placing pieces, quick enough for playouts. A choice is a cell, or one of the passes, which are numbered
 * after the cells. Seats are 1 and 2.
 */
import { Board, Side } from './board';
import {
  ALONE,
  CAPTURE,
  crampedFeature,
  DEFENCE,
  ESCAPE,
  isSacrifice,
  NONE,
  passFeature,
  SACRIFICE,
  tacticFeature,
  THREAT,
} from './features';
import { EMPTY } from './groups';
import { Floats, newObject } from './memory';
import { clamp, scramble } from './numbers';
import { newOptions, Options } from './options';
import { LARGEST_RING } from './shapes';

@unmanaged
export class Policy {
  board: Board;
  passes: i32;
  options: Options;
  seat: i32;
  side: Side;
  /** The option that was last drawn, and its feature for being cramped. */
  drawn: i32;
  cramped: i32;
  randomWord: i32;

  /** Works out the options of a seat. `last` is the choice before, or 0. */
  weigh(seat: i32, last: i32): void {
    const board = this.board;
    const side = board.sides[seat];
    const cell = last > board.cells ? 0 : last;
    this.seat = seat;
    this.side = side;
    board.follow();
    this.options.start(side.odds);
    for (let nth = 0; nth < this.passes; nth++)
      this.offer(board.cells + 1 + nth, side.offset + passFeature(nth, last !== cell), NONE);
    this.offerAnswers(cell);
    if (board.groups.degree > 0) {
      this.offerLastLiberties(cell);
      this.offerFights(cell);
      this.offerSieges(cell);
    }
    this.options.sum();
  }

  /** Draws a choice, which the rules may yet refuse. It gives 0 if there is none. */
  draw(): i32 {
    const options = this.options;
    while (options.total > 0) {
      const option = (this.drawn = options.at(this.random()));
      if (option === 0) continue;
      // This factor costs too much to work out for every cell, so it is applied by rejection.
      const cramped = (this.cramped = this.crampedIn(option));
      if (cramped === NONE || this.random() < this.board.factor(cramped)) return options.choices[option];
      options.strike(option);
    }
    return 0;
  }

  /** A sacrifice is cramped on purpose, and has features of its own for that. */
  crampedIn(option: i32): i32 {
    const groups = this.board.groups;
    const options = this.options;
    const choice = options.choices[option];
    if (option >= options.firstReason && isSacrifice(options.features[2 * option] - this.side.offset))
      return NONE;
    if (groups.degree === 0 || choice > groups.cells || groups.emptyNeighbours(choice) > 1) return NONE;
    const liberties = groups.libertiesAfter(choice, this.seat);
    const size = liberties > 1 ? 0 : groups.sizeAfter(choice, this.seat);
    return size === 0 ? NONE : this.side.offset + crampedFeature(liberties, size);
  }

  /** From 0 to below 1. */
  @inline
  private random(): f32 {
    return <f32>(scramble((this.randomWord += 0x9e3779b9)) >>> 8) / <f32>(1 << 24);
  }

  @inline
  private offer(choice: i32, first: i32, second: i32): void {
    this.options.add(choice, this.board.factor(first) * this.board.factor(second), first, second);
  }

  /** The empty cells round the last move, by their patterns with that move marked. */
  @inline
  private offerAnswers(last: i32): void {
    const board = this.board;
    const side = this.side;
    const watchers = board.watchers.from(last * LARGEST_RING);
    let open = 0;
    for (let i = 0; i < LARGEST_RING; i++) open |= i32(board.owners[watchers[i] >> 3] === EMPTY) << i;
    for (; open !== 0; open &= open - 1) {
      const watcher = watchers[ctz(open)];
      const cell = watcher >> 3;
      const run = board.shapeAt(side, cell, 0);
      this.offer(cell, run + ALONE, run + side.shapes.placeOf(board.patterns[cell], watcher & 7));
    }
  }

  private offerTactic(cell: i32, tactic: i32, size: i32, isRecent: bool, detail: i32): void {
    const side = this.side;
    const feature = side.offset + tacticFeature(tactic, size, isRecent, clamp(detail, 0, 3));
    this.offer(cell, feature, this.board.shapeAt(side, cell, tactic));
  }

  /** Taking a group that has one liberty, by what that rescues, and extending one, by the liberties that it gains. */
  @inline
  private offerLastLiberties(last: i32): void {
    const groups = this.board.groups;
    for (let word = 0; word < groups.words; word++) {
      for (let bits = groups.endangered[word]; bits !== 0; bits &= bits - 1) {
        const root = 64 * word + <i32>ctz(bits);
        const cell = groups.libertyAbove(root, 0);
        const size = groups.sizes[root];
        const isRecent = groups.touches(root, last);
        const liberties = groups.libertiesAfter(cell, groups.owners[root]);
        if (groups.owners[root] === this.seat) {
          if (liberties > 1) this.offerTactic(cell, ESCAPE, size, isRecent, liberties - 2);
          continue;
        }
        const rescued = groups.endangeredNeighbour(root);
        const detail = rescued > 0 ? 1 + min(rescued, 2) : i32(liberties > 1);
        this.offerTactic(cell, CAPTURE, size, isRecent, detail);
      }
    }
  }

  /** The two liberties of a larger rival group. It may die only by a piece that is given up there. */
  @inline
  private offerSieges(last: i32): void {
    const groups = this.board.groups;
    for (let word = 0; word < groups.words; word++) {
      for (let bits = groups.besieged[word]; bits !== 0; bits &= bits - 1) {
        const root = 64 * word + <i32>ctz(bits);
        if (groups.owners[root] === this.seat) continue;
        for (let cell = groups.libertyAbove(root, 0); cell !== 0; cell = groups.libertyAbove(root, cell)) {
          const liberties = groups.libertiesAfter(cell, this.seat);
          if (liberties > 1) this.offerTactic(cell, THREAT, groups.sizes[root], false, liberties - 2);
          const size = liberties === 1 ? groups.sizeAfter(cell, this.seat) : 0;
          if (size === 0) continue;
          const detail = 2 * i32(size > 5) + i32(groups.emptyNeighbours(cell) > 0);
          this.offerTactic(cell, SACRIFICE, size, groups.touches(root, last), detail);
        }
      }
    }
  }

  /** The liberties of the groups at the last move that have two, by how many their owner would get by playing there. */
  @inline
  private offerFights(last: i32): void {
    const groups = this.board.groups;
    const links = groups.linksOf(last);
    let pressed = i32(groups.counts[groups.roots[last]] === 2);
    for (let i = 0; i < groups.degree; i++)
      pressed |= i32(groups.counts[groups.roots[links[i]]] === 2) << (i + 1);
    for (; pressed !== 0; pressed &= pressed - 1) {
      const i = ctz(pressed) - 1;
      const root = groups.roots[i < 0 ? last : links[i]];
      if (i >= 0 && (root === groups.roots[last] || !groups.isFirstOf(links, i))) continue;
      const owner = groups.owners[root];
      const tactic = owner === this.seat ? DEFENCE : THREAT;
      for (let cell = groups.libertyAbove(root, 0); cell !== 0; cell = groups.libertyAbove(root, cell))
        this.offerTactic(cell, tactic, groups.sizes[root], true, groups.libertiesAfter(cell, owner) - 1);
    }
  }
}

export function newPolicy(board: Board, passes: i32): Policy {
  const own = newObject<Policy>();
  own.board = board;
  own.passes = passes;
  own.options = newOptions(board.cells);
  return own;
}

export function loadPolicy(own: Policy, seed: i32): void {
  own.randomWord = seed;
  own.board.load();
}

export function rewindPolicy(own: Policy): void {
  own.board.rewind();
}

export function propose(own: Policy, seat: i32, last: i32): i32 {
  own.weigh(seat, last);
  return own.draw();
}

/** The rules have refused the last choice. */
export function proposeAnother(own: Policy): i32 {
  own.options.strike(own.drawn);
  return own.draw();
}

/** Writes the odds of every choice. */
export function writeOdds(own: Policy, seat: i32, last: i32, odds: Floats): void {
  const options = own.options;
  const board = own.board;
  own.weigh(seat, last);
  odds.clear(board.cells + own.passes + 1);
  for (let at = 1; at < options.count; at++)
    if (options.odds[at] > 0)
      odds[options.choices[at]] += options.odds[at] * min<f32>(1, board.factor(own.crampedIn(at)));
}
