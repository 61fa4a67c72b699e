import { areAllies, hasEveryoneLost, registerSlot, type Search } from '../../runtime/index.js';

/** Static evaluation of a search's position: who has won and who is ahead. Seats are numbered from 1. */
export class Evaluator {
  /** Whether `worth` says anything. */
  readonly isInformed: boolean;
  /** -1 where the lowest score wins. */
  readonly scoreSign: number;
  private readonly winnersSlot: number;
  private readonly usesSpec: boolean;
  private readonly pieceValues: readonly number[];

  constructor(private readonly search: Search) {
    const { descriptor } = search;
    this.winnersSlot = registerSlot(descriptor, 'winners');
    this.scoreSign = descriptor.endings.some(({ lowestWins }) => lowestWins) ? -1 : 1;
    this.usesSpec = descriptor.hasScore || descriptor.hasHeuristic === true;
    this.pieceValues = [0, ...descriptor.names.kind.map((_, kind) => descriptor.pieceValues?.[kind] ?? 1)];
    this.isInformed = this.usesSpec || descriptor.pieceValues !== undefined || capturesPieces(search);
  }

  /** A bit for each seat that has won. */
  winners(): number {
    return this.search.p.s[this.winnersSlot];
  }

  /** Of a finished game: 1 for a win, 0 for a draw and -1 for a loss. */
  result(seat: number): number {
    const winners = this.winners();
    if (winners === 0) return hasEveryoneLost(this.search.p) ? -1 : 0;
    return (winners >>> (seat - 1)) & 1 ? 1 : -1;
  }

  /** The spec's `bot` value, or its `score`, or else the value of the seat's pieces. Higher is better. */
  worth(seat: number): number {
    const { p, rules, descriptor } = this.search;
    if (this.usesSpec) {
      p.refresh();
      return rules.heuristic(seat);
    }
    const { ownerBits } = descriptor;
    const ownerMask = (1 << ownerBits) - 1;
    let total = 0;
    for (let cell = p.growth?.top ?? descriptor.names.cell.length; cell > 0; cell--) {
      const piece = p.s[cell];
      if ((piece & ownerMask) === seat) total += this.pieceValues[piece >> ownerBits];
    }
    return total;
  }

  /** The spec's `score`, turned so that higher is better, or else the seat's worth. */
  score(seat: number): number {
    const { p, rules, descriptor } = this.search;
    if (!descriptor.hasScore) return this.worth(seat);
    p.refresh();
    return this.scoreSign * rules.score(seat);
  }

  /** The mean `score` of the seat and its partners. */
  sideScore(seat: number): number {
    let [total, members] = [0, 0];
    for (let other = this.search.seatCount(); other > 0; other--) {
      if (!areAllies(this.search.p, seat, other)) continue;
      total += this.score(other);
      members++;
    }
    return total / members;
  }

  /** By how much the first of two seats is ahead. */
  firstSeatsLead(): number {
    return this.worth(1) - this.worth(2);
  }

  /** The value of the piece that a move names among its cells and that another seat owns, or 0. */
  victimOf(seat: number, move: number): number {
    const { p, descriptor } = this.search;
    const { args } = descriptor.actions[move & ((1 << descriptor.actionBits) - 1)];
    for (let i = 0; i < args.length; i++) {
      if (args[i].type !== 'cell') continue;
      const piece = p.s[(move >>> args[i].shift) & ((1 << args[i].bits) - 1)];
      const owner = piece & ((1 << descriptor.ownerBits) - 1);
      // A piece with no value is a royal one, or else of little account, and either way taking it is a capture.
      if (owner !== 0 && owner !== seat)
        return Math.max(this.pieceValues[piece >> descriptor.ownerBits], 0.5);
    }
    return 0;
  }
}

export function capturesPieces({ descriptor }: Pick<Search, 'descriptor'>): boolean {
  return descriptor.events.some(({ type }) => type === 'capture');
}
