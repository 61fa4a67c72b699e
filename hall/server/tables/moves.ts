/** The changes that run the rules. */
import { roundFor, SPECTATOR, type Seat } from '../../../runtime/index.js';
import type { Input } from '../rules/tasks.js';
import type { LineOf, LogLine } from '../store/log.js';
import type { Change, Table } from './table.js';
import { timeLeft } from './updates.js';

export const USUAL_BOT = 'level-2';

export async function move(
  table: Table,
  input: Input,
  marks: Pick<LineOf<'input'>, 'id' | 'bot'>,
): Promise<Change> {
  const { state } = table;
  const before = table.position!;
  const now = Date.now();
  const step = await table.run('play', before.saved, [input], table.audience(), state.seatsOf(false));
  const { waiting } = step.position;
  // A free action must not give a seat its time back, and an unseen one must not show on its clock.
  const restartsClocks =
    roundFor(step.position, SPECTATOR) !== roundFor(before, SPECTATOR) ||
    waiting.some((seat) => !before.waiting.includes(seat));
  const lines = step.lines.map((line): LogLine => {
    if (line.kind === 'input')
      return { ...line, ms: Math.max(0, now - state.seats[line.seat].since), ...marks };
    return line.kind === 'turn' && restartsClocks ? { ...line, at: now } : line;
  });
  return { lines, step };
}

/** A seat gives up, by the rules' own action if they have one. Otherwise the game ends, and the other teams win. */
export async function concede(table: Table, seat: Seat, reason: string): Promise<Change> {
  const { action, winners } = await table.run('concession', table.position!.saved, seat);
  return action ? move(table, { seat, action }, {}) : { lines: [{ kind: 'hall.result', winners, reason }] };
}

/** The seat whose clock runs out first, and in how many milliseconds. */
export function nextTimeout(table: Table): { readonly seat: Seat; readonly ms: number } | undefined {
  const { state, position } = table;
  if (!state.open.clock || state.status !== 'playing') return undefined;
  return position!.waiting
    .filter((seat) => !state.seats[seat].member.bot)
    .map((seat) => ({ seat, ms: timeLeft(table, seat, Date.now()) }))
    .sort((a, b) => a.ms - b.ms)
    .at(0);
}

/** What follows from a clock that has run out, or no lines if none has. */
export async function timeout(table: Table): Promise<Change> {
  const { seat, ms } = nextTimeout(table) ?? {};
  if (seat === undefined || ms !== 0) return { lines: [] };
  const { state, position } = table;
  const text = `${state.seats[seat].member.name} ran out of time.`;
  const { lines, step }: Change =
    state.open.clock?.onTimeout === 'bot'
      ? { lines: [{ kind: 'hall.control', seat, bot: USUAL_BOT, at: Date.now() }] }
      : await concede(table, seat, text);
  const notice: LogLine = { kind: 'talk', seat: null, text, name: '', round: roundFor(position!, SPECTATOR) };
  return { lines: [{ kind: 'hall.timeout', seat }, notice, ...lines], step };
}
