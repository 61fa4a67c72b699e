/** Passes that make a program faster without changing what it does. Each works from the shape of the rules alone. */
import { closed } from '../ir/growth.js';
import type { Program, Statement, Variable } from '../ir/nodes.js';
import { renew } from '../ir/renew.js';
import { some } from '../ir/traverse.js';
import { mapFunctions, rewriteProgram } from './analysis/shapes.js';
import { batchMoves } from './bitboards/batch-moves.js';
import { callTriggers } from './simplify/call-triggers.js';
import { deferConditions } from './legality/defer-conditions.js';
import { dropDepthChecks } from './simplify/drop-depth-checks.js';
import { dropUnused } from './simplify/drop-unused.js';
import { foldConstants } from './simplify/fold-constants.js';
import { foreseeEndings } from './loops/foresee-endings.js';
import { drawInPlace } from './loops/draw-in-place.js';
import { skipPassedTests } from './loops/skip-passed-tests.js';
import { packSets } from './bitboards/pack-sets.js';
import { shareValues } from './hoisting/share-values.js';
import { boundNumbers } from './simplify/bound-numbers.js';
import { indexZones } from './simplify/index-zones.js';
import { hoistConditions } from './hoisting/hoist-conditions.js';
import { hoistFloods } from './hoisting/hoist-floods.js';
import { tallyCards } from './hoisting/tally-cards.js';
import { testInPlace } from './simplify/test-in-place.js';
import { indexPieces } from './bitboards/index-pieces.js';
import { inlineCalls } from './simplify/inline-calls.js';
import { joinRecords } from './simplify/join-records.js';
import { markDistinctRays } from './rays/mark-distinct-rays.js';
import { maskComponents, maskCounts, maskQueries } from './bitboards/mask-queries.js';
import { matchLines } from './bitboards/match-lines.js';
import { recogniseKinds } from './simplify/recognise-kinds.js';
import { memoiseStatics } from './simplify/memoise-statics.js';
import { reverseRays } from './rays/reverse-rays.js';
import { screenAttacks } from './rays/screen-attacks.js';
import { skipLegalityTests } from './legality/skip-legality-tests.js';
import { sliceLookAhead } from './legality/slice-look-ahead.js';
import { skipHashing } from './simplify/skip-hashing.js';
import { tabulateStatics } from './simplify/tabulate-statics.js';
import { trackGroups } from './bitboards/track-groups.js';
import { trackLiberties } from './bitboards/track-liberties.js';
import { untangleRays } from './rays/untangle-rays.js';
import { invertRelations } from './simplify/invert-relations.js';
import { unrollDirections } from './simplify/unroll-directions.js';
import { pruneSubsets } from './loops/prune-subsets.js';

type Pass = readonly [name: string, run: (program: Program) => Program];

const SIMPLIFY: readonly Pass[] = [
  ['fold-constants', foldConstants],
  ['inline-calls', inlineCalls],
  ['fold-constants', foldConstants],
];

const PASSES: readonly Pass[] = [
  ['bound-numbers', boundNumbers],
  ...SIMPLIFY,
  ['recognise-kinds', recogniseKinds],
  ['invert-relations', invertRelations],
  ['reverse-rays', reverseRays],
  ['untangle-rays', untangleRays],
  ['skip-legality-tests', skipLegalityTests],
  ['batch-moves', batchMoves],
  ['prune-subsets', pruneSubsets],
  ['defer-conditions', deferConditions],
  ['foresee-endings', foreseeEndings],
  ['skip-hashing', skipHashing],
  ['call-triggers', callTriggers],
  ['drop-unused', dropUnused],
  ['screen-attacks', screenAttacks],
  ['slice-look-ahead', sliceLookAhead],
  ['drop-unused', dropUnused],
  ['drop-depth-checks', dropDepthChecks],
  ['join-records', joinRecords],
  ...SIMPLIFY,
  ['track-liberties', trackLiberties],
  ['track-groups', trackGroups],
  ['match-lines', matchLines],
  ['test-in-place', testInPlace],
  ['hoist-floods', hoistFloods],
  ['tally-cards', tallyCards],
  ['index-zones', indexZones],
  ['mask-queries', maskComponents],
  ['share-values', shareValues],
  ['pack-sets', packSets],
  ['mask-queries', maskQueries],
  ['tabulate-statics', tabulateStatics],
  ['mask-queries', maskCounts],
  ['memoise-statics', memoiseStatics],
  ['index-pieces', indexPieces],
  ['mark-distinct-rays', markDistinctRays],
  ['unroll-directions', unrollDirections],
  ['fold-constants', foldConstants],
  ['hoist-conditions', hoistConditions],
  ['drop-unused', dropUnused],
  ['draw-in-place', drawInPlace],
  ['skip-passed-tests', skipPassedTests],
];

/** The passes that need bitboards, which a board that grows does not keep. */
const ON_BITBOARDS = [
  'skip-legality-tests',
  'batch-moves',
  'screen-attacks',
  'slice-look-ahead',
  'track-groups',
  'track-liberties',
  'match-lines',
  'index-pieces',
];

export const PASS_NAMES: readonly string[] = [...new Set(PASSES.map(([name]) => name))];

export interface OptimiseOptions {
  /** The names of passes to leave out. */
  readonly without?: readonly string[];
  /** Hears of each pass that runs. */
  readonly observe?: (pass: string, before: Program, after: Program) => void;
}

/** The checker may use one expression twice, even inside itself. The passes need each binding to be its own. */
const withOwnVariables = (program: Program): Program =>
  mapFunctions(program, (fn) => (bindsTwice(fn.body) ? { ...fn, body: renew(fn.body) } : fn));

function bindsTwice(body: readonly Statement[]): boolean {
  const bound = new Set<Variable>();
  return some(body, (node) => 'binds' in node && bound.size === bound.add(node.binds).size);
}

export function optimise(program: Program, { without = [], observe }: OptimiseOptions = {}): Program {
  const unknown = without.find((name) => !PASS_NAMES.includes(name));
  if (unknown !== undefined) {
    throw new RangeError(
      `There is no pass ${JSON.stringify(unknown)}. The passes are ${PASS_NAMES.join(', ')}.`,
    );
  }
  return PASSES.reduce(
    (before, [name, run]) => {
      if (without.includes(name) || (program.descriptor.growth && ON_BITBOARDS.includes(name))) return before;
      const after = run(before);
      observe?.(name, before, after);
      return after;
    },
    withOwnVariables(program.descriptor.growth ? rewriteProgram(program, closed) : program),
  );
}
