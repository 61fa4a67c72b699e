/** Vectorises the body of a loop over cells, so that its moves are listed as bitboards. */
import { binary, constant, runNative, when } from '../../../ir/build.js';
import type { Expr, Statement } from '../../../ir/nodes.js';
import { substitute } from '../../../ir/traverse.js';
import { expandWalk, mayRepeatCell } from '../../../ir/paths/expand.js';
import type { NodeOf } from '../../analysis/shapes.js';
import { partsOfMove } from './legality-tests.js';
import type { BitboardBuilder } from './builder.js';
import { caught, bailOut, Bailout } from './context.js';
import {
  ALL_BITS,
  boundOf,
  complement,
  hasAny,
  intersection,
  isVoid,
  within,
  WORD_BITS,
  type Mask,
} from './words.js';

const MOST_OFFSETS = 8;

export class LoopVectoriser {
  constructor(
    private readonly builder: BitboardBuilder,
    /** The condition under which a move needs the legality test. */
    private readonly legalityTestOf: (move: Expr) => Expr,
  ) {}

  /** `live` is the execution mask: the cells for which the statements run. */
  run(statements: readonly Statement[], live: Mask): void {
    const { builder } = this;
    if (isVoid(live)) return;
    for (const [i, statement] of statements.entries()) {
      if (statement.op === 'declare') {
        return this.run(builder.binding(statement.binds, statement.value, statements.slice(i + 1)), live);
      }
      const isUsedAgain = statements.length > 1 || (statement.op === 'if' && statement.else.length > 0);
      this.runOne(statement, isUsedAgain ? builder.block.nameAll('cells', live) : live);
    }
  }

  /** As `run`, but skipped when the execution mask is empty. */
  runIfAny(statements: readonly Statement[], live: Mask): void {
    const named = this.builder.block.nameAll('cells', live);
    this.builder.block.add(when(hasAny(named), this.apart(statements, named)));
  }

  private apart(statements: readonly Statement[], live: Mask): Statement[] {
    return this.builder.nested(() => this.run(statements, live))[0].statements;
  }

  private cellsOf(live: Mask): number[] {
    return within(live, this.builder.context.cells);
  }

  private runOne(statement: Statement, live: Mask): void {
    switch (statement.op) {
      case 'if':
        return this.choose(statement, live);
      case 'for':
        return this.repeat(statement, this.builder.block.nameAll('cells', live));
      case 'rays':
        return this.followRays(statement, live);
      case 'return':
        return this.builder.block.add(when(hasAny(live), [this.builder.uniform(statement)]));
      case 'do': {
        const { value } = statement;
        return value.op === 'native' && value.name === 'offer' ? this.offer(value.args[0], live) : bailOut();
      }
      default:
        return bailOut();
    }
  }

  private choose({ test, then, else: otherwise }: NodeOf<'if'>, live: Mask): void {
    const { builder } = this;
    if (!builder.varies(test) && builder.known(test) === undefined) {
      return builder.block.add(
        when(builder.uniform(test), this.apart(then, live), this.apart(otherwise, live)),
      );
    }
    const tested = builder.where(test, this.cellsOf(live));
    const passing = otherwise.length > 0 ? builder.block.nameAll('passing', tested) : tested;
    this.run(then, intersection(live, passing));
    this.run(otherwise, intersection(live, complement(passing)));
  }

  private repeat(loop: NodeOf<'for'>, live: Mask): void {
    const { builder } = this;
    const { binds, set, body } = loop;
    if (!builder.varies(set)) {
      const [own] = substitute([{ ...loop, set: builder.uniform(set) }], new Map());
      return builder.block.add(when(hasAny(live), [{ ...own, body: this.apart(own.body, live) }]));
    }
    const classes = builder.statics.classesOf(set, this.cellsOf(live), false);
    if (classes.size > MOST_OFFSETS) bailOut();
    for (const [offset, cells] of classes) {
      const member = builder.offsetBy(offset, cells, binds.type);
      this.run(
        substitute(body, new Map([[binds, member]])),
        intersection(live, builder.context.maskOf(cells)),
      );
    }
  }

  private followRays({ start, frame, branches }: NodeOf<'rays'>, live: Mask): void {
    const { program } = this.builder.context;
    if (
      mayRepeatCell(
        program,
        branches.map(({ path }) => path),
      )
    )
      bailOut();
    const loops = branches.flatMap(({ binds, path, body }) =>
      expandWalk(program, { path, start, frame }, (cell) => substitute(body, new Map([[binds, cell]]))),
    );
    this.run(loops, live);
  }

  private offer(move: Expr, live: Mask): void {
    const { builder } = this;
    const cells = this.cellsOf(live);
    const { base, stride } = progressionOf(builder, move, cells);
    const untested = this.needsTest(move, cells);
    const shared = builder.block.name('move', base);
    live.forEach((bits, word) => {
      if (boundOf(bits) === 0n) return;
      const first = binary('+', shared, constant((WORD_BITS * word * stride) | 0));
      builder.block.add(runNative('offerBatch', bits, first, constant(stride), untested[word]));
    });
  }

  private needsTest(move: Expr, cells: readonly number[]): Mask {
    const { builder } = this;
    const mask = caught(() => builder.where(this.legalityTestOf(move), cells));
    return mask instanceof Bailout ? builder.context.everyCell.map(() => ALL_BITS) : mask;
  }
}

/** The move of a lane is `base + stride * (cell - 1)`. */
export function progressionOf(
  builder: BitboardBuilder,
  move: Expr,
  cells: readonly number[],
): { base: Expr; stride: number } {
  const parts = partsOfMove(move);
  const joined = (some: readonly Expr[]): Expr => some.reduce((a, b) => binary('|', a, b), constant(0));
  const values = builder.statics.valuesOf(joined(parts.filter((part) => builder.varies(part))), cells).flat();
  const stride = cells.length > 1 ? (values[1] - values[0]) / (cells[1] - cells[0]) : 0;
  const first = values[0] - stride * (cells[0] - 1);
  const isEven =
    Number.isInteger(stride) && cells.every((cell, i) => values[i] === first + stride * (cell - 1));
  // The runtime decodes a batch's action from its base, so the stride must not change the action's bits.
  if (!isEven || stride % 2 ** builder.context.program.descriptor.actionBits !== 0) bailOut();
  const rest = builder.uniform(joined(parts.filter((part) => !builder.varies(part))));
  return { base: binary('+', rest, constant(first)), stride };
}
