/** Each optional part, and which of them a game needs. */
import { ChaCha } from '../chacha.js';
import type { GameDescriptor } from '../descriptor/index.js';
import { determinizerFor } from '../hidden/determinize/determinizer.js';
import { trackerFor, whereaboutsIn } from '../hidden/determinize/deferred-tracking.js';
import { guessState, onGuess } from '../hidden/determinize/state.js';
import { eventFilterFor } from '../hidden/fog.js';
import { seesCell, seesEntry, seesKind } from '../hidden/sight.js';
import { cardSight, viewZones } from '../hidden/zone-view.js';
import { readDialect } from '../notation/dialect-text.js';
import { readReserve, writeReserve } from '../notation/reserve-text.js';
import { routeNames } from '../notation/route-names.js';
import { readStart } from '../notation/start-text.js';
import { readZone, writeRemoved, writeZone } from '../notation/zone-text.js';
import { RandomChance } from '../position/chance.js';
import { allowingForfeits } from '../position/forfeits.js';
import { Groups } from '../position/groups.js';
import { hashKeys, rehash } from '../position/hash.js';
import { History } from '../position/history.js';
import { CellIndexes } from '../position/indexes.js';
import { applyTogether } from '../position/joint-rounds.js';
import { TurnPreference } from '../position/preference.js';
import { Routes } from '../position/routes.js';
import { Zones } from '../position/zones.js';
import { generatorFromSeed, generatorFromState } from '../random.js';
import { readAlong, readArray, writeArray } from '../state/arrays.js';
import { CHACHA_WORDS } from '../state/generator.js';
import { marksWriter } from '../state/marks.js';
import { loadCards, zonePart } from '../state/zones.js';
import { withFirstCopies } from './cards.js';
import { tellApart } from './lookalikes.js';
import { checkOptions } from './options.js';
import type { PartName, Parts } from './parts.js';
import { subsetMembers } from './subsets.js';
import { checkSites } from '../state/sites.js';
import { Growth } from '../position/growth.js';
import { readRuns, writeRuns } from '../notation/run-text.js';
import { loadPaused, writePaused } from '../state/paused.js';
import { readPausedText, writePausedText } from '../notation/paused-text.js';
import { questionFor } from './question.js';
import { clues } from '../hidden/clues.js';
import { hideUnseen } from '../hidden/unseen.js';
import { checkShapes, placementSites } from '../state/shapes.js';
import { joinShapes, readShapes, writeShapes } from '../notation/shape-text.js';
import { readSites, writeSites } from '../notation/site-text.js';
import { UnknownShapes } from '../hidden/determinize/shapes.js';

type Part<Name extends PartName> = NonNullable<Parts[Name]>;

export const arraysPart: Part<'arrays'> = { read: readArray, readAlong, write: writeArray };
export const cardsPart: Part<'cards'> = {
  Zones,
  loadCards,
  zonePart,
  marksWriter,
  viewZones,
  cardSight,
  readZone,
  writeZone,
  writeRemoved,
  withFirstCopies,
};
export const chancePart: Part<'chance'> = {
  newChance: () => new RandomChance(generatorFromSeed(0)),
  fromSeed: (seed, name) => (name === 'chacha20' ? ChaCha.fromSeed(seed) : generatorFromSeed(seed)),
  fromState: (words, previous) =>
    words.length === CHACHA_WORDS ? ChaCha.fromState(words, previous) : generatorFromState(words),
};
export const cluesPart: Part<'clues'> = clues;
export const unseenPart: Part<'unseen'> = hideUnseen;
export const dialectsPart: Part<'dialects'> = readDialect;
export const forfeitsPart: Part<'forfeits'> = allowingForfeits;
export const groupsPart: Part<'groups'> = Groups;
export const growthPart: Part<'growth'> = { Growth, readRuns, writeRuns };
export const hashPart: Part<'hash'> = { History, keysOf: hashKeys, rehash };
export const indexesPart: Part<'indexes'> = CellIndexes;
export const lookalikesPart: Part<'lookalikes'> = tellApart;
export const optionsPart: Part<'options'> = checkOptions;
export const pausedPart: Part<'paused'> = {
  load: loadPaused,
  write: writePaused,
  readText: readPausedText,
  writeText: writePausedText,
  questionFor,
};
export const preferencePart: Part<'preference'> = TurnPreference;
export const reservePart: Part<'reserve'> = { read: readReserve, write: writeReserve };
export const routesPart: Part<'routes'> = { Routes, routeNames };
export const secretsPart: Part<'secrets'> = {
  seesEntry,
  seesCell,
  seesKind,
  eventFilterFor,
  trackerFor,
  whereaboutsIn,
  determinizerFor,
  guessState,
  onGuess,
};
export const shapesPart: Part<'shapes'> = {
  placementSites,
  check: checkShapes,
  join: joinShapes,
  read: readShapes,
  write: writeShapes,
  Unknown: UnknownShapes,
};
export const sitesPart: Part<'sites'> = { check: checkSites, read: readSites, write: writeSites };
export const startTextPart: Part<'startText'> = readStart;
export const subsetsPart: Part<'subsets'> = subsetMembers;
export const togetherPart: Part<'together'> = applyTogether;

