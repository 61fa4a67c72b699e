/** Runs the body of a loop over cells for all of them at once, so that its moves come as batches. */
import { binary, constant, runNative, when } from '../../kernel/build.js';
import type { Expr, Statement } from '../../kernel/nodes.js';
import { substitute } from '../../kernel/traverse.js';
import { expandWalk, mayRepeatCell } from '../../paths/expand.js';
import type { NodeOf } from '../analysis/shapes.js';
import { partsOfMove } from './doubts.js';
import type { Lanes } from './lanes.js';
import { caught, Unfit, unfit } from './terrain.js';
import { ALL_BITS, boundOf, complement, hasAny, intersection, isVoid, within, type Mask } from './words.js';

const MOST_OFFSETS = 8;

export class LaneRunner {
  constructor(
    private readonly lanes: Lanes,
    /** The test that tells whether a move must be tried. */
    private readonly doubtOf: (move: Expr) => Expr,
  ) {}

  /** `live` has the cells for which the statements run. */
  run(statements: readonly Statement[], live: Mask): void {
    const { lanes } = this;
    if (isVoid(live)) return;
    for (const [i, statement] of statements.entries()) {
      if (statement.op === 'declare') {
        return this.run(lanes.binding(statement.binds, statement.value, statements.slice(i + 1)), live);
      }
      const isUsedAgain = statements.length > 1 || (statement.op === 'if' && statement.else.length > 0);
      this.runOne(statement, isUsedAgain ? lanes.block.nameAll('cells', live) : live);
    }
  }

  /** As `run`, behind a test that spares it when no cell is live. */
  runIfAny(statements: readonly Statement[], live: Mask): void {
    const named = this.lanes.block.nameAll('cells', live);
    this.lanes.block.add(when(hasAny(named), this.apart(statements, named)));
  }

  private apart(statements: readonly Statement[], live: Mask): Statement[] {
    return this.lanes.nested(() => this.run(statements, live))[0].statements;
  }

  private cellsOf(live: Mask): number[] {
    return within(live, this.lanes.terrain.cells);
  }

  private runOne(statement: Statement, live: Mask): void {
    switch (statement.op) {
      case 'if':
        return this.choose(statement, live);
      case 'for':
        return this.repeat(statement, this.lanes.block.nameAll('cells', live));
      case 'rays':
        return this.followRays(statement, live);
      case 'return':
        return this.lanes.block.add(when(hasAny(live), [this.lanes.uniform(statement)]));
      case 'do': {
        const { value } = statement;
        return value.op === 'native' && value.name === 'offer' ? this.offer(value.args[0], live) : unfit();
      }
      default:
        return unfit();
    }
  }

  private choose({ test, then, else: otherwise }: NodeOf<'if'>, live: Mask): void {
    const { lanes } = this;
    if (!lanes.varies(test) && lanes.known(test) === undefined) {
      return lanes.block.add(when(lanes.uniform(test), this.apart(then, live), this.apart(otherwise, live)));
    }
    const tested = lanes.where(test, this.cellsOf(live));
    const passing = otherwise.length > 0 ? lanes.block.nameAll('passing', tested) : tested;
    this.run(then, intersection(live, passing));
    this.run(otherwise, intersection(live, complement(passing)));
  }

  private repeat(loop: NodeOf<'for'>, live: Mask): void {
    const { lanes } = this;
    const { binds, set, body } = loop;
    if (!lanes.varies(set)) {
      const [own] = substitute([{ ...loop, set: lanes.uniform(set) }], new Map());
      return lanes.block.add(when(hasAny(live), [{ ...own, body: this.apart(own.body, live) }]));
    }
    const classes = lanes.statics.classesOf(set, this.cellsOf(live), false);
    if (classes.size > MOST_OFFSETS) unfit();
    for (const [offset, cells] of classes) {
      const member = lanes.offsetBy(offset, cells, binds.type);
      this.run(substitute(body, new Map([[binds, member]])), intersection(live, lanes.terrain.maskOf(cells)));
    }
  }

  private followRays({ start, frame, branches }: NodeOf<'rays'>, live: Mask): void {
    const { program } = this.lanes.terrain;
    if (
      mayRepeatCell(
        program,
        branches.map(({ path }) => path),
      )
    )
      unfit();
    const loops = branches.flatMap(({ binds, path, body }) =>
      expandWalk(program, { path, start, frame }, (cell) => substitute(body, new Map([[binds, cell]]))),
    );
    this.run(loops, live);
  }

  private offer(move: Expr, live: Mask): void {
    const { lanes } = this;
    const cells = this.cellsOf(live);
    const { base, stride } = progressionOf(lanes, move, cells);
    const doubted = this.doubts(move, cells);
    const shared = lanes.block.name('move', base);
    live.forEach((bits, word) => {
      if (boundOf(bits) === 0) return;
      const first = binary('+', shared, constant(32 * word * stride));
      lanes.block.add(runNative('offerBatch', bits, first, constant(stride), doubted[word]));
    });
  }

  private doubts(move: Expr, cells: readonly number[]): Mask {
    const { lanes } = this;
    const mask = caught(() => lanes.where(this.doubtOf(move), cells));
    return mask instanceof Unfit ? lanes.terrain.everyCell.map(() => ALL_BITS) : mask;
  }
}

/** The move of a lane is `base + stride * (cell - 1)`. */
export function progressionOf(
  lanes: Lanes,
  move: Expr,
  cells: readonly number[],
): { base: Expr; stride: number } {
  const parts = partsOfMove(move);
  const joined = (some: readonly Expr[]): Expr => some.reduce((a, b) => binary('|', a, b), constant(0));
  const values = lanes.statics.valuesOf(joined(parts.filter((part) => lanes.varies(part))), cells).flat();
  const stride = cells.length > 1 ? (values[1] - values[0]) / (cells[1] - cells[0]) : 0;
  const first = values[0] - stride * (cells[0] - 1);
  const isEven =
    Number.isInteger(stride) && cells.every((cell, i) => values[i] === first + stride * (cell - 1));
  // The runtime reads a batch's action from its base.
  if (!isEven || stride % 2 ** lanes.terrain.program.blueprint.actionBits !== 0) unfit();
  const rest = lanes.uniform(joined(parts.filter((part) => !lanes.varies(part))));
  return { base: binary('+', rest, constant(first)), stride };
}
