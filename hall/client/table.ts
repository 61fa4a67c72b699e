import type { Action, Event, Seat, View } from '../../runtime/index.js';
import type { Offer } from '../../ui/index.js';
import {
  HallError,
  type ArgsOf,
  type BotName,
  type Frame,
  type Report,
  type ResultOf,
  type Rules,
  type SeatFrame,
  type TableInfo,
  type TableRequests,
  type Talk,
  type Turn,
  type Update,
} from '../protocol.js';
import type { Channel } from './channel.js';

const NONE = [] as const;
const RETRY_MS = 200;
const REATTACH_MS = 2000;

type Entrance = Omit<ArgsOf<'attach'>, 'handle'>;

const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));
const hasCode = (error: unknown, code: HallError['code']): boolean => (error as HallError).code === code;

/** A seat at a table, or a place in its gallery. Its properties are kept current. */
export class Table {
  info!: TableInfo;
  /** Null until the game begins. */
  turn: Turn | null = null;
  /** The id of this player among `info.players`, or null in the gallery. */
  player: number | null = null;
  readonly chronicle: string[] = [];
  readonly talk: Talk[] = [];
  /** It has been closed or left, or the seat has moved to another device. */
  isClosed = false;
  private frame: SeatFrame | undefined;
  private turnArrived = 0;
  private readonly handle: number;
  private readonly listeners = new Set<() => void>();
  private attached: Promise<void> = Promise.resolve();
  private refusals = 0;

  private constructor(
    private readonly channel: Channel,
    private readonly entrance: Entrance,
  ) {
    this.handle = channel.newHandle();
  }

  static async enter(channel: Channel, entrance: Entrance): Promise<Table> {
    const table = new Table(channel, entrance);
    let hasEntered = false;
    channel.tables.set(table.handle, {
      receive: (update) => table.receive(update),
      attach: async () => (hasEntered ? table.reattach() : undefined),
    });
    await table.attach().catch((error: unknown) => {
      channel.tables.delete(table.handle);
      throw error;
    });
    hasEntered = true;
    return table;
  }

  get code(): string {
    return this.info.code;
  }

  /** The only proof that the seat is this player's, and the hall cannot send it again. It is empty in the gallery. */
  get token(): string {
    return this.entrance.token ?? '';
  }

  /** Null in the gallery, and until the game begins. */
  get seat(): Seat | null {
    return this.info.players.find(({ id }) => id === this.player)?.seat ?? null;
  }

  /** Null until the game begins. */
  get view(): View | null {
    return this.frame?.view ?? null;
  }

  /** What the latest round did. */
  get events(): readonly Event[] {
    return this.frame?.events ?? NONE;
  }

  /** What this seat may do now. Free actions, such as resigning, come last. */
  get actions(): readonly Action[] {
    return (this.info.status === 'playing' && this.frame?.actions) || NONE;
  }

  /** The actions for `<rulewright-table>`. They have gestures and warnings if `connect` was given `offers`. */
  get offers(): readonly Offer[] {
    return (this.info.status === 'playing' && this.frame?.offers) || this.actions;
  }

  /** This seat's draft, or its sealed input while the round waits for others. */
  get input(): SeatFrame['input'] {
    return this.frame?.input ?? null;
  }

  get isMyMove(): boolean {
    return this.seat !== null && this.turn!.waiting.includes(this.seat);
  }

  /** The milliseconds on a seat's clock, if the table has clocks. */
  timeLeft(seat: Seat): number | undefined {
    const left = this.turn?.clocks?.[seat];
    const isRunning =
      this.turn?.waiting.includes(seat) && !this.info.players.find((it) => it.seat === seat)?.bot;
    return left !== undefined && isRunning ? Math.max(0, left - (Date.now() - this.turnArrived)) : left;
  }

