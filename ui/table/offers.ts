/** A seat's actions with their gestures. This runs where the state is, and its result tells the seat no secret. */
import type { Action, Game, Seat, State, View } from '../../runtime/index.js';
import type { Presentation } from '../scene/presentation.js';
import { gestureOf, type Continuation, type Gesture, type Preview } from './gestures.js';
import { argumentsOf, isSame, keyOf, planOf, type Token } from './tokens.js';

/** An action, with what the table needs to offer it well. It is plain JSON. */
export interface Offer extends Action {
  readonly gesture?: Gesture;
  /** Why the spec thinks it a mistake. The player is asked to confirm it. */
  readonly warning?: string;
}

/** Each costs a round of play. */
const MOST_PREVIEWS = 400;

interface Step extends Preview {
  readonly state: State;
}

/** Plays in a world that the seat cannot tell from the real one. */
class Rehearsal {
  private previews = 0;

  constructor(
    private readonly game: Game,
    private readonly presentation: Presentation,
    private readonly seat: Seat,
  ) {}

  play(state: State, before: View, action: Action): Step | undefined {
    const { game, seat } = this;
    if (++this.previews > MOST_PREVIEWS) return undefined;
    try {
      const next = game.resolve(state, { [seat]: action });
      return { state: next, before, after: game.view(next, seat), events: game.events(next, seat) };
    } catch {
      // A rule that fails here is reported if the action is played, and the action is offered all the same.
      return undefined;
    }
  }

  /** The seat's next actions, if it goes on at once and chance has had no say. */
  private next({ state, after, events }: Step): Action[] {
    const goesOn = String(after.waiting) === String(this.seat) && !events.some(({ type }) => type === 'roll');
    return goesOn ? this.game.actions(state, { playerId: this.seat }).filter(({ free }) => !free) : [];
  }

  /** The ways for a counter to go on from `at`, each with the table that it leaves. */
  continuations(step: Step, at: Token): (Continuation & { readonly result: string })[] {
    const startsHere = (action: Action): boolean => {
      const cell = argumentsOf(this.presentation, action).find(
        ({ type, tokens }) => type === 'cell' && tokens,
      );
      return !cell || cell.tokens?.[0].value === at.value;
    };
    if (at.sort !== 'cell') return [];
    return this.next(step).flatMap((action) => {
      const later = startsHere(action) ? this.play(step.state, step.after, action) : undefined;
      const { from, to } = later ? gestureOf(this.presentation, action, later) : {};
      if (!later || !from || !to || !isSame(from, at) || this.game.warning(step.state, this.seat, action))
        return [];
      const result = JSON.stringify([later.after.board, later.after.variables]);
      return [{ actions: [], via: [], to, result }, ...this.continuations(later, to)].map((rest) => ({
        ...rest,
        actions: [action, ...rest.actions],
        via: [String(at.value), ...rest.via],
      }));
    });
  }

  /** How often running a choice among these cards is made, with nothing else happening between. */
  times(step: Step, among: readonly Action[]): number {
    const next = this.next(step);
    const isSameChoice =
      step.events.every(({ type }) => type === 'action' || type === 'card') &&
      next.length >= Math.max(1, among.length - 1) &&
      next.every(({ name, args }) =>
        among.some((it) => it.name === name && JSON.stringify(it.args) === JSON.stringify(args)),
      );
    const later = isSameChoice ? this.play(step.state, step.after, next[0]) : undefined;
    return later ? 1 + this.times(later, next) : 1;
  }
}

function hasCounters({ variables }: Presentation): boolean {
  return variables.some(
    ({ style, axes }) => (style === 'stack' || style === 'counter') && axes.includes('seat'),
  );
}

/** Whether playing an action could show more than its arguments say. */
function needsPreview(presentation: Presentation, action: Action): boolean {
  const args = argumentsOf(presentation, action);
  const cells = args.filter(({ type, tokens }) => type === 'cell' && tokens).length;
  if (action.free || args.some(({ isPlacement, facingOf }) => isPlacement || facingOf)) return false;
  if (cells > 1)
    return hasCounters(presentation) || args.some(({ type }) => type !== 'cell' && type !== 'kind');
  return (
    cells === 0 ||
    hasCounters(presentation) ||
    presentation.variables.some(({ art }) => art) ||
    args.some((it) => it.tellsApart)
  );
}

/** Keeps the continuations that reach a place where no single action goes, and of those that end alike the first. */
function withContinuations(
  rehearsal: Rehearsal,
  offers: Offer[],
  steps: readonly (Step | undefined)[],
): Offer[] {
  const endsOf = (from: Token, to: Token): string => `${keyOf(from)} ${keyOf(to)}`;
  const seen = new Set(
    offers.flatMap(({ gesture: { from, to } = {} }) => (from && to ? endsOf(from, to) : [])),
  );
  return offers.map((offer, index) => {
    const [{ from, to } = {}, step] = [offer.gesture, steps[index]];
    if (!from || !to || !step || offer.warning) return offer;
    const continuations = rehearsal.continuations(step, to).flatMap(({ result, ...continuation }) => {
      const ends = endsOf(from, continuation.to);
      if (seen.has(ends) || seen.has(ends + result) || isSame(from, continuation.to)) return [];
      seen.add(ends + result);
      return continuation;
    });
    return continuations.length > 0 ? { ...offer, gesture: { ...offer.gesture, continuations } } : offer;
  });
}

/** `game.actions`, each with its gesture and its warning. */
export function offersOf(game: Game, presentation: Presentation, state: State, seat: Seat): Offer[] {
  const actions = game.actions(state, { playerId: seat });
  const before = game.view(state, seat);
  const rehearsal = new Rehearsal(game, presentation, seat);
  const wanted = actions.map((action) => needsPreview(presentation, action));
  // A round that waits for others cannot be played alone.
  const isPossible =
    String(before.waiting) === String(seat) && wanted.filter(Boolean).length <= MOST_PREVIEWS;
  let world: State | undefined;
  const steps = actions.map((action, index) =>
    isPossible && wanted[index]
      ? rehearsal.play((world ??= game.determinize(state, seat, 'preview')), before, action)
      : undefined,
  );
  const offers = actions.map((action, index): Offer => {
    const step = steps[index];
    const gesture = step ? gestureOf(presentation, action, step) : {};
    const warning = game.warning(state, seat, action);
    return { ...action, ...(Object.keys(gesture).length > 0 && { gesture }), ...(warning && { warning }) };
  });
  const turn = offers.filter(({ free }) => !free);
  const setsAside = (offer: Offer): boolean =>
    offer.name === turn[0].name &&
    !offer.warning &&
    String(planOf(presentation, offer).args.map(({ type }) => type)) === 'card' &&
    presentation.zones.some(
      ({ name, perSeat }) => perSeat && offer.gesture?.to?.value === `${name}[${seat}]`,
    );
  const first = steps[offers.indexOf(turn[0])];
  const times = first && turn.every(setsAside) ? rehearsal.times(first, turn) : 1;
  if (times > 1 && times < turn.length)
    return offers.map((offer) => (offer.free ? offer : { ...offer, gesture: { ...offer.gesture, times } }));
  const isForeseeable = hasCounters(presentation) && !game.meta.hasSecrets;
  return isForeseeable ? withContinuations(rehearsal, offers, steps) : offers;
}
