/** Nothing that a viewer is shown may depend on what it cannot see. */
import {
  isRecord,
  SPECTATOR,
  type Action,
  type Game,
  type Internals,
  type Seat,
  type State,
  type Viewer,
} from '../../runtime/index.js';
import { guarded } from '../play/engine.js';
import { agree, type Match } from '../play/match.js';
import { straysFor } from './actions.js';
import { difference } from './difference.js';
import { Fault, faultIn, type Culprit } from './fault.js';
import type { Inspection } from './inspection.js';

const nameOf = (viewer: Viewer): string => (viewer === SPECTATOR ? 'the spectator' : `seat ${viewer}`);

function leak(viewer: Viewer, what: string, culprit: Culprit, mend = ''): Fault {
  const message = `A leak: changing what ${nameOf(viewer)} cannot see changes ${what}.${mend}`;
  return new Fault('leak', message, { ...culprit, ...(viewer !== SPECTATOR && { seat: viewer }) });
}

export function checkViews({ match, spot: { state, isOver } }: Inspection): void {
  const { game, isCompiled, meta } = match.engine;
  const shared = game.view(state, SPECTATOR);
  game.events?.(state, SPECTATOR);
  if (isOver) game.facts?.(state);
  // Without secrets, a compiled game shows every viewer the same.
  for (const seat of isCompiled && !meta.hasSecrets ? [] : match.seats) {
    const view = game.view(state, seat);
    game.events?.(state, seat);
    if (match.oracle) agree('view', difference('view', view, match.oracle.game.view(state, seat)), { seat });
    const path = unveiled(view, shared);
    if (path === undefined) continue;
    const message = `A leak: the spectator sees view${path}, which is hidden from seat ${seat}.`;
    throw new Fault('leak', message, { call: 'view', seat });
  }
}

/** The path to something that is marked as hidden in a seat's view, and is plain in the spectator's. */
function unveiled(own: unknown, shared: unknown): string | undefined {
  if (typeof own !== 'object' || own === null || shared === undefined || shared === null) return undefined;
  const isHidden = (value: unknown): boolean => isRecord(value) && value.hidden === true;
  if (isHidden(own)) return isHidden(shared) ? undefined : '';
  for (const [key, part] of Object.entries(own)) {
    const rest = unveiled(part, (shared as Record<string, unknown>)[key]);
    if (rest !== undefined) return `.${key}${rest}`;
  }
  return undefined;
}

export function checkLeaks(inspection: Inspection): void {
  const { match, spot, draws } = inspection;
  const { game, internals, isCompiled, meta } = match.engine;
  if (isCompiled && !meta.hasSecrets) return;
  const viewers: Viewer[] = [...match.seats, SPECTATOR];
  // A compiled game's `determinize` keeps only the worlds that pass these checks, so `redraw` is what tests its rules.
  for (const viewer of isCompiled ? draws.sample(viewers, 1) : viewers) {
    const other = game.determinize?.(spot.state, viewer, draws.below(2 ** 31));
    if (other) compare(inspection, viewer, other);
  }
  if (!internals || !meta.hasSecrets || spot.isOver) return;
  const redraw = redrawOf(internals);
  for (const seat of new Set([...draws.sample(spot.waiting, 2), ...draws.sample(match.seats, 2)])) {
    let other: State | undefined;
    // A redraw that finds no world has nothing to compare.
    faultIn(() => (other = redraw(spot.state, seat, draws.below(2 ** 31))));
    if (other && isCredible(match, spot.state, other, seat)) compare(inspection, seat, other);
  }
}

/** A redraw may differ in its view, and play would not have stopped where nobody can act or the rules fail. */
function isCredible(match: Match, state: State, other: State, seat: Seat): boolean {
  const { view, invariants } = match.engine.game;
  const sight = (at: State): unknown => ({ ...view(at, seat), waiting: [] });
  let fits = false;
  faultIn(() => {
    const isAlike = difference('view', sight(state), sight(other)) === undefined;
    fits = isAlike && !invariants?.(other).length && match.waitingAt(other).length > 0;
  });
  return fits;
}

const redraws = new WeakMap<Internals, Game['determinize']>();

/** Deals the secrets again with regard to the view and the invariants alone, as a game with no actions would. */
function redrawOf(internals: Internals): Game['determinize'] {
  let redraw = redraws.get(internals);
  if (!redraw) {
    const idle = internals.withRules({ listPseudoLegal: () => undefined });
    redraws.set(internals, (redraw = guarded('determinize', idle.determinize)));
  }
  return redraw;
}

