import { call } from '../../ir/build.js';
import { summarise } from '../../ir/effects.js';
import type { Native } from '../../ir/natives.js';
import type { Program, Statement } from '../../ir/nodes.js';
import { isVariable } from '../analysis/shapes.js';

const HASH_READERS: readonly Native[] = ['repetitions', 'boardRepetitions', 'cycleLength', 'recurs'];
const PLAYING = ['listPseudoLegal', 'filterLegal', 'applyMove', 'advance', 'preference'];

/** Notes when only adjudicated endings read the position history. Perft skips those endings, and so needs no hash. */
export function skipHashing(program: Program): Program {
  const { functions, descriptor } = program;
  const judge = functions.get('checkFinalEndings');
  if (!judge || !descriptor.remembersPositions) return program;
  const endsRuled = (it: Statement): boolean =>
    it.op === 'if' &&
    it.test.op === 'not' &&
    isVariable(it.test.value, judge.params[1]) &&
    it.then[0]?.op === 'return';
  const end = judge.body.findIndex(endsRuled);
  const ruled = end < 0 ? judge.body : judge.body.slice(0, end);
  const { natives } = summarise(functions).of([...PLAYING.map((name) => call(name, 'void')), ...ruled]);
  if (HASH_READERS.some((name) => natives.has(name))) return program;
  return {
    ...program,
    descriptor: { ...descriptor, indexes: { ...descriptor.indexes, hashOnlyAdjudicates: true } },
  };
}
