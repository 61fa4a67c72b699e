/**
 * Warnings on a game that has no error. Each is given only when it holds in every play, and only for the spec's own
 * file, since a variant may well leave parts of its parent idle.
 */
import type { State } from '../../../runtime/index.js';
import type { CheckedGame } from '../index.js';
import { warnOfDefinitions, warnOfSets } from './definitions.js';
import { warnOfDice } from './dice.js';
import { warnOfEndings } from './endings.js';
import { warnOfFrames } from './frames.js';
import { warnOfInheritance } from './inheritance.js';
import { Inspection } from './inspection.js';
import { warnOfOverrides } from './overrides.js';
import { warnOfPhases } from './phases.js';
import { warnOfPieces } from './pieces.js';

const INSPECTIONS = [
  warnOfPieces,
  warnOfPhases,
  warnOfEndings,
  warnOfDefinitions,
  warnOfOverrides,
  warnOfFrames,
  warnOfSets,
  warnOfDice,
  warnOfInheritance,
];

/** `starts` are first states that do not depend on the seed. */
export function warn(game: CheckedGame, starts: readonly State[]): void {
  const inspection = new Inspection(game, starts);
  for (const inspect of INSPECTIONS) inspect(inspection);
}
