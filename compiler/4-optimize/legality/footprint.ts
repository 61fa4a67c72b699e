/** Abstract interpretation of one action, to find when the dependency mask is not enough to prove it legal. */
import { and, constant, equal, local, or } from '../../ir/build.js';
import type { ActionPlan, AnyNode, Expr, Program, Statement, Store } from '../../ir/nodes.js';
import type { Purity } from '../analysis/purity.js';
import { isConstant, isVariable, type NodeOf } from '../analysis/shapes.js';
import { writeSetOf, type WriteSet } from './write-set.js';
import { Foresight, isForeseen, uncast, type MoveVariables, type Scope } from './symbolic.js';
import { afterPlacing, afterWriting, join, type AbstractState } from './abstract-state.js';
import type { Dependencies } from './track-dependencies.js';

export interface Footprint {
  /** The arguments whose cells must be outside the dependency mask. */
  readonly cells: readonly number[];
  /** If any of these holds before the move, it needs the legality test. */
  readonly hazards: readonly Expr[];
}

export interface Setting {
  readonly program: Program;
  readonly purity: Purity;
  readonly guards: Dependencies;
  /** What every move writes outside its own effects, such as the last action. */
  readonly bookkeeping: WriteSet;
}

/** A trigger that waits for the effects to finish. */
interface Pending {
  readonly name: string;
  readonly args: readonly Expr[];
  readonly conditions: readonly Expr[];
}

/** Triggers may queue each other without end. */
const MOST_CALLS = 200;

/** `untracked` are the action's `ensure` conditions that the mask does not cover, over `move`'s variables. */
export function footprintOf(
  plan: ActionPlan,
  move: MoveVariables,
  untracked: readonly Expr[],
  setting: Setting,
): Footprint | undefined {
  return new AbstractRun(move, setting).action(plan, untracked);
}

class AbstractRun {
  private readonly cells = new Set<number>();
  private readonly hazards: (readonly Expr[])[] = [];
  private readonly pending: Pending[] = [];
  private readonly foresight: Foresight;
  private calls = 0;

  constructor(
    private readonly move: MoveVariables,
    private readonly setting: Setting,
  ) {
    this.foresight = new Foresight(setting.program, setting.purity, move);
  }

  action(plan: ActionPlan, untracked: readonly Expr[]): Footprint | undefined {
    const { me, args, friend } = this.move;
    const start: AbstractState = {
      conditions: [],
      contents: args.map((_, arg) => (arg === friend ? 'moved' : 'unknown')),
      vacated: new Set(),
      written: this.setting.bookkeeping.writes,
      blurred: this.setting.bookkeeping.movesCards,
    };
    let abstractState = this.call(plan.effects, [me, ...args].map(local), start);
    for (const trigger of this.pending) {
      const after = this.call(trigger.name, trigger.args, {
        ...abstractState,
        conditions: trigger.conditions,
      });
      abstractState = join(abstractState, after) ?? abstractState;
    }
    const scope = new Map([me, ...args].map((variable) => [variable, local(variable)]));
    for (const test of untracked) {
      this.hazards.push(
        this.foresight.assuming(test, false, scope, { ...abstractState, conditions: [] }).conditions,
      );
    }
    if (abstractState.vacated.size > 1 || this.hazards.some((tests) => tests.length === 0)) return undefined;
    return { cells: [...this.cells].sort(), hazards: this.hazards.map((tests) => and(...tests)) };
  }

  private call(name: string, args: readonly Expr[], abstractState: AbstractState): AbstractState {
    const { program, purity } = this.setting;
    const callee = program.functions.get(name);
    if (!callee || ++this.calls > MOST_CALLS) return this.hazard({ ...abstractState, conditions: [] });
    if (purity.summaries.isRecursive(name)) return this.opaque(callee.body, abstractState);
    for (const trigger of program.triggers.get(name) ?? []) {
      this.pending.push({ name: trigger, args, conditions: abstractState.conditions });
    }
    const scope = new Map(
      callee.params.flatMap((param, i) => (param.mutable || !args[i] ? [] : [[param, args[i]]])),
    );
    const exits: AbstractState[] = [];
    const end = this.block(callee.body, scope, abstractState, exits);
    return { ...(exits.reduce(join, end) ?? abstractState), conditions: abstractState.conditions };
  }

