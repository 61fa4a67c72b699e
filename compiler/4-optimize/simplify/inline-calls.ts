import { cond, declare } from '../../ir/build.js';
import { summarise } from '../../ir/effects.js';
import type { AnyNode, Expr, IrFunction, Program, Statement, Variable } from '../../ir/nodes.js';
import { sizeOf, some, substitute } from '../../ir/traverse.js';
import { mapFunctions, rewriteAll, type NodeOf } from '../analysis/shapes.js';

/** In nodes, after the callee's own calls were inlined. That bounds what one call can grow to. */
const LARGEST_INLINED = 24;
/** For procedures, once the passes that look for their calls have run. */
const LARGEST_INLINED_LATE = 60;

/** Replaces calls of small functions and procedures with their bodies. */
export function inlineCalls(program: Program): Program {
  const summaries = summarise(program.functions);
  const planned = plannedFunctions(program);
  const finished = new Map<string, IrFunction>();

  function finish(fn: IrFunction): IrFunction {
    const done = finished.get(fn.name) ?? { ...fn, body: rewriteAll(fn.body, inline) };
    finished.set(fn.name, done);
    return done;
  }

  function small(name: string): IrFunction | undefined {
    const callee = program.functions.get(name);
    if (!callee || callee.staysApart || summaries.isRecursive(name) || planned.has(name)) return undefined;
    const done = finish(callee);
    const isLate = done.returns === 'void' && planned.size === 0;
    return sizeOf(done.body) <= (isLate ? LARGEST_INLINED_LATE : LARGEST_INLINED) ? done : undefined;
  }

  function inline(node: AnyNode): AnyNode | AnyNode[] | undefined {
    const call = node.op === 'do' ? node.value : node;
    const callee = call.op === 'call' ? small(call.name) : undefined;
    if (call.op !== 'call' || !callee) return undefined;
    return node.op === 'do' ? inlineProcedure(callee, call) : inlineFunction(callee, call);
  }

  return mapFunctions(program, finish);
}

/** The functions that `skipLegalityTests` matches or fills in, which must not be inlined before it has run. */
function plannedFunctions({ actions, triggers }: Program): ReadonlySet<string> {
  if (actions.length === 0) return new Set();
  const handled = [...triggers].filter(([, handlers]) => handlers.length > 0);
  return new Set([
    'build_dependency_mask',
    'needs_legality_test',
    ...actions.map((plan) => plan.effects),
    ...handled.flat(2),
  ]);
}

export function inlineFunction({ params, body }: IrFunction, call: NodeOf<'call'>): Expr | undefined {
  const value = asExpression(body);
  if (!value || params.some((param) => param.mutable)) return undefined;
  const [own, locals] = ownParameters(params);
  return own.reduceRight<Expr>(
    (inner, binds, i) => ({ op: 'let', type: inner.type, binds, value: call.args[i], body: inner }),
    substitute([value], locals)[0],
  );
}

function inlineProcedure({ params, body }: IrFunction, call: NodeOf<'call'>): Statement[] | undefined {
  if (some(body, (node) => node.op === 'return')) return undefined;
  if (params.some((param) => param.mutable)) return undefined;
  const [own, locals] = ownParameters(params);
  return [...own.map((binds, i) => declare(binds, call.args[i])), ...substitute(body, locals)];
}

export function ownParameters(params: readonly Variable[]): [Variable[], Map<Variable, Expr>] {
  const own = params.map((param) => ({ ...param }));
  return [
    own,
    new Map(own.map((variable, i) => [params[i], { op: 'local', type: variable.type, variable }])),
  ];
}

/** The value of a block that only names values, tests and returns. */
export function asExpression([first, ...rest]: readonly Statement[]): Expr | undefined {
  switch (first?.op) {
    case 'return':
      return first.value;
    case 'declare': {
      const body = first.binds.mutable ? undefined : asExpression(rest);
      return body && { op: 'let', type: body.type, binds: first.binds, value: first.value, body };
    }
    case 'if': {
      const [then, otherwise] = [first.then, first.else].map((side) => asExpression([...side, ...rest]));
      return (
        then &&
        otherwise &&
        cond(first.test, then, otherwise, then.type === 'none' ? otherwise.type : then.type)
      );
    }
    default:
      return undefined;
  }
}
