import type { VariableInfo } from '../../descriptor/index.js';
import { SPECTATOR, type Event, type Viewer } from '../../contract.js';
import { isRecord, own } from '../../state/json.js';
import { cardSight } from '../zone-view.js';
import type { Determinizer } from '../../api/parts.js';
import type { StateCache } from '../../state/state-cache.js';
import { UnknownCards } from './cards.js';
import { climb } from './climb.js';
import { Evidence } from './evidence.js';
import { UnknownPieces } from './pieces.js';
import { storedAlone } from './tracking.js';
import { unknownVariables } from './variables.js';
import { UnknownLocals } from './paused.js';
import { unknownKinds } from './kinds.js';

/** `events` are those of the last round that the viewer saw. */
export function determinizerFor(cache: StateCache, viewer: Viewer, events: readonly Event[]): Determinizer {
  const { p, model } = cache;
  const { cards, fog, remembersPositions } = model.descriptor;
  const evidence = new Evidence(cache, viewer);
  const unseen = model.last.filter((part) => !isLastKnown(cache, viewer, part, events));
  const unseenCards = unseen.filter(({ type }) => type === 'card').map(({ slot }) => slot);
  const { args } = events.findLast(({ type }) => type === 'action') ?? { args: undefined };
  const placed = unseen
    .filter(({ name }) => isRecord(args) && typeof own(args, name) === 'string')
    .map(({ slot }) => slot);
  const locals = UnknownLocals.of(cache, viewer);
  const unknownCards = cards && new UnknownCards(cache, viewer, unseenCards, placed, locals);
  const whereabouts = unknownCards && storedAlone(cache, viewer, unknownCards.known);
  const unknowns = [
    ...(unknownCards ? [unknownCards] : []),
    ...(fog === undefined ? [] : [new (model.parts.shapes?.Unknown ?? UnknownPieces)(cache, viewer)]),
    ...(model.descriptor.masks ? unknownKinds(cache, viewer) : []),
    ...unknownVariables(cache, viewer),
    ...(locals ? [locals] : []),
  ];
  return (generator) => {
    for (const { slot, type } of unseen) if (type !== 'card') p.write(slot, 0);
    // Fingerprints of earlier positions would tell a right guess from a wrong one.
    if (remembersPositions) cache.forgetHistory();
    if (unknowns.length > 0) climb(unknowns, evidence, generator);
    cache.changed();
    cache.whereabouts = whereabouts;
  };
}

/** Whether the viewer knows a part of the last action. Where no event tells, only a card or a cell can be secret. */
function isLastKnown(
  cache: StateCache,
  viewer: Viewer,
  part: VariableInfo,
  events: readonly Event[],
): boolean {
  const { p, model } = cache;
  const isHidden = (value: unknown): boolean => isRecord(value) && value.hidden === true;
  const isFree = ({ name }: Event): boolean =>
    model.descriptor.actions.some((rule) => rule.free && rule.name === name);
  const isSeen = (card: number): boolean => cardSight(cache, viewer, p.zones.zoneOf(card))(card);
  const action = events.findLast((event) => event.type === 'action' && !isFree(event));
  const isByPlace = model.descriptor.actions.some(({ args }) =>
    args.some(({ name, byPlace }) => byPlace === 'always' && name === part.name),
  );
  if (isByPlace && part.type === 'card') return isSeen(p.s[part.slot]);
  if (action)
    return !isHidden(action.name) && !(isRecord(action.args) && isHidden(own(action.args, part.name)));
  if (viewer !== SPECTATOR && p.s[model.slots.mover] === viewer + 1) return true;
  if (part.type !== 'card')
    return (
      model.descriptor.fog === undefined &&
      !model.descriptor.hasUnseenActions &&
      !(model.descriptor.masks && part.type === 'kind')
    );
  return isSeen(p.s[part.slot]);
}