const PARTS: { readonly [name in PartName]: Part<name> } = {
  arrays: arraysPart,
  cards: cardsPart,
  chance: chancePart,
  clues: cluesPart,
  dialects: dialectsPart,
  forfeits: forfeitsPart,
  groups: groupsPart,
  growth: growthPart,
  hash: hashPart,
  indexes: indexesPart,
  lookalikes: lookalikesPart,
  options: optionsPart,
  paused: pausedPart,
  preference: preferencePart,
  reserve: reservePart,
  routes: routesPart,
  secrets: secretsPart,
  shapes: shapesPart,
  sites: sitesPart,
  startText: startTextPart,
  subsets: subsetsPart,
  together: togetherPart,
  unseen: unseenPart,
};

export function partsNeededBy(descriptor: GameDescriptor): PartName[] {
  const { meta, notation, indexes = {}, actions, start } = descriptor;
  const args = actions.flatMap((action) => action.args);
  const needs: Record<PartName, boolean> = {
    arrays:
      descriptor.growth !== undefined ||
      descriptor.variables.some(({ role, axes }) => role !== 'field' && role !== 'buried' && axes.length > 0),
    cards: descriptor.cards !== undefined,
    chance: meta.hasChance || descriptor.dice.length > 0,
    clues: descriptor.cards?.clues !== undefined,
    together: meta.hasSimultaneousPlay,
    unseen: descriptor.hasUnseenActions === true,
    dialects: notation.dialects !== undefined,
    forfeits: descriptor.forfeits !== undefined,
    groups: indexes.groups !== undefined,
    growth: descriptor.growth !== undefined,
    hash: descriptor.remembersPositions,
    indexes: Boolean(indexes.groups ?? indexes.empties ?? indexes.sets?.length),
    lookalikes: args.some(({ tellsApart }) => tellsApart),
    options: descriptor.options.length > 0,
    paused: descriptor.paused !== undefined,
    preference: actions.some(({ prefers }) => prefers),
    reserve: notation.reserve !== undefined,
    routes: descriptor.listsRoutes === true,
    secrets: meta.hasSecrets,
    shapes: descriptor.shapes !== undefined,
    sites: descriptor.sites !== undefined,
    startText: start.position !== undefined || (start.board !== undefined && !start.pieces),
    subsets: args.some(
      ({ subset, tellsApart, ranked, isPlacement }) => subset && !tellsApart && !ranked && !isPlacement,
    ),
  };
  return (Object.keys(needs) as PartName[]).filter((name) => needs[name]);
}

/** For a game that is not generated, and so is in no bundle. */
export function partsFor(descriptor: GameDescriptor): Parts {
  return Object.fromEntries(partsNeededBy(descriptor).map((name) => [name, PARTS[name]]));
}
