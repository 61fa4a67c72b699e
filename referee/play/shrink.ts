/** Looks for a shorter way to the same fault. The work is counted, never timed, so that reports are repeatable. */
import { jsonOf } from '../checks/difference.js';
import { faultIn } from '../checks/fault.js';
import { ordinaryIn, type Match, type Round, type Spot } from './match.js';
import type { Trail } from './play-game.js';
import { randomRound } from './players.js';
import { Draws } from './setups.js';

/** In rounds played. */
const BUDGET = { search: 3000, cuts: 20_000 } as const;
const COST_OF_CHECK = 10;
const MOST_JOINT_ROUNDS = 64;

export function shrink(match: Match, found: Trail, isStopped: () => boolean): Trail {
  if (found.fault.kind === 'too-long' || found.rounds.length === 0) return found;
  const shrinker = new Shrinker(match, found, isStopped);
  if (!shrinker.search()) shrinker.cut();
  return shrinker.best;
}

class Shrinker {
  private budget = 0;
  private readonly draws: Draws;

  constructor(
    private readonly match: Match,
    public best: Trail,
    private readonly isStopped: () => boolean,
  ) {
    this.draws = new Draws(match.setup, 'shrinking');
  }

  /** Breadth first from the start, which finds the shortest way if it is near. */
  search(): boolean {
    this.budget = BUDGET.search;
    const found = this.best;
    const seen = new Set<string | undefined>();
    const start = this.reach(undefined, []);
    const queue = start ? [{ spot: start, rounds: [] as readonly Round[] }] : [];
    for (const { spot, rounds } of queue) {
      if (rounds.length + 1 >= found.rounds.length) break;
      for (const round of this.roundsAt(spot)) {
        if (this.best !== found || this.isSpent()) return this.best !== found;
        const next = this.reach(spot, [...rounds, round]);
        const key = next && jsonOf({ ...next.state, round: 0, events: 0, history: 0 });
        if (next && seen.size < seen.add(key).size) queue.push({ spot: next, rounds: [...rounds, round] });
      }
    }
    return this.best !== found;
  }

  /** Leaves out runs of rounds, long ones first, for as long as that helps. */
  cut(): void {
    this.budget = BUDGET.cuts;
    for (let before; before !== this.best;) {
      before = this.best;
      for (let size = 2 ** Math.floor(Math.log2(this.best.rounds.length || 1)); size >= 1; size /= 2) {
        for (let start = 0; start + size <= this.best.rounds.length && !this.isSpent();) {
          const { rounds } = this.best;
          this.replay(rounds.toSpliced(start, size));
          if (this.best.rounds === rounds) start += size > 2 ? size : 1;
        }
      }
    }
  }

  private isSpent(): boolean {
    return this.budget <= 0 || this.isStopped();
  }

  /** Plays what is still legal of some rounds. */
  private replay(wanted: readonly Round[]): void {
    const rounds: Round[] = [];
    let spot = this.reach(undefined, rounds, wanted.length === 0);
    for (const [index, old] of wanted.entries()) {
      if (!spot || spot.isOver) return;
      const round = this.adapted(spot, old);
      if (!round) continue;
      rounds.push(round);
      spot = this.reach(spot, rounds, index === wanted.length - 1);
    }
  }

  /** The same actions, for whoever is now to act. */
  private adapted({ legalLists, waiting, state }: Spot, old: Round): Round | undefined {
    const { engine } = this.match;
    const isAlone = old[0].action.free || this.match.takesAnyOne(state);
    const round = (isAlone ? [old[0].seat] : waiting).map((seat) => {
      const text = engine.textOf((old.find((play) => play.seat === seat) ?? old[0]).action);
      return { seat, action: legalLists[seat].find((action) => engine.textOf(action) === text) };
    });
    return round.every(({ action }) => action) ? (round as Round) : undefined;
  }

  private roundsAt({ legalLists, waiting, state }: Spot): Round[] {
    const alone = (isFree: boolean): Round[] =>
      legalLists.flatMap((legalList, seat) =>
        legalList.filter(({ free }) => Boolean(free) === isFree).map((action) => [{ seat, action }]),
      );
    if (waiting.length <= 1 || this.match.takesAnyOne(state)) return [...alone(false), ...alone(true)];
    const joint = waiting.reduce<Round[]>(
      (rounds, seat) =>
        rounds
          .flatMap((round) => ordinaryIn(legalLists[seat]).map((action) => [...round, { seat, action }]))
          .slice(0, MOST_JOINT_ROUNDS),
      [[]],
    );
    return [...joint, ...alone(true)];
  }

  /** Plays the last of `rounds` from `from`. A like fault becomes the best, and any fault ends the line. */
  private reach(from: Spot | undefined, rounds: readonly Round[], isChecked = true): Spot | undefined {
    const { match, draws, best } = this;
    let spot: Spot | undefined;
    const fault = faultIn(() => {
      this.budget--;
      spot = match.spotAt(from ? match.step(from, rounds[rounds.length - 1]) : match.start());
      if (!best.check || !isChecked) return;
      this.budget -= COST_OF_CHECK;
      const round = spot.isOver ? [] : randomRound(match, spot, draws);
      best.check({ match, spot, round, earlier: rounds.flat(), draws });
    });
    if (!fault) return spot;
    if (fault.key === best.fault.key && rounds.length < best.rounds.length) {
      this.best = { fault, rounds: [...rounds], state: match.latest, check: best.check };
    }
    return undefined;
  }
}
