/** Writes `rules.ts` and the `tables.ts` that it reads. */
import { bitboardLayoutOf, hashKeys, type GameDescriptor } from '../../runtime/index.js';
import { isSet } from '../ir/build.js';
import { ENTRY_POINTS, OPTIONAL_ENTRIES, rootsOf, withWarnings } from '../ir/evaluate.js';
import type { Program, Store } from '../ir/nodes.js';
import { code, Code, list } from './code.js';
import { flatten } from './flatten/index.js';
import { constantOf, documented, importOf, RUNTIME, type Declaration, type EmittedModule } from './module.js';
import { Constants } from './print/constants.js';
import { Core } from './print/core.js';
import { printFunction } from './print/functions.js';
import { Tables } from './print/tables.js';
import { Scope } from './scope.js';

const FIXED_NAMES = ['rulesOn', 'tables', ...Core.NAMES];

// They are declared inside a function, because bundlers turn a module's constants into variables, which are slower.
const ABOUT = 'The rules, on integers. Each domain counts from 1, 0 is none, and `s` holds the position.';

function isFollowed(descriptor: GameDescriptor, { slot, extents }: Store): boolean {
  if (descriptor.indexes?.sets?.includes(slot)) return true;
  if (!descriptor.remembersPositions) return false;
  const end = slot + extents.reduce((size, extent) => size * extent, 1);
  return hashKeys(descriptor)
    .subarray(2 * slot, 2 * end)
    .some((key) => key !== 0);
}

export function rulesModules(program: Program): { rules: EmittedModule; tables: EmittedModule } {
  const whole = withWarnings(program);
  const definitions = flatten(whole, rootsOf(whole));
  const entries: ReadonlySet<string> = new Set(ENTRY_POINTS);
  const scope = Scope.ofModule([...FIXED_NAMES, ...ENTRY_POINTS]);
  const functions = new Map(
    definitions.map((definition) => {
      const name = entries.has(definition.name)
        ? Code.name(definition.name)
        : scope.variable(definition.name);
      return [definition.name, { name, definition }];
    }),
  );
  const constants = new Constants(scope, program.descriptor);
  const tables = new Tables(scope);
  const core = new Core(program.descriptor);
  const site = {
    module: {
      constants,
      tables,
      functions,
      core,
      isFollowed: (store: Store) => isFollowed(program.descriptor, store),
    },
    scope,
    rows: bitboardLayoutOf(program.descriptor),
  };
  const printed = [...functions.values()].map(({ name, definition }) =>
    printFunction(name, definition, site),
  );

  const passesSets = definitions.some(({ params, returns }) =>
    [returns, ...params.map(({ type }) => type)].some(isSet),
  );
  const imports = [
    importOf(RUNTIME, ['MutablePosition', 'Rules', ...(passesSets ? ['ScratchSet'] : [])], true),
  ];
  const { arrays, primitives } = core.declarations();
  const unpacking = [...arrays];
  if (tables.names().length > 0) {
    imports.push({ kind: 'ImportDeclaration', moduleSpecifier: './tables.js', namespaceImport: 'tables' });
    unpacking.push(constantOf(code`{ ${list(tables.names())} }`, code`tables`));
  }
  const optional = Object.entries(OPTIONAL_ENTRIES).flatMap(([key, name]) => {
    const defined = functions.get(name)?.name;
    if (!defined) return [];
    return String(defined) === key ? defined : code`${Code.name(key)}: ${defined}`;
  });
  const members = [...ENTRY_POINTS.map((name) => Code.name(name)), ...optional];
  const rulesOn: Declaration = {
    kind: 'Function',
    ...documented({ about: ABOUT, isExported: true }),
    name: 'rulesOn',
    parameters: core.parameters(),
    returnType: 'Rules',
    groups: [unpacking, ...constants.declarations(), ...[...printed, ...primitives].map((each) => [each])],
    statements: [String(code`return { ${list(members)} };`)],
  };

  return {
    rules: { path: 'rules.ts', groups: [imports, [rulesOn]] },
    tables: { path: 'tables.ts', groups: tables.declarations().map((table) => [table]) },
  };
}
