// Imports point down the layers, and rooms meet at their index.ts.
import { cruise } from 'dependency-cruiser';
import { filesUnder } from '../files.mjs';

/** Each folder, and the others that it may import. */
const LAYERS = {
  runtime: [],
  generated: ['runtime'],
  ui: ['runtime'],
  bots: ['runtime'],
  compiler: ['ui', 'runtime', 'schemas'],
  match: ['compiler', 'ui', 'runtime'],
  referee: ['match', 'compiler', 'bots', 'ui', 'runtime'],
  integrations: ['referee', 'match', 'compiler', 'bots', 'ui', 'runtime', 'schemas'],
  playground: ['integrations', 'referee', 'match', 'compiler', 'bots', 'ui', 'runtime', 'schemas'],
  hall: ['referee', 'match', 'compiler', 'bots', 'ui', 'runtime'],
  exports: ['referee', 'match', 'compiler', 'bots', 'ui', 'runtime'],
  cli: [
    'hall',
    'playground',
    'integrations',
    'referee',
    'match',
    'compiler',
    'bots',
    'ui',
    'runtime',
    'schemas',
  ],
};

const RULES = [
  ...Object.entries(LAYERS).map(([folder, allowed]) => ({
    name: `${folder}-layer`,
    comment: `${folder}/ may import ${[folder, ...allowed].join('/, ')}/. Move the shared code down, or pass it in.`,
    from: { path: `^${folder}/` },
    to: {
      pathNot: [`^(${[folder, ...allowed].join('|')})/`, 'node_modules/'],
      dependencyTypesNot: ['core'],
      couldNotResolve: false,
    },
  })),
  {
    name: 'through-index',
    comment: 'Import another room through an index.ts of that room, and export the name there.',
    from: { path: '^([^/]+)/' },
    to: {
      path: `^(${Object.keys(LAYERS).join('|')})/`,
      pathNot: ['^$1/', '/index\\.ts$', '^runtime/internal\\.ts$'],
    },
  },
  {
    name: 'shipped-packages',
    comment:
      'A shipped game may use no package but pure-rand, @noble/ciphers and @noble/hashes. Move this code to compiler/ or referee/.',
    from: { path: '^(runtime|generated|bots)/' },
    to: {
      pathNot: [`^(${Object.keys(LAYERS).join('|')})/`, 'node_modules/(pure-rand|@noble/(ciphers|hashes))/'],
    },
  },
  {
    name: 'no-cycles',
    comment: 'Move what these files share into a file that imports none of them, or pass the function in.',
    // A recursive algorithm may have a cycle inside one phase of the compiler.
    from: { pathNot: '^compiler/\\d-' },
    to: { circular: true, dependencyTypesNot: ['type-only'], viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  {
    name: 'resolvable',
    comment: 'Correct the path, or add the package to package.json.',
    from: {},
    to: { couldNotResolve: true },
  },
].map((rule) => ({ ...rule, severity: 'error' }));

/** Cycles that share files come in dozens, so each such tangle is shown once, by its shortest cycle. */
function withoutEchoes(violations) {
  let shown = [];
  const cycles = violations.filter(({ cycle }) => cycle).sort((a, b) => a.cycle.length - b.cycle.length);
  for (const violation of cycles) {
    const files = violation.cycle.map(({ name }) => name);
    const met = shown.filter(({ tangle }) => files.some((file) => tangle.has(file)));
    const tangle = new Set([...files, ...met.flatMap((other) => [...other.tangle])]);
    shown = [...shown.filter((other) => !met.includes(other)), { ...(met[0] ?? violation), tangle }];
    shown.sort((a, b) => a.cycle.length - b.cycle.length);
  }
  return [...violations.filter(({ cycle }) => !cycle), ...shown];
}

export async function inspect(root) {
  const files = filesUnder(root, Object.keys(LAYERS), /\.tsx?$/);
  if (files.length === 0) return { scanned: 0, findings: [] };
  const { output } = await cruise(
    files,
    {
      baseDir: root,
      validate: true,
      ruleSet: { forbidden: RULES },
      doNotFollow: { path: 'node_modules' },
      tsPreCompilationDeps: true,
    },
    {
      alias: { 'rulewright/internal': `${root}/runtime/internal.ts` },
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  );
  const findings = withoutEchoes(output.summary.violations).map(({ from, to, cycle, rule, tangle }) => ({
    problem:
      `${from} imports ${cycle?.map(({ name }) => name).join(', which imports ') ?? to} (${rule.name}).` +
      (tangle?.size > cycle?.length
        ? ` It is the shortest of the cycles that join ${tangle.size} files.`
        : ''),
    mend: RULES.find(({ name }) => name === rule.name).comment,
  }));
  // With a TypeScript that it does not support, dependency-cruiser reads no imports and reports success.
  return { scanned: output.summary.totalDependenciesCruised, findings };
}
