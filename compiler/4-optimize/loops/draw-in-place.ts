import {
  binary,
  cond,
  constant,
  declare,
  isPresent,
  local,
  native,
  returns,
  when,
  wide,
} from '../../ir/build.js';
import { SHORTCUTS } from '../../ir/evaluate.js';
import type { AnyNode, Expr, IrFunction, Program, Statement, Variable } from '../../ir/nodes.js';
import { some, substitute } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { isAtom, isConstant, rewriteAll } from '../analysis/shapes.js';
import { NO_BITS } from '../bitboards/build/words.js';
import { foldConstants } from '../simplify/fold-constants.js';

/** Every batch is counted here even when it is empty, so with more than this the move list is faster. */
const MOST_BATCHES = 6;
const PARTS = ['bits', 'base', 'stride'] as const;

/** Where move generation yields at most a few batches of legal moves, adds `draw`, which picks one without a move list. */
export function drawInPlace(program: Program): Program {
  const { functions, descriptor } = program;
  const gather = functions.get(SHORTCUTS.gather);
  if (!gather) return program;
  const isPlain = descriptor.refusals.length === 0 && !descriptor.actions.some(({ prefers }) => prefers);
  if (!isPlain || functions.has(SHORTCUTS.admits) || functions.has(SHORTCUTS.sample)) return program;
  const purity = new Purity(program);
  const me: Variable = { name: 'me', type: 'seat', present: true };
  const body: Statement[] = [];
  for (let tier = 0; tier < descriptor.tiers; tier++) {
    const gathering = inlined(program, gather, [local(me), constant(tier)]);
    const batches: Statement[][] = [];
    if (!gathering || sortOffers(gathering, 0, batches, purity) > MOST_BATCHES || batches.length === 0) break;
    body.push(...drawing(gathering, batches));
  }
  if (body.length === 0) return program;
  const about = 'Draws a legal move, each as likely as any other.';
  const draw = { name: SHORTCUTS.draw, params: [me], returns: 'number' as const, about };
  return {
    ...program,
    functions: new Map(functions).set(draw.name, { ...draw, body: [...body, returns(constant(-1))] }),
  };
}

/** The body of a procedure for these arguments, with those of the procedures that it calls in place. */
function inlined(
  program: Program,
  fn: IrFunction,
  args: readonly Expr[],
  callers: readonly IrFunction[] = [],
): readonly Statement[] | undefined {
  const isUnfit = (node: AnyNode): boolean =>
    node.op === 'return' || (node.op === 'assign' && fn.params.includes(node.variable));
  if (callers.includes(fn) || !args.every(isAtom) || some(fn.body, isUnfit)) return undefined;
  const body = substitute(fn.body, new Map(fn.params.map((param, i) => [param, args[i]])));
  const functions = new Map(program.functions).set(fn.name, { ...fn, body });
  const folded =
    callers.length > 0 ? body : foldConstants({ ...program, functions }).functions.get(fn.name)!.body;
  return rewriteAll(folded, (node) => {
    if (node.op !== 'do' || node.value.op !== 'call') return undefined;
    return inlined(program, program.functions.get(node.value.name)!, node.value.args, [
      ...callers,
      fn,
    ])?.slice();
  });
}

const argumentsOf = (statement: Statement): readonly Expr[] | undefined =>
  statement.op === 'do' && statement.value.op === 'native' && statement.value.name === 'offerBatch'
    ? statement.value.args
    : undefined;

/**
 * Files each `offerBatch` under a batch, from `first` on. The two sides of an `if` share batches, since only one runs.
 * Gives the number after the last, or Infinity if the block has any other effect.
 */
function sortOffers(
  block: readonly Statement[],
  first: number,
  batches: Statement[][],
  purity: Purity,
): number {
  let next = first;
  for (const statement of block) {
    if (next > MOST_BATCHES) break;
    if (argumentsOf(statement)) (batches[next++] ??= []).push(statement);
    else if (statement.op === 'if' && !purity.lasts(statement.test))
      next = Math.max(
        ...[statement.then, statement.else].map((side) => sortOffers(side, next, batches, purity)),
      );
    else if (purity.lasts(statement)) return Infinity;
  }
  return next;
}

/** Runs `gathering` with a variable for each part of each batch, and returns a move if there is any. */
function drawing(gathering: readonly Statement[], batches: readonly Statement[][]): Statement[] {
  const start: Statement[] = [];
  const held = batches.map((offers) =>
    PARTS.map((name, part): Expr => {
      const [value, ...others] = offers.map((offer) => argumentsOf(offer)![part]);
      if (value.op === 'const' && others.every((other) => isConstant(other, value.value))) return value;
      const variable: Variable = { name, type: value.type, mutable: true };
      start.push(declare(variable, name === 'bits' ? NO_BITS : constant(0)));
      return local(variable);
    }),
  );
  const holding = rewriteAll(gathering, (node) =>
    held[batches.findIndex((offers) => offers.includes(node as Statement))]?.flatMap(
      (part, i): Statement[] =>
        part.op === 'local'
          ? [{ op: 'assign', variable: part.variable, value: argumentsOf(node as Statement)![i] }]
          : [],
    ),
  );
  return [...start, ...holding, ...picking(held)];
}

function picking(batches: readonly (readonly Expr[])[]): Statement[] {
  const [counting, choosing]: Statement[][] = [[], []];
  const name = (block: Statement[], wanted: string, value: Expr): Expr => {
    const variable = { name: wanted, type: value.type };
    block.push(declare(variable, value));
    return local(variable);
  };
  const counts = batches.map(([bits]) => name(counting, 'count', wide('bitCount', bits)));
  const total = name(
    counting,
    'total',
    counts.reduce((a, b) => binary('+', a, b)),
  );
  const index = name(choosing, 'index', native('below', 'number', total));
  // WebAssembly chooses between two variables without a branch, which could not be predicted.
  let [chosen, left] = [[...batches[0], index], index];
  batches.slice(1).forEach((batch, i) => {
    left = name(choosing, 'left', binary('-', left, counts[i]));
    const isEarlier = name(choosing, 'is_earlier', binary('<', left, constant(0)));
    chosen = [...batch, left].map((own, part) => {
      if (own.op === 'const' && isConstant(chosen[part], own.value)) return own;
      return name(choosing, [...PARTS, 'rank'][part], cond(isEarlier, chosen[part], own));
    });
  });
  const [bits, base, stride, rank] = chosen;
  const move = binary('+', base, binary('*', stride, wide('nthBit', bits, rank)));
  return [...counting, when(isPresent(total), [...choosing, returns(move)])];
}
