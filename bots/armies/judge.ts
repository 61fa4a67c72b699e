/** Judges a duel between mixed armies, by a sum of terms. Seats are 1 and 2. */
import type { Search } from '../../runtime/index.js';
import type { Model } from '../model/model.js';
import { movesOutOfTurn } from '../search/faults.js';
import { Victims } from '../search/victims.js';
import type { Judge } from '../value/judge.js';
import { Payoffs } from '../value/payoffs.js';
import {
  MOST,
  offsetOf,
  pieceTerms,
  pointsOf,
  SCREEN,
  seatTerms,
  type PieceTerms,
  type SeatTerms,
} from './features.js';
import { MOST_LINES } from './survey.js';
import { Terms, type Sample } from './terms.js';

/** Of the grid of points, which is wide enough that no two offsets are the same. */
const WIDTH = 2 * MOST_LINES + 4;
const ORIGIN = MOST_LINES * (WIDTH + 1);
/** By the difference of two points from `ORIGIN`. */
const OFFSET = new Uint8Array(2 * ORIGIN);
const IS_NEAR = new Uint8Array(2 * ORIGIN);
for (let ranks = 1 - MOST_LINES; ranks < MOST_LINES; ranks++) {
  for (let files = 1 - MOST_LINES; files < MOST_LINES; files++) {
    OFFSET[ORIGIN + ranks * WIDTH + files] = offsetOf(ranks, files);
    IS_NEAR[ORIGIN + ranks * WIDTH + files] = Number(ranks ** 2 + files ** 2 <= 4);
  }
}
const TERMS_OF_PIECE = 7;
/** The moves of a seat that are looked at. */
const MOST_MOVES = 1024;

export class ArmiesJudge implements Judge {
  readonly payoffs: Payoffs;
  readonly prey: ReadonlySet<number>;
  readonly terms: Terms;
  trust = 1;
  isInCheck: boolean | undefined;
  private readonly victims: Victims;
  /** By piece, and by seat. */
  private readonly pieces: PieceTerms[] = [];
  private readonly seats: SeatTerms[] = [];
  private readonly leaders: number[];
  private readonly infantry: number[];
  /** By cell. */
  private readonly ranks: Int32Array;
  private readonly files: Int32Array;
  private readonly points: Int32Array;
  private readonly nonInfantry: number;
  /** Of the position last judged: its terms, and the cells of its pieces. */
  private readonly listed: Int32Array;
  private readonly occupied: Int32Array;
  private count = 0;
  private pieceCount = 0;
  private phase = 0;
  private standing = 0;
  /** By cell: the moves of its piece. By piece: how many there are. */
  private readonly moves: Int32Array;
  private readonly counts: Int32Array;
  /** By seat: its leader's cell, or 0. By seat and file: a bit for each rank that has its infantry. */
  private readonly posts = new Int32Array(3);
  private readonly screens = new Int32Array(3 * WIDTH);

  constructor(
    private readonly search: Search,
    { info: { survey }, weights }: Model,
  ) {
    const { descriptor } = search;
    const { names, ownerBits } = descriptor;
    const armies = survey.armies!;
    const terms = (this.terms = new Terms(weights.patterns));
    const piecesOf = (kinds: readonly (string | null)[]): number[] =>
      [null, ...kinds].map((kind, seat) => ((names.kind.indexOf(kind!) + 1) << ownerBits) | seat);
    this.payoffs = new Payoffs(search, survey.scales);
    this.prey = new Set(survey.prey.map((name) => names.kind.indexOf(name) + 1));
    this.victims = new Victims(search);
    terms.add(1, () => [['$standing', 4]]);
    for (const seat of [1, 2]) {
      this.seats[seat] = seatTerms(terms, descriptor, survey, seat);
      names.kind.forEach((kind, i) => {
        this.pieces[((i + 1) << ownerBits) | seat] = pieceTerms(terms, descriptor, survey, kind, seat);
      });
    }
    this.leaders = piecesOf(armies.leaders);
    this.infantry = piecesOf(armies.infantry);
    this.ranks = Int32Array.from(armies.ranks);
    this.files = Int32Array.from(armies.files);
    this.points = pointsOf(armies, WIDTH);
    this.nonInfantry = Math.max(1, armies.nonInfantry);
    this.occupied = new Int32Array(this.ranks.length);
    this.moves = new Int32Array(this.ranks.length);
    this.counts = new Int32Array(this.pieces.length);
    this.listed = new Int32Array(TERMS_OF_PIECE * this.ranks.length + 5 * MOST_MOVES);
  }

  refresh(): void {
    this.terms.refresh();
  }

  value(seat: number): number {
    const turn = this.search.turn();
    return Math.tanh(this.advantage(this.search.count(turn))) * (seat === turn ? 1 : -1);
  }

  advantage(moves: number, areListed = false): number {
    const { search, listed } = this;
    const list = search.p.moves;
    const { size } = list;
    const seat = search.turn();
    this.count = 1;
    listed[this.count++] = this.seats[seat].turn;
    this.findPieces();
    this.isInCheck = this.posts[seat] === 0 ? undefined : false;
    if (!areListed) search.generate(seat);
    this.listMoves(seat, moves, true);
    this.listMoves(3 - seat, movesOutOfTurn(search, 3 - seat, true), false);
    list.size = size;
    this.listPieces();
    const standing = (this.standing = this.payoffs.standing(1));
    const { values } = this.terms;
    let mean = standing * values[0];
    let slope = standing * values[1];
    for (let i = this.count - 1; i > 0; i--) {
      mean += values[2 * listed[i]];
      slope += values[2 * listed[i] + 1];
    }
    return (standing + this.trust * (mean + this.phase * slope)) * (seat === 1 ? 1 : -1);
  }

