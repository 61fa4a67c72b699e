/** From a PGN game to a ledger. */
import {
  GameError,
  InputError,
  quoted,
  type Action,
  type Game,
  type GameTypes,
  type State,
} from '../../runtime/index.js';
import { formatLines, type Line } from '../ledger/lines.js';
import { begin, conclude, receive, type MatchState, type Setup } from '../ledger/match-state.js';
import { NULL_MOVE, type PgnGame, type PgnMove } from './game.js';
import { fitForPgn, resultOf } from './rules.js';
import { commentTalk, tagTalk, talkAfter } from './talk.js';

export interface ImportedGame {
  readonly ledger: string;
  /** After the last move that was played. */
  readonly state: State;
  /** Where the record and the rules part ways. */
  readonly notes: readonly string[];
}

interface Step {
  readonly matchState: MatchState;
  readonly lines: readonly Line[];
}

/** `parseAction` would take `Bc4` for a drop where no bishop can move there, and a record must not be misread so. */
function actionOf(game: Game, state: State, text: string): Action {
  if (text === NULL_MOVE) {
    const offered = game.actions(state, { playerId: state.turn });
    const pass = offered.find(({ name }) => name === 'pass');
    if (pass) return pass;
    throw new InputError(
      'It is a null move, and these rules let nobody pass. Put that line of play in a variation.',
    );
  }
  const action = game.parseAction(state, state.turn, text);
  if ('from' in action.args || !('to' in action.args) || /[@,*]/.test(text)) return action;
  throw new InputError('No piece can make that move. A drop is written with "@".');
}

function play(game: Game, matchState: MatchState, move: PgnMove, index: number, unclaimed: boolean): Step {
  const { state } = matchState;
  try {
    const action = game.formatAction(actionOf(game, state, move.text));
    const received = receive(game, matchState, { round: state.round, seat: state.turn, action, unclaimed });
    const next = conclude(game, received.matchState);
    return { matchState: next.matchState, lines: [received.line, ...next.lines] };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const place = move.line === undefined ? '' : `Line ${move.line}: `;
    throw new InputError(
      `${place}${quoted(move.text)}, half-move ${index + 1}, is refused. ${error.message}`,
    );
  }
}

function seatsOf({ meta }: Game, { White, Black }: PgnGame['tags']): string[] {
  const given = [White, Black].map((name, seat) =>
    name?.trim() && name !== '?' ? name : meta.seats.names[seat],
  );
  return given[0] === given[1] ? given.map((name, seat) => `${name} (${meta.seats.names[seat]})`) : given;
}

/** The tags that the start line does not hold as they are. */
function tagLines({ meta }: Game, tags: PgnGame['tags'], seats: readonly string[]): Line[] {
  const held = ['White', 'Black'].filter(
    (name, seat) =>
      tags[name] === '?' || (tags[name] === seats[seat] && seats[seat] !== meta.seats.names[seat]),
  );
  return Object.entries(tags)
    .filter(([name]) => ![...held, 'FEN', 'SetUp'].includes(name))
    .map(([name, value]) => tagTalk(name, value));
}

/** Plays a PGN game by these rules. Throws an `InputError` that names the first move that they refuse. */
export function pgnToLedger<T extends GameTypes>(
  rules: Game<T>,
  { tags, comments, moves, fault }: PgnGame,
  settings: Partial<Pick<Setup, 'seed' | 'options' | 'params'>> = {},
): ImportedGame {
  const game = fitForPgn(rules);
  if (fault) throw new InputError(fault);
  const position = tags.FEN?.trim() || undefined;
  if (game.meta.hasChance && position === undefined && settings.seed === undefined && !settings.options)
    throw new InputError(`${game.meta.name} has chance, so the record must give its start in a FEN tag.`);
  const notes: string[] = [];
  /** Takes a step. An adjudicated ending is left unclaimed if the record goes on, or ends in another way. */
  const claiming = (step: (unclaimed: boolean) => Step, played: number): Step => {
    const usual = step(false);
    const result = resultOf(game, usual.matchState.state);
    if (!result || (played === moves.length && (tags.Result ?? result) === result)) return usual;
    const open = step(true);
    return game.outcome(open.matchState.state) ? usual : open;
  };
  const seats = seatsOf(game, tags);
  const opening = claiming((unclaimed) => {
    const { matchState, line } = begin(game, { seed: 0, ...settings, seats, position, unclaimed });
    return { matchState, lines: [line] };
  }, 0);
  const parts = [opening.lines, tagLines(game, tags, seats), comments.map(commentTalk)];
  let { matchState } = opening;
  for (const [index, move] of moves.entries()) {
    const outcome = game.outcome(matchState.state);
    if (outcome) {
      const rest = moves
        .slice(index)
        .flatMap((each) => [each.text, ...talkAfter(each).map(({ text }) => text)]);
      notes.push(
        `The rules end the game before ${quoted(move.text)}. ${outcome.reason} The moves from there are kept as a comment.`,
      );
      parts.push([commentTalk(`The record goes on: ${rest.join(' ')}`)]);
      break;
    }
    const next = claiming((unclaimed) => play(game, matchState, move, index, unclaimed), index + 1);
    parts.push(next.lines, talkAfter(move));
    matchState = next.matchState;
  }
  parts.push(conclude(game, matchState).lines);
  const result = resultOf(game, matchState.state);
  if (result && ![result, '*', undefined].includes(tags.Result)) {
    notes.push(`The record gives ${tags.Result}, and the rules give ${result}.`);
    parts.push([tagTalk('Result', tags.Result)]);
  }
  return { ledger: formatLines(parts.flat()), state: matchState.state, notes };
}
