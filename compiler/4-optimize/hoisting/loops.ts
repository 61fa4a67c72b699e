/** Loop-invariant code motion. The passes beside this file say what is worth moving. */
import { and, cond, declare, local, nothingOf, TRUE } from '../../ir/build.js';
import { NATIVES, type Native } from '../../ir/natives.js';
import type { AnyNode, Expr, IrFunction, Program, Statement, Variable } from '../../ir/nodes.js';
import { freeVariables, mapChildren, mapList, mentions, some, substitute } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { implied, isExpr, keyMaker, mapFunctions, type NodeOf } from '../analysis/shapes.js';

type Loop = NodeOf<'fold' | 'filter' | 'gather' | 'flood' | 'chain' | 'for'>;

const LOOPS: ReadonlySet<string> = new Set(['fold', 'filter', 'gather', 'flood', 'chain', 'for']);
/** These act, and leave the position as it is. */
const ASIDE: ReadonlySet<Native> = new Set([
  'offer',
  'offerBatch',
  'offerEmpties',
  'below',
  'spend',
  'descend',
  'ascend',
  'fail',
]);
/** These read what such a loop changes. */
const LISTS: ReadonlySet<Native> = new Set(['offered', 'moveAt']);

const isLoop = (node: AnyNode): node is Loop => LOOPS.has(node.op);

/** A place inside a loop. */
export interface Site {
  readonly fn: IrFunction;
  /** Most runs of the loop come here, so work that is done beforehand is seldom wasted. */
  readonly isLikely: boolean;
  /** Whether a value is the same in every round, and may be worked out even if it is not needed. */
  isFixed(value: Expr, own?: Variable): boolean;
  /** Works out a fixed value before the loop. */
  hold(name: string, value: Expr): Expr;
}

export interface Hoist {
  /** A quick test that rules out most nodes. */
  mayTake(node: AnyNode): boolean;
  /** What to put in the place of a node, if anything. */
  take(node: Expr, site: Site): Expr | undefined;
}

/** What lies between a loop and a node in it. */
interface Way {
  /** The `let`s whose values are fixed, from the outermost. */
  readonly lets: readonly NodeOf<'let'>[];
  /** The tests that have held. */
  readonly guards: readonly Expr[];
}

export function hoistFromLoops(program: Program, hoist: Hoist, purity = new Purity(program)): Program {
  return mapFunctions(program, (fn) => {
    const visit = (node: AnyNode): AnyNode | AnyNode[] => {
      if (!isLoop(node)) return mapChildren(node, visit);
      if (!some(node, (inner) => inner !== node && hoist.mayTake(inner))) return node;
      if (!keepsPosition(purity, node)) return mapChildren(node, visit);
      const held = new Map<Variable, Expr>();
      const loop = mapChildren(takeFrom(node, hoist, held, purity, fn), visit);
      const values = [...held].map(([binds, value]) => ({ binds, value: visit(value) as Expr }));
      if (!isExpr(loop)) return [...values.map(({ binds, value }) => declare(binds, value)), loop];
      return values.reduceRight<Expr>(
        (body, named) => ({ op: 'let', type: body.type, ...named, body }),
        loop,
      );
    };
    return { ...fn, body: mapList(fn.body, visit) as readonly Statement[] };
  });
}

function keepsPosition({ summaries }: Purity, loop: Loop): boolean {
  const { writes, lastingNatives } = summaries.of(loop);
  const acts = (name: Native): boolean =>
    ['acts', 'zones', 'chance'].includes(NATIVES[name]) && !ASIDE.has(name);
  return writes.size === 0 && ![...lastingNatives].some(acts);
}

/** A test that one member differs from another seldom fails. */
function isUsual(test: Expr): boolean {
  const [comparison, operator] = test.op === 'not' ? [test.value, '=='] : [test, '!='];
  return (
    comparison.op === 'binary' &&
    comparison.operator === operator &&
    [comparison.left, comparison.right].every(({ op }) => op === 'local')
  );
}

function takeFrom(loop: Loop, hoist: Hoist, held: Map<Variable, Expr>, purity: Purity, fn: IrFunction): Loop {
  const outside = new Set(freeVariables(loop));
  const keyOf = keyMaker();
  const byKey = new Map<string, Variable>();
  // A list of moves is long enough that some move passes the guards.
  const listsMoves = loop.op === 'for' && outside.size <= 1 && purity.summaries.of(loop).natives.has('offer');

  const isFixed = (value: Expr, { lets }: Way, own?: Variable): boolean =>
    freeVariables(value).every(
      (it) =>
        it === own ||
        (!it.mutable && (outside.has(it) || held.has(it) || lets.some(({ binds }) => binds === it))),
    ) &&
    purity.isHarmless(value) &&
    ![...purity.summaries.of(value).natives].some((name) => LISTS.has(name));

  const siteAt = (way: Way): Site => {
    const guards = way.guards.filter((guard) => isFixed(guard, way));
    return {
      fn,
      isLikely: listsMoves || way.guards.every((guard) => guards.includes(guard) || isUsual(guard)),
      isFixed: (value, own) => isFixed(value, way, own),
      hold(name, value) {
        const guard = and(...guards);
        const whole = way.lets.reduceRight<Expr>(
          (body, outer) => (mentions(body, outer.binds) ? { ...outer, type: body.type, body } : body),
          guard === TRUE ? value : cond(guard, value, nothingOf(value.type)),
        );
        const key = keyOf(whole);
        const variable = byKey.get(key) ?? { name, type: value.type };
        if (!byKey.has(key)) held.set(variable, substitute([whole], new Map())[0]);
        byKey.set(key, variable);
        return local(variable);
      },
    };
  };

  const within = <N extends AnyNode>(given: N, way: Way): N => {
    const node: AnyNode = given;
    if (node.op === 'suppose' || !some(node, hoist.mayTake)) return given;
    const taken = isExpr(node) && hoist.mayTake(node) && hoist.take(node, siteAt(way));
    if (taken) return taken as N;
    const past = (test: Expr, outcome: boolean): Way => ({
      ...way,
      guards: [...way.guards, ...implied(test, outcome)],
    });
    if (node.op === 'binary' && (node.operator === 'and' || node.operator === 'or')) {
      const left = within(node.left, way);
      return { ...given, left, right: within(node.right, past(left, node.operator === 'and')) };
    }
    if (node.op === 'cond' || node.op === 'if') {
      const test = within(node.test, way);
      const side = (part: Expr | readonly Statement[], outcome: boolean): AnyNode | readonly AnyNode[] =>
        'op' in part
          ? within(part, past(test, outcome))
          : part.map((statement) => within(statement, past(test, outcome)));
      return { ...given, test, then: side(node.then, true), else: side(node.else, false) };
    }
    if (node.op === 'let') {
      const named = { ...node, value: within(node.value, way) };
      const lets = isFixed(named.value, way) ? [...way.lets, named] : way.lets;
      return { ...given, value: named.value, body: within(node.body, { ...way, lets }) };
    }
    return mapChildren(given, (child) => within(child, way));
  };
  const head = 'set' in loop ? loop.set : loop.start;
  return mapChildren(loop, (child) => (child === head ? child : within(child, { lets: [], guards: [] })));
}
