/** What happens at a table without being asked: bots move, and clocks run out. */
import type { Tutor } from '../../../referee/index.js';
import { newSeed, type Seat } from '../../../runtime/index.js';
import { HallError } from '../../protocol.js';
import { move, nextTimeout, timeout } from './moves.js';
import type { Table } from './table.js';

/** The process that wrote a table's last line moves its bots. The others do if it has not after this long. */
const TAKEOVER_MS = 5000;
const RETRY_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** After a bot's own move fails in the rules, this many random ones are tried. */
const MOST_FAULTS = 5;

interface Plan {
  clock?: NodeJS.Timeout;
  bot?: NodeJS.Timeout;
  isThinking: boolean;
  faults: number;
}

export class Scheduler {
  private readonly plans = new Map<Table, Plan>();

  constructor(
    /** How long a bot's move takes at least, so that it can be watched. */
    private readonly paceMs: number,
    private readonly tutor: Tutor,
    private readonly onStall: (table: Table) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  add(table: Table): void {
    this.plans.set(table, { isThinking: false, faults: 0 });
  }

  remove(table: Table): void {
    clearTimeout(this.plans.get(table)?.clock);
    clearTimeout(this.plans.get(table)?.bot);
    this.plans.delete(table);
  }

  /** Call it after every change. */
  review(table: Table, isOurs: boolean, delayMs = 0): void {
    const plan = this.plans.get(table);
    if (!plan) return;
    const wait = delayMs + (isOurs ? 0 : TAKEOVER_MS);
    clearTimeout(plan.clock);
    clearTimeout(plan.bot);
    const next = nextTimeout(table);
    if (next) plan.clock = setTimeout(() => this.flag(table), Math.min(next.ms + delayMs, LONGEST_TIMER_MS));
    if (!plan.isThinking && this.botToMove(table) !== undefined)
      plan.bot = setTimeout(() => void this.playBot(table, plan), wait);
  }

  private flag(table: Table): void {
    table
      .change(() => timeout(table))
      .then(
        () => this.review(table, true),
        (error: unknown) => {
          this.onError(error);
          this.review(table, true, RETRY_MS);
        },
      );
  }

  /** Where any seat may act, the bot that has played least goes first. */
  private botToMove({ state, position, isStalled }: Table): Seat | undefined {
    if (state.status !== 'playing' || state.offer || isStalled) return undefined;
    const bots = position!.waiting.filter((seat) => state.seats[seat].member.bot);
    return bots.sort((a, b) => state.seats[a].played - state.seats[b].played).at(0);
  }

  private async playBot(table: Table, plan: Plan): Promise<void> {
    plan.isThinking = true;
    let delayMs = 0;
    try {
      await this.think(table, plan.faults > 0);
      plan.faults = 0;
    } catch (error) {
      const isFault = error instanceof HallError && error.code !== 'unavailable';
      if (!isFault) this.onError(error);
      else if (++plan.faults > MOST_FAULTS) this.onStall(table);
      delayMs = isFault ? 0 : RETRY_MS;
    }
    plan.isThinking = false;
    this.review(table, true, delayMs);
  }

  private async think(table: Table, isRandom: boolean): Promise<void> {
    const seat = this.botToMove(table);
    if (seat === undefined) return;
    const { state } = table;
    const { saved, isSimultaneous } = table.position!;
    const { turns, takebacks } = state;
    const bot = isRandom ? 'random' : state.isHurried ? 'level-1' : state.seats[seat].member.bot!;
    const sharers = isSimultaneous ? state.seatsOf(false).length : 1;
    const paceMs = state.isHurried ? 0 : this.paceMs / sharers;
    const seating = { seats: state.seats.length, options: state.open.options };
    const taught = bot === 'random' ? undefined : this.tutor.modelOf(table.rules!.coursework, seating);
    const [action] = await Promise.all([
      table.run('think', saved, seat, bot, newSeed(), taught),
      new Promise((done) => setTimeout(done, paceMs).unref()),
    ]);
    if (!this.plans.has(table)) return;
    await table.change(() => {
      const now = table.state;
      const isSame = now.turns === turns && now.takebacks === takebacks && now.status === 'playing';
      const isWanted =
        isSame && !now.offer && now.seats[seat].member.bot && table.position!.waiting.includes(seat);
      return isWanted ? move(table, { seat, action }, { bot: true }) : { lines: [] };
    });
  }
}
