/**
 * Warnings on a game that has no error. Each is given only when it holds in every play, and only for the spec's own
 * file, since a variant may well leave parts of its parent idle.
 */
import type { CheckedGame } from '../check/index.js';
import { warnOfDefinitions } from './definitions.js';
import { warnOfEndings } from './endings.js';
import { warnOfFrames } from './frames.js';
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
];

export function warn(game: CheckedGame): void {
  const inspection = new Inspection(game);
  for (const inspect of INSPECTIONS) inspect(inspection);
}
