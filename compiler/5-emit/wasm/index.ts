/** The second back end: a game's rules, and the runtime's search specialised for them, as one WebAssembly module. */
import {
  DEFAULT_RULES,
  newSearch,
  partsFor,
  ScratchSet,
  type Rules,
  type Search,
  type SearchModule,
} from '../../../runtime/index.js';
import { OPTIONAL_ENTRIES } from '../../ir/evaluate.js';
import type { IrFunction, Program } from '../../ir/nodes.js';
import { forEachNode } from '../../ir/traverse.js';
import { flatten } from '../flatten/index.js';
import { call, choose, constant, convert, get, returning } from './low/build.js';
import { encodeModule } from './low/encode-module.js';
import type { Local, Low, LowFunction } from './low/nodes.js';
import { MemoryMap } from './memory-map.js';
import { PLAYOUT_GATHER, withPlainGather } from './rules/gather.js';
import { Ranges } from './rules/ranges.js';
import { RuleCompiler } from './rules/rule-compiler.js';
import { runtimeSources } from './runtime/sources.js';
import { Specialiser } from './runtime/specialiser.js';
import { boolean, Builtin, done, held, known, number, preceded, type Value } from './runtime/values.js';

/** The rules that JavaScript may call on a search. */
const EXPORTED_RULES: readonly (keyof Rules)[] = [
  'listPseudoLegal',
  'filterLegal',
  'applyMove',
  'advance',
  'checkEndings',
  'checkFinalEndings',
  'preference',
  'score',
  'heuristic',
  'sees',
  'traceRoute',
  'spellMove',
];
/** Only the runtime's compiled code calls these. */
const SHORTCUTS: readonly (keyof Rules)[] = [
  'gather',
  'survey',
  'admits',
  'sample',
  'mayEnd',
  'draw',
  'applyLegalMove',
];
/** The rules that `allowingForfeits` wraps, each with the one that it stands for. */
const GUARDED_RULES: Partial<Record<keyof Rules, keyof Rules>> = {
  applyMove: 'applyMove',
  applyLegalMove: 'applyMove',
  advance: 'advance',
  checkFinalEndings: 'checkFinalEndings',
};

/** The methods that WebAssembly takes the place of, by their paths from the `Search`, and how many words each takes. */
const EXPORTED_METHODS: Readonly<Record<string, number>> = {
  generate: 1,
  generateTier: 2,
  generateSorted: 2,
  count: 1,
  isStuck: 0,
  make: 2,
  unmake: 0,
  hash: 0,
  checkFinalEndings: 2,
  playRounds: 1,
  countActions: 1,
  'p.write': 2,
  'p.setUnhashed': 2,
  'p.place': 2,
  'p.placeUnhashed': 2,
  'p.save': 0,
  'p.restore': 0,
  'p.commit': 0,
  'p.rebuild': 0,
  'p.forgetLazyIndexes': 0,
  'p.history.truncate': 1,
};

