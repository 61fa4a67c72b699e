/** Between PGN games and ledgers. Tags, comments and glyphs travel as talk that belongs to no seat. */
import type { Action, Game, GameTypes, State } from '../contract.js';
import { internalsOf } from '../engine/internals.js';
import { GameError, InputError, quoted } from '../errors.js';
import { formatLines, type Line, type StartLine } from '../ledger/lines.js';
import type { Ledger } from '../ledger/read.js';
import { replay } from '../ledger/replay.js';
import { begin, conclude, receive, type Setup } from '../ledger/standing.js';
import type { PgnGame, PgnMove } from './read.js';
import { formatSan, requireAlgebraic } from './san.js';
import { tagText } from './write.js';

export interface ImportedGame {
  readonly ledger: string;
  /** After the last move that was played. */
  readonly state: State;
  /** Where the record and the rules part ways. */
  readonly notes: readonly string[];
}

/** The tags that a ledger's start line holds in its own way. */
const START_TAGS = ['White', 'Black', 'FEN', 'SetUp'];

/** In the order of their glyphs, from `$1`. */
const JUDGEMENTS = ['!', '?', '!!', '??', '!?', '?!'];

function glyphsOf({ text, nags }: PgnMove): string[] {
  const judgement = JUDGEMENTS.indexOf(/[!?]*$/.exec(text)![0]) + 1;
  return [...(judgement > 0 ? [judgement] : []), ...nags].map((nag) => `$${nag}`);
}

const talk = (text: string): Line => ({ kind: 'talk', seat: null, text });

function checked<T extends GameTypes>(typed: Game<T>): Game {
  const game = typed as unknown as Game;
  requireAlgebraic(game);
  if (game.meta.seats.max !== 2 || game.meta.hasSimultaneousPlay)
    throw new InputError(`PGN records two seats that take turns, which does not fit ${game.meta.name}.`);
  return game;
}

function resultOf(game: Game, state: State): string | undefined {
  const winners = game.outcome(state)?.winners;
  if (!winners) return undefined;
  return winners.length !== 1 ? '1/2-1/2' : winners[0] === 0 ? '1-0' : '0-1';
}

/** `parseAction` would take `Bc4` for a drop where no bishop can move there, and a record must not be misread so. */
function actionOf(game: Game, state: State, text: string): Action {
  const action = game.parseAction(state, state.turn, text);
  if ('from' in action.args || !('to' in action.args) || /[@,]/.test(text)) return action;
  throw new InputError('No piece can make that move. A drop is written with "@".');
}

/** Plays a PGN game by these rules. Throws an `InputError` that names the first move that they refuse. */
export function pgnToLedger<T extends GameTypes>(
  rules: Game<T>,
  { tags, comments, moves, fault }: PgnGame,
  settings: Partial<Pick<Setup, 'seed' | 'options' | 'params'>> = {},
): ImportedGame {
  const game = checked(rules);
  if (fault) throw new InputError(fault);
  if (game.meta.hasChance && tags.FEN === undefined && settings.seed === undefined && !settings.options)
    throw new InputError(`${game.meta.name} has chance, so the record must give its start in a FEN tag.`);
  const given = [tags.White, tags.Black].map((name, seat) =>
    name?.trim() && name !== '?' ? name : game.meta.seats.names[seat],
  );
  const seats =
    given[0] === given[1] ? given.map((name, seat) => `${name} (${game.meta.seats.names[seat]})`) : given;
  const opening = begin(game, { seed: 0, ...settings, seats, position: tags.FEN });
  const kept = Object.entries(tags).filter(([name]) => !START_TAGS.includes(name));
  const lines = [
    opening.line,
    ...kept.map(([name, value]) => talk(tagText(name, value))),
    ...comments.map(talk),
  ];
  const notes: string[] = [];
  let { standing } = opening;
  for (const [index, move] of moves.entries()) {
    const { state } = standing;
    const outcome = game.outcome(state);
    if (outcome) {
      const rest = moves.slice(index).map(({ text }) => text);
      notes.push(
        `The rules end the game before ${quoted(move.text)}. ${outcome.reason} The moves from there are kept as a comment.`,
      );
      lines.push(talk(`The record goes on: ${rest.join(' ')}`));
      break;
    }
    try {
      const action = game.formatAction(actionOf(game, state, move.text));
      const received = receive(game, standing, { round: state.round, seat: state.turn, action });
      const next = conclude(game, received.standing);
      lines.push(received.line, ...next.lines, ...glyphsOf(move).map(talk), ...move.comments.map(talk));
      standing = next.standing;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      const place = move.line === undefined ? '' : `Line ${move.line}: `;
      throw new InputError(
        `${place}${quoted(move.text)}, half-move ${index + 1}, is refused. ${error.message}`,
      );
    }
  }
  const result = resultOf(game, standing.state);
  if (result && notes.length === 0 && ![result, '*', undefined].includes(tags.Result))
    notes.push(`The record gives ${tags.Result}, and the rules give ${result}.`);
  return { ledger: formatLines([...lines, ...conclude(game, standing).lines]), state: standing.state, notes };
}

function startTags(game: Game, { seats, position }: StartLine, state: State): Record<string, string> {
  // A reader cannot draw the same lot, so a start that chance or an option decides is given too.
  const isUsual =
    position === undefined && !game.meta.hasChance && Object.keys(game.meta.options).length === 0;
  const setUp = isUsual ? undefined : { SetUp: '1', FEN: game.formatPosition(state) };
  const [White, Black] = seats.map(({ name }, seat) => (name === game.meta.seats.names[seat] ? '?' : name));
  return { White, Black, Variant: game.meta.name, ...setUp };
}

/** Verifies a ledger and gives its game, for `formatPgn`. A free action, such as an offer, becomes a comment. */
export function ledgerToPgn<T extends GameTypes>(rules: Game<T>, ledger: string | Ledger): PgnGame {
  const game = checked(rules);
  if (internalsOf(game).blueprint.drawsInPlay)
    throw new InputError(`PGN cannot record the chance in ${game.meta.name}.`);
  const [tags, comments, moves]: [Record<string, string>, string[], PgnMove[]] = [{}, [], []];
  const comment = (text: string): number => (moves.at(-1)?.comments ?? comments).push(text);
  const inputs = new Map<number, string>();
  let before: State;
  const { state: last } = replay(game, ledger, (line, state) => {
    if (line.kind === 'start') Object.assign(tags, startTags(game, line, state));
    if (line.kind === 'input') inputs.set(line.seat, line.action);
    for (const seat of line.kind === 'turn' ? line.seats : []) {
      const action = game.parseAction(before, seat, inputs.get(seat)!);
      if (action.free) comment(`${state.names[seat]}: ${game.formatAction(action)}`);
      else moves.push({ text: formatSan(game, before, seat, action), comments: [], nags: [] });
    }
    if (line.kind === 'talk') {
      const tag = line.seat === null && moves.length === 0 && /^\[(\w+) "(.*)"\]$/.exec(line.text);
      if (tag) tags[tag[1]] = tag[2].replace(/\\(.)/g, '$1');
      else if (line.seat !== null) comment(`${state.names[line.seat]}: ${line.text}`);
      else if (/^\$\d+$/.test(line.text)) moves.at(-1)?.nags.push(Number(line.text.slice(1)));
      else comment(line.text);
    }
    before = state;
  });
  return { tags: { ...tags, Result: resultOf(game, last) ?? tags.Result ?? '*' }, comments, moves };
}
