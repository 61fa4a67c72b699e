/** Writes `index.ts`, which exports all of a game's public functions and types. */
import type { GameDescriptor } from '../../../runtime/index.js';
import { code, Code, list, pure, typeOnly } from '../code.js';
import { constantOf, importAllOf, importOf, RUNTIME, type EmittedModule } from '../module.js';
import { API, MAIN_FUNCTIONS, publicFunction, typeImportFor, type FunctionName } from './api.js';
import { LAYERS } from './layers.js';

const RUNTIME_EXPORTS = [
  'GameError',
  'IllegalActionError',
  'InputError',
  'RuleError',
  'SPECTATOR',
  'newSeed',
];
const META = 'The game’s id, name, seats, options and revision.';
const FUNCTIONS = Object.keys(API) as FunctionName[];

const isMain = (name: string): boolean => MAIN_FUNCTIONS.some((main) => main === name);

export function indexModule({ meta }: GameDescriptor): EmittedModule {
  const others = FUNCTIONS.filter((name) => !isMain(name));
  const imports = Object.entries(LAYERS).map(([name, { file, engine }]) => {
    const isUsed = others.some((other) => API[other].layer === name);
    return importOf(`./${file}.js`, [...(isUsed ? [engine] : []), ...(isMain(name) ? [name] : [])]);
  });
  const members = list(['meta', ...FUNCTIONS].map((name) => Code.name(name)));
  const game = code`runtime.withInternals${typeOnly(code`<Types>`)}(${Code.name(LAYERS.search.engine)}, { ${members} })`;
  return {
    path: 'index.ts',
    groups: [
      [importAllOf(RUNTIME, 'runtime'), ...imports, typeImportFor(others)],
      [
        { kind: 'ExportDeclaration', moduleSpecifier: RUNTIME, namedExports: RUNTIME_EXPORTS },
        { kind: 'ExportDeclaration', moduleSpecifier: './types.js', isTypeOnly: true },
        { kind: 'ExportDeclaration', namedExports: [...MAIN_FUNCTIONS] },
      ],
      [
        constantOf(code`meta`, pure(code`runtime.metaOf(${Code.name(LAYERS.engine.engine)})`), {
          about: META,
          isExported: true,
        }),
      ],
      ...others.map((name) => [publicFunction(name)]),
      [constantOf(code`game`, pure(game), { about: meta.name })],
      [{ kind: 'ExportAssignment', isExportEquals: false, expression: 'game' }],
    ],
  };
}

/** The declarations of a game that is bundled into one JavaScript file. `types` is the text of its `types.ts`. */
export function indexDeclarations(types: string): string {
  const members = [['meta', META], ...FUNCTIONS.map((name) => [name, API[name].about])].map(
    ([name, about]) => `/** ${about} */\nexport declare const ${name}: Game['${name}'];`,
  );
  return [
    types,
    `export { ${RUNTIME_EXPORTS.join(', ')} } from '${RUNTIME}';`,
    ...members,
    'declare const game: Game;',
    'export default game;',
    '',
  ].join('\n');
}
