import {
  and,
  binary,
  cast,
  constant,
  declare,
  equal,
  fold,
  forEach,
  gather,
  hasNone,
  isPresent,
  items,
  local,
  memberType,
  native,
  not,
  or,
  range,
  runNative,
  TRUE,
  when,
} from '../../ir/build.js';
import type { AnyNode, Expr, Fold, Program, Statement, Variable } from '../../ir/nodes.js';
import { freeVariables, given, mentions, rewrite, sizeOf, substitute } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { isConstant, isVariable, rewriteProgram, type NodeOf } from '../analysis/shapes.js';
import { inlineFunction } from '../simplify/inline-calls.js';
import { boundsOf } from '../../ir/bounds.js';

const LARGEST_INLINED = 400;

/**
 * Where a condition on a chosen subset asks something of each member, alone or beside the first, lists only the subsets
 * whose members pass. A hand of thirteen has thousands of subsets, and few that are all of one rank or suit.
 */
export function pruneSubsets(program: Program): Program {
  if (!program.descriptor.actions.some(({ args }) => args.some(({ ranked }) => ranked))) return program;
  const purity = new Purity(program);

  function pruned(loop: NodeOf<'for'>): Statement[] | undefined {
    const [picking, testing, ...more] = loop.body.filter(
      (it) => it.op !== 'declare' || it.value.op === 'call',
    );
    if (picking?.op !== 'declare' || picking.value.op !== 'call' || testing?.op !== 'if') return undefined;
    const { binds: subset, value: pick } = picking;
    const isPick =
      purity.summaries.of(pick).natives.has('pickSubset') &&
      pick.args.length === 3 &&
      isVariable(pick.args[2], loop.binds);
    if (!isPick || more.length + testing.else.length > 0) return undefined;
    const type = memberType(local(subset));
    const [first, other] = ['first', 'other'].map((name): Variable => ({
      name,
      type,
      present: hasNone(type),
    }));
    const test = new Necessity(program, purity, subset, local(first), local(other)).of(testing.test);
    const own = new Set(loop.body.flatMap((it) => (it.op === 'declare' ? it.binds : [])));
    if (test === TRUE || freeVariables(test).some((free) => free === loop.binds || own.has(free)))
      return undefined;

    const last = binary(
      '-',
      fold('count', pick.args[0], () => TRUE),
      constant(1),
    );
    const naming = (member: Variable, index: Expr): Statement =>
      declare(member, cast(native('offeredMember', 'number', index), type));
    const pairing = forEach(range('number', constant(0), last), (i) => [
      naming(first, i),
      forEach(range('number', binary('+', i, constant(1)), last), (j) => [
        naming(other, j),
        when(test, [runNative('addPartner', i, j)]),
      ]),
    ]);
    const places = range('number', constant(0), binary('-', native('listSubsets', 'number'), constant(1)));
    const ranks: Variable = { name: 'ranks', type: { of: 'number' } };
    return [
      // Any pick leaves the runtime's table filled with these members.
      declare({ ...subset }, { ...pick, args: [pick.args[0], pick.args[1], constant(0)] }),
      runNative('openPartners'),
      pairing,
      declare(
        ranks,
        gather(places, (place) => items('number', native('listedSubset', 'number', place)), 'place'),
      ),
      { ...loop, set: local(ranks) },
    ];
  }

  return rewriteProgram(program, (node) => {
    const statements = node.op === 'for' && node.set.op === 'range' ? pruned(node) : undefined;
    return (
      statements &&
      when(
        fold('any', (node as NodeOf<'for'>).set, () => TRUE),
        statements,
      )
    );
  });
}

/** What a test of a subset implies of its first member and any other. It is `TRUE` if nothing is known. */
class Necessity {
  constructor(
    private readonly program: Program,
    private readonly purity: Purity,
    private readonly subset: Variable,
    private readonly first: Expr,
    private readonly other: Expr,
  ) {}

