/** Plays by a model. */
import {
  generatorFromSeed,
  internalsOf,
  type Action,
  type Game,
  type Search,
  type Seat,
  type Seed,
  type State,
} from '../runtime/index.js';
import { ArmiesJudge } from './armies/judge.js';
import type { Level } from './contract.js';
import type { Model } from './model/model.js';
import { placingRule } from './policy/placing.js';
import { Policy } from './policy/policy.js';
import { Rave } from './policy/rave.js';
import { Strategy } from './regret/strategy.js';
import { Budget } from './search/budget.js';
import { chooseOnGuesses } from './search/guesses.js';
import { JudgedSearch } from './search/judged-search.js';
import type { Plan } from './settings.js';
import { searchUntrained } from './untrained.js';
import { LearntJudge } from './value/judge.js';
import { Payoffs } from './value/payoffs.js';

/** By level: about how long a choice took on the machine that trained the model. */
const MILLISECONDS = [0.6, 10, 175];
/** By level: the share of a mixed strategy's choices that are made at random. */
const SLIPS = [0.15, 0.03, 0];

/** The cell that the last round put a piece on, or 0. */
function lastPlacement({ descriptor }: Search, game: Game, state: State, seat: Seat): number {
  const put = game.events(state, seat).findLast(({ type }) => type === 'put');
  return descriptor.names.cell.indexOf(put?.at as string) + 1;
}

export class Player {
  /** The steps that the last choice took. */
  spent = 0;
  private judged: JudgedSearch | undefined;
  private rave: Rave | undefined;
  private strategy: Strategy | undefined;

  constructor(
    private readonly game: Game,
    /** Training replaces its `info`, but never its weights. */
    public model: Model,
  ) {}

  /** Whether it has learnt this table. */
  fits(state: State): boolean {
    const { seats, method, survey } = this.model.info;
    const { descriptor } = internalsOf(this.game);
    return (
      state.names.length === seats &&
      (method !== 'policy' || placingRule(descriptor, survey.placing!.action) >= 0)
    );
  }

  /** `plan` is that of the untrained bot at the same level. */
  choose(state: State, seat: Seat, seed: Seed, plan: Plan, level: Level, trust: number): Action {
    const { game } = this;
    const { method, pace } = this.model.info;
    // A mixed strategy has no values to report.
    const isOfUse = trust > 0 && this.fits(state) && !(method === 'regret' && plan.allowance.onValue);
    if (!isOfUse) return searchUntrained(game, plan, state, seat, seed);
    if (trust < 1 && method === 'value' && plan.method === 'mcts')
      return searchUntrained(game, plan, state, seat, seed, (search) => ({
        judge: this.searchOn(search, 1).judge,
        share: trust,
      }));
    const { onValue } = plan.allowance;
    const scale = internalsOf(game).descriptor.playsForScore ? this.model.info.survey.scales.score : 1;
    const budget = new Budget({
      ...plan.allowance,
      onValue: onValue && ((move, value, visits) => onValue(move, scale * value, visits)),
      steps: Math.ceil(pace * MILLISECONDS[level - 1] * plan.effort),
    });
    const generator = generatorFromSeed(`bot ${seed}`);
    const action = chooseOnGuesses(game, state, seat, seed, (search, guesses) => {
      const { weights, info } = this.model;
      if (method === 'value')
        return this.searchOn(search, trust).choose(seat + 1, level, budget, generator, guesses);
      if (method === 'regret')
        return (this.strategy ??= new Strategy(search, weights)).choose(
          seat + 1,
          budget.rootMoves(search, seat + 1),
          generator,
          SLIPS[level - 1],
        );
      this.rave ??= new Rave(search, new Policy(search, this.model), new Payoffs(search, info.survey.scales));
      return this.rave.choose(budget, generator, lastPlacement(search, game, state, seat));
    });
    this.spent = budget.spent;
    return action ?? searchUntrained(game, plan, state, seat, seed);
  }

  /** By seat, what the model expects of a state, secrets and all. Nothing unless it has learnt values for this table. */
  prospects(state: State): number[] | undefined {
    if (this.model.info.method !== 'value' || !this.fits(state)) return undefined;
    return internalsOf(this.game).withSearch(state, (search) => {
      const { judge } = this.searchOn(search, 1);
      return state.names.map((_, seat) =>
        search.isOver() ? judge.payoffs.final(seat + 1) : judge.value(seat + 1),
      );
    });
  }

  private searchOn(search: Search, trust: number): JudgedSearch {
    const { model } = this;
    this.judged ??= new JudgedSearch(
      search,
      model.info.survey.armies ? new ArmiesJudge(search, model) : new LearntJudge(search, model, false),
    );
    Object.assign(this.judged.judge, { trust }).refresh();
    return this.judged;
  }
}
