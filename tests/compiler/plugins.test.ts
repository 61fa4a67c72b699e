import { describe, expect, test } from 'vitest';
import { compile, load } from '../../exports/index.js';
import { analyse, type Analysis } from '../../compiler/pipeline.js';
import { findConfig } from '../../compiler/host/plugins/config.js';
import { workspace, type Files, type Workspace } from '../cli/workspace.js';

const specOn = (topology: string): string => `name: Fill
seats: 1
topology: { ${topology} }
pieces: { mark: { symbol: X } }
actions:
  place:
    choose: { to: empty }
    do: put(mark, to)
end: { full: { when: stuck, draw: true } }
`;

const HEAP = `export const heap = (size: number) => {
  const cells = Array.from({ length: size }, (_, cell) => cell);
  const same = (value: unknown) => value;
  return {
    cells: cells.map((cell) => 'c' + cell), rows: [cells], directions: [], compass: [], groups: {}, relativeGroups: {},
    regions: {}, landmarks: {}, coordinates: {}, step: () => [], reverse: same, defaultFrame: 'rotate',
    frame: () => ({ cell: same, heading: same }), layout: { cells: cells.map((x) => ({ centre: { x, y: 0 } })), lines: [] },
  };
};`;

const pluginOf = (factory: string, name = 'heap'): string => `import { register } from 'rulewright';
import { heap } from './heap.js';
register('${name}', { schema: { type: '${name}', required: ['size'] }, factory: ${factory} });
`;
const PLUGIN = pluginOf('({ size }) => heap(size)');

interface Project {
  readonly space: Workspace;
  analyse(plugins: string[]): Promise<Analysis>;
  cellCount(...plugins: string[]): Promise<number>;
}

/** A folder with no copy of the package in reach. */
function project(files: Files): Project {
  const space = workspace({ 'heap.ts': HEAP, ...files });
  const settings = (plugins: string[]): { plugins: string[] } => ({
    plugins: plugins.map((name) => space.path(name)),
  });
  return {
    space,
    analyse: (plugins) => analyse(specOn('type: heap, size: 3'), settings(plugins)),
    async cellCount(...plugins: string[]) {
      const game = await load(specOn('type: heap, size: 3'), settings(plugins));
      return game.positionOf(game.create(['Ada'], 1)).perft(1);
    },
  };
}

test('a plugin loads again when it or a file that it imports changes, even after failing', async () => {
  const { space, analyse, cellCount } = project({ 'plugin.ts': PLUGIN });
  expect(await Promise.all([cellCount('plugin.ts'), cellCount('plugin.ts')])).toEqual([3, 3]);
  space.write({ 'heap.ts': HEAP.replace('length: size', 'length: size + 1') });
  expect(await cellCount('plugin.ts')).toBe(4);

  space.write({ 'plugin.ts': `${PLUGIN}throw new Error('Half done.');` });
  const { program, sources } = await analyse(['plugin.ts']);
  expect([program, sources]).toEqual([undefined, [space.path('plugin.ts'), space.path('heap.ts')]]);
  expect((await analyse([])).reporter.diagnostics).toMatchObject([{ code: 'unknown-name' }]);

  space.write({ 'plugin.ts': pluginOf('({ size }) => heap(size * 2)') });
  expect(await cellCount('plugin.ts')).toBe(7);
});

test.each([
  ['lists', "export default { plugins: ['./boards/../plugin.ts'] };"],
  ['imports', "import './plugin.js';"],
])('a config that %s a plugin may be given along with that plugin', async (_, config) => {
  const { space, analyse, cellCount } = project({ 'plugin.ts': PLUGIN, 'rulewright.config.ts': config });
  expect((await analyse(['rulewright.config.ts'])).sources).toContain(space.path('heap.ts'));
  expect(await cellCount('rulewright.config.ts', 'plugin.ts')).toBe(3);
});

test('a plugin may be CommonJS, and may await a file beside itself', async () => {
  const { cellCount } = project({
    'boards/size.txt': '5',
    'boards/size.mjs': `import { readFile } from 'node:fs/promises';
      globalThis.heapSize = Number(await readFile(new URL('size.txt', import.meta.url), 'utf8'));`,
    'plugin.cjs': `require('node:assert').ok(heapSize);
      require('rulewright/runtime').register('heap', { schema: {}, factory: () => require('./heap').heap(heapSize) });`,
  });
  expect(await cellCount('boards/size.mjs', 'plugin.cjs')).toBe(5);
});

