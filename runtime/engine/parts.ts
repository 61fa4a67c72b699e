/** What only some games need. A generated game imports those that it does, so the rest stay out of its bundle. */
import type { Blueprint } from '../blueprint.js';
import { ChaCha } from '../chacha.js';
import { EveryChance, fairDie, RandomChance, ScriptedChance } from '../position/chance.js';
import { allowingForfeits } from '../position/forfeits.js';
import { Groups } from '../position/groups.js';
import type { MachineParts } from '../position/machine.js';
import { TurnPreference } from '../position/preference.js';
import { Routes } from '../position/routes.js';
import { Zones } from '../position/zones.js';
import { withFirstCopies } from './cards.js';
import { readDialect } from './dialect-text.js';
import { veilFor } from './fog.js';
import { guesserFor } from './guess/guesser.js';
import { guessState } from './guess/state.js';
import { trackerFor } from './guess/tracking.js';
import { loadMarks, storedMarks } from './marks.js';
import type { ModelParts } from './model.js';
import { readReserve, writeReserve } from './reserve-text.js';
import { routeNames } from './route-names.js';
import { seesCell, seesEntry } from './sight.js';
import type { BenchParts } from './workbench.js';
import { readZone, writeRemoved, writeZone } from './zone-text.js';
import { viewZones } from './zone-view.js';

export type Parts = MachineParts & ModelParts & BenchParts;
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
  veilFor,
  trackerFor,
  guesserFor,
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
}: Blueprint): PartName[] {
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
export function partsFor(blueprint: Blueprint): Parts {
  return Object.fromEntries(partsNeededBy(blueprint).map((name) => [name, PARTS[name]]));
}
