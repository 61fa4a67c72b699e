import { declare, local } from '../../ir/build.js';
import { NATIVES } from '../../ir/natives.js';
import type { AnyNode, Expr, Program, Variable } from '../../ir/nodes.js';
import { freeVariables, mapChildren, mapList, mentions, some, substitute } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { isExpr, mapFunctions, type NodeOf } from '../analysis/shapes.js';

type Loop = NodeOf<'fold' | 'filter' | 'gather' | 'flood' | 'chain' | 'for'>;

const LOOPS: ReadonlySet<string> = new Set(['fold', 'filter', 'gather', 'flood', 'chain', 'for']);

const isLoop = (node: AnyNode): node is Loop => LOOPS.has(node.op);
const floods = (nodes: AnyNode | readonly AnyNode[]): boolean => some(nodes, ({ op }) => op === 'flood');

/** Where a loop asks again and again whether a cell is in one flood, floods once before it. */
export function hoistFloods(program: Program): Program {
  const purity = new Purity(program);
  const visit = (node: AnyNode): AnyNode | AnyNode[] => {
    if (!isLoop(node) || !keepsPosition(purity, node)) return mapChildren(node, visit);
    const hoisted = new Map<Variable, Expr>();
    const loop = mapChildren(takeFloods(purity, node, hoisted), visit);
    if (!isExpr(loop)) return [...[...hoisted].map(([binds, value]) => declare(binds, value)), loop];
    return [...hoisted].reduce<Expr>(
      (body, [binds, value]) => ({ op: 'let', type: body.type, binds, value, body }),
      loop,
    );
  };
  return mapFunctions(program, (fn) =>
    floods(fn.body) ? { ...fn, body: mapList(fn.body, visit) as typeof fn.body } : fn,
  );
}

function keepsPosition({ summaries }: Purity, loop: Loop): boolean {
  const { writes, natives } = summaries.of(loop);
  return writes.size === 0 && ![...natives].some((name) => NATIVES[name] === 'zones' || name === 'shuffle');
}

/** The loop with a variable in place of each flood that is the same in every round. */
function takeFloods(purity: Purity, loop: Loop, hoisted: Map<Variable, Expr>): Loop {
  const outside = new Set(freeVariables(loop));
  /** `fixed` holds the `let`s round a node whose values are the same in every round, from the outermost. */
  const within = (node: AnyNode, fixed: readonly NodeOf<'let'>[]): AnyNode => {
    const isFixed = (value: Expr): boolean =>
      purity.isHarmless(value) &&
      freeVariables(value).every(
        (it) => !it.mutable && (outside.has(it) || fixed.some(({ binds }) => binds === it)),
      );
    if (node.op === 'suppose') return node;
    if (node.op === 'has' && floods(node.set) && isFixed(node.set)) {
      const members: Variable = { name: 'flooded', type: node.set.type };
      const whole = fixed.reduceRight<Expr>(
        (body, outer) => (mentions(body, outer.binds) ? { ...outer, type: body.type, body } : body),
        node.set,
      );
      hoisted.set(members, substitute([whole], new Map())[0]);
      return { ...node, set: local(members) };
    }
    const inner = node.op === 'let' && isFixed(node.value) ? [...fixed, node] : fixed;
    return mapChildren(node, (child) => within(child, inner));
  };
  const head = 'set' in loop ? loop.set : loop.start;
  return mapChildren(loop, (child) => (child === head ? child : within(child, [])));
}