export function searchModuleOf(optimised: Program): SearchModule {
  const program = withPlainGather(optimised);
  const { descriptor } = program;
  const nameOf = (entry: keyof Rules): string => {
    if (entry === 'gather' && program.functions.has(PLAYOUT_GATHER)) return PLAYOUT_GATHER;
    return OPTIONAL_ENTRIES[entry as keyof typeof OPTIONAL_ENTRIES] ?? entry;
  };
  const entries = [...EXPORTED_RULES, ...SHORTCUTS].filter((entry) => program.functions.has(nameOf(entry)));
  const functions = new Map(flatten(program, entries.map(nameOf)).map((fn) => [fn.name, fn]));
  const rules: Rules = { ...DEFAULT_RULES };
  const search = newSearch(descriptor, rules, partsFor(descriptor));
  const memory = new MemoryMap();
  const specialiser = specialiserFor(search, memory, functions);
  const compiler = new RuleCompiler(
    functions,
    new Ranges(functions, entries.map(nameOf), descriptor),
    search,
    specialiser,
    memory,
  );

  const callRule = (entry: keyof Rules, args: readonly Value[]): Value => {
    const callee = compiler.functionOf(nameOf(entry));
    const code = call(
      callee,
      callee.params.map(({ kind }, i) => specialiser.lowering.number(args[i], kind)),
    );
    return callee.result === 'void'
      ? done(code)
      : (functions.get(callee.name)!.returns === 'boolean' ? boolean : number)(code);
  };
  for (const entry of entries) {
    const direct = (...args: Value[]): Value => callRule(entry, args);
    const guard = descriptor.forfeits && GUARDED_RULES[entry];
    Reflect.set(rules, entry, new Builtin(guard ? guarded(specialiser, search, guard, direct) : direct));
  }

  const { host, objects } = specialiser;
  const tests: string[] = [];
  const exported = (name: string, count: number, run: (args: Value[]) => Value): LowFunction => {
    const params = Array.from({ length: count }, (): Local => ({ kind: 'i32' }));
    const { sort, code } = specialiser.lowering.computed(run(params.map((param) => number(get(param)))));
    if (sort.is === 'boolean') tests.push(name);
    const value = code.kind === 'i64' ? convert(code, 'f64') : code;
    return { name, params, result: value.kind, body: returning(value) };
  };
  const exports = [
    ...Object.entries(EXPORTED_METHODS).flatMap(([path, count]) => {
      const fields = path.split('.');
      const method = fields.pop()!;
      const owner = objects.objectAt(fields.join('.'));
      return owner ? exported(path, count, (args) => specialiser.invoke(known(owner), method, args)) : [];
    }),
    ...entries
      .filter((entry) => EXPORTED_RULES.includes(entry))
      .map((entry) =>
        exported(`rules.${entry}`, functions.get(nameOf(entry))!.params.length, (args) =>
          callRule(entry, args),
        ),
      ),
  ];
  const code = encodeModule({ imports: host.imports, exports, segments: memory.segments });
  return {
    heapStart: memory.top,
    objects: objects.shared,
    imports: host.calls,
    tests,
    texts: memory.texts,
    code,
  };
}

function specialiserFor(
  search: Search,
  memory: MemoryMap,
  functions: ReadonlyMap<string, IrFunction>,
): Specialiser {
  const { p, descriptor } = search;
  const used = new Set<string>();
  for (const { body } of functions.values())
    forEachNode(
      body,
      (node) =>
        (node.op === 'native' || node.op === 'scratch') &&
        used.add(node.op === 'native' ? node.name : node.op),
    );
  /** The fields that stay 0, since the rules call none of the natives that would change them. */
  const idle = (fields: Record<string, readonly string[]>): string[] =>
    Object.keys(fields).filter((field) => !fields[field].some((name) => used.has(name)));

  const ofPosition = [
    // A search logs no events, and `newSearch` has made the others.
    ...['log', 'keys', 'loopHistory', 'subsets', 'sampler'],
    ...(descriptor.remembersPositions ? [] : ['hashing']),
    ...idle({
      steps: ['spend', 'descend'],
      depth: ['descend'],
      loops: ['openLoop'],
      queueTop: ['enqueue'],
      scratchTop: ['scratch'],
    }),
  ];
  const ofMoves = idle({
    emptyStride: ['offerEmpties'],
    deferring: ['defers'],
    batchTop: ['offerBatch', 'offerEmpties'],
  });
  const specialiser = new Specialiser(runtimeSources(), memory, {
    root: search,
    templates: [new ScratchSet(p.growth)],
    fixed: new Map<object, string[]>([
      [p, ofPosition],
      [p.moves, ofMoves],
    ]),
  });
  const primitives = specialiser.call(specialiser.exported('primitivesOf'), [known(p)]);
  for (const name of ['write', 'setUnhashed', 'place', 'placeUnhashed', 'save', 'restore', 'commit'] as const)
    specialiser.standIn(p[name], specialiser.places.field(primitives, name).value);
  return specialiser;
}

/** WebAssembly cannot catch a rule's error, so a rule that may meet a forfeit is called through the host's guard. */
function guarded(
  specialiser: Specialiser,
  { p }: Search,
  name: keyof Rules,
  direct: Builtin['call'],
): Builtin['call'] {
  return (...given) => {
    const effects: Low[] = [];
    const args = given.map((arg) => held(arg, effects));
    const move = name === 'applyMove' ? args[1] : number(constant(-1));
    const test = specialiser.call(specialiser.exported('mayMeetForfeit'), [known(p), move]);
    const hosted = specialiser.host.call(name, 'rules', args, name === 'applyMove' ? 'number' : 'void');
    const { sort, codes } = specialiser.lowering.joined([hosted, direct(...args)]);
    return preceded(effects, { sort, code: choose(specialiser.lowering.number(test), codes[0], codes[1]) });
  };
}