  of(test: Expr): Expr {
    if (!mentions(test, this.subset) || !this.purity.isHarmless(test)) return TRUE;
    switch (test.op) {
      case 'binary': {
        const { operator, left, right } = test;
        if (operator === 'and') return and(this.of(left), this.of(right));
        if (operator !== 'or') return and(this.ofCount(test), this.ofLimit(test));
        const sides = [this.of(left), this.of(right)];
        return sides.includes(TRUE) ? TRUE : or(...sides);
      }
      case 'let':
        return this.of(given(test.body, test.binds, test.value));
      case 'call': {
        const callee = this.program.functions.get(test.name);
        const isPlain =
          callee && !this.purity.summaries.isRecursive(test.name) && sizeOf(callee.body) <= LARGEST_INLINED;
        const body = isPlain && inlineFunction(callee, test);
        return body ? this.of(body) : TRUE;
      }
      case 'not':
        return test.value.op === 'fold' && test.value.fold === 'any'
          ? this.ofEach(test.value, not(test.value.body))
          : TRUE;
      case 'fold':
        return test.fold === 'all' ? this.ofEach(test, test.body) : TRUE;
      default:
        return TRUE;
    }
  }

  /** That the members have only one value of something between them. */
  private ofCount({ operator, left, right }: NodeOf<'binary'>): Expr {
    const isOne = (operator === '==' || operator === '<=') && isConstant(right, 1);
    if (!isOne || left.op !== 'fold' || left.fold !== 'count' || !isConstant(left.body, 1)) return TRUE;
    const { set } = left;
    if (set.op !== 'gather' || set.body.op !== 'items' || set.body.items.length !== 1) return TRUE;
    const [value] = set.body.items;
    const ofFirst = given(value, set.binds, this.first);
    // `none` is in no set, so it is not counted.
    const isUncounted = hasNone(value.type) ? [value, ofFirst].map((it) => not(isPresent(it))) : [];
    return this.ofEach(set, or(equal(value, ofFirst), ...isUncounted));
  }

  /** A limit on a total of amounts, or on the gap between the highest and the lowest value, limits any two members. */
  private ofLimit({ operator, left, right: limit }: NodeOf<'binary'>): Expr {
    if (!['==', '<=', '<'].includes(operator) || left.type !== 'number' || mentions(limit, this.subset))
      return TRUE;
    const valuesOf = (expr: Expr, kind: Fold): Expr[] | undefined =>
      expr.op === 'fold' &&
      expr.fold === kind &&
      isVariable(expr.set, this.subset) &&
      !mentions(expr.body, this.subset)
        ? [this.first, this.other].map((member) => given(expr.body, expr.binds, member))
        : undefined;
    const isWithin = (value: Expr): Expr => binary('<=', value, substitute([limit], new Map())[0]);
    const amounts = valuesOf(left, 'sum');
    if (amounts && boundsOf(amounts[0], this.program.descriptor)[0] >= 0)
      return isWithin(binary('+', amounts[0], amounts[1]));
    const isGap = left.op === 'binary' && left.operator === '-';
    const [high, low] = isGap ? [valuesOf(left.left, 'max'), valuesOf(left.right, 'min')] : [];
    return high && low
      ? and(isWithin(binary('-', high[0], low[1])), isWithin(binary('-', high[1], low[0])))
      : TRUE;
  }

  private ofEach({ binds, set }: NodeOf<'fold' | 'gather'>, test: Expr): Expr {
    if (!isVariable(set, this.subset)) return TRUE;
    const isFirst = (node: AnyNode): boolean =>
      node.op === 'fold' &&
      node.fold === 'first' &&
      isVariable(node.set, this.subset) &&
      isVariable(node.body, node.binds);
    const plain = rewrite(test, (node) => (isFirst(node) ? this.first : undefined));
    return mentions(plain, this.subset)
      ? TRUE
      : and(...[this.first, this.other].map((member) => given(plain, binds, member)));
  }
}
