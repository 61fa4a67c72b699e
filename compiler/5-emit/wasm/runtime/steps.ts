/** Compiles the statements of one function of the subset. A branch that the game rules out is never looked at. */
import { block, choose, constant, get, loop, NOTHING, returning, set } from '../low/build.js';
import type { Kind, Label, Local, Low } from '../low/nodes.js';
import { countingOf, isSimple, mayBreak } from './loops.js';
import { Closure, type Scope } from './scope.js';
import type { Specialiser } from './specialiser.js';
import type { Binding, Step, Term } from './syntax.js';
import { Terms } from './terms.js';
import { done, held, known, number, type Sort, type Value } from './values.js';

interface Flow {
  readonly code: Low;
  /** Whether what follows it is never reached. */
  readonly exits: boolean;
}

const MOST_COPIES = 8;

const goesOn = (code: Low): Flow => ({ code, exits: false });

export class Steps {
  /** The code of each `return` is filled in once all are known, since together they decide the result's kind. */
  private readonly returns: { readonly value: Value; readonly items: Low[] }[] = [];
  private readonly loops: Label[] = [];

  constructor(private readonly specialiser: Specialiser) {}

  /** `result` is the least that the function must be able to give. */
  function(
    body: readonly Step[],
    scope: Scope,
    result?: Value,
  ): { sort: Sort; kind: Low['kind']; code: Low } {
    const { code } = this.block([...body, { op: 'return' }], scope);
    const values = [...this.returns.map(({ value }) => value), ...(result ? [result] : [])];
    if (values.length === 0) return { sort: { is: 'never' }, kind: 'void', code };
    const { sort, codes } = this.specialiser.lowering.joined(values);
    this.returns.forEach(({ items }, i) => items.push(returning(codes[i])));
    return { sort, kind: codes[0].kind, code };
  }

  /** Declares a name, and gives the code that computes its value. */
  declare({ name, isMutable, isFloat }: Binding, given: Value, scope: Scope): Low {
    const { lowering } = this.specialiser;
    const value = isFloat ? number(lowering.number(given, 'f64')) : given;
    if (!isMutable) {
      const effects: Low[] = [];
      scope.add(name, { value: held(value, effects) });
      return block(effects);
    }
    const code = lowering.number(value);
    const local: Local = { kind: code.kind as Kind, isMutable };
    scope.add(name, { value: { sort: lowering.computed(value).sort, code: get(local) }, local });
    return set(local, code);
  }

  block(steps: readonly Step[], scope: Scope): Flow {
    for (const step of steps)
      if (step.op === 'function')
        scope.add(step.routine.name, { value: known(new Closure(step.routine, scope)) });
    const codes: Low[] = [];
    const exits = steps.some((step) => {
      const flow = this.step(step, scope);
      codes.push(flow.code);
      return flow.exits;
    });
    return { code: block(codes), exits };
  }

  /** A short `for` loop whose bounds are known becomes a copy of its body for each value. */
  private unrolled([first, second, ...others]: readonly Step[], scope: Scope): Flow | undefined {
    if (first?.op !== 'declare' || second?.op !== 'loop' || others.length > 0) return undefined;
    const counting = countingOf(first, second);
    if (!counting) return undefined;
    const terms = new Terms(this.specialiser, scope);
    const [from, to, by] = counting.map((term) => {
      const { sort, code } = terms.value(term);
      return sort.is === 'known' && code === NOTHING ? Number(sort.value) : NaN;
    });
    const length = Math.ceil((to - from) / by);
    if (!(length <= (isSimple(second.body) ? MOST_COPIES : 1))) return undefined;
    const copies = Array.from({ length }, (_, round): Step => {
      const value: Term = { op: 'literal', value: from + round * by };
      return {
        op: 'block',
        body: [
          { op: 'declare', binds: { name: first.binds.name }, value },
          { op: 'block', body: [second.body] },
        ],
      };
    });
    return this.block(copies, scope);
  }

  private step(step: Step, scope: Scope): Flow {
    const terms = new Terms(this.specialiser, scope);
    switch (step.op) {
      case 'function':
        return goesOn(NOTHING);
      case 'declare':
        return goesOn(this.declare(step.binds, terms.value(step.value), scope));
      case 'do': {
        const { sort, code } = terms.effect(step.value);
        return { code: block([code]), exits: sort.is === 'never' };
      }
      case 'block':
        return this.unrolled(step.body, scope) ?? this.block(step.body, scope.inner());
      case 'if': {
        const { sort, code } = terms.test(step.test);
        const side = (taken?: Step): Flow => (taken ? this.step(taken, scope) : goesOn(NOTHING));
        if (sort.is === 'known') {
          const flow = side(sort.value ? step.then : step.else);
          return { ...flow, code: block([code, flow.code]) };
        }
        const [then, otherwise] = [side(step.then), side(step.else)];
        return { code: choose(code, then.code, otherwise.code), exits: then.exits && otherwise.exits };
      }
      case 'loop': {
        const test = step.test ? this.specialiser.lowering.number(terms.test(step.test)) : constant(1);
        const label = {};
        this.loops.push(label);
        const body = this.step(step.body, scope);
        this.loops.pop();
        const code = loop(test, body.code, step.step && block([terms.effect(step.step).code]), label);
        return { code, exits: !step.test && !mayBreak(step.body) };
      }
      case 'break':
      case 'continue':
        return { code: { op: step.op, kind: 'void', label: this.loops.at(-1)! }, exits: true };
      case 'return': {
        const items: Low[] = [];
        this.returns.push({ value: step.value ? terms.value(step.value) : done(), items });
        return { code: { op: 'sequence', kind: 'void', items }, exits: true };
      }
    }
  }
}
