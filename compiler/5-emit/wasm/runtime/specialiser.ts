/**
 * Compiles the runtime's own source for one game, by partial evaluation over the objects of a real `Search`. Sizes,
 * addresses and the parts that the game lacks become constants, and each function gets a copy for each set of objects
 * that it is called with.
 */
import { COMPILED_FUNCTIONS, KNOWN_VALUES } from '../../../../runtime/index.js';
import { call, constant, get, NOTHING } from '../low/build.js';
import type { Kind, Local, Low, LowFunction } from '../low/nodes.js';
import type { MemoryMap } from '../memory-map.js';
import { Builtins } from './builtins.js';
import { Host } from './host.js';
import { classNameOf, Objects, type Layout } from './objects.js';
import { Places } from './places.js';
import { Closure, Scope, type Named } from './scope.js';
import { Steps } from './steps.js';
import type { Routine, Sources, Step, Term } from './syntax.js';
import { Terms } from './terms.js';
import {
  boolean,
  Builtin,
  done,
  held,
  known,
  Lowering,
  number,
  preceded,
  refuse,
  Unsupported,
  type Sort,
  type Value,
} from './values.js';

interface Copy {
  readonly fn: LowFunction;
  sort: Sort;
  isRecursive: boolean;
  isOpen: boolean;
}

/** A value of each written result type, which is all that a recursive call has to go by. */
const RESULTS: Readonly<Record<string, Value>> = {
  void: done(),
  boolean: boolean(constant(0)),
  number: number(constant(0)),
  Float: number(constant(0, 'f64')),
};

export class Specialiser {
  readonly objects: Objects;
  readonly lowering: Lowering;
  readonly places: Places;
  readonly host: Host;
  readonly builtins: Builtins;
  private readonly globals = new Map<string, Named>();
  private readonly closures = new Map<Routine, Closure>();
  private readonly copies = new Map<string, Copy>();
  private readonly ids = new Map<unknown, number>();
  /** What stands in for a function of the runtime that it holds as a value. */
  private readonly standIns = new Map<unknown, Value>();

  constructor(
    private readonly sources: Sources,
    memory: MemoryMap,
    layout: Layout,
  ) {
    this.objects = new Objects(sources, memory, layout);
    this.lowering = new Lowering(memory);
    this.places = new Places(this.objects, this.lowering);
    this.host = new Host(this.objects, this.lowering);
    this.builtins = new Builtins(this.lowering, this.places, this.objects, this.host, memory);
    for (const [name, fn] of Object.entries(COMPILED_FUNCTIONS)) this.standIn(fn, this.exported(name));
  }

  standIn(fn: unknown, value: Value): void {
    this.standIns.set(fn, value);
  }

  exported(name: string): Value {
    return this.global('', name).value;
  }

  global(file: string, name: string): Named {
    const key = Object.hasOwn(this.sources.names, `${file}#${name}`) ? `${file}#${name}` : name;
    if (!this.globals.has(key)) this.globals.set(key, { value: this.declared(key) });
    return this.globals.get(key)!;
  }

  /** Undefined unless the owner's class has such a getter. */
  getter(owner: Value, name: string): Value | undefined {
    const routine = this.routineOf(owner, 'getters', name);
    return routine && this.apply(this.closureOf(routine), [], owner);
  }

  /** Calls a method, or a function that a field holds. */
  invoke(owner: Value, name: string, args: readonly Value[]): Value {
    const routine = this.routineOf(owner, 'methods', name);
    return routine
      ? this.apply(this.closureOf(routine), args, owner)
      : this.call(this.places.field(owner, name).value, args);
  }

  call({ sort, code }: Value, args: readonly Value[]): Value {
    const callee = sort.is === 'known' ? sort.value : undefined;
    if (callee instanceof Closure) return preceded([code], this.apply(callee, args));
    if (callee instanceof Builtin) return preceded([code], callee.call(...args));
    return preceded(
      [code],
      this.call(this.standIns.get(callee) ?? refuse('an unknown function is called'), args),
    );
  }

  private routineOf({ sort }: Value, which: 'methods' | 'getters', name: string): Routine | undefined {
    const object = sort.is === 'instance' ? sort.template : sort.is === 'known' ? sort.value : undefined;
    return classNameOf(object) ? this.objects.routineOf(object as object, which, name) : undefined;
  }

  private closureOf(routine: Routine): Closure {
    if (!this.closures.has(routine))
      this.closures.set(routine, new Closure(routine, new Scope(routine.file)));
    return this.closures.get(routine)!;
  }

  private declared(key: string): Value {
    if (Object.hasOwn(this.builtins.globals, key)) return known(this.builtins.globals[key]);
    if (Object.hasOwn(KNOWN_VALUES, key)) return known(runNow(Reflect.get(KNOWN_VALUES, key)));
    const declared = Object.hasOwn(this.sources.names, key)
      ? this.sources.names[key]
      : refuse(`${key} is not known`);
    if ('routine' in declared) return known(this.closureOf(declared.routine));
    const terms = new Terms(this, new Scope(declared.file));
    const term = declared.constant;
    if (term.op !== 'new' || term.name !== 'Int32Array') return terms.value(term);
    return this.call(known(runNow((length: number) => new Int32Array(length))), [terms.value(term.args[0])]);
  }

