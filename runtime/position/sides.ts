/** Who plays with whom, and what that makes of an ending with no winner. Seats are numbered from 1. */
import { registerSlot } from '../descriptor/index.js';
import type { MutablePosition } from './mutable-position.js';

export function areAllies(
  { s, descriptor: { teams } }: MutablePosition,
  one: number,
  other: number,
): boolean {
  return teams === undefined ? one === other : s[teams + one] === s[teams + other];
}

/** Whether the table is one seat, or one team. */
export function isOneSide(p: MutablePosition): boolean {
  for (let seat = p.s[registerSlot(p.descriptor, 'seat_count')]; seat > 1; seat--) {
    if (!areAllies(p, 1, seat)) return false;
  }
  return true;
}

/** Whether a game that ended with no winner is a loss for all. Rivals who only happen to meet a losing condition at once have drawn. */
export function hasEveryoneLost(p: MutablePosition): boolean {
  const ending = p.descriptor.endings[p.s[registerSlot(p.descriptor, 'ending')] - 1];
  return ending?.loses === true && (ending.namesAll === true || isOneSide(p));
}

/** The seats that have forfeited a game that may go on without them, as a bit mask. */
export function forfeitedSeats({ s, descriptor }: MutablePosition): number {
  const { forfeits } = descriptor;
  let mask = 0;
  for (let seat = forfeits ? s[registerSlot(descriptor, 'seat_count')] : 0; seat > 0; seat--) {
    if (s[forfeits!.slot + seat] !== 0) mask |= 1 << (seat - 1);
  }
  return mask;
}