  /** The abstract state at the end of a block, if it is reached. The states at each `return` go to `exits`. */
  private block(
    block: readonly Statement[],
    outer: Scope,
    start: AbstractState,
    exits: AbstractState[],
  ): AbstractState | undefined {
    const scope = new Map(outer);
    let abstractState: AbstractState | undefined = start;
    for (const statement of block) {
      if (!abstractState) break;
      const before: AbstractState = abstractState;
      switch (statement.op) {
        case 'declare':
          abstractState = this.evaluate(statement.value, scope, before);
          if (!statement.binds.mutable) {
            scope.set(statement.binds, this.foresight.restate(statement.value, scope, abstractState));
          }
          break;
        case 'assign':
        case 'do':
          abstractState = this.evaluate(statement.value, scope, before);
          break;
        case 'write':
          abstractState = this.write(
            statement,
            scope,
            this.opaque([...statement.index, statement.value], before),
          );
          break;
        case 'if': {
          const tested = this.opaque(statement.test, before);
          const branch = (body: readonly Statement[], outcome: boolean): AbstractState | undefined =>
            this.block(body, scope, this.foresight.assuming(statement.test, outcome, scope, tested), exits);
          abstractState = join(branch(statement.then, true), branch(statement.else, false));
          break;
        }
        case 'return':
          exits.push(statement.value ? this.evaluate(statement.value, scope, before) : before);
          return undefined;
        default:
          abstractState = this.opaque(statement, before);
          // A loop may hold a `return`.
          exits.push(abstractState);
      }
    }
    return abstractState;
  }

  private evaluate(expr: Expr, scope: Scope, before: AbstractState): AbstractState {
    if (expr.op !== 'call') return this.opaque(expr, before);
    const abstractState = this.opaque(expr.args, before);
    const args = expr.args.map((arg) => this.foresight.restate(arg, scope, abstractState));
    return this.call(expr.name, args, abstractState);
  }

  private write(
    { store, index, value }: NodeOf<'write'>,
    scope: Scope,
    abstractState: AbstractState,
  ): AbstractState {
    const { guards } = this.setting;
    const after = afterWriting(abstractState, [store]);
    if (!this.matters(store)) return after;
    const arg =
      index.length === 0
        ? -1
        : this.foresight.argumentAt(this.foresight.restate(index[0], scope, abstractState));
    if (arg < 0 || guards.reads.has(store)) return this.hazard(abstractState);
    this.cells.add(arg);
    if (!store.isBoard) return after;
    const piece = this.pieceIn(uncast(this.foresight.restate(value, scope, abstractState)), abstractState);
    return piece ? afterPlacing(after, arg, piece) : this.hazard(abstractState);
  }

  /** Classifies a piece code, if it is one that the dependency mask allows a move to put down. */
  private pieceIn(code: Expr, abstractState: AbstractState): 'moved' | 'own' | 'nothing' | undefined {
    const { me, friend } = this.move;
    const { program, guards, purity } = this.setting;
    if (isConstant(code, 0)) return 'nothing';
    if (code.op === 'read' && code.store.isBoard && this.foresight.argumentAt(code.index[0]) === friend) {
      this.cells.add(friend);
      return 'moved';
    }
    if (code.op !== 'binary' || code.operator !== '|' || !isVariable(uncast(code.right), me))
      return undefined;
    const kind = kindIn(uncast(code.left), program.descriptor.ownerBits);
    if (!kind || guards.tracked.size === 0) return kind && 'own';
    if (kind.op === 'const') return guards.tracked.has(kind.value) ? undefined : 'own';
    if (!isForeseen(kind) || !purity.isHarmless(kind)) return undefined;
    const tracked = or(...[...guards.tracked].map((it) => equal(kind, constant(it, kind.type))));
    this.hazards.push([...abstractState.conditions, tracked]);
    return 'own';
  }

  /** Applies the effect summary of nodes that are not interpreted. Triggers that they queue count as run at once. */
  private opaque(nodes: AnyNode | readonly AnyNode[], abstractState: AbstractState): AbstractState {
    const { program, purity, guards } = this.setting;
    const { writes, movesCards } = writeSetOf(purity.summaries.of(nodes), program, purity.summaries);
    if ([...writes].some((store) => this.matters(store))) this.hazard(abstractState);
    if (movesCards && guards.reads.size + guards.readsByCell.size > 0) this.hazard(abstractState);
    return { ...afterWriting(abstractState, writes), blurred: abstractState.blurred || movesCards };
  }

  private matters(store: Store): boolean {
    const { reads, readsByCell } = this.setting.guards;
    return Boolean(store.isBoard) || reads.has(store) || readsByCell.has(store);
  }

  /** A move that gets here needs the legality test, so the rest of the analysis assumes that it did not. */
  private hazard(abstractState: AbstractState): AbstractState {
    this.hazards.push(abstractState.conditions);
    return abstractState;
  }
}

/** The kind in the high bits of a piece code, if the owner's bits are clear. */
function kindIn(code: Expr, ownerBits: number): Expr | undefined {
  if (code.op === 'const') {
    return code.value % (1 << ownerBits) === 0 ? constant(code.value >> ownerBits, 'kind') : undefined;
  }
  const shifted = code.op === 'binary' && code.operator === '<<' && isConstant(code.right, ownerBits);
  return shifted ? uncast(code.left) : undefined;
}