/** All that a viewer is shown. */
interface Shown {
  readonly waiting: readonly Seat[];
  readonly view: unknown;
  readonly events: unknown;
  readonly publicView: unknown;
  readonly publicEvents: unknown;
  readonly actions: readonly Action[];
  readonly reasons: readonly unknown[];
  readonly warnings: readonly unknown[];
}

/** Each state is asked everything at once, since a compiled game holds one at a time. */
function shownTo(
  match: Match,
  state: State,
  viewer: Viewer,
  strays: readonly Action[],
  listed: readonly Action[],
): Shown {
  const { game } = match.engine;
  return {
    waiting: match.waitingAt(state),
    view: game.view(state, viewer),
    events: game.events?.(state, viewer),
    publicView: game.view(state, SPECTATOR),
    publicEvents: game.events?.(state, SPECTATOR),
    actions: viewer === SPECTATOR ? [] : match.legalActionsOf(state, viewer),
    reasons: viewer === SPECTATOR ? [] : strays.map((action) => game.validate?.(state, viewer, action)),
    warnings: viewer === SPECTATOR ? [] : listed.map((action) => game.warning?.(state, viewer, action)),
  };
}

/** A few of a seat's actions, if the game has warnings. */
function warnableFor({ match, spot, draws }: Inspection, seat: Seat): readonly Action[] {
  const { game, internals, isCompiled } = match.engine;
  return (isCompiled ? internals?.descriptor.warnings : game.warning)
    ? draws.sample(spot.legalLists[seat], 3)
    : [];
}

function compare(inspection: Inspection, viewer: Viewer, other: State): void {
  const { match, spot } = inspection;
  const strays = viewer === SPECTATOR || spot.isOver ? [] : straysFor(inspection, viewer);
  const listed = viewer === SPECTATOR || spot.isOver ? [] : warnableFor(inspection, viewer);
  const [real, guess] = [spot.state, other].map((state) => shownTo(match, state, viewer, strays, listed));

  const absentFrom = (legalList: readonly Action[]): ((action: Action) => boolean) => {
    const texts = new Set(legalList.map((action) => match.engine.textOf(action)));
    return (action) => !texts.has(match.engine.textOf(action));
  };
  const changed =
    real.actions.find(absentFrom(guess.actions)) ?? guess.actions.find(absentFrom(real.actions));
  if (changed) {
    const what = `its actions: "${match.engine.textOf(changed)}" comes and goes`;
    const mend =
      ' If it names an unseen card, choose that "by: place" or reveal it first. If it depends on an earlier choice, give that "visible: everyone".';
    const hasCards = match.engine.internals?.descriptor.cards !== undefined;
    throw leak(viewer, what, { call: 'actions', action: changed }, hasCards ? mend : '');
  }
  const asked = match.seats.find(
    (seat: Seat) => real.waiting.includes(seat) !== guess.waiting.includes(seat),
  );
  if (asked !== undefined) {
    const [action] = match.legalActionsOf(real.waiting.includes(asked) ? spot.state : other, asked);
    const what = `who is waited for: [${real.waiting.join(', ')}], and then [${guess.waiting.join(', ')}]`;
    throw leak(viewer, what, { call: 'needsInput', action });
  }
  for (const call of ['view', 'events', 'actions'] as const) {
    const differs = difference(call, real[call], guess[call]);
    if (differs) throw leak(viewer, `its ${call}: ${differs}`, { call });
  }
  for (const [index, action] of strays.entries()) {
    const differs = difference('it', real.reasons[index], guess.reasons[index]);
    if (!differs) continue;
    const what = `the reason for refusing "${match.engine.textOf(action)}": ${differs}`;
    throw leak(viewer, what, { call: 'validate', action });
  }
  for (const [index, action] of listed.entries()) {
    const differs = difference('it', real.warnings[index], guess.warnings[index]);
    if (!differs) continue;
    const what = `the warning against "${match.engine.textOf(action)}": ${differs}`;
    throw leak(viewer, what, { call: 'warning', action });
  }
  for (const [call, part] of [
    ['view', 'publicView'],
    ['events', 'publicEvents'],
  ] as const) {
    const differs = difference(call, real[part], guess[part]);
    if (differs) throw leak(viewer, `what the spectator sees: ${differs}`, { call });
  }
}
