import type { ActionInfo } from '../../../runtime/index.js';
import {
  and,
  binary,
  call,
  cast,
  conjuncts,
  constant,
  declare,
  equal,
  local,
  native,
  or,
  returns,
  TRUE,
  when,
} from '../../ir/build.js';
import { decoderName, SHORTCUTS } from '../../ir/evaluate.js';
import type { AnyNode, Expr, IrFunction, Program, Statement, Variable } from '../../ir/nodes.js';
import { forEachNode, freeVariables, mentions, some, substitute } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { mapFunctions, rewriteAll, type NodeOf } from '../analysis/shapes.js';
import { partsOfMove } from '../bitboards/build/legality-tests.js';
import { dropFunctions } from '../simplify/drop-unused.js';
import { uncast } from './symbolic.js';

const OFFERS: ReadonlySet<string> = new Set(['offer', 'offerBatch', 'offerEmpties']);

/**
 * In playouts, defers an action's costly last conditions to `admits`, and tests them only for the move that is picked.
 * Rejection sampling without replacement keeps the choice uniform.
 */
export function deferConditions(program: Program): Program {
  const { functions, descriptor } = program;
  // `prefer` compares all the legal moves.
  if (descriptor.actions.some(({ prefers }) => prefers)) return program;
  const purity = new Purity(program);
  const mask = 2 ** descriptor.actionBits - 1;
  const sites = sitesByAction(dropFunctions(program), mask);
  const [me, move]: Variable[] = [
    { name: 'me', type: 'seat', present: true },
    { name: 'move', type: 'number' },
  ];
  const cases: Statement[] = [];

  const isAction = (action: number): Expr =>
    equal(binary('&', local(move), constant(mask)), constant(action));
  const isCostly = (nodes: AnyNode | readonly AnyNode[]): boolean =>
    some(nodes, (node) => {
      if (node.op !== 'call')
        return (
          ['fold', 'line', 'group', 'for', 'while', 'suppose'].includes(node.op) && !purity.isStatic(node)
        );
      return purity.summaries.isRecursive(node.name) || isCostly(functions.get(node.name)?.body ?? []);
    });

  /** The test, with its costly conjuncts skipped while a playout generates moves. */
  function deferred(
    test: Expr,
    body: readonly Statement[],
    fn: IrFunction,
    alias?: [Variable, Variable],
  ): Expr {
    const offer = offerIn(body, fn);
    if (!offer) return test;
    const action = actionOf(offer.args[0], mask);
    const tests = conjuncts(test);
    const first = tests.findIndex(isCostly);
    if (sites?.get(action) !== 1 || first < 0 || purity.lasts(test)) return test;
    const late = and(...tests.slice(first));
    const decoded = decodedArguments(offer.args[0], descriptor.actions[action], local(move));
    const sources = freeVariables(late)
      .filter((free) => free !== fn.params[0])
      .map((free) => ({ free, own: { ...free }, value: decoded.get(free === alias?.[0] ? alias[1] : free) }));
    if (!sources.every((source): source is typeof source & { value: Expr } => source.value !== undefined))
      return test;
    const values = new Map([
      [fn.params[0], local(me)],
      ...sources.map(({ free, own }) => [free, local(own)] as const),
    ]);
    cases.push(
      when(isAction(action), [
        ...sources.map(({ own, value }) => declare(own, cast(value, own.type))),
        returns(substitute([late], values)[0]),
      ]),
    );
    return and(...tests.slice(0, first), or(native('defers', 'boolean'), late));
  }

  /** A ranked move is offered by its ranks alone, so its last argument need not even be worked out. */
  function deferredRanks(body: readonly Statement[], fn: IrFunction): readonly Statement[] {
    const [picking, testing] = body.slice(-2);
    if (picking?.op !== 'declare' || testing?.op !== 'if' || testing.else.length > 0) return body;
    const offer = offerIn(testing.then, fn);
    const action = offer ? actionOf(offer.args[0], mask) : NaN;
    if (sites?.get(action) !== 1 || mentions(testing.then, picking.binds) || purity.lasts(testing.test))
      return body;
    const { name: rule, fields } = program.moveLayouts![action];
    const values = new Map([[fn.params[0], local(me)]]);
    const decoding: Statement[] = [];
    for (const free of freeVariables(testing.test).filter((it) => it !== fn.params[0])) {
      const decoder = functions.get(decoderName(rule, free.name));
      if (!decoder || !fields.some(({ name, ranked }) => ranked && name === free.name)) return body;
      const own = { ...free };
      values.set(free, local(own));
      decoding.push(declare(own, call(decoder.name, own.type, local(me), local(move))));
    }
    cases.push(when(isAction(action), [...decoding, returns(substitute([testing.test], values)[0])]));
    return [...body.slice(0, -2), when(native('defers', 'boolean'), testing.then, [picking, testing])];
  }

  const changed = mapFunctions(program, (fn) => ({
    ...fn,
    body: rewriteAll(fn.body, (node) => {
      if (node.op === 'if' && node.else.length === 0) {
        const test = deferred(node.test, node.then, fn);
        return test === node.test ? undefined : { ...node, test };
      }
      if (node.op !== 'for') return undefined;
      const body = deferredRanks(node.body, fn);
      if (node.set.op !== 'filter') return body === node.body ? undefined : { ...node, body };
      const test = deferred(node.set.test, node.body, fn, [node.set.binds, node.binds]);
      return test === node.set.test && body === node.body
        ? undefined
        : { ...node, body, set: { ...node.set, test } };
    }),
  }));
  if (cases.length === 0) return program;
  const name = SHORTCUTS.admits;
  const about = 'Whether a move passes the conditions that a playout has put off.';
  const admits: IrFunction = {
    name,
    params: [me, move],
    returns: 'boolean',
    body: [...cases, returns(TRUE)],
    about,
  };
  return { ...changed, functions: new Map(changed.functions).set(name, admits) };
}

