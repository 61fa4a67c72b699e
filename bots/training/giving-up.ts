/** A duel in which one seat has long been sure to win teaches little, so self-play mostly gives it up. */
const ROUNDS = 6;
/** The share of games that may be given up. The rest teach how to finish. */
export const GIVE_UP_SHARE = 0.8;

/** Whether the last few values all favour one seat by more than `sure`. */
export function isHopeless<M>(moments: readonly M[], valueOf: (moment: M) => number, sure: number): boolean {
  if (moments.length < ROUNDS) return false;
  const sign = Math.sign(valueOf(moments[moments.length - 1]));
  return moments.slice(-ROUNDS).every((moment) => sign * valueOf(moment) > sure);
}
