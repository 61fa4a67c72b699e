/**
 * Plays by a learnt policy for placing pieces. The kernels weigh and draw the choices, and the rules accept or refuse them.
 * A choice is a cell, or one of the passes, which are numbered after the cells. Seats are 1 and 2.
 */
import { bitCount, type Search } from '../../runtime/index.js';
import { Kernels, type Address, type Exports } from '../kernels/kernels.js';
import type { Model, Placing } from '../model/model.js';
import { LARGEST_RING, placingRule } from './placing.js';

const OFF_BOARD = 3;
const ROUNDS_PER_CELL = 3;
/** Where captures and a score settle the game, a playout stops once a seat has gained this share of the cells in pieces. */
const MERCY = { lead: 0.2, rounds: 4 };

/** It hears of each choice of a playout while the policy still holds its odds. */
export interface Listener {
  played(seat: number, choice: number): void;
  refused(): void;
}

const padded = (cells: readonly number[], length: number): number[] =>
  Array.from({ length }, (_, i) => cells[i] ?? 0);

function sideOf(kernels: Kernels, { turns, secondTurn, sites }: Placing, seat: number): Address {
  const { run } = kernels;
  const orders = turns.map((turn) =>
    seat === 2 && secondTurn ? turn.map((place) => secondTurn[place]) : turn,
  );
  return run.newSide(
    run.newShapes(seat, turns[0].length, kernels.store(orders.flat()), orders.length),
    kernels.store(sites[seat - 1]),
    seat === 2 && !secondTurn ? run.FEATURES.value : 0,
  );
}

function boardOf(kernels: Kernels, placing: Placing, weights: Address, given: Address): Address {
  const { rings, links } = placing;
  const watchers = rings.map((): number[] => []);
  rings.forEach((ring, cell) =>
    ring.forEach((other, place) => other && watchers[other].push(8 * cell + place)),
  );
  const degree = Math.max(0, ...links.map(({ length }) => length));
  return kernels.run.newBoard(
    rings.length - 1,
    weights,
    sideOf(kernels, placing, 1),
    sideOf(kernels, placing, 2),
    kernels.store(watchers.flatMap((own) => padded(own, LARGEST_RING))),
    kernels.store(
      rings.map((ring) => ring.reduce((sum, cell, i) => sum | (cell ? 0 : OFF_BOARD << (2 * i)), 0)),
    ),
    degree,
    kernels.store(links.flatMap((own) => padded(own, degree))),
    given,
  );
}

export class Policy {
  readonly cells: number;
  /** The most rounds of a playout. */
  readonly longest: number;
  /** By choice. */
  readonly moves: Int32Array;
  readonly run: Exports;
  readonly address: Address;
  private readonly hasMercy: boolean;
  private readonly odds: Float32Array;
  /** The words of the seats' bitboards: where the rules keep them, and the kernels' copy. */
  private readonly sources: Int32Array;
  private readonly given: Int32Array;

  constructor(
    private readonly search: Search,
    { info, weights }: Model,
  ) {
    const placing = info.survey.placing!;
    const kernels = Kernels.on(weights.memory);
    const { names, actions } = search.descriptor;
    const { words, stride, owners } = search.p.layout;
    const rule = placingRule(search.descriptor, placing.action);
    const passes = placing.passes
      .map((pass) => actions.findIndex(({ name }) => name === pass))
      .filter((at) => at >= 0);
    this.cells = names.cell.length;
    this.hasMercy = placing.links.length > 0 && search.descriptor.hasScore;
    this.longest = ROUNDS_PER_CELL * this.cells;
    this.moves = Int32Array.from([
      ...placing.rings.map((_, cell) => rule | (cell << actions[rule].args[0].shift)),
      ...passes,
    ]);
    this.odds = kernels.floats(this.moves.length);
    this.sources = Int32Array.from(
      { length: 2 * words },
      (_, i) => (owners + 1 + (i & 1)) * stride + (i >> 1),
    );
    this.given = kernels.ints(2 * words);
    this.run = kernels.run;
    const board = boardOf(kernels, placing, weights.policy.weights.byteOffset, this.given.byteOffset);
    this.address = this.run.newPolicy(board, passes.length);
  }

  /** Reads the board and the weights afresh. */
  load(seed: number): void {
    this.show();
    this.run.loadPolicy(this.address, seed);
  }

  /** Goes back to the board of the last `load`, which is quicker than following the changes back. */
  rewind(): void {
    this.run.rewindPolicy(this.address);
  }

  /** By choice, until the next call. `last` is the choice before, or 0. */
  weigh(last: number): Float32Array {
    this.show();
    this.run.writeOdds(this.address, this.search.turn(), last, this.odds.byteOffset);
    return this.odds;
  }

  /** Plays on for good, to the end or for `limit` rounds. Gives the rounds played. */
  playOut(first: number, listener: Listener, limit = this.longest, mayStop = false): number {
    const { search } = this;
    const margin = mayStop && this.hasMercy ? MERCY.lead * this.cells + Math.abs(this.lead()) : Infinity;
    let rounds = 0;
    for (let last = first; rounds < limit && !search.isOver(); rounds++) {
      const seat = search.turn();
      last = this.play(seat, last, listener);
      if (last === 0) break;
      listener.played(seat, last);
      if (rounds % MERCY.rounds === 0 && margin < Infinity && Math.abs(this.lead()) > margin) return rounds;
    }
    search.checkFinalEndings(search.isStuck(), true);
    return rounds;
  }

  /** Draws until the rules accept a choice. It gives 0 if they accept none. */
  private play(seat: number, last: number, listener: Listener): number {
    const { run, address, moves } = this;
    const { p, rules, descriptor } = this.search;
    const mayRefuse = descriptor.refusals.length > 0;
    this.show();
    for (let choice = run.propose(address, seat, last); choice !== 0; choice = run.proposeAnother(address)) {
      if (mayRefuse) p.save();
      p.refresh();
      if (rules.applyMove(seat, moves[choice]) === 0) {
        if (mayRefuse) p.commit();
        rules.advance(seat);
        return choice;
      }
      p.restore();
      listener.refused();
    }
    return 0;
  }

  /** The first seat's, in pieces. */
  private lead(): number {
    const { sources } = this;
    const { bitboards } = this.search.p;
    let lead = 0;
    for (let i = 0; i < sources.length; i += 2)
      lead += bitCount(bitboards[sources[i]]) - bitCount(bitboards[sources[i + 1]]);
    return lead;
  }

  private show(): void {
    const { sources, given } = this;
    const { bitboards } = this.search.p;
    for (let i = 0; i < sources.length; i++) given[i] = bitboards[sources[i]];
  }
}