/** The offer, if that is all that a block of a move generator does. */
function offerIn([only, ...others]: readonly Statement[], fn: IrFunction): NodeOf<'native'> | undefined {
  const value =
    others.length === 0 && only?.op === 'do' && fn.params[0]?.type === 'seat' ? only.value : undefined;
  return value?.op === 'native' && value.name === 'offer' ? value : undefined;
}

function actionOf(move: Expr, mask: number): number {
  const terms = (sum: Expr): Expr[] =>
    sum.op === 'binary' && sum.operator === '+' ? [sum.left, sum.right].flatMap(terms) : partsOfMove(sum);
  const parts = terms(move);
  if (parts.some((part) => part.op !== 'const' && !(part.op === 'binary' && part.operator === '<<')))
    return NaN;
  return parts.reduce((sum, part) => (part.op === 'const' ? sum + part.value : sum), 0) & mask;
}

/** How many places generate each action. Undefined if some generated move's action is not a constant. */
function sitesByAction({ functions }: Program, mask: number): Map<number, number> | undefined {
  const sites = new Map<number, number>();
  const named = new Map<Variable, Expr>();
  const spelt = (expr: Expr): Expr => {
    if (expr.op === 'local') return named.get(expr.variable) ?? expr;
    return expr.op === 'binary' && expr.operator === '+' ? { ...expr, left: spelt(expr.left) } : expr;
  };
  forEachNode(
    [...functions.values()].flatMap(({ body }) => body),
    (node) => {
      if (node.op === 'declare') named.set(node.binds, node.value);
      if (node.op !== 'native' || !OFFERS.has(node.name)) return;
      const action = actionOf(spelt(node.args[node.name === 'offerBatch' ? 1 : 0]), mask);
      sites.set(action, (sites.get(action) ?? 0) + 1);
    },
  );
  return sites.has(NaN) ? undefined : sites;
}

/** For each variable that is one of a move's arguments, how to get it back from the encoded move. */
function decodedArguments(move: Expr, { args }: ActionInfo, encoded: Expr): Map<Variable, Expr> {
  const decoded = new Map<Variable, Expr>();
  for (const part of partsOfMove(move)) {
    if (part.op !== 'binary' || part.right.op !== 'const') continue;
    const { value: shift } = part.right;
    const field = args.find((arg) => arg.shift === shift);
    const { left } = part;
    const isOffset = left.op === 'binary' && left.operator === '+' && left.right.op === 'const';
    const [source, added] = isOffset ? [uncast(left.left), left.right] : [uncast(left), constant(0)];
    if (!field || source.op !== 'local' || source.variable.mutable) continue;
    const stored = binary('&', binary('>>', encoded, constant(shift)), constant(2 ** field.bits - 1));
    decoded.set(source.variable, binary('-', stored, added));
  }
  return decoded;
}
