/** What only some games need. A generated game imports those that it does, so the rest stay out of its bundle. */
import type { GameDescriptor } from '../descriptor.js';
import { ChaCha } from '../chacha.js';
import { EveryChance, fairDie, RandomChance, ScriptedChance } from '../position/chance.js';
import { allowingForfeits } from '../position/forfeits.js';
import { Groups } from '../position/groups.js';
import type { PositionParts } from '../position/mutable-position.js';
import { TurnPreference } from '../position/preference.js';
import { Routes } from '../position/routes.js';
import { Zones } from '../position/zones.js';
import { withFirstCopies } from './cards.js';
import { readDialect } from '../notation/dialect-text.js';
import { eventFilterFor } from '../hidden/fog.js';
import { determinizerFor } from '../hidden/determinize/determinizer.js';
import { guessState } from '../hidden/determinize/state.js';
import { trackerFor } from '../hidden/determinize/tracking.js';
import { loadMarks, storedMarks } from '../state/marks.js';
import type { ModelParts } from './model.js';
import { readReserve, writeReserve } from '../notation/reserve-text.js';
import { routeNames } from '../notation/route-names.js';
import { seesCell, seesEntry } from '../hidden/sight.js';
import type { CacheParts } from '../state/state-cache.js';
import { readZone, writeRemoved, writeZone } from '../notation/zone-text.js';
import { viewZones } from '../hidden/zone-view.js';

export type Parts = PositionParts & ModelParts & CacheParts;
export type PartName = Exclude<keyof Parts, 'byCell'>;

export const cardsPart: Parts['cards'] = {
  Zones,
  loadMarks,
  storedMarks,
  readZone,
  writeZone,
  writeRemoved,
  withFirstCopies,
  viewZones,
};
export const chancePart: Parts['chance'] = { ChaCha, RandomChance, ScriptedChance, EveryChance, fairDie };
export const dialectsPart: Parts['dialects'] = readDialect;
export const forfeitsPart: Parts['forfeits'] = allowingForfeits;
export const groupsPart: Parts['groups'] = Groups;
export const preferencePart: Parts['preference'] = TurnPreference;
export const reservePart: Parts['reserve'] = { read: readReserve, write: writeReserve };
export const routesPart: Parts['routes'] = { Routes, routeNames };
export const secretsPart: Parts['secrets'] = {
  seesEntry,
  seesCell,
  eventFilterFor,
  trackerFor,
  determinizerFor,
  guessState,
};

const PARTS: { readonly [name in PartName]: Parts[name] } = {
  cards: cardsPart,
  chance: chancePart,
  dialects: dialectsPart,
  forfeits: forfeitsPart,
  groups: groupsPart,
  preference: preferencePart,
  reserve: reservePart,
  routes: routesPart,
  secrets: secretsPart,
};

export function partsNeededBy({
  meta,
  cards,
  dice,
  notation,
  indexes,
  actions,
  forfeits,
  listsRoutes,
}: GameDescriptor): PartName[] {
  const needs: Record<PartName, boolean> = {
    cards: cards !== undefined,
    chance: meta.hasChance || dice.length > 0,
    dialects: notation.dialects !== undefined,
    forfeits: forfeits !== undefined,
    groups: indexes?.groups !== undefined,
    preference: actions.some(({ prefers }) => prefers),
    reserve: notation.reserve !== undefined,
    routes: listsRoutes === true,
    secrets: meta.hasSecrets,
  };
  return (Object.keys(needs) as PartName[]).filter((name) => needs[name]);
}

/** For a game that is not generated, and so is in no bundle. */
export function partsFor(descriptor: GameDescriptor): Parts {
  return Object.fromEntries(partsNeededBy(descriptor).map((name) => [name, PARTS[name]]));
}