  /** Of the position last judged. */
  sample(): Sample {
    return { terms: this.listed.slice(0, this.count), phase: this.phase, standing: this.standing };
  }

  private findPieces(): void {
    const { occupied, posts, screens, leaders, infantry, ranks, files, counts, listed } = this;
    const { s } = this.search.p;
    const ownerMask = (1 << this.search.descriptor.ownerBits) - 1;
    for (let i = 0; i < this.pieceCount; i++) {
      const file = files[occupied[i]] + 1;
      screens[WIDTH + file] = screens[2 * WIDTH + file] = 0;
    }
    posts[1] = posts[2] = 0;
    let found = 0;
    for (let cell = 1; cell < ranks.length; cell++) {
      occupied[found] = cell;
      // The owners 1 and 2, without a branch.
      found += (0b110 >> (s[cell] & ownerMask)) & 1;
    }
    let nonInfantry = 0;
    for (let i = 0; i < found; i++) {
      const cell = occupied[i];
      const piece = s[cell];
      const seat = piece & ownerMask;
      if (++counts[piece] === 2) listed[this.count++] = this.pieces[piece].pair;
      if (piece === leaders[seat]) posts[seat] = cell;
      if (piece === infantry[seat]) screens[seat * WIDTH + files[cell] + 1] |= 1 << ranks[cell];
      else nonInfantry++;
    }
    this.pieceCount = found;
    this.phase = Math.min(1, (2 * nonInfantry) / this.nonInfantry - 1);
  }

  /** The seat's moves are the last `total` in the move list. */
  private listMoves(seat: number, total: number, isInTurn: boolean): void {
    const { listed, moves, points, pieces, victims } = this;
    const { s, moves: list } = this.search.p;
    const { names, ownerBits } = this.search.descriptor;
    const { items, size } = list;
    const post = this.posts[3 - seat];
    const near = post === 0 ? -1 : ORIGIN - points[post];
    const threats = (isInTurn ? names.kind.length : 0) - 1;
    const ownerMask = (1 << ownerBits) - 1;
    let { count } = this;
    let raids = 0;
    for (let i = size - Math.min(total, MOST_MOVES); i < size; i++) {
      const from = victims.firstCell(items[i]);
      const to = victims.lastCell(items[i]);
      const piece = s[from];
      if ((piece & ownerMask) !== seat) continue;
      const victim = s[to];
      moves[from]++;
      if ((victim & ownerMask) === 3 - seat) {
        listed[count++] = pieces[piece].threat + threats + (victim >> ownerBits);
        if (!isInTurn && to === post) this.isInCheck = true;
      }
      if (near < 0 || IS_NEAR[near + points[to]] === 0) continue;
      listed[count++] = pieces[piece].raid;
      raids++;
    }
    const own = this.seats[seat];
    listed[count++] = own.raids + Math.min(raids, MOST.raids);
    for (const { slot, first } of own.holdings)
      if (s[slot] > 0) listed[count++] = first + Math.min(s[slot], MOST.held);
    this.count = count;
  }

  private listPieces(): void {
    const { listed, occupied, moves, points, posts, screens, ranks, files, counts, pieces } = this;
    const { s } = this.search.p;
    const ownerMask = (1 << this.search.descriptor.ownerBits) - 1;
    let { count } = this;
    for (let i = 0; i < this.pieceCount; i++) {
      const cell = occupied[i];
      const piece = s[cell];
      const seat = piece & ownerMask;
      const terms = pieces[piece];
      const forward = 3 - 2 * seat;
      const rank = ranks[cell];
      const ahead = seat === 1 ? -2 << rank : (1 << rank) - 1;
      const own = seat * WIDTH + files[cell] + 1;
      const theirs = (3 - seat) * WIDTH + files[cell] + 1;
      const beside = screens[own - 1] | screens[own + 1];
      const opposed = screens[theirs] & ahead;
      const watched = (screens[theirs - 1] | screens[theirs + 1]) & ahead;
      listed[count++] = terms.cell + cell;
      listed[count++] = terms.moves + Math.min(moves[cell], MOST.moves);
      listed[count++] =
        terms.screen +
        flag(screens[own] & ahead, SCREEN.ownAhead) +
        flag(opposed, SCREEN.rivalAhead) +
        flag(watched, SCREEN.rivalAheadBeside) +
        flag(beside, SCREEN.ownBeside) +
        flag(beside & ~ahead & ((7 << rank) >>> 1), SCREEN.ownClose);
      if ((opposed | watched) === 0) listed[count++] = terms.passed + rank;
      const guarded = posts[seat];
      const besieged = posts[3 - seat];
      if (guarded !== 0 && guarded !== cell)
        listed[count++] = terms.guard + OFFSET[ORIGIN + forward * (points[cell] - points[guarded])];
      if (besieged !== 0)
        listed[count++] = terms.siege + OFFSET[ORIGIN + forward * (points[cell] - points[besieged])];
      moves[cell] = counts[piece] = 0;
    }
    this.count = count;
  }
}

/** The bit if there are any `ranks`, without a branch. */
const flag = (ranks: number, bit: number): number => (-ranks >> 31) & bit;
