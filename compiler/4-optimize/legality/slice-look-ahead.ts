import { derivedAbout } from '../../ir/about.js';
import { NATIVES, type Native } from '../../ir/natives.js';
import type { AnyNode, Expr, IrFunction, Program, Statement, Store, Variable } from '../../ir/nodes.js';
import { forEachNode, some } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { freshName, keyMaker, rewriteProgram, type NodeOf } from '../analysis/shapes.js';

/** A live location: one that may yet be read. The position's hash reads `everything`. */
type Need = Store | Variable | 'queue' | 'everything';
type Needs = Set<Need>;

const READ_BY: Partial<Record<Native, Need>> = {
  queued: 'queue',
  queueSize: 'queue',
  repetitions: 'everything',
  boardRepetitions: 'everything',
  cycleLength: 'everything',
  recurs: 'everything',
  'routes.digest': 'everything',
};
const WRITTEN_BY: Partial<Record<Native, Need>> = {
  enqueue: 'queue',
  dropQueue: 'queue',
  remember: 'everything',
};

/**
 * Program slicing: removes from each look-ahead the work that its result does not depend on, such as clocks, history
 * and idle triggers. An error in that work is thrown when the action is made, and not when it is tried.
 */
export function sliceLookAhead(program: Program): Program {
  const slicer = new Slicer(program);
  const sliced = rewriteProgram(program, (node) =>
    node.op === 'suppose' ? slicer.lookAhead(node) : undefined,
  );
  return { ...program, functions: new Map([...sliced.functions, ...slicer.clones]) };
}

/** One function as it is sliced. */
interface Frame {
  /** What is live after it returns. */
  readonly atExit: ReadonlySet<Need>;
  /** How many statements the slice needs for their own sake. A `return` or a check is kept only beside one. */
  vital: number;
}

interface Slice {
  readonly name: string;
  readonly needs: ReadonlySet<Need>;
  readonly isIdle: boolean;
}

/** Backward liveness analysis. Each method takes what is live after a node, and adds what is live before it. */
class Slicer {
  readonly clones = new Map<string, IrFunction>();
  private readonly purity: Purity;
  private readonly keyOf = keyMaker();
  private readonly slices = new Map<string, Slice>();
  private readonly cloneNames = new Map<string, string>();
  private readonly open = new Set<string>();

  constructor(private readonly program: Program) {
    this.purity = new Purity(program);
  }

  lookAhead(node: NodeOf<'suppose'>): Expr | undefined {
    // An assignment outlasts the look-ahead.
    if (some(node, (part) => part.op === 'assign')) return undefined;
    const needs: Needs = new Set();
    const value = this.expr(node.value, needs);
    return { ...node, value, effects: this.block(node.effects, needs, { atExit: needs, vital: 0 }) };
  }

  private expr(expr: Expr, needs: Needs): Expr {
    if (this.purity.isReadOnly(expr)) return this.whole(expr, needs);
    switch (expr.op) {
      case 'call':
        return this.call(expr, this.slice(expr.name, needs), needs);
      case 'cond': {
        const others = new Set(needs);
        const [then, otherwise] = [this.expr(expr.then, needs), this.expr(expr.else, others)];
        others.forEach((need) => needs.add(need));
        return { ...expr, then, else: otherwise, test: this.expr(expr.test, needs) };
      }
      case 'let':
        return { ...expr, body: this.expr(expr.body, needs), value: this.expr(expr.value, needs) };
      case 'binary':
        return { ...expr, right: this.expr(expr.right, needs), left: this.expr(expr.left, needs) };
      case 'not':
      case 'cast':
        return { ...expr, value: this.expr(expr.value, needs) };
      default:
        return this.whole(expr, needs);
    }
  }

  private call(call: NodeOf<'call'>, slice: Slice, needs: Needs): Expr {
    slice.needs.forEach((need) => needs.add(need));
    return { ...this.whole({ ...call, name: '' }, needs), name: slice.name };
  }

  /** Keeps a node whole, and makes all that it reads live. */
  private whole<N extends AnyNode>(node: N, needs: Needs): N {
    const { reads, readsBoard, natives } = this.purity.summaries.of(node);
    for (const need of [...reads, ...[...natives].flatMap((name) => READ_BY[name] ?? [])]) needs.add(need);
    if (readsBoard) needs.add(this.program.board);
    forEachNode(node, (part) => 'variable' in part && needs.add(part.variable));
    return node;
  }

  private block(block: readonly Statement[], needs: Needs, frame: Frame): Statement[] {
    return block
      .toReversed()
      .flatMap((statement) => this.statement(statement, needs, frame) ?? [])
      .reverse();
  }

