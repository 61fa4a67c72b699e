/**
 * The odds that a move is drawn by. Each cell is an option. So is each further reason to make a choice, such as that it
 * answers the last move, and a choice's odds are the sum of those of its options.
 */
import { Floats, Ints, newArray, newObject } from './memory';
import { sumOfLanes } from './numbers';

const BLOCK = 16;
const MOST_REASONS = 64;

@unmanaged
export class Options {
  /** The index of the first reason, which starts a block. */
  firstReason: i32;
  count: i32;
  odds: Floats;
  /** By option: its choice, and for a reason the two features whose factors make its odds. */
  choices: Ints;
  features: Ints;
  /** By block. */
  sums: Floats;
  total: f32;

  /** Starts from the odds of the cells. */
  start(ofCells: Floats): void {
    for (let first = 0; first < this.firstReason; first += BLOCK) {
      const from = ofCells.address(first);
      const to = this.odds.address(first);
      v128.store(to, v128.load(from));
      v128.store(to, v128.load(from, 16), 16);
      v128.store(to, v128.load(from, 32), 32);
      v128.store(to, v128.load(from, 48), 48);
    }
    this.count = this.firstReason;
  }

  @inline
  add(choice: i32, odds: f32, first: i32, second: i32): void {
    const at = this.count;
    if (at === this.firstReason + MOST_REASONS) return;
    this.odds[at] = odds;
    this.choices[at] = choice;
    this.features[2 * at] = first;
    this.features[2 * at + 1] = second;
    this.count = at + 1;
  }

  /** Call it after any change. */
  sum(): void {
    const blocks = this.firstReason / BLOCK;
    let total: f32 = 0;
    for (let block = 0; block < blocks; block++) {
      const at = this.odds.address(block * BLOCK);
      const low = f32x4.add(v128.load(at), v128.load(at, 16));
      const sum = sumOfLanes(f32x4.add(low, f32x4.add(v128.load(at, 32), v128.load(at, 48))));
      this.sums[block] = sum;
      total += sum;
    }
    let ofReasons: f32 = 0;
    for (let at = this.firstReason; at < this.count; at++) ofReasons += this.odds[at];
    this.sums[blocks] = ofReasons;
    this.total = total + ofReasons;
  }

  /** The option at a share of the way through the odds. Rounding may leave none, and it then gives 0. */
  at(share: f32): i32 {
    let ticket = share * this.total;
    let block = this.firstReason / BLOCK;
    let end = this.count;
    while (ticket >= this.sums[block]) {
      ticket -= this.sums[block];
      end = block * BLOCK;
      if (--block < 0) return 0;
    }
    for (let at = block * BLOCK; at < end; at++) {
      ticket -= this.odds[at];
      if (ticket < 0) return at;
    }
    return 0;
  }

  strike(option: i32): void {
    const choice = this.choices[option];
    if (choice < this.firstReason) this.odds[choice] = 0;
    for (let at = this.firstReason; at < this.count; at++) if (this.choices[at] === choice) this.odds[at] = 0;
    this.sum();
  }
}

export function newOptions(cells: i32): Options {
  const own = newObject<Options>();
  own.firstReason = (cells + BLOCK) & -BLOCK;
  const most = own.firstReason + MOST_REASONS;
  own.odds = newArray<f32>(most);
  own.choices = newArray<i32>(most);
  own.features = newArray<i32>(2 * most);
  own.sums = newArray<f32>(most / BLOCK);
  for (let cell = 1; cell <= cells; cell++) own.choices[cell] = cell;
  return own;
}
