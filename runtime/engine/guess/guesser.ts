import type { VariableInfo } from '../../blueprint.js';
import { SPECTATOR, type Event, type Viewer } from '../../contract.js';
import type { RandomGenerator } from '../../random.js';
import { isRecord, own } from '../json.js';
import { cardSight } from '../zone-view.js';
import type { Guesser, Workbench } from '../workbench.js';
import { UnknownCards } from './cards.js';
import { Evidence } from './evidence.js';
import { UnknownPieces } from './pieces.js';
import { anyOf, type Unknown } from './unknown.js';
import { unknownVariables } from './variables.js';

/** Whole draws come first, as one that fits is an unbiased sample. */
const WHOLE_DRAWS = 8;
const NUDGES = 500;
const RESTARTS = 8;

/** `events` are those of the last round that the viewer saw. */
export function guesserFor(bench: Workbench, viewer: Viewer, events: readonly Event[]): Guesser {
  const { p, model } = bench;
  const { cards, fog, remembersPositions } = model.blueprint;
  const evidence = new Evidence(bench, viewer);
  const unseen = model.last.filter((part) => !isLastKnown(bench, viewer, part, events));
  const unseenCards = unseen.filter(({ type }) => type === 'card').map(({ slot }) => slot);
  const unknowns = [
    ...(cards ? [new UnknownCards(bench, viewer, unseenCards)] : []),
    ...(fog === undefined ? [] : [new UnknownPieces(bench, viewer)]),
    ...unknownVariables(bench, viewer),
  ];
  return (generator) => {
    for (const { slot, type } of unseen) if (type !== 'card') p.write(slot, 0);
    // Fingerprints of earlier positions would tell a right guess from a wrong one.
    if (remembersPositions) bench.forgetHistory();
    if (unknowns.length > 0) search(unknowns, evidence, generator);
    bench.changed();
  };
}

/** Draws and then climbs until nothing is amiss. If the rules allow almost no guess, it stops at the last climb's end. */
function search(unknowns: readonly Unknown[], evidence: Evidence, generator: RandomGenerator): void {
  for (let draw = 1; draw <= WHOLE_DRAWS + RESTARTS; draw++) {
    for (const unknown of unknowns) unknown.draw(generator);
    let misfit = evidence.misfit();
    // A wrong cell can be mended where it is, which is far quicker than drawing again.
    const nudges = draw > WHOLE_DRAWS || misfit.cells.length > 0 ? NUDGES : 0;
    for (let nudge = 0; nudge < nudges && misfit.distance > 0; nudge++) {
      const undo = anyOf(generator, unknowns).nudge(generator, misfit.cells);
      const after = evidence.misfit();
      if (after.distance <= misfit.distance) misfit = after;
      else undo();
    }
    if (misfit.distance === 0) return;
  }
}

/** Whether the viewer knows a part of the last action. Where no event tells, only a card or a cell can be secret. */
function isLastKnown(
  bench: Workbench,
  viewer: Viewer,
  part: VariableInfo,
  events: readonly Event[],
): boolean {
  const { p, model } = bench;
  const isHidden = (value: unknown): boolean => isRecord(value) && value.hidden === true;
  const isFree = ({ name }: Event): boolean =>
    model.blueprint.actions.some((rule) => rule.free && rule.name === name);
  const action = events.findLast((event) => event.type === 'action' && !isFree(event));
  if (action)
    return !isHidden(action.name) && !(isRecord(action.args) && isHidden(own(action.args, part.name)));
  if (viewer !== SPECTATOR && p.s[model.slots.mover] === viewer + 1) return true;
  if (part.type !== 'card') return model.blueprint.fog === undefined;
  const card = p.s[part.slot];
  return cardSight(bench, viewer, p.zones.zoneOf(card))(card);
}
