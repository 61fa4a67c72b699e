import type { VariableInfo } from '../../blueprint.js';
import { SPECTATOR, type Event, type Viewer } from '../../contract.js';
import { isRecord, own } from '../json.js';
import { cardSight } from '../zone-view.js';
import type { Guesser, Workbench } from '../workbench.js';
import { UnknownCards } from './cards.js';
import { climb } from './climb.js';
import { Evidence } from './evidence.js';
import { UnknownPieces } from './pieces.js';
import { storedAlone } from './tracking.js';
import { unknownVariables } from './variables.js';

/** `events` are those of the last round that the viewer saw. */
export function guesserFor(bench: Workbench, viewer: Viewer, events: readonly Event[]): Guesser {
  const { p, model } = bench;
  const { cards, fog, remembersPositions } = model.blueprint;
  const evidence = new Evidence(bench, viewer);
  const unseen = model.last.filter((part) => !isLastKnown(bench, viewer, part, events));
  const unseenCards = unseen.filter(({ type }) => type === 'card').map(({ slot }) => slot);
  const unknownCards = cards && new UnknownCards(bench, viewer, unseenCards);
  const whereabouts = unknownCards && storedAlone(bench, viewer, unknownCards.known);
  const unknowns = [
    ...(unknownCards ? [unknownCards] : []),
    ...(fog === undefined ? [] : [new UnknownPieces(bench, viewer)]),
    ...unknownVariables(bench, viewer),
  ];
  return (generator) => {
    for (const { slot, type } of unseen) if (type !== 'card') p.write(slot, 0);
    // Fingerprints of earlier positions would tell a right guess from a wrong one.
    if (remembersPositions) bench.forgetHistory();
    if (unknowns.length > 0) climb(unknowns, evidence, generator);
    bench.changed();
    bench.whereabouts = whereabouts;
  };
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
