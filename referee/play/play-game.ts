/** Plays one game to its end or its first fault. */
import type { State } from '../../runtime/index.js';
import { checkListed, checkShadowed, checkUnlisted } from '../checks/actions.js';
import { checkDeadPosition } from '../checks/dead-positions.js';
import { checkJson, checkMakeUnmake, checkPositionString, checkRepeatable } from '../checks/determinism.js';
import { Fault, faultIn } from '../checks/fault.js';
import type { Check } from '../checks/inspection.js';
import { checkLeaks, checkViews } from '../checks/leaks.js';
import { isResignation } from '../checks/resignations.js';
import type { Recorder } from '../coverage/recorder.js';
import type { Match, Play, Round, Spot } from './match.js';
import { Players } from './players.js';
import type { Settings } from './settings.js';
import { Draws } from './setups.js';
import { checkUnseen } from '../checks/unseen.js';

/** The costly checks, in the order in which a fault is best explained. */
const AUDIT: readonly Check[] = [
  checkRepeatable,
  checkJson,
  checkListed,
  checkUnlisted,
  checkShadowed,
  checkViews,
  checkLeaks,
  checkUnseen,
  checkPositionString,
  checkMakeUnmake,
  checkDeadPosition,
];

const DEPTH = { effort: 400, overhead: 16, least: 2, writtenFactor: 2, steadyFrom: 100 } as const;
const LEAK_FACTOR = 3;
const TRIED_ACTIONS = { compiled: 8, written: 32 } as const;
const FREE_ACTION_ONE_IN = 4;
const RESIGNATIONS_ONE_IN = 2;
const REMEMBERED_PLAYS = 64;

/**
 * Move m of a game is audited with a chance of depth / m. The depth falls with the size of the game and with its
 * number, since the first games find what is wrong everywhere. It falls fastest for a compiled game, where a rare fault
 * nearly always shows in plain play.
 */
function auditDepth({ engine, setup }: Match): number {
  const names = engine.internals?.descriptor.names;
  const size = names ? names.cell.length + names.card.length : 0;
  const first = Math.max(DEPTH.least, DEPTH.effort / (size + DEPTH.overhead));
  const number = Math.min(setup.number, DEPTH.steadyFrom);
  return engine.isCompiled ? first / number : (DEPTH.writtenFactor * first) / Math.sqrt(number);
}

/** A fault, and the way to it. */
export interface Trail {
  readonly fault: Fault;
  readonly rounds: readonly Round[];
  /** The state that shows it: the one after the last round, unless that round failed. */
  readonly state: State | undefined;
  /** The costly check that found it, if playing the rounds is not enough. */
  readonly check?: Check;
}

export class Playthrough {
  readonly rounds: Round[] = [];
  readonly players: Players;
  /** How it stopped, if not by a fault. */
  ended: 'over' | 'endless' | 'stopped' = 'stopped';
  private readonly earlier: Play[] = [];
  private readonly draws: Draws;
  private readonly phases = new Set<unknown>();
  private readonly depth: number;
  private check: Check | undefined;

  constructor(
    readonly match: Match,
    private readonly settings: Settings,
    private readonly recorder: Recorder,
  ) {
    this.depth = settings.deep ? Infinity : auditDepth(match);
    this.players = new Players(match, settings.botMode);
    this.draws = new Draws(match.setup, 'checks');
  }

  run(isStopped: () => boolean): Trail | undefined {
    const fault = faultIn(() => this.playOn(isStopped));
    return fault && { fault, rounds: this.rounds, state: this.match.latest, check: this.check };
  }

  private playOn(isStopped: () => boolean): void {
    const { match, recorder, rounds } = this;
    const asides = new Draws(match.setup, 'free actions');
    let spot = match.spotAt(recorder.during([], () => match.start()));
    while (!isStopped()) {
      const round = spot.isOver ? [] : this.players.round(spot);
      if (rounds.length >= this.settings.maxMoves && !spot.isOver) return this.giveUp();
      const next = spot.isOver ? undefined : this.play(spot, round);
      // The round comes first, so that a fault in it is not put down to a check that plays it too.
      if (next) rounds.pop();
      this.audit(spot, round);
      if (!next) {
        this.checkFinished(spot.state);
        return void (this.ended = 'over');
      }
      const aside = this.freeRound(spot, asides);
      const taken = aside?.round ?? round;
      rounds.push(taken);
      this.remember(spot, taken[0]);
      spot = match.spotAt(aside?.state ?? next);
    }
  }

