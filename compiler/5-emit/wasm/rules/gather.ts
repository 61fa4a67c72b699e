import { constant, joinHalves } from '../../../ir/build.js';
import { summarise } from '../../../ir/effects.js';
import { SHORTCUTS } from '../../../ir/evaluate.js';
import type { AnyNode, Program } from '../../../ir/nodes.js';
import { rewrite } from '../../../ir/traverse.js';

const NONE = joinHalves(constant(0), constant(0));

/** The `gather` that playouts call. Other rules call the original. */
export const PLAYOUT_GATHER = `${SHORTCUTS.gather} for playouts`;

/** A playout tests whichever move it draws. So it gets copies of `gather` and what that calls, which mark no move for a test. */
export function withPlainGather(program: Program): Program {
  if (!program.functions.has(SHORTCUTS.gather) || program.descriptor.refusals.length === 0) return program;
  const summaries = summarise(program.functions);
  const functions = new Map(program.functions);

  function change(node: AnyNode): AnyNode | undefined {
    if (node.op === 'native' && node.name === 'offerBatch') return { ...node, args: node.args.with(3, NONE) };
    if (node.op !== 'call' || !summaries.of(node).natives.has('offerBatch')) return undefined;
    const name = `${node.name} for playouts`;
    if (!functions.has(name)) copy(node.name, name);
    return { ...node, name };
  }
  function copy(original: string, name: string): void {
    const fn = program.functions.get(original)!;
    functions.set(name, { ...fn, name, body: fn.body.map((statement) => rewrite(statement, change)) });
  }

  copy(SHORTCUTS.gather, PLAYOUT_GATHER);
  return { ...program, functions };
}
