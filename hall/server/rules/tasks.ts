/** All that the hall asks of a game's rules. The tasks keep nothing, so a thread can be ended at any time. */
import { createBot } from '../../../bots/index.js';
import type { Taught } from '../../../referee/index.js';
import { narrate, remarksOf } from '../../../ui/index.js';
import {
  IllegalActionError,
  internalsOf,
  isUnseenBy,
  roundFor,
  SPECTATOR,
  type Action,
  type Game,
  type Seat,
  type State,
  type Viewer,
} from '../../../runtime/index.js';
import {
  begin,
  conclude,
  isJointRound,
  parseLedger,
  receive,
  matchStateOf,
  type Line,
  type Setup,
} from '../../../match/index.js';
import type { BotName, Review } from '../../protocol.js';
import type { LineOf, LogLine } from '../store/log.js';
import { framesOf, positionOf, restore, type Audience, type Engine, type Position } from './position.js';

const FRAMES_PER_PAGE = 100;
const THINKING_MS = 3000;
const MOST_MODELS = 4;
/** The action of the library's `resign` module. */
const RESIGN = 'resign';

export interface Input {
  readonly seat: Seat;
  readonly action: Action | string;
  readonly draft?: boolean;
}

/** Where some lines lead, and what each viewer is to be sent. */
export interface Step {
  readonly position: Position;
  /** The lines that the log does not have yet. */
  readonly lines: readonly LogLine[];
  readonly frames: readonly (readonly [Viewer, string])[];
}

/** Whoever has seen a roll, a sealed input or a rival's answer to a secret cannot unsee it. */
function isUndoable(game: Game, before: State, after: State): boolean {
  const hasDrawn = before.generator.some((word, index) => word !== after.generator[index]);
  return !game.meta.hasSecrets && !hasDrawn && after.round > before.round && !isJointRound(game, before);
}

function textOf(game: Game, state: State, { seat, action }: Input): string {
  if (typeof action === 'string') return action;
  const reason = game.validate(state, seat, action);
  if (reason !== null) throw new IllegalActionError(reason, seat);
  return game.formatAction(action);
}

function remarks({ game, voice }: Engine, state: State, bots: readonly Seat[]): LogLine[] {
  return bots.flatMap((seat) =>
    remarksOf(game, state, seat, voice).map((text): LogLine => {
      return { kind: 'talk', seat, text, name: state.names[seat], round: roundFor(state, SPECTATOR) };
    }),
  );
}

function replayed(game: Game, ledger: string): ReturnType<typeof matchStateOf> & { states: State[] } {
  const states: State[] = [];
  const hear = ({ kind }: Line, state: State): unknown =>
    (kind === 'start' || kind === 'turn') && states.push(state);
  return { ...matchStateOf(game, parseLedger(ledger), hear), states };
}

const models = new Map<string, Uint8Array>();

/** Each job brings its own view of a model's bytes, and `createBot` would read every new one afresh. */
function keptModel({ name, model }: Taught): Uint8Array {
  if (!models.has(name)) models.set(name, model);
  if (models.size > MOST_MODELS) models.delete(models.keys().next().value!);
  return models.get(name)!;
}

export const TASKS = {
  /** Throws if the game cannot take the options. */
  checkOptions(
    { game }: Engine,
    options: State['options'],
  ): Pick<LineOf<'hall.open'>, 'options' | 'seatCounts'> {
    const seatCounts = game.seatsFor(options);
    const names = game.meta.seats.names.slice(0, seatCounts[0]);
    return { seatCounts, options: game.create(names, 0, undefined, options).options };
  },

  begin(engine: Engine, setup: Setup, spec: string, bots: readonly Seat[]): LogLine[] {
    const { line, matchState } = begin(engine.game, setup);
    return [{ ...line, spec }, ...remarks(engine, matchState.state, bots)];
  },

  /** Replays a ledger, and gives each viewer its whole chronicle. */
  load(engine: Engine, ledger: string, audience: Audience): Step {
    const { matchState, lines, states } = replayed(engine.game, ledger);
    const frames = framesOf(engine, matchState, audience, states);
    return { position: positionOf(engine.game, matchState), lines, frames };
  },

  play(
    engine: Engine,
    saved: string,
    inputs: readonly Input[],
    audience: Audience,
    bots: readonly Seat[],
  ): Step {
    const { game } = engine;
    let matchState = restore(saved);
    const lines: LogLine[] = [];
    const states: State[] = [];
    for (const input of inputs) {
      const { state } = matchState;
      const action = textOf(game, state, input);
      const received = receive(game, matchState, { ...input, round: state.round, action });
      const next = conclude(game, received.matchState);
      matchState = next.matchState;
      const isUnseen = matchState.state !== state && isUnseenBy(matchState.state, SPECTATOR);
      lines.push({ ...received.line, ...((received.matchState.free || isUnseen) && { free: true }) });
      for (const line of next.lines) {
        const undoable = line.kind === 'turn' && isUndoable(game, state, matchState.state);
        lines.push(undoable ? { ...line, undoable } : line);
      }
      if (matchState.state === state) continue;
      states.push(matchState.state);
      lines.push(...remarks(engine, matchState.state, bots));
    }
    const viewers: Viewer[] = [...matchState.state.names.keys(), SPECTATOR];
    const unaware = viewers.filter(
      (viewer) => states.length > 0 && states.every((state) => isUnseenBy(state, viewer)),
    );
    // Until a round resolves, an input changes nothing for anybody else.
    const told = audience.filter(
      ({ viewer }) =>
        (states.length > 0 && !unaware.includes(viewer)) || inputs.some(({ seat }) => seat === viewer),
    );
    const frames = framesOf(engine, matchState, told, states);
    return { position: { ...positionOf(game, matchState), unaware }, lines, frames };
  },

  warning({ game }: Engine, saved: string, input: Input): string | null {
    const { state } = restore(saved);
    return game.warning(state, input.seat, game.parseAction(state, input.seat, textOf(game, state, input)));
  },

  /** The rules' own way for a seat to give up, or else the seats that win if it does. */
  concession({ game }: Engine, saved: string, seat: Seat): { action?: Action; winners: Seat[] } {
    const { state } = restore(saved);
    const action = game.actions(state, { playerId: seat }).find(({ name, free }) => free && name === RESIGN);
    const team = game.view(state, seat).teams?.find((seats) => seats.includes(seat)) ?? [seat];
    return { action, winners: [...state.names.keys()].filter((other) => !team.includes(other)) };
  },

  think({ game }: Engine, saved: string, seat: Seat, name: BotName, seed: string, taught?: Taught): Action {
    const level = Number(name.at(-1)) as 1 | 2 | 3;
    const settings =
      name === 'random'
        ? name
        : { level, model: taught && keptModel(taught), milliseconds: THINKING_MS, clock: Date.now };
    return createBot(game, settings).choose(restore(saved).state, seat, seed);
  },

  /** A page of a finished game, with every secret shown. */
  review({ game, voice }: Engine, ledger: string, viewer: Seat, from: number): Review {
    const { states } = replayed(game, ledger);
    const open = internalsOf(game).withRules({ sees: () => true });
    const frames = states.slice(from, from + FRAMES_PER_PAGE).map((secret) => {
      const state = { ...secret, events: secret.events.map(({ event }) => ({ event })) };
      const lines = narrate(open, state, viewer, voice);
      return { view: open.view(state, viewer), events: open.events(state, viewer), lines };
    });
    return { total: states.length, frames };
  },
};

export type Tasks = typeof TASKS;
