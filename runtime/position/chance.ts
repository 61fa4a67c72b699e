import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { DieInfo } from '../descriptor/index.js';
import { InputError, quoted, RuleError } from '../errors.js';
import type { Seed } from '../contract.js';
import { idleGenerator, type GeneratorName, type RandomGenerator } from '../random.js';

/** The one source of every roll and shuffle. */
export interface Chance {
  /** The index of the face that comes up. */
  roll(die: DieInfo): number;
  /** Which of the `count` cards at `memory[start]` a shuffle puts on top of the others. A bag names its own values. */
  pick(memory: Int32Array, start: number, count: number, nameOf?: (value: number) => string): number;
}

/** What a game needs that rolls or shuffles. */
export interface ChancePart {
  newChance(): RandomChance;
  fromSeed(seed: Seed, name: GeneratorName): RandomGenerator;
  /** `previous` is the generator in use so far. */
  fromState(words: readonly number[], previous: RandomGenerator): RandomGenerator;
}

const fairDice = new Map<number, DieInfo>();

/** A die with the faces 1 to `count`. */
export function fairDie(count: number): DieInfo {
  let die = fairDice.get(count);
  if (!die) {
    die = { faces: Array.from({ length: count }, (_, i) => i + 1), weights: Array<number>(count).fill(1) };
    fairDice.set(count, die);
  }
  return die;
}

export class RandomChance implements Chance {
  constructor(public generator: RandomGenerator) {}

  roll({ weights }: DieInfo): number {
    let total = 0;
    for (let face = 0; face < weights.length; face++) total += weights[face];
    let ticket = uniformInt(this.generator, 0, total - 1);
    let face = 0;
    while (ticket >= weights[face]) ticket -= weights[face++];
    return face;
  }

  pick(_memory: Int32Array, _start: number, count: number): number {
    return count === 1 ? 0 : uniformInt(this.generator, 0, count - 1);
  }
}

/** Holds the generator of a game that never draws from it. */
export class NoChance implements Chance {
  generator = idleGenerator([]);

  roll(): never {
    throw new RuleError('Only the setup and play may draw on chance.', 'chance');
  }

  pick(): never {
    return this.roll();
  }
}

/** The rolls, and the cards from the top of each shuffle, that an example asks for. Used entries are removed. */
export interface Script {
  readonly rolls: number[];
  readonly deals: string[];
  /** Makes the draws that the lists do not. By default the game's generator does. */
  readonly rest?: Chance;
}

/** Follows a script as far as it goes. */
export class ScriptedChance implements Chance {
  constructor(
    private readonly script: Script,
    private readonly faceOf: (card: number) => string,
    private readonly fallback: Chance,
  ) {}

  roll(die: DieInfo): number {
    const value = this.script.rolls.shift();
    if (value === undefined) return this.fallback.roll(die);
    const face = die.faces.indexOf(value);
    if (face < 0) throw new InputError(`The script rolls ${value}, but the die has ${die.faces.join(', ')}.`);
    return face;
  }

  pick(memory: Int32Array, start: number, count: number, nameOf?: (value: number) => string): number {
    const face = this.script.deals.shift();
    if (face === undefined) return this.fallback.pick(memory, start, count);
    const index = memory
      .subarray(start, start + count)
      .findIndex((card) => (nameOf ?? this.faceOf)(card) === face);
    if (index < 0)
      throw new InputError(
        `The script deals ${quoted(face)}, but ${nameOf ? 'the bag has no such value' : 'the shuffle has no such card'} left.`,
      );
    return index;
  }
}

const MOST_BRANCHES = 1_000_000;

/** Visits every way that a run of draws can fall: repeat the same run until `next` returns false. */
export class EveryChance implements Chance {
  private readonly choices: number[] = [];
  private readonly counts: number[] = [];
  private used = 0;
  private branches = 0;

  roll(die: DieInfo): number {
    return this.draw(die.faces.length);
  }

  pick(_memory: Int32Array, _start: number, count: number): number {
    return this.draw(count);
  }

  next(): boolean {
    const { choices, counts } = this;
    while (choices.length > 0 && ++choices[choices.length - 1] === counts[choices.length - 1]) choices.pop();
    this.used = 0;
    this.branches = choices.length === 0 ? 0 : this.branches + 1;
    if (this.branches > MOST_BRANCHES) {
      throw new InputError(
        `One action has over ${MOST_BRANCHES} chance outcomes, too many to count. Lower the depth.`,
      );
    }
    return choices.length > 0;
  }

  private draw(count: number): number {
    if (this.used === this.choices.length) {
      this.counts[this.used] = count;
      this.choices.push(0);
    }
    return this.choices[this.used++];
  }
}
