/** Plays a ledger's inputs again, and holds each outcome against the one recorded. It runs no bot. */
import { series } from '../../ui/index.js';
import { GameError, IllegalActionError, quoted, type Game, type State } from '../../runtime/index.js';
import { digestOf } from './fingerprint.js';
import {
  LedgerError,
  type EndLine,
  type InputLine,
  type Line,
  type StartLine,
  type TurnLine,
} from './lines.js';
import { longerTexts } from './longer-text.js';
import { parseLedger, type Ledger, type TornLine } from './read.js';
import { begin, conclude, receive, resolve, type MatchState } from './match-state.js';

/** Hears each line with the state after it. */
export type Listener = (line: Line, state: State) => void;

export interface Replayed {
  readonly start: StartLine;
  readonly state: State;
  /** One text for the fingerprint of the last state. */
  readonly fingerprint: string;
  /** The recorded parts that these rules no longer have, and that so could not be compared. */
  readonly unchecked: readonly string[];
  readonly torn?: TornLine;
}

/** The rules take a line, and these parts of the state that they reach are not as recorded. */
export class Difference extends LedgerError {
  constructor(
    reason: string,
    readonly parts: readonly string[],
    readonly state: State,
    place?: LedgerError['place'],
  ) {
    super('differs', reason, place);
  }
}

const LONGEST_ROUND = 64;

const PART_NAMES = new Map([
  ['board', 'the board'],
  ['turn', 'who acts next'],
  ['face_up', 'which cards lie face up'],
  ['zones', 'the zone '],
  ['state', 'the variable '],
  ['pieces', "the pieces' field "],
]);

function resultText(game: Game, state: State): string {
  const outcome = game.outcome(state);
  if (!outcome) return 'The game ended here, and now it goes on.';
  const winners = series(outcome.winners.map((seat) => state.names[seat]));
  const result = winners ? `a win for ${winners}` : outcome.everyoneLost ? 'a loss for everyone' : 'a draw';
  return `The result differs, and is now ${result} by ${outcome.ending} with scores ${outcome.scores.join(', ')}.`;
}

function compare(game: Game, { state, fingerprint, recorded }: MatchState, when: string): void {
  const parts = Object.keys(fingerprint).filter(
    (part) => (recorded[part] ?? fingerprint[part]) !== fingerprint[part],
  );
  if (parts.length === 0) return;
  const named = parts
    .filter((part) => part !== 'result' && !(part === 'turn' && parts.includes('result')))
    .map((part) => part.replace(/^(\w+)\.?/, (_, head: string) => PART_NAMES.get(head) ?? head));
  const causes = [
    ...(named.length > 0 ? [`${series(named)} ${named.length === 1 ? 'differs' : 'differ'}.`] : []),
    ...(parts.includes('result') ? [resultText(game, state)] : []),
  ];
  throw new Difference(`${when}, ${causes.join(' ').replace(/^T/, 't')}`, parts, state);
}

function replayStart(game: Game, start: StartLine): MatchState {
  const { name, revision } = game.meta;
  if (start.rules > revision) {
    const reason = `It was played under revision ${start.rules} of the rules, and this ${name} goes up to ${revision}.`;
    throw new LedgerError('refused', `${reason} Use the later spec.`);
  }
  const matchState = { ...begin(game, start).matchState, recorded: start.fingerprint };
  compare(game, matchState, 'At the start');
  return matchState;
}

function replayTurn(game: Game, before: MatchState, line: TurnLine): MatchState {
  const actions = line.seats.map((seat) => {
    if (before.free?.seat === seat) return before.free.action;
    const held = before.held.get(seat);
    if (held && !held.draft) return held.action;
    throw new LedgerError(
      'damaged',
      `This turn resolves an input of seat ${seat}, and there is none before it.`,
    );
  });
  const recorded = { ...before.recorded, ...line.fingerprint };
  const matchState = { ...resolve(game, before, line.seats).matchState, recorded };
  compare(game, matchState, `After ${series(actions.map((action) => quoted(game.formatAction(action))))}`);
  return matchState;
}

