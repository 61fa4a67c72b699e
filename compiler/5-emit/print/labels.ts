/** Names the numbers that the optimiser has computed, such as bitboards and packed moves. No value changes. */
import { bitboardLayoutOf } from '../../../runtime/index.js';
import { binary, constant, labelled } from '../../ir/build.js';
import type { MoveLayout, AnyNode, Expr, IrFunction, Program, Variable } from '../../ir/nodes.js';
import { forEachNode, rewrite } from '../../ir/traverse.js';

const isBare = (expr: Expr): expr is Extract<Expr, { op: 'const' }> =>
  expr.op === 'const' && expr.type === 'number' && expr.label === undefined;

const termsOf = (expr: Expr, operator: '+' | '|'): Expr[] =>
  expr.op === 'binary' && expr.operator === operator
    ? [...termsOf(expr.left, operator), ...termsOf(expr.right, operator)]
    : [expr];

export function labelConstants(program: Program, fn: IrFunction): IrFunction {
  const moves = new MoveLabels(program);
  const change = (node: AnyNode): AnyNode | undefined => {
    if (node.op === 'word' || node.op === 'indexed')
      return { ...node, row: bitboardIndex(program, node.row) };
    if (node.op === 'binary') return moves.packed(node);
    if (node.op === 'declare') return moves.note(node.binds, node.value);
    if (node.op === 'write' && node.store.isBoard) return { ...node, value: pieceCode(program, node.value) };
    if (node.op !== 'native') return undefined;
    if (node.name === 'announce') return { ...node, args: eventValues(program, node.args) };
    if (node.name === 'countBitboard' || node.name === 'dependOnBitboard')
      return { ...node, args: [bitboardIndex(program, node.args[0])] };
    const at = node.name === 'offerBatch' ? 2 : 0;
    return node.name !== 'offerBatch' && node.name !== 'offerEmpties'
      ? undefined
      : { ...node, args: node.args.toSpliced(at, 2, ...moves.batch(node.args[at], node.args[at + 1])) };
  };
  return { ...fn, body: fn.body.map((statement) => rewrite(statement, change)) };
}

/** `4 | me` becomes `KING_OF | me`. */
function pieceCode({ descriptor: { names, ownerBits } }: Program, piece: Expr): Expr {
  if (piece.op !== 'binary' || piece.operator !== '|' || piece.left.op !== 'const') return piece;
  const kind = names.kind[piece.left.value / 2 ** ownerBits - 1];
  return kind === undefined ? piece : { ...piece, left: labelled(`${kind} of`, piece.left.value) };
}

/** Gives the constant fields of an event their types, and so the names of their members. */
function eventValues({ descriptor }: Program, args: readonly Expr[]): Expr[] {
  const fields = args[0].op === 'const' ? descriptor.events[args[0].value]?.fields : undefined;
  return args.map((arg, i) =>
    isBare(arg) && fields?.[i - 1] ? constant(arg.value, fields[i - 1].type) : arg,
  );
}

/** `4 + me` becomes `KING_OF + me`. */
function bitboardIndex(program: Program, index: Expr): Expr {
  const { descriptor } = program;
  const { owners, dependencies, sets } = bitboardLayoutOf(descriptor);
  const { names, ownerBits, variables, indexes } = descriptor;
  const kindOf = (board: number): Expr =>
    board < owners
      ? labelled(`${names.kind[(board >> ownerBits) - 1]} of`, board)
      : labelled('owned by', board);
  const terms = termsOf(index, '+');
  const others = terms.filter((term) => term.op !== 'const').map((term) => pieceCode(program, term));
  const board = terms.reduce((total, term) => total + (term.op === 'const' ? term.value : 0), 0);
  if (board < 0) return index;

  const boardTerms = (): Expr[] => {
    if (board === dependencies) return [labelled('dependencies', board)];
    if (board >= sets) {
      const set = variables.find(({ slot }) => slot === indexes?.sets?.[board - sets]);
      return [set ? labelled(`${set.name} cells`, board) : constant(board)];
    }
    if (board === 0) return others.length > 0 ? [] : [labelled('empty', 0)];
    const owner = board % (1 << ownerBits);
    const seat = owner > 0 ? [constant(owner, 'seat')] : others.length > 0 ? [] : [labelled('nobody', 0)];
    return [...(board > owner ? [kindOf(board - owner)] : []), ...seat];
  };
  return [...boardTerms(), ...others].reduce((left, right) => binary('+', left, right));
}

