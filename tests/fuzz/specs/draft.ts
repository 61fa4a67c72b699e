import type { Luck } from '../luck.js';
import { randomBoard, type Board } from './boards.js';
import { GRAMMAR } from './grammar.js';
import { Writer } from './writer.js';
import { growingBoard } from './tiles.js';

export type Section = Record<string, unknown>;

/** In cells. A reference takes time in the cube of this to list guarded moves. */
const LARGEST_GUARDED_BOARD = 42;
const SMALL_BOARD = 25;

/** By the word that the grammar has for it. */
const VARIABLES: Record<string, Section> = {
  counter: { range: '0..4' },
  purse: { per: 'seat', range: '0..4' },
  heat: { per: 'cell', range: '0..4' },
  flag: { type: 'boolean' },
  spot: { type: 'cell' },
  marks: { type: 'set of cell' },
  moved: { per: 'piece', type: 'boolean' },
  origin: { per: 'piece', type: 'seat', frame: true },
  age: { per: 'piece', range: '0..4' },
};

/** What the parts of one random spec share: its board, its names, and a writer that knows them. */
export class Draft {
  /** Such a game has moves, a guard that they must keep, and few other rules, so that probes can be skipped. */
  readonly isGuarded: boolean;
  readonly board: Board;
  readonly seats: number;
  readonly kinds: readonly string[];
  readonly hasNeutral: boolean;
  /** Whether the effects that are written now may ask questions. */
  asks = false;
  readonly state: Section = {};
  /** The words of this game. Parts add to them as they declare things. */
  readonly words: Record<string, readonly string[]>;
  readonly writer: Writer;

  constructor(
    readonly luck: Luck,
    grows = false,
    /** Such a game has fewer pieces, rays and invariants, shorter phrases, and seldom a large board. */
    readonly isSmall = false,
  ) {
    this.isGuarded = luck.chance(isSmall ? 0.2 : 0.35);
    const usual = this.isGuarded ? LARGEST_GUARDED_BOARD : Infinity;
    const mostCells = isSmall && (this.isGuarded || luck.chance(0.75)) ? SMALL_BOARD : usual;
    do this.board = randomBoard(luck);
    while (this.board.topology.cells.length > mostCells);
    if (grows) this.board = growingBoard(luck, isSmall);
    const { configuration, topology } = this.board;
    const fixedSeats = { pit: 2, 'hexagonal-trisection': 3 }[configuration.type];
    this.seats = fixedSeats ?? luck.pick([2, 2, 2, 2, 3, 4]);
    this.kinds = ['ant', 'bee', 'cat', 'dog'].slice(0, luck.between(this.isGuarded ? 2 : 1, isSmall ? 2 : 4));
    this.hasNeutral = luck.chance(0.2);
    const filled = (sets: Record<string, readonly unknown[]>): string[] =>
      Object.keys(sets).filter((name) => sets[name].length > 0);
    const groups = filled(topology.groups);
    this.words = {
      ...GRAMMAR,
      kind: this.kinds,
      royal: [this.kinds[0], this.kinds[0], '<kinds>'],
      neutral: this.hasNeutral ? ['wall'] : [],
      direction: topology.directions,
      directions: [...groups, ...groups, ...filled(topology.relativeGroups)],
      region: ['camp', ...filled(topology.regions)],
      seat_region: ['camp', ...filled(topology.regions)],
      coordinate: Object.keys(topology.coordinates),
      place: luck.several(3, 3, () => `cell('${luck.pick(topology.cells)}')`),
    };
    for (const [name, declaration] of Object.entries(VARIABLES)) {
      if (!luck.chance(0.35)) continue;
      const lasts = 'per' in declaration ? undefined : luck.maybe(0.15, () => 'turn');
      this.state[name] = { ...declaration, lasts };
      this.words[name] = [name];
    }
    this.writer = new Writer(luck, this.words, isSmall ? 0.65 : 0.35);
  }

  /** As `Luck.maybe`, for a rule that a guarded game has less often. */
  extra<T>(probability: number, make: () => T): T | undefined {
    return this.luck.maybe(this.isGuarded ? probability / 3 : probability, make);
  }

  /** A question about cells, numbers or cards, and effects that read its answer. */
  private question(cells: readonly string[]): unknown[] {
    const { luck, writer } = this;
    const member = `c${cells.length}`;
    const inner = [...cells, member];
    const by = luck.pick(['me', 'me', 'next(me)']);
    const few = writer.write('<few>', cells);
    const onCell = writer.write('<on_cell>', inner);
    const forms: unknown[][] = [
      [{ ask: { [member]: few }, by }, onCell, this.effect(inner, 0)],
      [{ ask: { [member]: few }, by, else: this.effect(cells, 0) }, onCell],
      [
        { ask: { [member]: { from: few, optional: true } }, by },
        { if: `${member} != none`, then: onCell },
      ],
    ];
    // An action that is tried out in advance cannot ask this, and the compiler then refuses the spec.
    if (luck.chance(0.3))
      forms.push([
        { ask: { bid: '0..2' }, by: 's in seats' },
        { if: 'bid[me] > bid[next(me)]', then: this.effect(cells, 0) },
      ]);
    if (writer.canWrite('<cards>')) {
      const spare = { from: writer.write('<cards>', cells, 0), size: luck.pick(['any', 1, 2]) };
      forms.push([{ ask: { spare }, by }, 'move(spare, pile)']);
    }
    return luck.pick(forms);
  }

  /** A statement, or a block of them, that cannot be a fault. */
  effect(cells: readonly string[], depth = 1): unknown {
    const { luck, writer } = this;
    const member = `c${cells.length}`;
    const inner = [...cells, member];
    if (this.asks && depth > 0 && luck.chance(0.5)) {
      return this.question(cells);
    }
    if (depth > 0 && luck.chance(0.04)) {
      const test = writer.write('<test>', cells, 0);
      return { while: `any(friend) and (${test})`, do: 'remove(first(friend))' };
    }
    switch (luck.between(0, depth > 0 ? 5 : 3)) {
      case 0:
        return { for: `${member} in ${writer.write('<few>', cells)}`, do: writer.write('<on_cell>', inner) };
      case 1:
        return {
          for: `${member} in ${writer.write('<few> and <content> and occupied', cells)}`,
          do: writer.write('<on_piece>', inner),
        };
      case 2:
      case 3:
        return writer.write('<effect>', cells);
      case 4:
        return {
          if: `${cells.at(-1)} in occupied and (${writer.write('<test>', cells, 1)})`,
          then: writer.write('<on_piece>', cells),
        };
      default:
        return {
          if: writer.write('<test>', cells),
          then: this.effect(cells, depth - 1),
          else: luck.maybe(0.3, () => this.effect(cells, depth - 1)),
        };
    }
  }
}
