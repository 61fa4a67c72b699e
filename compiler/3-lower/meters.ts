/** A definition is checked before its arguments are known, so its loops over numbers all count their steps at first. */
import { FREE_ROUNDS } from '../2-analyze/loops.js';
import { mostMembers } from '../ir/bounds.js';
import { isMeter } from '../ir/effects.js';
import { followNumbers } from '../ir/flows.js';
import type { AnyNode, Program, Statement } from '../ir/nodes.js';
import { mapChildren, mapList } from '../ir/traverse.js';

const LONGEST_FREE_LOOP = 1000;

/** Stops counting the steps of the loops that turn out to be short. */
export function withoutNeedlessMeters(program: Program): Program {
  const { functions, descriptor } = program;
  if (![...functions.values()].some(isMeter)) return program;
  const known = followNumbers(program);
  const visit = (node: AnyNode, rounds: number): AnyNode => {
    if (!('set' in node && 'binds' in node)) return mapChildren(node, (child) => visit(child, rounds));
    const size = Math.max(1, mostMembers(node.set, descriptor, known));
    const isMetered =
      node.op === 'filter' && node.test.op === 'call' && isMeter(functions.get(node.test.name));
    if (isMetered && size <= LONGEST_FREE_LOOP && rounds * size <= FREE_ROUNDS)
      return visit(node.set, rounds);
    return mapChildren(node, (child) => visit(child, child === node.set ? rounds : rounds * size));
  };
  const freed = [...functions].map(([name, fn]) => {
    const body = mapList(fn.body, (node) => visit(node, 1)) as readonly Statement[];
    return [name, { ...fn, body }] as const;
  });
  return { ...program, functions: new Map(freed) };
}