function replayEnd(game: Game, matchState: MatchState, { winners, scores }: EndLine): MatchState {
  const outcome = game.outcome(matchState.state);
  if (JSON.stringify([outcome?.winners, outcome?.scores]) !== JSON.stringify([winners, scores])) {
    throw new Difference(resultText(game, matchState.state), ['result'], matchState.state);
  }
  return { ...matchState, hasEndLine: true };
}

function replayLine(game: Game, matchState: MatchState, line: Exclude<Line, StartLine>): MatchState {
  const { round, names } = matchState.state;
  if (line.kind === 'talk') return matchState;
  if (line.round !== round) {
    const reason = `It is for round ${line.round}, and the lines before it reach round ${round}.`;
    throw new LedgerError('damaged', `${reason} A line is missing or repeated.`);
  }
  if (line.kind === 'turn') return replayTurn(game, matchState, line);
  if (line.kind === 'end') return replayEnd(game, matchState, line);
  try {
    return receive(game, matchState, line).matchState;
  } catch (error) {
    if (!(error instanceof IllegalActionError)) throw error;
    throw new LedgerError(
      'refused',
      `${names[line.seat]}'s ${quoted(line.action)} is refused. ${error.reason}`,
    );
  }
}

/** Where an input's text now begins that of other actions, it is the one with which its round comes out as recorded. */
function lineMeant(
  game: Game,
  matchState: MatchState,
  entries: Ledger['entries'],
  index: number,
): Exclude<Line, StartLine> {
  const { line } = entries[index];
  if (line.kind !== 'input') return line;
  const longer = longerTexts(game, matchState.state, line.seat, line.action);
  if (longer.length === 0) return line;
  // The bound keeps a long run of drafts from costing its square.
  const ahead = entries.slice(index + 1, index + LONGEST_ROUND).map((entry) => entry.line);
  const round = ahead.slice(0, ahead.findIndex(({ kind }) => kind === 'turn') + 1);
  const comesOut = (input: InputLine): boolean => {
    try {
      [input, ...round].reduce((now, next) => replayLine(game, now, next), matchState);
      return true;
    } catch (error) {
      if (error instanceof GameError) return false;
      throw error;
    }
  };
  const inputs = [line, ...longer.map((action) => ({ ...line, action }))];
  return (round.length > 0 && inputs.find(comesOut)) || line;
}

/** Gives whatever goes wrong its place in the ledger. */
function at<T>(place: LedgerError['place'], step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (error instanceof Difference) throw new Difference(error.reason, error.parts, error.state, place);
    if (error instanceof LedgerError) throw new LedgerError(error.fault, error.reason, place);
    if (error instanceof GameError) throw new LedgerError('refused', error.message, place);
    throw error;
  }
}

export function startOf({ start }: Ledger): StartLine {
  if (!start) throw new LedgerError('damaged', 'The ledger holds no game.', { line: 1 });
  return start;
}

/** `lines` are those that a writer still owed when it stopped: the turn after a round's last input, or the end. */
export function matchStateOf(game: Game, ledger: Ledger, listener?: Listener): ReturnType<typeof conclude> {
  const start = startOf(ledger);
  let matchState = at({ line: 1, round: 0 }, () => replayStart(game, start));
  listener?.(start, matchState.state);
  for (const [index, { number }] of ledger.entries.entries()) {
    const place = { line: number, round: matchState.state.round };
    const line = at(place, () => lineMeant(game, matchState, ledger.entries, index));
    matchState = at(place, () => replayLine(game, matchState, line));
    listener?.(line, matchState.state);
  }
  const place = { line: ledger.entries.at(-1)?.number, round: matchState.state.round };
  const owed = at(place, () => conclude(game, matchState));
  for (const line of owed.lines) listener?.(line, owed.matchState.state);
  return owed;
}

/** Throws a `LedgerError` at the first line that is damaged, is refused or comes out differently. */
export function replay(game: Game, source: string | Ledger, listener?: Listener): Replayed {
  const ledger = typeof source === 'string' ? parseLedger(source) : source;
  const { state, fingerprint, recorded } = matchStateOf(game, ledger, listener).matchState;
  const unchecked = Object.keys(recorded).filter((part) => !Object.hasOwn(fingerprint, part));
  return { start: startOf(ledger), state, fingerprint: digestOf(fingerprint), unchecked, torn: ledger.torn };
}
