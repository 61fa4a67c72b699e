/** Writes the modules that hold a game's rules, and the `tables.ts` that they read. */
import { partsNeededBy, type GameDescriptor } from '../../../runtime/index.js';
import type { IrFunction, Program } from '../../ir/nodes.js';
import { code, Code, list, pure } from '../code.js';
import {
  aliasOf,
  constantOf,
  documented,
  importAllOf,
  importOf,
  RUNTIME,
  type Declaration,
  type EmittedModule,
} from '../module.js';
import { typeName } from '../print/expressions.js';
import { printFunction } from '../print/functions.js';
import { namesFor, type GameNames } from '../print/names.js';
import { MAIN_FUNCTIONS, publicFunction, typeImportFor } from './api.js';
import { LAYERS, type Layer, type LayerName } from './layers.js';
import { planModules, type ModulePlan } from './plan.js';

export function ruleModules(program: Program, hasWasm: boolean): EmittedModule[] {
  const plans = planModules(program);
  const names = namesFor(
    program,
    plans.flatMap(({ functions }) => functions),
  );
  const modules = plans.map((plan, i) =>
    ruleModule(program.descriptor, names, plan, hasWasm && plan.layer === 'search', plans[i - 1]?.layer),
  );
  return [{ path: 'tables.ts', groups: names.tables.declarations().map((table) => [table]) }, ...modules];
}

function ruleModule(
  descriptor: GameDescriptor,
  names: GameNames,
  plan: ModulePlan,
  hasWasm: boolean,
  before?: LayerName,
): EmittedModule {
  const { file, engine, about }: Layer = LAYERS[plan.layer];
  const base = before ? LAYERS[before].engine : 'engine';
  const parts = before ? [] : partsNeededBy(descriptor);
  const main = MAIN_FUNCTIONS.filter((name) => name === plan.layer);
  const binder = plan.functions.length > 0 ? binderOf(names, plan, base) : undefined;
  const rules = binder ? pure(code`runtime.addRules(${Code.name(base)}, bindRules)`) : Code.name(base);
  const value = hasWasm ? pure(code`runtime.withModule(${rules}, searchModule)`) : rules;
  const imports = [
    ...(binder || hasWasm || main.length > 0 || !before ? [importAllOf(RUNTIME, 'runtime')] : []),
    ...(binder?.imports ?? []),
    before
      ? importOf(`./${LAYERS[before].file}.js`, [base])
      : importOf('./descriptor.js', ['byCell', 'descriptor']),
    ...(hasWasm ? [importOf('./wasm.js', ['searchModule'])] : []),
    ...(main.length > 0 ? [typeImportFor(main)] : []),
  ];
  const members = [
    code`byCell`,
    ...parts.map((name) => code`${Code.name(name)}: runtime.${Code.name(`${name}Part`)}`),
  ];
  const root = constantOf(code`engine`, pure(code`runtime.defineEngine(descriptor, { ${list(members)} })`), {
    about: 'The position that all the rules run on, with the parts of the runtime that this game needs.',
  });
  return {
    path: `${file}.ts`,
    groups: [
      imports,
      before ? [] : [root],
      [constantOf(Code.name(engine), value, { about, isExported: true })],
      ...main.map((name) => [publicFunction(name)]),
      ...(binder?.declarations ?? []).map((declaration) => [declaration]),
    ],
  };
}

/** The function that defines a module's rules in a closure over the position, and the type of what it returns. */
function binderOf(
  names: GameNames,
  plan: ModulePlan,
  base: string,
): { imports: Declaration[]; declarations: Declaration[] } {
  const printed = plan.functions.map((definition) => printFunction(definition, names));
  const { parameters, bindings } = names.core.take();
  const tables = names.tables.take();
  const keyOf = ({ name }: IrFunction): Code => names.functions.get(name)!.key;
  const property = (definition: IrFunction): Code => {
    const { name, key } = names.functions.get(definition.name)!;
    return String(name) === String(key) ? name : code`${key}: ${name}`;
  };
  const signatures = plan.exported.map((definition) => {
    const scope = names.scope.inner();
    const params = definition.params.map(
      ({ name, type }) => code`${scope.variable(name)}: ${typeName(type)}`,
    );
    return code`${keyOf(definition)}: (${list(params)}) => ${typeName(definition.returns)};`;
  });
  const hasEarlier = plan.imported.length > 0;
  const earlier = hasEarlier
    ? [constantOf(code`{ ${list(plan.imported.map(property))} }`, code`earlier`)]
    : [];
  const binder: Declaration = {
    kind: 'Function',
    ...documented({
      about:
        'The rules work on integers. Each domain counts from 1, 0 is none, and `s` holds the position’s slots.',
    }),
    name: 'bindRules',
    parameters: hasEarlier
      ? [...parameters, { name: 'earlier', type: `typeof ${base}.functions` }]
      : parameters.slice(0, parameters.findLastIndex(({ name }) => !name.startsWith('_')) + 1),
    returnType: 'Defined',
    groups: [...names.constants.take(), tables, [...bindings, ...earlier], ...printed.map((each) => [each])],
    statements: [String(code`return { ${list(plan.exported.map(property))} };`)],
  };
  const defined = aliasOf('Defined', code`{\n${Code.join(signatures, code`\n`)}\n}`, {
    about: 'What the runtime and the later modules call.',
  });
  return {
    imports: tables.length > 0 ? [importAllOf('./tables.js', 'tables')] : [],
    declarations: [binder, defined],
  };
}