  private apply(closure: Closure, args: readonly Value[], self?: Value): Value {
    const { name, file, line, tag, body, returns } = closure.routine;
    try {
      if (typeof body === 'string') return refuse(body);
      if (tag === 'host') {
        const path =
          self?.sort.is === 'known' ? this.objects.homeOf(self.sort.value as object).path : undefined;
        return preceded([self?.code ?? NOTHING], this.host.call(name, path, args, returns));
      }
      const last = body.at(-1);
      const isExpression =
        !tag && last?.op === 'return' && body.slice(0, -1).every(({ op }) => op === 'function');
      return isExpression && last.value
        ? this.substitute(closure, args, self, last.value)
        : this.callCopy(closure, args, self);
    } catch (error) {
      if (error instanceof Unsupported) error.message += `\n  in ${name} (runtime/${file}:${line})`;
      throw error;
    }
  }

  private argumentsOf({ routine, scope }: Closure, args: readonly Value[]): Value[] {
    return routine.params.map(
      (param, i) => args[i] ?? (param.default ? new Terms(this, scope).value(param.default) : done()),
    );
  }

  /** A function that only returns an expression is put in place, so that known numbers stay known through it. */
  private substitute(closure: Closure, args: readonly Value[], self: Value | undefined, result: Term): Value {
    const { params, body } = closure.routine;
    const scope = closure.scope.inner();
    const steps = new Steps(this);
    const effects = [
      self ? steps.declare({ name: 'this' }, self, scope) : NOTHING,
      ...this.argumentsOf(closure, args).map((arg, i) => steps.declare(params[i], arg, scope)),
      steps.block((body as readonly Step[]).slice(0, -1), scope).code,
    ];
    return preceded(effects, new Terms(this, scope).value(result));
  }

  private callCopy(closure: Closure, args: readonly Value[], self: Value | undefined): Value {
    const { params } = closure.routine;
    const given = this.argumentsOf(closure, args).map((arg, i) =>
      params[i].isFloat
        ? number(this.lowering.number(arg, 'f64'))
        : arg.sort.is === 'half'
          ? arg
          : this.lowering.computed(arg),
    );
    let values = [self ?? done(), ...given];
    // A known argument is not passed, so any effects that it has must keep their place among the others.
    const effects: Low[] = [];
    if (values.some(({ code }) => code.kind === 'void' && code !== NOTHING))
      values = values.map((value) => held(value, effects));
    const key = [this.idOf(closure), ...values.map((value) => this.keyOf(value))].join();
    const copy = this.copies.get(key) ?? this.makeCopy(key, closure, values);
    copy.isRecursive ||= copy.isOpen;
    const passed = values.flatMap(({ code }) => (code.kind === 'void' ? [] : [code]));
    return preceded(effects, { sort: copy.sort, code: call(copy.fn, passed) });
  }

  private makeCopy(key: string, { routine, scope: outer }: Closure, values: readonly Value[]): Copy {
    const scope = outer.inner();
    const params = values.flatMap(({ sort, code }, i): Local[] => {
      const { name, isMutable } = i === 0 ? { name: 'this', isMutable: false } : routine.params[i - 1];
      const local = code.kind === 'void' ? undefined : { kind: code.kind, isMutable };
      scope.add(name, {
        value: { sort, code: local ? get(local) : NOTHING },
        local: isMutable ? local : undefined,
      });
      return local ? [local] : [];
    });
    const written = RESULTS[routine.returns] ?? done();
    const fn: LowFunction = {
      name: routine.name,
      params,
      result: written.code.kind,
      isRare: routine.tag === 'rare',
    };
    const copy: Copy = { fn, sort: written.sort, isRecursive: false, isOpen: true };
    this.copies.set(key, copy);
    const least = routine.returns === 'Float' ? written : undefined;
    const { sort, kind, code } = new Steps(this).function(routine.body as readonly Step[], scope, least);
    if (copy.isRecursive && kind !== fn.result) refuse('a recursive function does not give its written type');
    Object.assign(fn, { result: kind, body: code });
    return Object.assign(copy, { sort, isOpen: false });
  }

  private keyOf({ sort, code }: Value): string {
    const parts = Object.values(sort).map((part) => this.idOf(part));
    return `${parts.join('.')}:${code.kind as Kind}`;
  }

  private idOf(value: unknown): number {
    return this.ids.get(value) ?? this.ids.set(value, this.ids.size).size - 1;
  }
}

/** A function is run while compiling, and so needs known arguments. */
function runNow(value: unknown): unknown {
  if (typeof value !== 'function') return value;
  return new Builtin((...args) => {
    const values = args.map(({ sort }) =>
      sort.is === 'known' ? sort.value : refuse('an argument is not known'),
    );
    return known(Reflect.apply(value, undefined, values));
  });
}
