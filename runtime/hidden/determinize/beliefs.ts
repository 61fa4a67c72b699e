import { BELIEFS, NO_BELIEF } from '../../rules.js';
import { SPECTATOR, type Viewer } from '../../contract.js';
import type { StateCache } from '../../state/state-cache.js';

/** What the spec says that a viewer can work out, or undefined. The spectator gets what all seats agree on. */
export function belief(
  cache: StateCache,
  viewer: Viewer,
  topic: keyof typeof BELIEFS,
  first: number,
  second: number,
): number | undefined {
  const { p, model } = cache;
  if (viewer === SPECTATOR) {
    const answers = model.seats(p).map((seat) => belief(cache, seat, topic, first, second));
    if (answers.every((answer) => answer === answers[0])) return answers[0];
    return topic === 'census' ? Math.max(...answers.map((answer) => answer ?? 0)) : undefined;
  }
  p.refresh();
  const answer = model.rules.belief(viewer + 1, BELIEFS[topic], first, second);
  return answer === NO_BELIEF ? undefined : answer;
}
