import { BELIEFS, NO_BELIEF } from '../../blueprint.js';
import { SPECTATOR, type Viewer } from '../../contract.js';
import type { Workbench } from '../workbench.js';

/** What the spec says that a viewer can work out, or undefined. The spectator gets what all seats agree on. */
export function belief(
  bench: Workbench,
  viewer: Viewer,
  topic: keyof typeof BELIEFS,
  first: number,
  second: number,
): number | undefined {
  const { p, model } = bench;
  if (viewer === SPECTATOR) {
    const answers = model.seats(p).map((seat) => belief(bench, seat, topic, first, second));
    if (answers.every((answer) => answer === answers[0])) return answers[0];
    return topic === 'census' ? Math.max(...answers.map((answer) => answer ?? 0)) : undefined;
  }
  p.refresh();
  const answer = model.rules.belief?.(viewer + 1, BELIEFS[topic], first, second);
  return answer === NO_BELIEF ? undefined : answer;
}
