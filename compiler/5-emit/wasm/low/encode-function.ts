/** Writes one function's code, with the bodies of its inlined callees in place. */
import { BYTES, constant, isSettled, NOTHING } from './build.js';
import { Bytes, CONTROL, INSTRUCTIONS, LOADS, STORES, TYPES } from './bytes.js';
import type { Inlining } from './inlining.js';
import type { Kind, Label, Local, Low, LowFunction } from './nodes.js';

type Of<Op extends Low['op']> = Extract<Low, { op: Op }>;

/** A jump to take if a test comes out as `on`. */
interface Jump {
  readonly to: Label;
  readonly on: boolean;
}

/** One copy of a function. */
interface Frame {
  /** A local's index, or the constant that a parameter was given. */
  readonly locals: Map<Local, number | Low>;
  /** The indices to give back at its end. */
  readonly taken: number[];
  /** Where a `return` goes. With a `jump`, the caller only tests the result, so each `return` does that itself. */
  readonly exit?: Label;
  readonly jump?: Jump;
}

export function encodeFunction(
  fn: LowFunction,
  inlining: Inlining,
  indexOf: (callee: LowFunction) => number,
): Uint8Array {
  return new FunctionEncoder(fn, inlining, indexOf).encode();
}

class FunctionEncoder {
  private readonly out = new Bytes();
  private readonly kinds: Kind[];
  private readonly free: Record<Kind, number[]> = { i32: [], i64: [], f64: [] };
  private readonly labels: Label[] = [];
  private readonly continuations = new Map<Label, Label>();
  private frame: Frame;

  constructor(
    private readonly fn: LowFunction,
    private readonly inlining: Inlining,
    private readonly indexOf: (callee: LowFunction) => number,
  ) {
    this.kinds = fn.params.map(({ kind }) => kind);
    this.frame = { locals: new Map(fn.params.map((param, index) => [param, index])), taken: [] };
  }

  encode(): Uint8Array {
    this.body(this.fn);
    const head = new Bytes();
    head.vector(this.kinds.slice(this.fn.params.length), (kind) => head.byte(1).byte(TYPES[kind]));
    return head.append(this.out.byte(CONTROL.end).done()).done();
  }

  private body({ body, result }: LowFunction): void {
    this.effect(body!);
    if (result !== 'void') this.out.byte(CONTROL.unreachable);
  }

  private effect(node: Low): void {
    this.value(node);
    if (node.kind !== 'void') this.out.byte(CONTROL.drop);
  }

  private value(node: Low): unknown {
    const { out } = this;
    switch (node.op) {
      case 'const':
        out.byte(CONTROL[node.kind as Kind]);
        return node.kind === 'f64' ? out.float(Number(node.value)) : out.signed(node.value);
      case 'get': {
        const held = this.frame.locals.get(node.local);
        if (held === undefined) throw new Error(`A local of ${this.fn.name} is read before it is set.`);
        return typeof held === 'number' ? out.byte(CONTROL.get).unsigned(held) : this.value(held);
      }
      case 'set':
        this.value(node.value);
        return out.byte(CONTROL.set).unsigned(this.indexIn(this.frame, node.local));
      case 'load':
      case 'store':
        this.value(node.address);
        if (node.op === 'store') this.value(node.value);
        out.byte((node.op === 'load' ? LOADS : STORES)[node.element]);
        return out.byte(Math.log2(BYTES[node.element])).unsigned(node.offset);
      case 'instruction':
        for (const arg of node.args) this.value(arg);
        return out.append(INSTRUCTIONS.get(node.name)!);
      case 'call':
        if (this.inlining.inlines(this.fn, node.callee)) return this.inline(node);
        for (const arg of node.args) this.value(arg);
        return out.byte(CONTROL.call).unsigned(this.indexOf(node.callee));
      case 'sequence':
        return node.items.forEach((item, i) =>
          node.kind !== 'void' && i === node.items.length - 1 ? this.value(item) : this.effect(item),
        );
      case 'not':
        this.value(node.value);
        return out.byte(CONTROL.eqz);
      case 'and':
      case 'or':
        return this.choice({ op: 'if', kind: 'i32', test: node, then: constant(1), else: constant(0) });
      case 'if':
        return this.choice(node);
      case 'switch':
        return this.switch(node);
      case 'loop':
        return this.loop(node);
      case 'break':
        return this.branch(CONTROL.br, node.label);
      case 'continue':
        return this.branch(CONTROL.br, this.continuations.get(node.label)!);
      case 'return':
        return this.return(node.value);
      case 'unreachable':
        return out.byte(CONTROL.unreachable);
    }
  }

  private indexIn({ locals, taken }: Frame, local: Local): number {
    if (!locals.has(local)) {
      const index = this.free[local.kind].pop() ?? this.kinds.push(local.kind) - 1;
      locals.set(local, index);
      taken.push(index);
    }
    return locals.get(local) as number;
  }