test('generated code holds its board as tables, and imports only the runtime', async () => {
  const { space } = project({ 'plugin.ts': PLUGIN });
  const { files } = await compile(specOn('type: heap, size: 3'), { plugins: [space.path('plugin.ts')] });
  const imports = files.flatMap(({ text }) => text.match(/(?<=(from|import) ['"])[^.][^'"]*/g) ?? []);
  expect(new Set(imports)).toEqual(new Set(['rulewright/internal']));
});

test.each([
  ['bad-plugin', 'There is no such file', {}],
  [
    'bad-plugin',
    'plugin.ts failed to load: Out of chalk',
    { 'plugin.ts': "throw new Error('Out of chalk');" },
  ],
  ['bad-plugin', 'failed to load: null', { 'plugin.ts': 'throw null;' }],
  [
    'bad-plugin',
    'No matching export in "rulewright" for import "regster"',
    { 'plugin.ts': "import { regster } from 'rulewright'; regster();" },
  ],
  ['bad-plugin', '"grid" is already registered', { 'plugin.ts': pluginOf('heap', 'grid') }],
  [
    'bad-plugin',
    '"heap" is already registered',
    { 'plugin.ts': `import './twin.js';\n${PLUGIN}`, 'twin.ts': PLUGIN },
  ],
  ['bad-plugin', 'register(name, { factory, schema })', { 'plugin.ts': pluginOf('undefined') }],
  ['broken-topology', 'it returned undefined', { 'plugin.ts': pluginOf('() => {}') }],
  ['broken-topology', '"rows" must list', { 'plugin.ts': pluginOf('() => ({ ...heap(2), rows: [] })') }],
  [
    'bad-value',
    'refused this configuration: Too small',
    {
      'plugin.ts': `import { InputError } from 'rulewright';\n${pluginOf("() => { throw new InputError('Too small'); }")}`,
    },
  ],
  ['missing-key', 'depth', { 'plugin.ts': PLUGIN.replace("'size'", "'depth'") }],
  ['bad-schema', 'cannot be used', { 'plugin.ts': PLUGIN.replace("['size']", '7') }],
])('%s says %s', async (code, words, files) => {
  const { reporter } = await project(files).analyse(['plugin.ts']);
  expect(reporter.diagnostics).toMatchObject([{ code, message: expect.stringContaining(words) }]);
});

test.each([
  ['as it loads', 'bad-plugin', 'fail();'],
  ['in its factory', 'plugin-threw', pluginOf('fail')],
  ['in a step', 'plugin-threw', pluginOf('() => ({ ...heap(2), frame: fail })')],
])('an exception of a plugin %s is shown at the line that threw', async (_, code, text) => {
  const { reporter } = await project({
    'plugin.ts': `import { fail } from './my parts.js';\n${text}`,
    'my parts.ts':
      'type Unused = 1;\nexport const here = import.meta.url;\n\nexport const fail = (): never => {\n  throw new Error("No chalk");\n};',
  }).analyse(['plugin.ts']);
  expect(reporter.diagnostics).toMatchObject([
    {
      code,
      file: expect.stringMatching(/my parts\.ts$/),
      line: 5,
      message: expect.stringContaining('No chalk'),
    },
  ]);
});

test('a syntax error is shown in its own file', async () => {
  const { reporter } = await project({ 'plugin.ts': PLUGIN, 'heap.ts': '\nconst a = ;' }).analyse([
    'plugin.ts',
  ]);
  expect(reporter.diagnostics).toMatchObject([
    { file: expect.stringMatching(/heap\.ts$/), line: 2, column: 11 },
  ]);
});

test.each([
  ['7', 'is no configuration'],
  ['{ plugin: [] }', '"plugin" is not a setting'],
  ["{ plugins: './plugin.ts' }", 'must be a list of paths'],
  ["{ plugins: ['./lost.ts'] }", 'lost.ts failed to load'],
])('a config of %s is refused', async (config, words) => {
  const { cellCount } = project({ 'rulewright.config.js': `export default ${config};` });
  await expect(cellCount('rulewright.config.js')).rejects.toThrow(words);
});

describe('the config of a working directory', () => {
  test.each([
    ['app', 'app/rulewright.config.js'],
    ['app/games/mine', 'app/rulewright.config.js'],
    ['app/vendor', undefined],
    ['loose', 'loose/rulewright.config.ts'],
    ['loose/below', undefined],
  ])('for %s is %s', (folder, config) => {
    const names = [
      'app/package.json',
      'app/rulewright.config.js',
      'app/games/mine/a',
      'app/vendor/.git',
      'loose/rulewright.config.ts',
      'loose/below/a',
    ];
    const space = workspace(Object.fromEntries(names.map((name) => [name, ''])));
    expect(findConfig(space.path(folder))).toBe(config && space.path(config));
  });

  test('is never taken from beside a spec', async () => {
    const space = workspace({ 'rulewright.config.js': "throw new Error('It ran.');" });
    const { reporter } = await analyse(specOn('type: track, positions: 2'), {
      path: space.path('game.yaml'),
    });
    expect(reporter.diagnostics).toEqual([]);
  });
});