  /** Keeps the action that was played, or one that was passed over, to try it later where it is not listed. */
  private remember(spot: Spot, { seat, action }: Play): void {
    const { earlier, draws } = this;
    const at = earlier.length < REMEMBERED_PLAYS ? earlier.length : draws.below(REMEMBERED_PLAYS);
    earlier[at] = { seat, action: draws.below(2) === 0 ? action : draws.pick(spot.legalLists[seat]) };
  }

  private play(spot: Spot, round: Round): State {
    this.rounds.push(round);
    return this.recorder.during(round, () => this.match.step(spot, round));
  }

  /** Now and then tries a free action, and takes it unless it would end the game. */
  private freeRound(spot: Spot, draws: Draws): { round: Round; state: State } | undefined {
    const seat = draws.pick(this.match.seats);
    if (draws.below(FREE_ACTION_ONE_IN) > 0) return undefined;
    const free = spot.legalLists[seat].filter((action) => action.free);
    if (free.length === 0) return undefined;
    const round = [{ seat, action: draws.pick(free) }];
    const state = this.play(spot, round);
    this.checkFinished(state);
    this.rounds.pop();
    // Some games keep a full table, since what goes wrong after a resignation only ends the game.
    if (isResignation(round[0]) && this.match.setup.number % RESIGNATIONS_ONE_IN !== 0) return undefined;
    const isTaken = draws.below(FREE_ACTION_ONE_IN) === 0 && !this.match.engine.game.outcome(state);
    return isTaken ? { round, state } : undefined;
  }

  /** Every finished game that is met must survive its string, also one that a free action would end. */
  private checkFinished(state: State): void {
    const { match, earlier, draws } = this;
    if (!match.engine.game.outcome(state)) return;
    this.check = checkPositionString;
    this.check({ match, spot: match.spotAt(state), round: [], earlier, draws });
    this.check = undefined;
  }

  private audit(spot: Spot, round: Round): void {
    const { match, draws, earlier, depth } = this;
    const isNewPhase = this.phases.size < this.phases.add(spot.state.phase).size;
    const chance = draws.fraction() * (this.rounds.length + 1);
    const isDue = chance < depth || ((isNewPhase || spot.isOver) && depth >= 1);
    const isLeakDue = match.engine.meta.hasSecrets && chance < depth * LEAK_FACTOR;
    if (!isDue && !isLeakDue) return;
    match.latest = spot.state;
    for (this.check of isDue ? AUDIT : [checkLeaks, checkUnseen])
      this.check({ match, spot, round, earlier, draws });
    this.check = undefined;
    if (isDue) this.tryListed(spot, round);
  }

  /** Plays some of the actions that were not chosen, each for one round. */
  private tryListed(spot: Spot, round: Round): void {
    const { match } = this;
    const count = match.engine.isCompiled ? TRIED_ACTIONS.compiled : TRIED_ACTIONS.written;
    for (const seat of match.seats) {
      const isAlone = match.takesAnyOne(spot.state);
      const others = isAlone ? [] : round.filter((play) => play.seat !== seat);
      for (const action of this.draws.sample(spot.legalLists[seat], count)) {
        const tried = [{ seat, action }, ...(action.free ? [] : others)];
        this.rounds.push(tried);
        match.step(spot, tried);
        this.rounds.pop();
      }
    }
  }

  private giveUp(): void {
    const { engine } = this.match;
    if (engine.meta.endless) return void (this.ended = 'endless');
    const latest = this.rounds.slice(-4).flatMap((round) => round.map(({ action }) => engine.textOf(action)));
    const message =
      `The game is too long: it passed ${this.settings.maxMoves} moves, and the last were ${latest.join('; ')}. ` +
      'Add an ending, or "endless: true" if only random play goes on for ever.';
    throw new Fault('too-long', message, { call: 'outcome', rule: 'end' });
  }
}
