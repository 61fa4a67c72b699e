/** Compiles the subset's expressions. Whatever depends only on the game is worked out now. */
import { block, choose, logical, not, set, truthOf, NOTHING } from '../low/build.js';
import type { Low } from '../low/nodes.js';
import { isNumberArray } from '../memory-map.js';
import { operate } from './operators.js';
import type { Place } from './places.js';
import type { Scope } from './scope.js';
import type { Specialiser } from './specialiser.js';
import type { Term } from './syntax.js';
import { boolean, done, held, known, mapped, preceded, refuse, type Value } from './values.js';

type Of<Op extends Term['op']> = Extract<Term, { op: Op }>;

const isNullish = ({ sort }: Value): boolean =>
  sort.is === 'known' && (sort.value === undefined || sort.value === null);

export class Terms {
  constructor(
    private readonly specialiser: Specialiser,
    private readonly scope: Scope,
  ) {}

  value(term: Term): Value {
    const { specialiser } = this;
    switch (term.op) {
      case 'literal':
        return known(term.value);
      case 'name':
      case 'member':
      case 'entry':
        return this.place(term).value;
      case 'call':
        return this.call(term);
      case 'new':
        return specialiser.builtins.construct(
          term.name,
          term.args.map((arg) => this.value(arg)),
        );
      case 'object': {
        const fields = Object.entries(term.fields).map(([name, field]) => {
          const { sort } = this.value(field);
          return [name, sort.is === 'known' ? sort.value : refuse(`the field ${name} is not known`)];
        });
        return known(Object.fromEntries(fields));
      }
      case 'not': {
        const test = this.test(term.value);
        return test.sort.is === 'known' ? mapped(test, (holds) => !holds) : boolean(not(test.code));
      }
      case 'binary':
        return this.binary(term.operator, this.value(term.left), term.right);
      case 'assign':
        return this.assign(term, true);
      case 'cond':
        return this.choice(
          this.test(term.test),
          () => this.value(term.then),
          () => this.value(term.else),
        );
    }
  }

  effect(term: Term): Value {
    return term.op === 'assign' ? this.assign(term, false) : this.value(term);
  }

  /** A known boolean, or code that gives any `i32`. */
  test(term: Term): Value {
    if (term.op !== 'binary' || (term.operator !== '&&' && term.operator !== '||'))
      return this.specialiser.lowering.truth(this.value(term));
    return this.logical(term.operator === '||', this.test(term.left), term.right);
  }

  private logical(isOr: boolean, left: Value, term: Term): Value {
    if (left.sort.is === 'known')
      return left.sort.value === isOr ? left : preceded([left.code], this.test(term));
    const right = this.test(term);
    if (right.sort.is === 'known' && right.sort.value === isOr && right.code === NOTHING)
      return known(isOr, block([left.code]));
    return boolean(logical(isOr ? 'or' : 'and', left.code, this.specialiser.lowering.number(right)));
  }

  private binary(operator: string, left: Value, right: Term): Value {
    const { lowering, host } = this.specialiser;
    if (operator === '??' && left.sort.is !== 'oneOf')
      return isNullish(left) ? preceded([left.code], this.value(right)) : left;
    if (operator !== '&&' && operator !== '||')
      return operate(operator, left, this.value(right), lowering, (a, b) => host.remainder(a, b));
    const isOr = operator === '||';
    if (left.sort.is === 'known')
      return Boolean(left.sort.value) === isOr ? left : preceded([left.code], this.value(right));
    if (left.sort.is !== 'number') return this.logical(isOr, lowering.truth(left), right);
    const effects: Low[] = [];
    const first = held(left, effects);
    const test = boolean(isOr ? truthOf(first.code) : not(truthOf(first.code)));
    return preceded(
      effects,
      this.choice(
        test,
        () => first,
        () => this.value(right),
      ),
    );
  }

  private choice(test: Value, then: () => Value, otherwise: () => Value): Value {
    if (test.sort.is === 'known') return preceded([test.code], test.sort.value ? then() : otherwise());
    const { sort, codes } = this.specialiser.lowering.joined([then(), otherwise()]);
    return { sort, code: choose(test.code, codes[0], codes[1]) };
  }

  /** With `effects`, what the place depends on is computed there, so that it can be both read and written. */
  private place(term: Term, effects?: Low[]): Place {
    const { specialiser } = this;
    const part = (inner: Term): Value => (effects ? held(this.value(inner), effects) : this.value(inner));
    if (term.op === 'entry') return specialiser.places.entry(part(term.of), this.value(term.index), effects);
    if (term.op === 'member') {
      const owner = part(term.of);
      const value =
        term.isOptional && isNullish(owner) ? done(owner.code) : specialiser.getter(owner, term.name);
      return value
        ? { value, write: () => refuse('a getter is assigned to') }
        : specialiser.places.field(owner, term.name);
    }
    const named =
      term.op === 'name'
        ? (this.scope.find(term.name) ?? specialiser.global(this.scope.file, term.name))
        : undefined;
    return {
      value: named?.value ?? this.value(term),
      write: (value) => {
        const local = named?.local ?? refuse('a constant is assigned to');
        const code = specialiser.lowering.number(value);
        if (local.kind === 'i32' && code.kind !== 'i32')
          refuse('a variable that needs the type Float is a number');
        return set(local, specialiser.lowering.number(value, local.kind));
      },
    };
  }

  private assign({ target, operator, value, givesOld }: Of<'assign'>, isUsed: boolean): Value {
    const effects: Low[] = [];
    const place = this.place(target, operator || isUsed ? effects : undefined);
    if (operator === '??')
      return isNullish(place.value) ? refuse('something is made too late') : preceded(effects, place.value);
    const old = givesOld && isUsed ? held(place.value, effects) : place.value;
    const made = operator ? this.binary(operator, old, value) : this.value(value);
    if (!isUsed) return done(...effects, place.write(made));
    const result = givesOld ? old : held(made, effects);
    return preceded([...effects, place.write(givesOld ? made : result)], result);
  }

  private call({ callee, args }: Of<'call'>): Value {
    const { specialiser } = this;
    const values = (): Value[] => args.map((arg) => this.value(arg));
    if (callee.op !== 'member') return specialiser.call(this.value(callee), values());
    const place = this.place(callee.of);
    const { sort, code } = place.value;
    if (callee.isOptional && isNullish(place.value)) return done(code);
    if (sort.is === 'buffer' || (sort.is === 'known' && isNumberArray(sort.value)))
      return specialiser.builtins.arrayMethod(place, callee.name, values());
    return specialiser.invoke(place.value, callee.name, values());
  }
}
