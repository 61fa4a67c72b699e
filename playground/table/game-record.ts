/** A game as the page keeps it: how it began, and what was played. Everything else is replayed from this. */
import type { Seat, Seed, State } from '../../runtime/index.js';
import type { InputLine, TalkLine } from '../../match/index.js';

export const PERSON = 'human';
export const CONTROLLERS = [PERSON, 'random', 'level-1', 'level-2', 'level-3'] as const;
export type Controller = (typeof CONTROLLERS)[number];

const USUAL_BOT: Controller = 'level-2';

export interface Opening {
  /** How many play, or their names. By default, the fewest. */
  readonly seats?: number | readonly string[];
  readonly seed: Seed;
  readonly options: State['options'];
  readonly position?: string;
  readonly unclaimed?: boolean;
  /** An earlier revision of the rules. */
  readonly rules?: number;
  /** An earlier format of ledgers, whose draws the game keeps. */
  readonly format?: number;
}

export interface Play {
  readonly seat: Seat;
  readonly action: string;
  /** As in a ledger, the game goes on past an adjudicated ending. */
  readonly unclaimed?: boolean;
}

/** Talk or a draft from an opened ledger, which changes nothing and is kept to be saved again. */
export interface Aside {
  /** How many plays come before it. */
  readonly after: number;
  readonly line: TalkLine | InputLine;
}

export interface GameRecord {
  readonly opening: Opening;
  readonly plays: readonly Play[];
  /** How many of the plays are on the board. The rest can be redone. */
  readonly cursor: number;
  /** By seat. A seat past the end has the default. */
  readonly controllers: readonly Controller[];
  /** The seat that gave up after the last play, in a game whose rules have no way to. */
  readonly resigned?: Seat;
  readonly asides?: readonly Aside[];
  /** The text of an opened ledger that the rules do not agree with, until somebody plays on. */
  readonly source?: string;
}

export function newGameRecord(opening: Opening, controllers: GameRecord['controllers'] = []): GameRecord {
  return { opening, plays: [], cursor: 0, controllers };
}

export function controllerOf({ controllers }: Pick<GameRecord, 'controllers'>, seat: Seat): Controller {
  return controllers[seat] ?? (seat === 0 ? PERSON : USUAL_BOT);
}

export function isController(name: unknown): name is Controller {
  return CONTROLLERS.includes(name as Controller);
}

/** Drops what lies past `cursor`, and plays on from there. */
export function continued(gameRecord: GameRecord, cursor: number, ...more: Play[]): GameRecord {
  const plays = [...gameRecord.plays.slice(0, cursor), ...more];
  const asides = gameRecord.asides?.filter(({ after }) => after <= cursor);
  return {
    ...gameRecord,
    plays,
    cursor: plays.length,
    source: undefined,
    resigned: undefined,
    ...(asides && { asides }),
  };
}

function isByPerson(gameRecord: GameRecord, { seat }: Play): boolean {
  return controllerOf(gameRecord, seat) === PERSON;
}

/** The cursor before a person's last play, so that the bots' answers go with it. */
export function undone(gameRecord: GameRecord, cursor: number): number {
  const last = gameRecord.plays.slice(0, cursor).findLastIndex((play) => isByPerson(gameRecord, play));
  return last < 0 ? Math.max(0, cursor - 1) : last;
}

export function redone(gameRecord: GameRecord, cursor: number): number {
  const { plays } = gameRecord;
  if (!plays.some((play) => isByPerson(gameRecord, play))) return Math.min(plays.length, cursor + 1);
  const next = plays.findIndex((play, index) => index > cursor && isByPerson(gameRecord, play));
  return next < 0 ? plays.length : next;
}
