/** Chooses each round's inputs. */
import type { Action, Seat, State } from '../../runtime/index.js';
import { difference, jsonOf } from '../checks/difference.js';
import { ordinaryIn, type Match, type Round, type Spot } from './match.js';
import type { BotMode } from './settings.js';
import { Draws } from './setups.js';

/**
 * In `mixed` play the bot takes one move in this many. Weighing an action costs about as much as playing it, so a
 * compiled game's bot weighs only a few, and is asked less often where the list is long or secrets must be guessed.
 */
const MIXED = { oneIn: 4, actions: 4, longList: 64, oneInIfCostly: 32 } as const;

export interface BotFailures {
  readonly count: number;
  /** The earliest one. */
  readonly first?: { readonly game: number; readonly reason: string };
}

/** A round of random ordinary actions. */
export function randomRound(match: Match, spot: Spot, draws: Draws, choose = randomAction): Round {
  const seats = match.takesAnyOne(spot.state) ? [draws.pick(spot.waiting)] : spot.waiting;
  return seats.map((seat) => ({ seat, action: choose(spot, seat, draws) }));
}

function randomAction({ legalLists }: Spot, seat: Seat, draws: Draws): Action {
  return draws.pick(ordinaryIn(legalLists[seat]));
}

export function isSameAction(first: Action, second: Action): boolean {
  return first.name === second.name && difference('', first.args ?? {}, second.args ?? {}) === undefined;
}

export class Players {
  botFailures: BotFailures = { count: 0 };
  private readonly draws: Draws;

  constructor(
    private readonly match: Match,
    private readonly mode: BotMode,
  ) {
    this.draws = new Draws(match.setup, 'moves');
  }

  round(spot: Spot): Round {
    return randomRound(this.match, spot, this.draws, (_, seat) => {
      const { isCompiled, meta } = this.match.engine;
      const isCostly = spot.legalLists[seat].length > MIXED.longList || (isCompiled && meta.hasSecrets);
      const oneIn = isCostly ? MIXED.oneInIfCostly : MIXED.oneIn;
      const asksBot = this.mode === 'module' || (this.mode === 'mixed' && this.draws.below(oneIn) === 0);
      return (asksBot ? this.botAction(spot, seat) : undefined) ?? randomAction(spot, seat, this.draws);
    });
  }

  private botAction({ state, legalLists }: Spot, seat: Seat): Action | undefined {
    const { module, isCompiled } = this.match.engine;
    if (!module.bot) return undefined;
    const legalList = legalLists[seat];
    const isSampled = isCompiled && this.mode === 'mixed';
    const actions = isSampled ? this.draws.sample(ordinaryIn(legalList), MIXED.actions) : legalList;
    const known = this.knownTo(state, seat);
    try {
      // A bot written by hand gets copies, so that what it changes is no part of the game.
      const request = { playerId: seat, actions: isCompiled ? actions : structuredClone(actions) };
      const given = Object.isFrozen(known) ? known : structuredClone(known);
      const choice = module.bot(given, { ...request, random: this.draws.fraction });
      const listed = legalList.includes(choice)
        ? choice
        : choice && legalList.find((action) => isSameAction(action, choice));
      return listed || this.fail(`it returned ${jsonOf(choice)}, which is not listed`);
    } catch (error) {
      return this.fail(`it threw: ${error instanceof Error ? error.message : String(error)}`);
    }
  }

  private knownTo(state: State, seat: Seat): State {
    const { game, meta, isCompiled } = this.match.engine;
    if (isCompiled && !meta.hasSecrets && !meta.hasChance) return state;
    return game.determinize?.(state, seat, this.draws.below(2 ** 31)) ?? state;
  }

  private fail(reason: string): undefined {
    const { count, first = { game: this.match.setup.number, reason } } = this.botFailures;
    this.botFailures = { count: count + 1, first };
    return undefined;
  }
}