/** Names the constant parts of moves after the action and the arguments that they encode. */
class MoveLabels {
  private readonly actionOfLocal = new Map<Variable, MoveLayout>();

  constructor(private readonly program: Program) {}

  /** Remembers which action a local move is of. */
  note(variable: Variable, value: Expr): undefined {
    const action = variable.name === 'move' && this.actionIn(value);
    if (action) this.actionOfLocal.set(variable, action);
  }

  /** The fixed arguments of a move, and the cells of the first move of a batch. */
  packed(node: Extract<Expr, { op: 'binary' }>): Expr | undefined {
    const { operator, left, right } = node;
    const isPacking =
      operator === '|' || (operator === '+' && left.op === 'binary' && ['|', '<<'].includes(left.operator));
    const action = isPacking && this.actionIn(node);
    if (!action) return undefined;
    const index = this.program.moveLayouts!.indexOf(action);
    if (isBare(left) && left.value === index)
      return { ...node, left: labelled(`${action.name} code`, index) };
    if (!isBare(right)) return undefined;
    const label = operator === '+' ? 'first cells' : this.argumentsIn(action, right.value, true);
    return label ? { ...node, right: labelled(`${action.name} ${label}`, right.value) } : undefined;
  }

  batch(base: Expr, stride: Expr): Expr[] {
    const { moveLayouts: actions = [], descriptor } = this.program;
    const action =
      base.op === 'const' ? actions[base.value & ((1 << descriptor.actionBits) - 1)] : this.actionIn(base);
    if (!action || !isBare(stride)) return [base, stride];
    const stepped = action.fields.filter(({ shift, bits }) => (stride.value >> shift) & (2 ** bits - 1));
    const step = labelled(
      `${action.name} next ${stepped.map(({ name }) => name).join(' and ')}`,
      stride.value,
    );
    if (base.op === 'const')
      return [
        labelled(`${action.name} ${this.argumentsIn(action, base.value, false)} batch`, base.value),
        step,
      ];
    const cells =
      base.op === 'binary' && base.operator === '+' && isBare(base.right) && base.right.value / stride.value;
    if (!cells || !Number.isInteger(cells) || base.op !== 'binary') return [base, step];
    return [{ ...base, right: binary('*', constant(cells), step) }, step];
  }

  private argumentsIn({ fields }: MoveLayout, move: number, withCells: boolean): string {
    const names: Partial<Record<string, readonly string[]>> = this.program.descriptor.names;
    return fields
      .flatMap(({ name, type, shift, bits, offset }) => {
        const stored = (move >> shift) & (2 ** bits - 1);
        if (stored === 0 || (type === 'cell' && !withCells)) return [];
        return `${withCells ? name : ''} ${names[type]?.[stored - 1] ?? stored + offset}`;
      })
      .join(' ');
  }

  /** The action whose code, shifts or local move an expression has. Lowering has labelled the first two. */
  private actionIn(expr: Expr): MoveLayout | undefined {
    let found: MoveLayout | undefined;
    forEachNode(expr, (node) => {
      if (node.op === 'local') found ??= this.actionOfLocal.get(node.variable);
      if (node.op === 'const' && node.label)
        found ??= this.program.moveLayouts?.find(
          ({ name, fields }) =>
            node.label === `${name} code` ||
            fields.some((field) => node.label === `${name} ${field.name} shift`),
        );
    });
    return found;
  }
}
