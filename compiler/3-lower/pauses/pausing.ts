/** Which functions may stop at a question. */
import type { Context } from '../../2-analyze/context.js';
import { HELPERS, type Action } from '../../2-analyze/model.js';
import { triggersOf } from '../../2-analyze/reach.js';
import type { AnyNode } from '../../ir/nodes.js';
import { someChild } from '../../ir/traverse.js';
import type { CheckedGame } from '../../2-analyze/index.js';
import type { Problem } from '../../diagnostics/diagnostic.js';
import { misplacedQuestion } from '../../diagnostics/catalogue/check.js';

/** The functions that these nodes call. Look-ahead stops at a question and is undone, so it pauses nothing. */
function callsIn(nodes: readonly AnyNode[]): Set<string> {
  const calls = new Set<string>();
  const visit = (node: AnyNode): boolean => {
    if (node.op === 'call') calls.add(node.name);
    return node.op !== 'suppose' && someChild(node, visit);
  };
  nodes.forEach(visit);
  return calls;
}

/** The questions that a function can lead to, by its own effects or by the triggers of its events. */
export function questionsAfter(ctx: Context, actions: readonly Action[], name: string): Action[] {
  const triggers = triggersOf(ctx);
  const reached = new Set([name]);
  for (const caller of reached) {
    const callees = [...callsIn(ctx.functions.get(caller)?.body ?? []), ...(triggers.get(caller) ?? [])];
    for (const callee of callees) if (callee !== HELPERS.runTriggers) reached.add(callee);
  }
  return actions.filter(({ question }) => question && reached.has(question.ask));
}

/**
 * For each function that may pause, the callees at which it may. The queue's loop can run any trigger, but it pauses
 * only a function whose own events have a trigger that asks.
 */
export function pausingCalls(
  ctx: Context,
  actions: readonly Action[],
  stops: ReadonlySet<string>,
): Map<string, Set<string>> {
  const calls = new Map([...ctx.functions].map(([name, { body }]) => [name, callsIn(body)]));
  const pausing = new Map(
    actions.flatMap(({ question }) => (question ? [[question.ask, new Set<string>()]] : [])),
  );
  const asksLater = (name: string): boolean => questionsAfter(ctx, actions, name).length > 0;
  for (let known = -1, found = 0; known < found;) {
    known = found;
    for (const [name, callees] of calls) {
      for (const callee of stops.has(name) ? [] : callees) {
        if (!pausing.has(callee) || pausing.get(name)?.has(callee)) continue;
        if (callee === HELPERS.runTriggers && !asksLater(name)) continue;
        pausing.set(name, (pausing.get(name) ?? new Set<string>()).add(callee));
        found++;
      }
    }
  }
  return pausing;
}

/** Refuses a question where nothing could wait for its answer. `tested` are the actions that may be refused. */
export function checkAskers({ ctx, actions, endings }: CheckedGame, tested: readonly Action[]): void {
  const refuse = (name: string, problem: Problem, only: (question: Action) => unknown = () => true): void => {
    const asker = ctx.sites.get(ctx.functions.get(name)?.about ?? '');
    const question = questionsAfter(ctx, actions, name).find(only);
    if (question)
      ctx.reporter.report(problem, question.span, asker && [{ span: asker, note: 'Reached from here.' }]);
  };
  for (const { conclude } of endings)
    refuse(conclude, misplacedQuestion('an ending', 'Ask in a last phase, and end the game after it.'));
  for (const { name, effects } of actions.filter(({ free }) => free))
    refuse(
      effects,
      misplacedQuestion(`the free action "${name}"`, 'Make the choice an argument of that action.'),
    );
  for (const { name, effects } of tested) {
    const where = `"${name}", which must be tried out in advance, if it is put to several seats`;
    refuse(
      effects,
      misplacedQuestion(where, 'Ask one seat at a time, or ask in a turn_end trigger.'),
      (it) => it.question?.isJoint,
    );
  }
}
