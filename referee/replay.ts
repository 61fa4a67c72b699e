import { valueOfText } from '../compiler/index.js';
import {
  IllegalActionError,
  InputError,
  internalsOf,
  whoActsIn,
  type Action,
  type Game,
  type GeneratorName,
  type Script,
  type Seat,
  type Seed,
  type State,
} from '../runtime/index.js';
import { turnWritten } from './report/turn-text.js';

export interface Start {
  /** How many play, or their names. */
  readonly seats?: number | readonly string[];
  /** Each value as it was written. */
  readonly options?: Readonly<Record<string, string>>;
  readonly seed?: Seed;
  /** By default that of `create`. */
  readonly generator?: GeneratorName;
  readonly position?: string;
}

/** The moves of `a; b`, each with its offset in the text. */
export function splitMoves(text: string): { move: string; start: number }[] {
  return Array.from(text.matchAll(/[^;\s](?:[^;]*[^;\s])?/g), (match) => ({
    move: match[0],
    start: match.index,
  }));
}

export function typedOptions({ meta }: Game, texts: Start['options'] = {}): State['options'] {
  return Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [
      name,
      meta.options[name]?.type === 'symbol' ? text : valueOfText(text),
    ]),
  );
}

function startingState(
  game: Game,
  { seats, options: texts, seed = 0, generator = 'chacha20', position }: Start,
  script: Script,
): State {
  const options = typedOptions(game, texts);
  const counts = game.seatsFor(options);
  if (typeof seats === 'number' && !counts.includes(seats)) {
    throw new InputError(`${game.meta.name} cannot seat ${seats}. Choose from ${counts.join(', ')}.`);
  }
  const names = typeof seats === 'object' ? seats : game.meta.seats.names.slice(0, seats ?? counts[0]);
  const starts = internalsOf(game).drawingFrom(generator);
  if (position === undefined) return starts.create(names, seed, undefined, options, script);
  return starts.parsePosition(position, { names: seats === undefined ? undefined : names, seed, options });
}

/** Plays moves written as text, one seat's at a time. Every refusal is a `GameError`. */
export class Replay {
  state: State;
  /** The inputs so far of a round in which every seat submits. */
  private readonly inputs = new Map<Seat, Action>();

  constructor(
    readonly game: Game,
    start: Start,
    private readonly script: Script = { rolls: [], deals: [] },
  ) {
    this.state = startingState(game, start, script);
  }

  /** The seat of a move that names none. */
  get nextSeat(): Seat {
    return this.waiting().at(0) ?? this.state.turn;
  }

  /** Splits `seat: action`, where the seat is optional. */
  addressed(move: string): { seat: Seat; text: string } {
    const seat = this.state.names.findIndex((name) => move.startsWith(`${name}:`));
    if (seat < 0) return { seat: this.nextSeat, text: move };
    return { seat, text: move.slice(this.state.names[seat].length + 1).trim() };
  }

  /** Plays one action, or a whole turn that is written by its cells. */
  play(move: string): void {
    const { seat, text } = this.addressed(move);
    for (const action of this.actionsOf(seat, text)) this.submit(seat, action);
  }

  private actionsOf(seat: Seat, text: string): readonly Action[] {
    const { game, state } = this;
    try {
      return [game.parseAction(state, seat, text)];
    } catch (error) {
      const turn =
        error instanceof IllegalActionError && seat === state.turn && turnWritten(game, state, text);
      if (!turn) throw error;
      return turn;
    }
  }

  private submit(seat: Seat, action: Action): void {
    const { game, inputs } = this;
    if (action.free || inputs.has(seat)) this.checkRoundIsWhole();
    inputs.set(seat, action);
    if (!action.free && this.isJointRound() && this.waiting().length > 0) return;
    this.state = internalsOf(game).resolveScripted(this.state, Object.fromEntries(inputs), this.script);
    inputs.clear();
  }

  checkRoundIsWhole(): void {
    if (this.inputs.size === 0) return;
    throw new InputError(`The round still needs an action from ${this.state.names[this.nextSeat]}.`);
  }

  private isJointRound(): boolean {
    return whoActsIn(internalsOf(this.game).descriptor, this.state) === 'all';
  }

  private waiting(): Seat[] {
    const { game, state, inputs } = this;
    return [...state.names.keys()].filter((seat) => !inputs.has(seat) && game.needsInput(state, seat));
  }
}
