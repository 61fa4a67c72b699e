/** All that a visitor is ever sent unasked. Nothing here may depend on what that visitor is not to know. */
import { roundFor, SPECTATOR, type Seat } from '../../../runtime/index.js';
import type { Result, TableInfo, Talk, Turn } from '../../protocol.js';
import type { LogLine } from '../store/log.js';
import { hears } from './state.js';
import type { News, Table, Visitor } from './table.js';

/** Who is connected to a table. */
export interface Presence {
  readonly players: readonly number[];
  readonly gallery: number;
}

/** These change nothing in `TableInfo`, or nothing that others should notice. */
const QUIET = new Set<LogLine['kind']>(['input', 'turn', 'talk', 'hall.report', 'hall.token']);

/** The tables whose visitors were last told of a takeback offer, which any turn ends. */
const offering = new WeakSet<Table>();

export function resultOf({ state, position }: Table): Result | null {
  return state.result ?? position?.result ?? null;
}

export function infoOf(table: Table, presence: Presence): TableInfo {
  const { state, code, isStalled } = table;
  const { game, name, options, seatCounts, clock = null } = state.open;
  const { status, galleryTalks, offer, rematch, isHurried } = state;
  if (offer) offering.add(table);
  else offering.delete(table);
  return {
    ...{ code, game, name, options, seatCounts, status, galleryTalks, clock, rematch, isHurried, isStalled },
    players: state.members.map(({ id, name, seat, bot, isPerson, isHost, isHeld, ranking }) => {
      return {
        id,
        name,
        seat,
        bot,
        isPerson,
        isHost,
        isHeld,
        ranking,
        isPresent: presence.players.includes(id),
      };
    }),
    gallery: presence.gallery,
    takeback: offer && { by: offer.seat, waiting: state.seatsOf(true).filter((it) => !offer.agreed.has(it)) },
    result: resultOf(table),
  };
}

/** The milliseconds that a seat has left. A bot's clock does not run. */
export function timeLeft({ state, position }: Table, seat: Seat, now: number): number {
  const { left, since, member } = state.seats[seat];
  const isRunning = !state.isOver && !member.bot && position!.waiting.includes(seat);
  return Math.max(0, isRunning ? left - (now - since) : left);
}

function turnOf(table: Table, seat: Seat | null): Turn {
  const { state } = table;
  const { waiting, isSimultaneous } = table.position!;
  return {
    round: roundFor(table.position!, seat ?? SPECTATOR),
    played: seat === null ? 0 : state.seats[seat].played,
    takebacks: state.takebacks,
    waiting: state.isOver ? [] : waiting,
    isSimultaneous,
    isLeftToBots: table.isLeftToBots,
    canTakeBack: seat !== null && state.takebackTarget(seat) !== undefined,
    clocks: state.open.clock && state.seats.map((_, each) => timeLeft(table, each, Date.now())),
  };
}

function talkFor(seat: Seat | null, lines: readonly LogLine[]): Talk[] {
  return lines.flatMap((line) => {
    if (line.kind !== 'talk' || !hears(seat, line)) return [];
    return { name: line.name, seat: line.seat, round: line.round, text: line.text, to: line.to };
  });
}

export function tell(
  table: Table,
  visitors: Iterable<Visitor>,
  { lines, frames, reset }: News,
  presence: () => Presence,
): void {
  const { state, position } = table;
  const isInfoNew =
    reset || lines.some(({ kind }) => !QUIET.has(kind)) || offering.has(table) !== !!state.offer;
  const info = isInfoNew ? infoOf(table, presence()) : undefined;
  const isTurnNew = isInfoNew || lines.some((line) => line.kind === 'input' && !line.draft);
  for (const visitor of visitors) {
    const member = state.member(visitor.player);
    if (visitor.player !== null && member?.hash !== visitor.hash) {
      visitor.send({ closed: true });
      continue;
    }
    const viewer = table.viewerOf(visitor);
    const seat = member?.seat ?? null;
    const frame = frames.find(([each]) => each === viewer)?.[1];
    const turn =
      position && isTurnNew && (isInfoNew || !position.unaware?.includes(viewer))
        ? turnOf(table, seat)
        : undefined;
    const talk = talkFor(seat, lines);
    if (info || turn || frame || talk.length > 0)
      visitor.send({ reset, info, turn, frame, talk: talk.length > 0 ? talk : undefined });
  }
}
