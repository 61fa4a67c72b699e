import { registerSlot } from '../../../runtime/index.js';
import { call, declare, local, run } from '../../ir/build.js';
import { summarise } from '../../ir/effects.js';
import type { AnyNode, Program, Statement } from '../../ir/nodes.js';
import { isVariable, mapFunctions, rewriteAll, type NodeOf } from '../analysis/shapes.js';
import { mentions } from '../../ir/traverse.js';

const calledBy = (statement: Statement | undefined): NodeOf<'call'> | undefined =>
  statement?.op === 'do' && statement.value.op === 'call' ? statement.value : undefined;

/**
 * Bypasses the event queue. Lowering notes the queue's size, runs some effects and then drains the queue back to that
 * size. A single event can call its triggers directly, and an empty queue needs no draining.
 */
export function callTriggers(program: Program): Program {
  const summaries = summarise(program.functions);
  const refusal = registerSlot(program.descriptor, 'refusal');

  function directly(effects: readonly Statement[], drain: Statement): Statement[] | undefined {
    const event = effects.length === 1 ? calledBy(effects[0]) : undefined;
    const triggers = event && program.triggers.get(event.name);
    // A trigger that asks is resumed through the queue's loop.
    if (!triggers || program.descriptor.paused) return undefined;
    // Not where a refusal may stop the queue, nor for an event that must also be recorded.
    const mayStop = [...summaries.of(drain).reads].some((store) => store.slot === refusal);
    if (mayStop || [...summaries.of(event).natives].some((name) => name !== 'enqueue')) return undefined;
    const fields = program.functions.get(event.name)?.params.map((param) => ({ ...param })) ?? [];
    return [
      ...fields.map((field, i) => declare(field, event.args[i])),
      ...triggers.map((name) => run(call(name, 'void', ...fields.map(local)))),
    ];
  }

  function shortened(block: readonly Statement[]): readonly Statement[] {
    const start = block.findIndex(
      (it) => it.op === 'declare' && it.value.op === 'native' && it.value.name === 'queueSize',
    );
    const [first, ...rest] = block.slice(start);
    if (start < 0 || first.op !== 'declare') return block;
    const before = block.slice(0, start);
    const end = rest.findIndex((it) => calledBy(it)?.args.some((arg) => isVariable(arg, first.binds)));
    // An effect that pauses saves the events that wait.
    if (end < 0 || mentions(rest.toSpliced(end, 1), first.binds))
      return [...before, first, ...shortened(rest)];
    const effects = directly(rest.slice(0, end), rest[end]) ?? rest.slice(0, end);
    const after = shortened(rest.slice(end + 1));
    return summaries.of(effects).lastingNatives.has('enqueue')
      ? [...before, first, ...effects, rest[end], ...after]
      : [...before, ...effects, ...after];
  }

  const inBranches = (node: AnyNode): AnyNode | undefined =>
    node.op === 'if' ? { ...node, then: shortened(node.then), else: shortened(node.else) } : undefined;
  return mapFunctions(program, (fn) => ({ ...fn, body: shortened(rewriteAll(fn.body, inBranches)) }));
}
