import {
  derivedSeed,
  IllegalActionError,
  InputError,
  quoted,
  roundFor,
  type Action,
  type Game,
  type Seat,
  type State,
} from '../../runtime/index.js';
import type { Controller, Prompt } from './controllers.js';
import { digestOf } from './fingerprint.js';
import { formatLines, LedgerError, type InputLine, type Line, type StartLine } from './lines.js';
import { parseLedger, type TornLine } from './read.js';
import { matchStateOf, startOf, type Listener } from './replay.js';
import { awaited, begin, conclude, receive, type MatchState, type Setup } from './match-state.js';
import type { Store } from './store.js';

const LONGEST_TALK = 10_000;

export interface Input {
  readonly seat: Seat;
  /** The `round` of the state in which it was chosen, or of the seat's view of that. */
  readonly round: number;
  readonly action: Action | string;
  /** It may be replaced, and the round waits until it is settled. */
  readonly draft?: boolean;
}

export interface TableSettings {
  /** Starts a game if the store is empty. A game that is already there is resumed. */
  readonly setup?: Setup;
  /** Hears every line, first those replayed and then each new one once it is stored. */
  readonly listener?: Listener;
}

/** A game in play. It knows nothing that its ledger does not, and a call resolves only once that is stored. */
export class Table {
  private queue: Promise<unknown> = Promise.resolve();
  private length = 0;
  private latestInput: InputLine | undefined;

  private constructor(
    readonly game: Game,
    private readonly store: Store,
    readonly start: StartLine,
    private matchState: MatchState,
    private readonly listener: Listener | undefined,
    /** The half-written line that opening found and dropped. */
    readonly torn: TornLine | undefined,
  ) {}

  /** Throws a `LedgerError`, and leaves the store as it is, unless the whole ledger replays. */
  static async open(game: Game, store: Store, { setup, listener }: TableSettings = {}): Promise<Table> {
    const text = await store.read();
    const stored = parseLedger(text);
    const opening = !stored.start && setup ? [begin(game, setup).line] : [];
    const ledger = opening.length > 0 ? parseLedger(formatLines(opening)) : stored;
    const start = startOf(ledger);
    if (start.game !== game.meta.id) {
      const reason = `The ledger holds a game of ${quoted(start.game)}, and this is ${quoted(game.meta.id)}.`;
      throw new LedgerError('refused', reason, { line: 1 });
    }
    const { matchState, lines } = matchStateOf(game, ledger, listener);
    const table = new Table(game, store, start, matchState, listener, stored.torn);
    table.latestInput = ledger.entries
      .map(({ line }) => line)
      .filter((line) => line.kind === 'input')
      .at(-1);

    table.length = stored.torn?.offset ?? text.length;
    if (stored.torn) await store.truncate(table.length);
    const isLineOpen = table.length > 0 && text[table.length - 1] !== '\n';
    await table.append((isLineOpen ? '\n' : '') + formatLines([...opening, ...lines]));
    return table;
  }

  /** The whole state, secrets included. Show a seat its `view`. */
  get state(): State {
    return this.matchState.state;
  }

  /** The same text wherever this ledger is replayed under these rules. */
  get fingerprint(): string {
    return digestOf(this.matchState.fingerprint);
  }

  /** The seats that have still to settle on an input. */
  get waiting(): Seat[] {
    return awaited(this.game, this.matchState);
  }

  /** What a seat has put in for this round. It is that seat's secret until the round resolves. */
  inputOf(seat: Seat): { readonly action: Action; readonly draft: boolean } | undefined {
    return this.matchState.held.get(seat);
  }

  /** Rejects with an `IllegalActionError`, and stores nothing, if the input is illegal, stale or repeated. */
  submit(input: Input): Promise<void> {
    return this.inOrder(() => this.accept(input));
  }

  /** Makes a seat's draft final. */
  settle(seat: Seat, round: number): Promise<void> {
    return this.inOrder(() => {
      const held = this.inputOf(seat);
      if (!held) throw new IllegalActionError('There is no draft to settle.', seat);
      return this.accept({ seat, round, action: held.action });
    });
  }

  /** `seat` is null for somebody who holds none. */
  say(seat: Seat | null, text: string): Promise<void> {
    return this.inOrder(() => {
      if (seat !== null && !(Number.isInteger(seat) && seat in this.state.names)) {
        throw new InputError(`There is no seat ${quoted(seat)}.`);
      }
      if (typeof text !== 'string' || text.length > LONGEST_TALK) {
        throw new InputError(`Talk is a text of at most ${LONGEST_TALK} characters.`);
      }
      return this.commit(this.matchState, [{ kind: 'talk', seat, text }]);
    });
  }

  /** Asks the controllers, by seat, until the game ends, none of them answers, or `rounds` more have been played. */
  async run(controllers: readonly (Controller | undefined)[], rounds = Infinity): Promise<void> {
    const last = this.state.round + rounds;
    let isGoing = true;
    while (isGoing && this.state.round < last) isGoing = await this.askOne(controllers);
  }

  private async askOne(controllers: readonly (Controller | undefined)[]): Promise<boolean> {
    const { state, waiting } = this;
    // Where any seat may act, they take it in turns to be asked first.
    const first = waiting.findIndex((seat) => seat > (this.latestInput?.seat ?? Infinity));
    for (const seat of first > 0 ? [...waiting.slice(first), ...waiting.slice(0, first)] : waiting) {
      const action = await controllers[seat]?.(this.promptFor(seat));
      if (action === undefined) continue;
      // If the game has moved on while the controller thought, its answer is dropped and it is asked again.
      await this.inOrder(async () => {
        const isCurrent = this.state === state && this.waiting.includes(seat);
        if (isCurrent) await this.accept({ seat, round: state.round, action });
      });
      return true;
    }
    return false;
  }

  private promptFor(seat: Seat): Prompt {
    const { game, state } = this;
    const played = this.matchState.played[seat];
    const seed = derivedSeed(this.start.seed, roundFor(state, seat), seat, played);
    const actions = game.actions(state, { playerId: seat });
    return { seat, state: game.determinize(state, seat, `${seed} guess`), actions, seed, played };
  }

  private async accept({ action, ...input }: Input): Promise<void> {
    const { game, latestInput } = this;
    const text = typeof action === 'string' ? action : game.formatAction(action);
    const round = input.round === roundFor(this.state, input.seat) ? this.state.round : input.round;
    const { matchState, line } = receive(game, this.matchState, { ...input, round, action: text });
    // A free action leaves the round as it is, so the round cannot show that one was sent twice.
    const fields = ['round', 'seat', 'action'] as const;
    if (matchState.free && fields.every((field) => line[field] === latestInput?.[field])) {
      throw new IllegalActionError(`${quoted(line.action)} has just been played.`, line.seat);
    }
    const next = conclude(game, matchState);
    await this.commit(next.matchState, [line, ...next.lines]);
  }

  private async commit(matchState: MatchState, lines: readonly Line[]): Promise<void> {
    const before = this.state;
    await this.append(formatLines(lines));
    this.matchState = matchState;
    if (lines[0].kind === 'input') this.latestInput = lines[0];
    for (const line of lines) this.listener?.(line, line.kind === 'input' ? before : matchState.state);
  }

  private async append(text: string): Promise<void> {
    if (text === '') return;
    await this.store.append(text, this.length);
    this.length += text.length;
  }

  private inOrder(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
