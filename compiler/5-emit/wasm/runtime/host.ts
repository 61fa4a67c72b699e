/** The module's calls back to JavaScript. */
import { HOST_FUNCTIONS, type HostArgument, type HostCall } from '../../../../runtime/index.js';
import { call, convert } from '../low/build.js';
import type { Low, LowFunction } from '../low/nodes.js';
import type { Objects } from './objects.js';
import { boolean, done, held, NEVER, number, preceded, refuse, type Lowering, type Value } from './values.js';

export class Host {
  readonly calls: HostCall[] = [];
  readonly imports: LowFunction[] = [];
  private readonly known = new Map<string, LowFunction>();

  constructor(
    private readonly objects: Objects,
    private readonly lowering: Lowering,
  ) {}

  /** Calls a method of the object at `path`, or else one of the host's functions. `returns` is its written type. */
  call(name: string, path: string | undefined, given: readonly Value[], returns: string): Value {
    if (path === undefined && !Object.hasOwn(HOST_FUNCTIONS, name)) refuse(`HOST_FUNCTIONS lacks ${name}`);
    const effects: Low[] = [];
    const values = given.map((value) => held(this.lowering.computed(value), effects));
    const passed = values.flatMap(({ code }) =>
      code.kind === 'void' ? [] : [code.kind === 'i64' ? convert(code, 'f64') : code],
    );
    const request: HostCall = {
      name,
      ...(path !== undefined && { path }),
      args: values.map((it) => this.argumentOf(it)),
    };
    const result = returns === 'void' || returns === 'never' ? 'void' : returns === 'Float' ? 'f64' : 'i32';
    const key = JSON.stringify([request, passed.map(({ kind }) => kind)]);
    if (!this.known.has(key)) {
      const callee: LowFunction = {
        name,
        params: passed.map(({ kind }) => ({ kind: kind === 'f64' ? kind : 'i32' })),
        result,
      };
      this.known.set(key, callee);
      this.imports.push(callee);
      this.calls.push(request);
    }
    const code = call(this.known.get(key)!, passed);
    if (returns === 'never') return preceded([...effects, code], NEVER);
    return preceded(
      effects,
      result === 'void' ? done(code) : returns === 'boolean' ? boolean(code) : number(code),
    );
  }

  allocate(bytes: Low): Low {
    return this.call('allocate', 'heap', [number(bytes)], 'number').code;
  }

  remainder(value: Low, divisor: Low): Low {
    return this.call('remainder', undefined, [number(value), number(divisor)], 'Float').code;
  }

  private argumentOf({ sort }: Value): HostArgument {
    if (sort.is === 'number' || sort.is === 'boolean') return 'number';
    if (sort.is === 'text' || (sort.is === 'buffer' && sort.element === 'i32')) return sort.is;
    if (sort.is !== 'known') return refuse(`a ${sort.is} is passed to the host`);
    return sort.value
      ? { path: this.objects.homeOf(sort.value).path }
      : { value: sort.value as null | undefined };
  }
}
