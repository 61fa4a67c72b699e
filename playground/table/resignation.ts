import type { Seat, View } from '../../runtime/index.js';
import { playerName } from '../../ui/index.js';

/** Where the rules have no way to resign, the seat's team loses and all the others win, as in the hall. */
export function afterResignation(view: View, seat: Seat): View {
  const seats = [...view.names.keys()];
  const losers = view.teams?.find((team) => team.includes(seat)) ?? [seat];
  const winners = seats.filter((other) => !losers.includes(other));
  return {
    ...view,
    waiting: [],
    outcome: {
      winners,
      ...(winners.length === 0 && { everyoneLost: true }),
      scores: seats.map((other) => (winners.includes(other) ? 1 : -1)),
      ranking: [winners, losers].filter((place) => place.length > 0),
      reason: `${playerName(view.names[seat], view.names[seat])} resigns.`,
      ending: 'resignation',
    },
  };
}