  private within(opcode: number, kind: Low['kind'], write: (label: Label) => void, label: Label = {}): void {
    this.out.byte(opcode).byte(TYPES[kind]);
    this.labels.push(label);
    write(label);
    this.labels.pop();
    this.out.byte(CONTROL.end);
  }

  private depthOf(label: Label): number {
    return this.labels.length - 1 - this.labels.lastIndexOf(label);
  }

  private branch(opcode: number, label: Label): void {
    this.out.byte(opcode).unsigned(this.depthOf(label));
  }

  /** Turns a test into jumps, so that no 0 or 1 is made only to be tested. */
  private test(node: Low, jump: Jump): void {
    const { to, on } = jump;
    if (node.op === 'const') return Boolean(node.value) === on ? this.branch(CONTROL.br, to) : undefined;
    if (node.op === 'not') return this.test(node.value, { to, on: !on });
    if (node.op === 'call' && this.inlining.inlines(this.fn, node.callee)) return this.inline(node, jump);
    if (node.op === 'sequence') {
      for (const item of node.items.slice(0, -1)) this.effect(item);
      return this.test(node.items.at(-1)!, jump);
    }
    if (node.op !== 'and' && node.op !== 'or') {
      this.value(node);
      if (!on) this.out.byte(CONTROL.eqz);
      return this.branch(CONTROL.brIf, to);
    }
    if ((node.op === 'or') === on) return [node.left, node.right].forEach((side) => this.test(side, jump));
    this.within(CONTROL.block, 'void', (past) => {
      this.test(node.left, { to: past, on: !on });
      this.test(node.right, jump);
    });
  }

  private choice({ kind, test, then, else: otherwise }: Of<'if'>): void {
    const side = (node: Low): unknown => (kind === 'void' ? this.effect(node) : this.value(node));
    this.within(CONTROL.block, kind, (end) => {
      if (otherwise === NOTHING) {
        this.test(test, { to: end, on: false });
        return side(then);
      }
      this.within(CONTROL.block, 'void', (other) => {
        this.test(test, { to: other, on: false });
        side(then);
        this.branch(CONTROL.br, end);
      });
      side(otherwise);
    });
  }

  private switch({ subject, cases, otherwise }: Of<'switch'>): void {
    const values = cases.flatMap((each) => each.values);
    const targets = Array.from({ length: Math.max(...values) + 1 }, (_, value) => {
      const index = cases.findIndex((each) => each.values.includes(value));
      return index < 0 ? cases.length : index;
    });
    const bodies = [...cases.map(({ body }) => body), otherwise];
    // Each body follows the end of a block, and the first body's block is the innermost.
    const nest = (count: number, end: Label): void => {
      if (count === 0) {
        this.value(subject);
        this.out.byte(CONTROL.brTable).vector(targets, (depth) => this.out.unsigned(depth));
        return void this.out.unsigned(cases.length);
      }
      this.within(CONTROL.block, 'void', () => nest(count - 1, end));
      this.effect(bodies[count - 1]);
      this.branch(CONTROL.br, end);
    };
    this.within(CONTROL.block, 'void', (end) => nest(bodies.length, end));
  }

  private loop({ label, test, body, step }: Of<'loop'>): void {
    const round = (top: Label): void => {
      this.test(test, { to: label, on: false });
      this.within(CONTROL.block, 'void', (next) => {
        this.continuations.set(label, next);
        this.effect(body);
      });
      this.effect(step);
      this.branch(CONTROL.br, top);
    };
    this.within(CONTROL.block, 'void', () => this.within(CONTROL.loop, 'void', round), label);
  }

  private return(value: Low): void {
    const { exit, jump } = this.frame;
    if (jump) this.test(value, jump);
    else this.value(value);
    if (exit) this.branch(CONTROL.br, exit);
    else this.out.byte(CONTROL.return);
  }

  private inline({ callee, args }: Of<'call'>, jump?: Jump): void {
    const outer = this.frame;
    const inner: Frame = { locals: new Map(), taken: [], exit: {}, jump };
    const passed = callee.params.filter((param, i) => {
      const arg = args[i];
      if (param.isMutable || !isSettled(arg)) return (this.value(arg), true);
      inner.locals.set(param, arg.op === 'get' ? outer.locals.get(arg.local)! : arg);
      return false;
    });
    for (const param of passed.reverse()) this.out.byte(CONTROL.set).unsigned(this.indexIn(inner, param));
    this.frame = inner;
    this.within(CONTROL.block, jump ? 'void' : callee.result, () => this.body(callee), inner.exit);
    this.frame = outer;
    for (const index of inner.taken) this.free[this.kinds[index]].push(index);
  }
}