  private statement(node: Statement, needs: Needs, frame: Frame): Statement | undefined {
    const isNeeded = (need: Need): boolean => needs.has(need) || needs.has('everything');
    switch (node.op) {
      case 'write':
        if (!isNeeded(node.store) && this.purity.isReadOnly([...node.index, node.value])) return undefined;
        if (!node.store.isBoard || needs.has('everything')) break;
        frame.vital++;
        return { ...this.whole(node, needs), skipsHash: !needs.has('everything') };
      case 'declare':
      case 'assign': {
        const variable = node.op === 'declare' ? node.binds : node.variable;
        const acts = !this.purity.isReadOnly(node.value);
        if (!acts && !needs.has(variable)) return undefined;
        if (acts || node.op === 'assign') frame.vital++;
        needs.add(variable);
        return { ...node, value: this.expr(node.value, needs) };
      }
      case 'do': {
        const { value } = node;
        if (value.op === 'call' && this.purity.isReadOnly(value.args)) {
          const slice = this.slice(value.name, needs);
          if (slice.isIdle) return undefined;
          frame.vital++;
          return { ...node, value: this.call(value, slice, needs) };
        }
        if (value.op === 'native' && NATIVES[value.name] === 'checks' && this.purity.isReadOnly(value))
          return undefined;
        // Step and depth limits stay with the loop or the recursion that they bound.
        if (this.purity.isReadOnly(value)) return this.whole(node, needs);
        const written = value.op === 'native' ? WRITTEN_BY[value.name] : undefined;
        if (written && !isNeeded(written) && this.purity.isReadOnly(value.op === 'native' ? value.args : []))
          return undefined;
        break;
      }
      case 'return':
        frame.atExit.forEach((need) => needs.add(need));
        return node.value ? { ...node, value: this.expr(node.value, needs) } : node;
      case 'if':
        return this.choice(node, needs, frame);
      case 'while':
      case 'for':
        return this.loop(node, needs, frame);
    }
    frame.vital++;
    return this.whole(node, needs);
  }

  private choice(node: NodeOf<'if'>, needs: Needs, frame: Frame): Statement | undefined {
    // Look-ahead records no events.
    if (node.test.op === 'native' && node.test.name === 'recording' && node.else.length === 0)
      return undefined;
    const { vital } = frame;
    const sides = [new Set(needs), new Set(needs)];
    const [then, otherwise] = [node.then, node.else].map((side, i) => this.block(side, sides[i], frame));
    if (this.purity.lasts(node.test)) frame.vital++;
    if (frame.vital === vital && !leaves(node)) return undefined;
    for (const side of sides) side.forEach((need) => needs.add(need));
    return { ...node, then, else: otherwise, test: this.expr(node.test, needs) };
  }

  private loop(node: NodeOf<'while' | 'for'>, needs: Needs, frame: Frame): Statement | undefined {
    const head = node.op === 'while' ? node.test : node.set;
    const { vital } = frame;
    this.block(node.body, new Set(needs), frame);
    if (this.purity.lasts(head)) frame.vital++;
    if (frame.vital === vital && !leaves(node)) return undefined;
    this.whole(head, needs);
    // An iteration may read what the one before it wrote.
    for (;;) {
      const { size } = needs;
      const body = this.block(node.body, needs, frame);
      if (needs.size === size) return { ...node, body };
    }
  }

  /** The slice of a function for what is live after it, and for its result. */
  private slice(name: string, after: ReadonlySet<Need>): Slice {
    const original = this.program.functions.get(name);
    const atExit = withoutVariables(after);
    if (!original || this.open.has(name)) {
      const needs: Needs = new Set();
      this.whole({ op: 'call', type: 'void', name, args: [] }, needs);
      return { name, needs, isIdle: false };
    }
    const key = JSON.stringify([name, [...atExit].map((need) => this.keyOf({ store: need })).sort()]);
    const known = this.slices.get(key);
    if (known) return known;
    const needs = new Set(atExit);
    const frame = { atExit, vital: 0 };
    this.open.add(name);
    const body = this.block(original.body, needs, frame);
    this.open.delete(name);
    const slice = {
      name: this.nameFor({ ...original, body }, original),
      needs: withoutVariables(needs),
      isIdle: frame.vital === 0,
    };
    this.slices.set(key, slice);
    return slice;
  }

  private nameFor(sliced: IrFunction, original: IrFunction): string {
    const key = `${original.name} ${this.keyOf(sliced.body)}`;
    if (key === `${original.name} ${this.keyOf(original.body)}`) return original.name;
    const taken = {
      has: (name: string): boolean => this.program.functions.has(name) || this.clones.has(name),
    };
    const name = this.cloneNames.get(key) ?? freshName(`probe_${original.name}`, taken);
    this.cloneNames.set(key, name);
    this.clones.set(name, { ...sliced, name, about: derivedAbout('The look-ahead version of', original) });
    return name;
  }
}

const withoutVariables = (needs: ReadonlySet<Need>): Needs =>
  new Set([...needs].filter((need) => typeof need === 'string' || 'slot' in need));

const leaves = (statement: Statement): boolean => some(statement, (node) => node.op === 'return');
