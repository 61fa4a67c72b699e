/** One game in progress, with the checks that are cheap enough for every move. */
import { whoActsIn, type Action, type Seat, type State } from '../../runtime/index.js';
import { difference } from '../checks/difference.js';
import { Fault } from '../checks/fault.js';
import { Resignations } from '../checks/resignations.js';
import type { Engine } from './engine.js';
import type { Setup } from './setups.js';

export interface Play {
  readonly seat: Seat;
  readonly action: Action;
}

/** The inputs of one `resolve`. */
export type Round = readonly Play[];

export function inputsOf(round: Round): Record<Seat, Action> {
  const inputs: Record<Seat, Action> = {};
  for (const { seat, action } of round) inputs[seat] = action;
  return inputs;
}

/** A state, with what each seat may do in it. */
export interface Spot {
  readonly state: State;
  readonly isOver: boolean;
  /** By seat. */
  readonly legalLists: readonly (readonly Action[])[];
  readonly waiting: readonly Seat[];
}

/** Longer lists are searched for twins only in an audit. */
const MOST_CHEAP_ACTIONS = 64;

const isOrdinary = (action: Action): boolean => !action.free;

export function ordinaryIn(legalList: readonly Action[]): readonly Action[] {
  return legalList.every(isOrdinary) ? legalList : legalList.filter(isOrdinary);
}

export class Match {
  readonly seats: readonly Seat[];
  /** The state most recently reached, to picture a fault that shows in it. */
  latest: State | undefined;
  private readonly resignations: Resignations;

  constructor(
    readonly engine: Engine,
    readonly setup: Setup,
    /** The same game on the plain evaluator. */
    readonly oracle?: Engine,
  ) {
    this.resignations = new Resignations(engine);
    this.seats = [...setup.names.keys()];
  }

  create(engine = this.engine): State {
    const { names, seed, options } = this.setup;
    return engine.game.create([...names], seed, engine.meta.revision, { ...options });
  }

  start(): State {
    this.latest = undefined;
    const state = (this.latest = this.create());
    if (this.oracle) agree('create', difference('state', state, this.create(this.oracle)));
    return this.upheld(state);
  }

  /** Plays a round of listed actions. */
  step({ state }: Spot, round: Round): State {
    this.latest = state;
    const next = this.resolve(state, round);
    if (this.oracle) {
      agree('resolve', difference('state', next, this.oracle.game.resolve(state, inputsOf(round))), round[0]);
    }
    this.latest = next;
    this.resignations.check(state, round[0], next);
    return this.upheld(next, round[0]);
  }

  spotAt(state: State): Spot {
    const { game } = this.engine;
    this.latest = state;
    const isOver = Boolean(game.outcome(state));
    const legalLists = this.seats.map((seat) => (isOver ? [] : this.legalActionsOf(state, seat)));
    const waiting = isOver ? [] : this.waitingAt(state, legalLists);
    if (!isOver) checkNotStuck(legalLists, waiting, state);
    for (const seat of this.seats) {
      if (legalLists[seat].length <= MOST_CHEAP_ACTIONS) this.checkTexts(seat, legalLists[seat]);
    }
    return { state, isOver, legalLists, waiting };
  }

  waitingAt(state: State, legalLists?: Spot['legalLists']): Seat[] {
    const { needsInput } = this.engine.game;
    return this.seats.filter((seat) =>
      needsInput
        ? needsInput(state, seat)
        : (legalLists?.[seat] ?? this.legalActionsOf(state, seat)).some(isOrdinary),
    );
  }

  legalActionsOf(state: State, seat: Seat): Action[] {
    const legalList = this.engine.game.actions(state, { playerId: seat });
    if (!Array.isArray(legalList) || legalList.some((action) => typeof action?.name !== 'string')) {
      throw new Fault('crash', 'actions did not give a list of { name, args }.', { call: 'actions', seat });
    }
    if (this.oracle) {
      agree(
        'actions',
        difference('actions', legalList, this.oracle.game.actions(state, { playerId: seat })),
        {
          seat,
        },
      );
    }
    return legalList;
  }

  /** Whether one input makes a round, however many seats are waited for. */
  takesAnyOne(state: State): boolean {
    const descriptor = this.engine.internals?.descriptor;
    return descriptor !== undefined && whoActsIn(descriptor, state) === 'any';
  }

  checkTexts(seat: Seat, legalList: readonly Action[]): void {
    if (legalList.length < 2) return;
    const texts = new Set<string>();
    for (const action of legalList) {
      const text = this.engine.textOf(action);
      if (texts.size === texts.add(text).size) {
        throw new Fault('duplicate-action', `Two actions have the same text, "${text}".`, {
          call: 'actions',
          seat,
          action,
        });
      }
    }
  }

  private resolve(state: State, round: Round): State {
    try {
      return this.engine.game.resolve(state, inputsOf(round));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const texts = round.map(({ action }) => `"${this.engine.textOf(action)}"`).join(' with ');
      const culprit = { ...round[0], ...error.culprit };
      if (error.kind !== 'crash') throw new Fault(error.kind, error.message, culprit);
      throw new Fault('listed-action-fails', `${texts} is listed, and fails. ${error.message}`, culprit);
    }
  }

  private upheld(state: State, cause?: Play): State {
    const [broken] = this.engine.game.invariants?.(state) ?? [];
    if (broken === undefined) return state;
    const rule = this.engine.internals?.descriptor.invariants.find((site) => site === broken);
    const culprit = { ...cause, call: 'invariants', rule };
    throw new Fault('invariant', `An invariant is broken: ${String(broken)}.`, culprit);
  }
}

function checkNotStuck(legalLists: Spot['legalLists'], waiting: readonly Seat[], { turn }: State): void {
  const idle = waiting.find((seat) => !legalLists[seat].some(isOrdinary));
  if (waiting.length > 0 && idle === undefined) return;
  const canAct = legalLists.some((legalList) => legalList.some(isOrdinary));
  const seat = idle ?? (typeof turn === 'number' ? turn : undefined);
  if (!canAct) {
    const message = 'The game is stuck: it is not over, and no seat has an action that is not free.';
    throw new Fault('stuck', message, { call: 'actions', rule: 'end', seat });
  }
  const reason =
    idle === undefined ? 'no seat is waited for' : `seat ${idle} is waited for and has no action`;
  throw new Fault('stuck', `The game is stuck: ${reason}.`, { call: 'needsInput', seat });
}

export function agree(call: string, differs: string | undefined, play: Partial<Play> = {}): void {
  if (differs === undefined) return;
  const message = `The optimised engine and the plain evaluator disagree: ${differs}. This is a fault in Rulewright.`;
  throw new Fault('disagreement', message, { call, ...play });
}
