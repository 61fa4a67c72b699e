import { FALSE, returns, TRUE, when } from '../../ir/build.js';
import { SHORTCUTS } from '../../ir/evaluate.js';
import type { Program, Statement } from '../../ir/nodes.js';
import { substitute } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';

/** Adds `mayEnd`, the conditions of `checkFinalEndings` without its effects, so that playouts need no undo log. */
export function foreseeEndings(program: Program): Program {
  const judge = program.functions.get('checkFinalEndings');
  if (!judge) return program;
  const purity = new Purity(program);
  const untilEffect = (block: readonly Statement[]): Statement[] => {
    const [first, ...rest] = block;
    if (!first) return [];
    if (first.op === 'return') return [returns(FALSE)];
    if (first.op === 'declare' && !purity.lasts(first)) return [first, ...untilEffect(rest)];
    if (first.op !== 'if' || purity.lasts(first.test)) return [returns(TRUE)];
    return [when(first.test, untilEffect(first.then), untilEffect(first.else)), ...untilEffect(rest)];
  };
  const [stuck, adjudicate] = judge.params;
  const body = untilEffect(
    substitute(
      judge.body,
      new Map([
        [stuck, FALSE],
        [adjudicate, TRUE],
      ]),
    ),
  );
  const name = SHORTCUTS.mayEnd;
  const about = 'Whether an ending may hold for a seat that is not stuck.';
  const functions = new Map(program.functions);
  functions.set(name, { name, params: [], returns: 'boolean', body: [...body, returns(FALSE)], about });
  return { ...program, functions };
}
