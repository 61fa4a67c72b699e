/** Rewrites the expressions that have a simpler spelling, so that the rest of flattening meets fewer kinds. */
import { DOMAINS } from '../../../runtime/index.js';
import {
  and,
  binary,
  cond,
  constant,
  equal,
  fold,
  has,
  isPresent,
  isSet,
  lookup,
  memberType,
  native,
  not,
  OPPOSITES,
  sharing,
} from '../../ir/build.js';
import type { AnyNode, Expr, Program, Statement } from '../../ir/nodes.js';
import { forEachNode, rewrite, sizeOf, substitute } from '../../ir/traverse.js';
import { scratch } from '../../ir/paths/scratch.js';
import { Pieces } from './pieces.js';
import { isPlain } from './queries.js';
import { speltOut } from '../../ir/spell-board.js';

const MOST_TABLE_ENTRIES = 1 << 13;
const MOST_REPEATED_NODES = 4;

type Of<Op extends Expr['op']> = Extract<Expr, { op: Op }>;

export function spellOut(program: Program, body: readonly Statement[]): Statement[] {
  const pieces = new Pieces(program);
  const again = (expr: Expr): Expr => rewrite(expr, change);

  function change(node: AnyNode): AnyNode | undefined {
    switch (node.op) {
      case 'kindAt':
      case 'ownerAt':
        return pieces[node.op](node.cell);
      case 'is': {
        const test = pieces.is(node);
        return change(test) ?? test;
      }
      case 'line':
      case 'group':
        return again(speltOut(node)!);
      case 'has':
        return again(membership(program, node));
      case 'nth':
        return directNth(node);
      case 'fold': {
        const countsAll = node.fold === 'count' && node.body.op === 'const' && node.body.value !== 0;
        if (countsAll && node.set.op === 'indexed') return native('countBitboard', 'number', node.set.row);
        if (node.fold === 'any' && node.body.op === 'const' && node.body.value !== 0 && isStored(node.set)) {
          return isPresent(scratch('count', 'number', node.set));
        }
        return countsAll && isStored(node.set) ? scratch('count', 'number', node.set) : undefined;
      }
      case 'binary':
        return testOfChoice(node);
      case 'let':
        return inlined(node);
      case 'cast':
        return node.value.op === 'local' && node.type !== 'boolean' && node.value.type !== 'boolean'
          ? { ...node.value, type: node.type }
          : undefined;
      default:
        return undefined;
    }
  }

  return body.map((statement) => rewrite(statement, change));
}

/** `(test ? 0 : 1) == 0` is `test`. */
function testOfChoice({ operator, left, right }: Of<'binary'>): Expr | undefined {
  if ((operator !== '==' && operator !== '!=') || left.op !== 'cond' || right.op !== 'const')
    return undefined;
  const { test, then, else: otherwise } = left;
  if (then.op !== 'const' || otherwise.op !== 'const' || test.type !== 'boolean') return undefined;
  if ((then.value === right.value) === (otherwise.value === right.value)) return undefined;
  if ((then.value === right.value) === (operator === '==')) return test;
  const opposite = test.op === 'binary' && OPPOSITES[test.operator];
  return opposite ? { ...test, operator: opposite } : not(test);
}

const isStored = (set: Expr): boolean => set.op === 'local' || set.op === 'call';

function membership({ descriptor }: Program, { set, item }: Of<'has'>): Expr {
  if (isStored(set)) return scratch('has', 'boolean', set, item);
  if (['filter', 'union', 'cond', 'let', 'items', 'range'].includes(set.op)) return has(set, item);
  const domain = DOMAINS.find((name) => name === memberType(set));
  if (set.op === 'listed' && domain) {
    const { name, extents, sets } = set.table;
    const width = descriptor.names[domain].length + 1;
    if (sets.length * width <= MOST_TABLE_ENTRIES) {
      const values = new Array<number>(sets.length * width).fill(0);
      sets.forEach((members, row) => members.forEach((member) => (values[row * width + member] = 1)));
      return lookup(
        { name: `in_${name}`, extents: [...extents, width], values },
        'boolean',
        ...set.index,
        item,
      );
    }
  }
  return sharing(item, 'item', (wanted) => fold('any', set, (member) => equal(member, wanted)));
}

/** An `nth` that needs no loop. */
function directNth({ set, index, type }: Of<'nth'>): Expr | undefined {
  const within = (size: Expr, member: (at: Expr) => Expr): Expr => {
    const made = sharing(index, 'index', (at) =>
      cond(and(binary('>=', at, constant(0)), binary('<', at, size)), member(at), constant(0, type), type),
    );
    return made.op === 'let' ? (inlined(made) ?? made) : made;
  };
  if (set.op === 'local')
    return within(scratch('count', 'number', set), (at) => scratch('at', type, set, at));
  if (set.op === 'range' && isPlain(set.from) && isPlain(set.to)) {
    const size = binary('+', binary('-', set.to, set.from), constant(1));
    return within(size, (at) => binary('+', set.from, at, type));
  }
  if (set.op !== 'listed') return undefined;
  const { name, extents, sets } = set.table;
  const width = sets.reduce((widest, members) => Math.max(widest, members.length), 0);
  if (sets.length * width > MOST_TABLE_ENTRIES) return undefined;
  const values = sets.flatMap((members) => Array.from({ length: width }, (_, at) => members[at] ?? 0));
  const table = { name: `${name}_at`, extents: [...extents, width], values };
  return within(constant(width), (at) => lookup(table, type, ...set.index, at));
}

/** A `let` of a plain value in a plain body needs no variable if the value is small or used once. */
function inlined({ binds, value, body }: Of<'let'>): Expr | undefined {
  if (isSet(value.type) || !isPlain(value) || !isPlain(body)) return undefined;
  let uses = 0;
  forEachNode(body, (node) => node.op === 'local' && node.variable === binds && uses++);
  if (uses > 1 && sizeOf(value) > MOST_REPEATED_NODES) return undefined;
  return substitute([body], new Map([[binds, value]]))[0];
}
