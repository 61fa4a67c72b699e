/** Starts a game's WebAssembly, and gives it the face of a `Search`. */
import type { Engine } from '../api/engine.js';
import type { Parts } from '../api/parts.js';
import type { GameDescriptor } from '../descriptor/index.js';
import { hashKeys } from '../position/hash.js';
import { History } from '../position/history.js';
import { MutablePosition } from '../position/mutable-position.js';
import { SubsetTable } from '../position/natives/subsets.js';
import { Search } from '../position/search.js';
import { DEFAULT_RULES, type Rules } from '../rules.js';
import type { HostArgument, HostCall, SearchModule } from './contract.js';
import { Heap, PAGE } from './heap.js';
import { HOST_FUNCTIONS } from './host.js';
import { define, mirrorOf, objectAt, type Fields } from './mirror.js';
import { compile } from './platform.js';

/** Room for the buffers at their first sizes. */
const FIRST_HEAP_PAGES = 2;

/** The objects that a module is compiled against and starts from. It cannot make any later, so none is left for later. */
export function newSearch(descriptor: GameDescriptor, rules: Rules, parts: Parts): Search {
  const p = new MutablePosition(descriptor, parts);
  p.keys = hashKeys(descriptor);
  p.loopHistory = new History();
  p.subsets = new SubsetTable();
  return new Search(p, rules, parts);
}

/** The engine, whose searches now run in a module. That is started when the first of them is. */
export function withModule<Functions>(
  engine: Engine<Functions>,
  module: () => SearchModule,
): Engine<Functions> {
  const { cache } = engine;
  cache.wasmSearch = () => {
    const search = startModule(module(), cache.p.descriptor, cache.model.parts);
    cache.wasmSearch = () => search;
    return search;
  };
  return engine;
}

/** Undefined if the host cannot run it. */
export function startModule(
  module: SearchModule,
  descriptor: GameDescriptor,
  parts: Parts,
): Search | undefined {
  const compiled = compile(module.code, Math.ceil(module.heapStart / PAGE) + FIRST_HEAP_PAGES);
  if (!compiled) return undefined;
  const heap = new Heap(compiled.memory, module.heapStart);
  const rules = absentRules();
  const search = mirrorOf(newSearch(descriptor, rules, parts), module.objects, heap);
  const guarded = parts.forfeits?.(search.p, rules) ?? rules;
  const imports = module.imports.map((call) => hostFunction(call, { search, guarded, heap, module }));
  for (const [path, run] of Object.entries(compiled.start(imports))) {
    const cut = path.lastIndexOf('.');
    const method = module.tests.includes(path) ? (...args: number[]) => run(...args) !== 0 : run;
    define(objectAt(search, path.slice(0, Math.max(0, cut))), path.slice(cut + 1), method);
  }
  define(search, 'rules', guarded);
  return search;
}

/** A module leaves out the rules that no search needs, such as the setup. */
function absentRules(): Rules {
  const absent = (name: string) => (): never => {
    throw new Error(`A search in WebAssembly has no rule ${name}.`);
  };
  const entries = Object.entries(DEFAULT_RULES).map(([name, usual]) => [name, usual && absent(name)]);
  return Object.fromEntries(entries) as Rules;
}

interface Surroundings {
  readonly search: Search;
  readonly guarded: Rules;
  readonly heap: Heap;
  readonly module: SearchModule;
}

type Callable = (...args: unknown[]) => unknown;

function hostFunction(
  { name, path, args }: HostCall,
  { search, guarded, heap, module }: Surroundings,
): Callable {
  const owners: Fields = { heap, rules: guarded };
  const owner = (path === undefined ? HOST_FUNCTIONS : (owners[path] ?? objectAt(search, path))) as Fields;
  const method = owner[name] as Callable;
  const known = (arg: Exclude<HostArgument, string>): unknown =>
    'path' in arg ? objectAt(search, arg.path) : arg.value;
  const firstPassed = args.findLastIndex((arg) => arg !== 'number') + 1;
  const leading = args.slice(0, firstPassed);
  if (leading.every((arg) => typeof arg === 'object')) return method.bind(owner, ...leading.map(known));
  return (...passed) => {
    const values = args.map((arg) => {
      if (typeof arg === 'object') return known(arg);
      const value = passed.shift() as number;
      return arg === 'number'
        ? value
        : arg === 'text'
          ? module.texts[value]
          : heap.arrayAt(Int32Array, value);
    });
    return method.apply(owner, values);
  };
}
