import {
  binary,
  cond,
  constant,
  declare,
  equal,
  local,
  native,
  returns,
  when,
  wide,
} from '../../ir/build.js';
import { SHORTCUTS } from '../../ir/evaluate.js';
import type { Expr, IrFunction, Program, Statement, Variable } from '../../ir/nodes.js';
import { substitute } from '../../ir/traverse.js';
import { isConstant, isVariable } from '../analysis/shapes.js';

/** Every batch is counted here even when it is empty, so with more than this the move list is faster. */
const MOST_BATCHES = 4;

/** Where move generation always yields the same few batches of legal moves, adds `draw`, which picks one without a move list. */
export function drawInPlace(program: Program): Program {
  const { functions, descriptor } = program;
  if (!functions.has(SHORTCUTS.gather)) return program;
  const isPlain = descriptor.refusals.length === 0 && !descriptor.actions.some(({ prefers }) => prefers);
  if (!isPlain || functions.has(SHORTCUTS.admits) || functions.has(SHORTCUTS.sample)) return program;
  const me: Variable = { name: 'me', type: 'seat', present: true };
  const body = drawing(program, local(me));
  if (!body) return program;
  const about = 'Draws a legal move, each as likely as any other.';
  const draw: IrFunction = { name: SHORTCUTS.draw, params: [me], returns: 'number', body, about };
  return { ...program, functions: new Map(functions).set(draw.name, draw) };
}

function drawing(program: Program, me: Expr): Statement[] | undefined {
  const gathering = onlyTierOf(program, me);
  if (!gathering) return undefined;
  const statements: Statement[] = [];
  const name = (wanted: string, value: Expr): Expr => {
    if (value.op === 'const') return value;
    const variable = { name: wanted, type: value.type };
    statements.push(declare(variable, value));
    return local(variable);
  };
  const batches: Expr[][] = [];
  for (const statement of gathering) {
    const offer = statement.op === 'do' && statement.value.op === 'native' ? statement.value : undefined;
    if (statement.op === 'declare') statements.push(statement);
    else if (offer?.name !== 'offerBatch') return undefined;
    else batches.push(['bits', 'base', 'stride'].map((part, i) => name(part, offer.args[i])));
  }
  if (batches.length === 0 || batches.length > MOST_BATCHES) return undefined;

  const counts = batches.map(([bits]) => name('count', wide('bitCount', bits)));
  const total = name(
    'total',
    counts.reduce((a, b) => binary('+', a, b)),
  );
  statements.push(when(equal(total, constant(0)), [returns(constant(-1))]));
  const index = name('index', native('below', 'number', total));
  // WebAssembly chooses between two variables without a branch, which could not be predicted.
  let [chosen, left] = [[...batches[0], index], index];
  batches.slice(1).forEach((batch, i) => {
    left = name('left', binary('-', left, counts[i]));
    const isEarlier = name('is_earlier', binary('<', left, constant(0)));
    chosen = [...batch, left].map((own, part) => {
      if (own.op === 'const' && isConstant(chosen[part], own.value)) return own;
      return name(['bits', 'base', 'stride', 'rank'][part], cond(isEarlier, chosen[part], own));
    });
  });
  const [bits, base, stride, rank] = chosen;
  const move = name('move', binary('+', base, binary('*', stride, wide('nthBit', bits, rank))));
  return [...statements, returns(move)];
}

/** The move generation of tier 0, if that is the only tier. */
function onlyTierOf({ functions, descriptor }: Program, me: Expr): Statement[] | undefined {
  const gather = functions.get(SHORTCUTS.gather);
  const [only, ...others] = gather?.body ?? [];
  if (!gather || descriptor.tiers !== 1 || only?.op !== 'if' || others.length > 0) return undefined;
  const [seat, tier] = gather.params;
  const { test } = only;
  if (
    test.op !== 'binary' ||
    test.operator !== '==' ||
    !isVariable(test.left, tier) ||
    !isConstant(test.right, 0)
  )
    return undefined;
  return substitute(
    only.then,
    new Map([
      [seat, me],
      [tier, constant(0)],
    ]),
  );
}