  /** Calls back after every change. Gives the function that stops that. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Resolves as soon as a condition holds, and rejects if the table is closed first. */
  until(condition: (table: this) => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (condition(this)) resolve();
        else if (this.isClosed) reject(new HallError('forbidden', 'You are no longer at this table.'));
        else return;
        stop();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  /**
   * Plays an action, or its text, in the position that is shown. It settles once the input is durable, and `view` is
   * then current. If the connection is lost it is sent again, and is never played twice.
   */
  async play(action: Action | string, { draft }: { readonly draft?: boolean } = {}): Promise<void> {
    const { round = 0, played = 0, takebacks = 0 } = this.turn ?? {};
    const args = { id: Math.random().toString(36).slice(2), action, draft, round, played, takebacks };
    const deadline = Date.now() + this.channel.timeoutMs;
    for (;;) {
      try {
        return await this.request('play', args);
      } catch (error) {
        if (!hasCode(error, 'unavailable') || this.channel.isClosed || Date.now() > deadline) throw error;
        await pause(RETRY_MS);
      }
    }
  }

  /** Why the spec thinks that an action is a mistake, or null. */
  warning(action: Action | string): Promise<string | null> {
    return this.request('warning', { action });
  }

  resign(): Promise<void> {
    return this.request('resign', {});
  }

  /** All that drawing the game needs. */
  rules(): Promise<Rules> {
    return this.request('rules', {});
  }

  seatBot(bot?: BotName): Promise<void> {
    return this.request('seatBot', { bot });
  }

  /** Takes a player or a bot out of the lobby. With no id, this player leaves. */
  remove(player = this.player ?? -1): Promise<void> {
    return this.request('remove', { player });
  }

  /** The seats that this player wants, the best first. */
  rank(seats: readonly Seat[]): Promise<void> {
    return this.request('rank', { seats });
  }

  /** `fill` seats that bot until there are enough players. */
  begin(settings: ArgsOf<'begin'> = {}): Promise<void> {
    return this.request('begin', settings);
  }

  say(text: string, { to }: { readonly to?: readonly Seat[] } = {}): Promise<void> {
    return this.request('say', { text, to });
  }

  letGalleryTalk(allowed: boolean): Promise<void> {
    return this.request('letGalleryTalk', { allowed });
  }

  /** Has a bot play this seat, or that of an absent player, until its player calls `reclaim`. */
  giveToBot(seat: Seat, bot?: BotName): Promise<void> {
    return this.request('giveToBot', { seat, bot });
  }

  reclaim(): Promise<void> {
    return this.request('reclaim', {});
  }

  /** Asks to take back this seat's last move, and all that followed it. */
  offerTakeback(): Promise<void> {
    return this.request('offerTakeback', {});
  }

  answerTakeback(agree: boolean): Promise<void> {
    return this.request('answerTakeback', { agree });
  }

  /** Has the bots finish at once, when no person is left in the game. */
  hurry(): Promise<void> {
    return this.request('hurry', {});
  }

  /** Every position of a finished game, with all secrets shown. */
  async review(): Promise<Frame[]> {
    const frames: Frame[] = [];
    for (;;) {
      const page = await this.request('review', { from: frames.length });
      if (frames.push(...page.frames) >= page.total) return frames;
    }
  }

  /** Goes to the rematch, and opens it if nobody has. */
  async rematch(): Promise<Table> {
    return Table.enter(this.channel, { code: await this.request('rematch', {}), token: this.token });
  }

  /** Four words for `claim` on another device. They work once, within ten minutes. */
  transfer(): Promise<string> {
    return this.request('transfer', {});
  }

  /** Tells the keeper of a fault at this round, and gives the report's id. `picture` is a `data:` URL. */
  report(report: ArgsOf<'report'>): Promise<string> {
    return this.request('report', report);
  }

  /** This player's reports, with the keeper's replies. */
  reports(): Promise<readonly Report[]> {
    return this.request('reports', {});
  }

  /** Holds a seat in the lobby for the keeper, and tells them. */
  callKeeper(text = ''): Promise<void> {
    return this.request('callKeeper', { text });
  }

  /** Stops listening. The seat is kept. */
  close(): void {
    if (this.isClosed) return;
    this.receive({ handle: this.handle, closed: true });
    if (this.channel.socket.connected)
      this.channel.request('detach', { handle: this.handle }).catch(() => undefined);
  }

  private async request<Name extends keyof TableRequests>(
    name: Name,
    args: ArgsOf<Name>,
  ): Promise<ResultOf<Name>> {
    // The hall knows a handle only on the connection that attached it.
    if (!this.channel.socket.connected)
      throw new HallError('unavailable', 'The connection is lost. Try again.');
    await this.attached;
    return this.channel.request(name, { ...args, handle: this.handle }) as Promise<ResultOf<Name>>;
  }

  private attach(): Promise<void> {
    const { channel, entrance, handle } = this;
    const answer = channel.request('attach', { ...entrance, handle, offers: channel.offers });
    return (this.attached = answer.then(
      (result) => void (this.player = (result as ResultOf<'attach'>).player),
    ));
  }

  /** One refusal may come from a hall that was started on the wrong store, or is being restored. */
  private async reattach(): Promise<void> {
    const { socket } = this.channel;
    const { id } = socket;
    while (socket.id === id && !this.isClosed) {
      try {
        await this.attach();
        this.refusals = 0;
        return;
      } catch (error) {
        const isRefusal = hasCode(error, 'bad-token') || hasCode(error, 'not-found');
        if (isRefusal && ++this.refusals >= 2) return this.close();
        if (socket.id === id) await pause(REATTACH_MS);
      }
    }
  }

  private receive({ reset, info, turn, frame, talk = [], closed }: Update): void {
    if (reset) this.chronicle.length = this.talk.length = 0;
    if (info) this.info = info;
    if (turn) [this.turn, this.turnArrived] = [turn, Date.now()];
    if (frame) {
      const sent = JSON.parse(frame) as SeatFrame;
      this.frame = { ...sent, view: { ...sent.view, viewer: sent.viewer } };
      for (const line of this.frame.lines) this.chronicle.push(line);
    }
    for (const line of talk) this.talk.push(line);
    if (closed) {
      this.isClosed = true;
      this.channel.tables.delete(this.handle);
    }
    for (const listener of [...this.listeners]) listener();
  }
}
