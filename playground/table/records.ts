/** A story as a ledger or an example, and back from a ledger. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { GameError, InputError, quoted, type Game } from '../../runtime/index.js';
import {
  awaited,
  formatLines,
  generatorOf,
  LEDGER_FORMAT,
  parseLedger,
  receive,
  record,
  replay,
  review,
  startOf,
  type Line,
  type MatchState,
} from '../../match/index.js';
import { setupOf, type Session } from './session.js';
import { controllerOf, isController, PERSON, type Aside, type GameRecord, type Play } from './game-record.js';

/** The game as far as the board shows it. A ledger that was played under other rules is given back as it came. */
export function ledgerOf(session: Session, gameRecord: GameRecord): string {
  if (gameRecord.source !== undefined) return gameRecord.source;
  const { game, bundle } = session;
  const setup = setupOf(game, gameRecord.opening);
  const seats = setup.seats.map((name, seat) => ({ name, controller: controllerOf(gameRecord, seat) }));
  const standings = session.standings(gameRecord);
  const plays = session.plays(gameRecord);
  const text = record(game, { ...setup, seats, params: bundle.params }, plays);
  if (!gameRecord.asides) return text;
  const asidesAfter = (count: number): Line[] =>
    (gameRecord.asides ?? []).flatMap(({ after, line }) =>
      after === count && fits(game, standings[count], line) ? [line] : [],
    );
  let played = 0;
  const ledger = parseLedger(text);
  const lines = ledger.entries.flatMap(({ line }) =>
    line.kind === 'input' ? [...asidesAfter(played++), line] : [line],
  );
  return formatLines([startOf(ledger), ...lines, ...asidesAfter(played)]);
}

/** The rules may have changed since a draft was made. */
function fits(game: Game, matchState: MatchState, line: Aside['line']): boolean {
  try {
    if (line.kind === 'input') receive(game, matchState, line);
    return true;
  } catch (error) {
    if (error instanceof GameError) return false;
    throw error;
  }
}

export interface Opened {
  readonly gameRecord: GameRecord;
  /** Says so if the ledger's last line is torn. */
  readonly doubt?: string;
}

export function gameRecordOfLedger(game: Game, text: string): Opened {
  const ledger = parseLedger(text);
  const { game: id, seats, seed, options, position, rules, format } = startOf(ledger);
  const { meta } = game;
  if (id !== meta.id)
    throw new InputError(`The ledger is a game of ${quoted(id)}, and this is ${quoted(meta.id)}.`);
  if (rules > meta.revision) replay(game, ledger);
  const [plays, asides]: [Play[], Aside[]] = [[], []];
  // The lines that replay are heard with their actions as these rules write them.
  const heard: Line[] = [];
  const { divergence } = review(game, ledger, (line) => heard.push(line));
  for (const line of ledger.entries.map((entry, index) => heard.at(index + 1) ?? entry.line)) {
    if (line.kind === 'input' && !line.draft)
      plays.push({ seat: line.seat, action: line.action, ...(line.unclaimed && { unclaimed: true }) });
    else if (line.kind === 'input' || line.kind === 'talk') asides.push({ after: plays.length, line });
  }
  const names = seats.map(({ name }) => name);
  const opening = {
    seats: names.every((name, seat) => name === meta.seats.names[seat]) ? names.length : names,
    seed,
    options: Object.fromEntries(
      Object.entries(options).filter(([name, value]) => value !== meta.options[name]?.default),
    ),
    position,
    ...(ledger.start?.unclaimed && { unclaimed: true }),
    rules: rules < meta.revision ? rules : undefined,
    ...(format < LEDGER_FORMAT && { format }),
  };
  const controllers = seats.map(({ controller }) => (isController(controller) ? controller : PERSON));
  const gameRecord = {
    opening,
    plays,
    cursor: plays.length,
    controllers,
    ...(asides.length > 0 && { asides }),
  };
  const doubt = ledger.torn && `Line ${ledger.torn.line} of the ledger is torn, so the game stops before it.`;
  return { gameRecord: divergence ? { ...gameRecord, source: text } : gameRecord, doubt };
}

/** Text is quoted unless YAML is sure to read it as text. */
function yaml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(yaml).join(', ')}]`;
  const isPlain = typeof value === 'string' && /^(?!(true|false|null)$)[a-z][\w /;-]*\w$/i.test(value);
  return isPlain ? value : JSON.stringify(value);
}

/** An entry of the spec's `examples` that reaches the board as it is, and expects it. */
export function exampleOf(session: Session, gameRecord: GameRecord): string {
  const { game } = session;
  const all = session.standings(gameRecord);
  // An example cannot stop in the middle of a round.
  const standings = all.slice(0, all.findLastIndex(({ held }) => held.size === 0) + 1);
  const { state } = standings[standings.length - 1];
  const moves = session
    .plays(gameRecord)
    .slice(0, standings.length - 1)
    .map(({ seat, action }, index) => {
      const isDefault = awaited(game, standings[index]).at(0) === seat;
      return isDefault ? action : `${state.names[seat]}: ${action}`;
    });
  const { seats, seed, options, position } = gameRecord.opening;
  const pairs = Object.entries(options).map(([name, value]) => `${yaml(name)}: ${yaml(value)}`);
  const outcome = game.outcome(state);
  const expected = outcome
    ? [
        `ending: ${yaml(outcome.ending)}`,
        `winners: ${yaml(outcome.winners.map((seat) => state.names[seat]))}`,
      ]
    : [`position: ${yaml(game.formatPosition(state))}`];
  const lines = [
    ...(seats === undefined ? [] : [`seats: ${yaml(seats)}`]),
    ...(pairs.length > 0 ? [`options: { ${pairs.join(', ')} }`] : []),
    ...(game.meta.hasChance ? [`seed: ${yaml(seed)}`, `generator: ${generatorOf(gameRecord.opening)}`] : []),
    ...(position === undefined ? [] : [`position: ${yaml(position)}`]),
    ...(moves.length > 0 ? [`moves: ${yaml(moves.join('; '))}`] : []),
    'expect:',
    ...expected.map((line) => `  ${line}`),
  ];
  // Two examples get one name only if they say the same.
  const digest = bytesToHex(sha256(utf8ToBytes(lines.join('\n')))).slice(0, 6);
  return [`  after_${moves.length}_moves_${digest}:`, ...lines.map((line) => `    ${line}`), ''].join('\n');
}
