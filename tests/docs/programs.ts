/** Type-checks and runs blocks of TypeScript or JavaScript in a user's project, which imports the built package. */
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, workspace, type Run, type Workspace } from '../cli/workspace.js';
import type { Block } from './pages.js';

const EXTENSIONS: Record<string, string> = { ts: 'ts', typescript: 'ts', js: 'js', javascript: 'js' };
const USERS_PACKAGES = ['@types/node', 'boardgame.io', 'vitest'];
const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const VITEST = join(ROOT, 'node_modules/vitest/vitest.mjs');
const MY_GAME = 'extends: tic-tac-toe\n';

const compilerOptions = {
  strict: true,
  checkJs: true,
  target: 'es2022',
  lib: ['es2023'],
  module: 'esnext',
  moduleDetection: 'force',
  // Only this finds the types of an imported spec. An import that Node refuses still fails when it is run.
  moduleResolution: 'bundler',
  // An unused import is kept, so that it is run too.
  verbatimModuleSyntax: true,
  // boardgame.io's declarations need it.
  skipLibCheck: true,
  types: ['node'],
  rootDir: '.',
  outDir: 'out',
};

const BUNDLER = `import { build } from 'esbuild';
import rulewright from 'rulewright/esbuild';

const settings = { bundle: true, format: 'esm', outbase: '.', outdir: 'bundles', plugins: [rulewright()] };
await build({ entryPoints: process.argv.slice(2), ...settings });
`;

const isProgram = ({ language }: Block) => language in EXTENSIONS;
const isBundled = ({ note }: Block) => 'bundled' in note;
const isTest = ({ text }: Block) => text.includes("from 'vitest'");

/** Each page has a folder, and each block a file named by its line, so that an error says where it is. */
function sourceOf(block: Block) {
  const [page, line] = block.place.split(':');
  const name = `line-${line}${isTest(block) ? '.test' : ''}.${EXTENSIONS[block.language]}`;
  return join(page, String(block.note.file ?? name));
}

/** As npm would, but with no registry. The package is copied, since vitest would transform a linked one. */
function install(space: Workspace) {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const name of ['package.json', 'dist', 'schemas', 'specs'])
    cpSync(join(ROOT, name), space.path(`node_modules/rulewright/${name}`), { recursive: true });
  for (const name of [...Object.keys(dependencies), ...USERS_PACKAGES]) {
    const link = space.path(`node_modules/${name}`);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link);
  }
}

function projectOf(programs: Block[]) {
  const space = workspace({
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions, files: programs.map(sourceOf) }),
    'bundle.js': BUNDLER,
    'my-game.yaml': MY_GAME,
    ...Object.fromEntries(programs.map((program) => [sourceOf(program), program.text])),
  });
  install(space);
  return space;
}

/** Output on stderr is a fault too, since boardgame.io only logs a move that it refuses. */
const faultsOf = (place: string, { status, stdout, stderr }: Run) =>
  status === 0 && stderr === '' ? [] : [`${place}: ${stdout}${stderr}`];

function build(space: Workspace, program: Block, specText: string) {
  const folder = dirname(sourceOf(program));
  const spec = join(folder, String(program.note.builds));
  space.write({ [spec]: specText });
  return faultsOf(program.place, space.rulewright('build', spec, '--out', join(folder, 'generated')));
}

/** The bundler writes the types of an imported spec, so it goes before tsc. */
function bundle(space: Workspace, sources: string[]) {
  if (sources.length === 0) return [];
  for (const source of sources) space.write({ [join(dirname(source), 'my-game.yaml')]: MY_GAME });
  return faultsOf('esbuild', space.run(process.execPath, 'bundle.js', ...sources));
}

function run(space: Workspace, program: Block) {
  const script = join(isBundled(program) ? 'bundles' : 'out', sourceOf(program).replace(/\.ts$/, '.js'));
  const runner = isTest(program) ? [VITEST, 'run'] : [];
  return faultsOf(program.place, space.run(process.execPath, ...runner, script));
}

/** The blocks are in the order of their pages, with the YAML ones that a program builds. */
export function faultsOfPrograms(blocks: Block[]): string[] {
  const programs = blocks.filter(isProgram);
  const space = projectOf(programs);
  const specAbove = (program: Block) =>
    blocks.slice(0, blocks.indexOf(program)).findLast(({ language }) => language === 'yaml')?.text ?? '';

  return [
    ...programs.flatMap((program) => (program.note.builds ? build(space, program, specAbove(program)) : [])),
    ...bundle(space, programs.filter(isBundled).map(sourceOf)),
    ...faultsOf('tsc', space.run(process.execPath, TSC)),
    ...programs.flatMap((program) => ('not run' in program.note ? [] : run(space, program))),
  ];
}
