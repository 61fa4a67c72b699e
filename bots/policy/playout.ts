import type { Search } from '../../runtime/index.js';
import type { Policy } from './policy.js';

/** Plays on by a policy, and tells `note` of each choice while the policy still holds its odds. Gives the rounds played. */
export function playOut(
  search: Search,
  policy: Policy,
  first: number,
  note: (seat: number, choice: number) => void,
): number {
  let rounds = 0;
  for (let last = first; rounds < 3 * policy.cells && !search.isOver(); rounds++) {
    const seat = search.turn();
    policy.weigh(last);
    last = policy.play();
    if (last === 0) break;
    note(seat, last);
  }
  search.checkFinalEndings(search.isStuck(), true);
  return rounds;
}
