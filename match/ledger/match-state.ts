/** Where a game stands after some lines of its ledger. Writing and replaying take the same steps. */
import {
  IllegalActionError,
  InputError,
  internalsOf,
  isWhole,
  quoted,
  whoActsIn,
  type Action,
  type Game,
  type GameTypes,
  type GeneratorName,
  type Seat,
  type Seed,
  type State,
} from '../../runtime/index.js';
import { fingerprintOf, waitingIn } from './fingerprint.js';
import {
  LEDGER_FORMAT,
  type EndLine,
  type Fingerprint,
  type InputLine,
  type SeatEntry,
  type StartLine,
  type TurnLine,
} from './lines.js';
import { withoutAdjudication } from './unclaimed.js';

export interface Setup {
  readonly seats: readonly (string | SeatEntry)[];
  readonly seed: Seed;
  /** The ledger's format, by default the latest. Format 1 gives a seed the draws that it had in version 0.1. */
  readonly format?: number;
  /** A revision, by default the latest. */
  readonly rules?: number;
  readonly options?: GameTypes['options'];
  readonly position?: string;
  readonly params?: StartLine['params'];
  readonly unclaimed?: boolean;
}

interface Held {
  readonly action: Action;
  readonly draft: boolean;
  readonly unclaimed?: boolean;
}

export interface MatchState {
  readonly state: State;
  /** Of the state, under the rules in hand. */
  readonly fingerprint: Fingerprint;
  /** The latest hash that the ledger holds for each part. */
  readonly recorded: Fingerprint;
  /** The inputs that wait for the rest of their round. */
  readonly held: ReadonlyMap<Seat, Held>;
  /** A free action that is about to resolve, alone. */
  readonly free?: { readonly seat: Seat; readonly action: Action };
  /** By seat, how many of its inputs have been resolved. */
  readonly played: readonly number[];
  readonly hasEndLine: boolean;
}

export function generatorOf({ format }: Pick<Setup, 'format'>): GeneratorName {
  return format === 1 ? 'xoroshiro128+' : 'chacha20';
}

export function begin(game: Game, setup: Setup): { matchState: MatchState; line: StartLine } {
  const { seed, options, position, params, format = LEDGER_FORMAT } = setup;
  if (!isWhole(format, 1, LEDGER_FORMAT)) {
    throw new InputError(
      `There is no format ${quoted(format)}. This Rulewright has formats 1 to ${LEDGER_FORMAT}.`,
    );
  }
  const starts = internalsOf(setup.unclaimed ? withoutAdjudication(game) : game).drawingFrom(
    generatorOf(setup),
  );
  const seats = setup.seats.map((seat) => (typeof seat === 'string' ? { name: seat } : seat));
  const names = seats.map(({ name }) => name);
  let state = starts.create(names, seed, setup.rules, options);
  const { rules } = state;
  if (position !== undefined) state = { ...starts.parsePosition(position, { names, seed, options }), rules };
  const fingerprint = fingerprintOf(game, state);
  const played = names.map(() => 0);
  return {
    matchState: { state, fingerprint, recorded: fingerprint, held: new Map(), played, hasEndLine: false },
    line: {
      kind: 'start',
      format,
      game: game.meta.id,
      rules,
      seed,
      options: state.options,
      seats,
      position,
      params,
      ...(setup.unclaimed && { unclaimed: true }),
      fingerprint,
    },
  };
}

/** The seats that have still to settle on an input. */
export function awaited(game: Game, { state, held }: MatchState): Seat[] {
  return waitingIn(game, state).filter((seat) => held.get(seat)?.draft !== false);
}

/** Takes an input in, and gives its line with the action in full. Throws an `IllegalActionError`. */
export function receive(
  game: Game,
  matchState: MatchState,
  { round, seat, action: text, draft = false, unclaimed }: Omit<InputLine, 'kind'>,
): { matchState: MatchState; line: InputLine } {
  const { state, held } = matchState;
  if (round !== state.round) {
    const reason = `That input was made for round ${quoted(round)}, and the game is at round ${state.round}.`;
    throw new IllegalActionError(reason, seat);
  }
  const action = game.parseAction(state, seat, text);
  const line: InputLine = {
    kind: 'input',
    round,
    seat,
    action: game.formatAction(action),
    ...(draft && { draft }),
    ...(unclaimed && { unclaimed }),
  };
  if (action.free) {
    if (draft) throw new IllegalActionError('A free action resolves at once, so it has no draft.', seat);
    return { matchState: { ...matchState, free: { seat, action } }, line };
  }
  if (held.get(seat)?.draft === false) {
    throw new IllegalActionError(`${state.names[seat]} has already settled on an action this round.`, seat);
  }
  return { matchState: { ...matchState, held: new Map(held).set(seat, { action, draft, unclaimed }) }, line };
}

/** Whether the round waits for every seat that can act. */
export function isJointRound(game: Game, state: State): boolean {
  return whoActsIn(internalsOf(game).descriptor, state) === 'all';
}

/** The seats whose inputs can resolve now. */
export function ready(game: Game, matchState: MatchState): Seat[] {
  const { state, held, free } = matchState;
  if (free) return [free.seat];
  const settled = [...held.keys()].filter((seat) => !held.get(seat)?.draft).sort((a, b) => a - b);
  return isJointRound(game, state) && awaited(game, matchState).length > 0 ? [] : settled;
}

export function resolve(
  game: Game,
  matchState: MatchState,
  seats: readonly Seat[],
): { matchState: MatchState; line: TurnLine } {
  const { held, free, recorded } = matchState;
  const inputs = seats.map((seat) => [seat, (free?.seat === seat ? free : held.get(seat))?.action]);
  const rules = seats.some((seat) => held.get(seat)?.unclaimed) ? withoutAdjudication(game) : game;
  const state = rules.resolve(matchState.state, Object.fromEntries(inputs) as Record<Seat, Action>);
  const fingerprint = fingerprintOf(game, state, matchState);
  const changed = Object.entries(fingerprint).filter(([part, hash]) => recorded[part] !== hash);
  // A free action leaves the round open, and with it the inputs that are still legal.
  const kept = free
    ? [...held].filter(([seat, { action }]) => game.validate(state, seat, action) === null)
    : [];
  return {
    matchState: {
      state,
      fingerprint,
      recorded: { ...recorded, ...fingerprint },
      held: new Map(kept),
      played: matchState.played.map((count, seat) => count + Number(seats.includes(seat))),
      hasEndLine: false,
    },
    line: { kind: 'turn', round: matchState.state.round, seats, fingerprint: Object.fromEntries(changed) },
  };
}

/** The turn and the end that follow from the inputs so far, if any do. */
export function conclude(
  game: Game,
  from: MatchState,
): { matchState: MatchState; lines: (TurnLine | EndLine)[] } {
  const seats = ready(game, from);
  const turn = seats.length > 0 ? resolve(game, from, seats) : undefined;
  const matchState = turn?.matchState ?? from;
  const lines = turn ? [turn.line] : [];
  const outcome = matchState.hasEndLine ? null : game.outcome(matchState.state);
  if (!outcome) return { matchState, lines };
  const { ending, winners, scores } = outcome;
  const end: EndLine = { kind: 'end', round: matchState.state.round, ending, winners, scores };
  return { matchState: { ...matchState, hasEndLine: true }, lines: [...lines, end] };
}
