// What ships with a game is deterministic, and runs unchanged in Node, a browser and a worker.
import { readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { filesUnder } from '../files.mjs';

const CONFIG = {
  files: ['**/*.ts'],
  languageOptions: { parser: typescript.parser, parserOptions: { lib: ['es2023'] } },
  linterOptions: { noInlineConfig: true },
  rules: {
    // Only the globals of ECMAScript are declared, so this finds every DOM and Node global.
    'no-undef': ['error', { typeof: true }],
    'no-restricted-globals': ['error', 'Date', 'globalThis', 'Intl'],
    'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    'no-restricted-imports': ['error', { paths: builtinModules, patterns: ['node:*'] }],
    'no-restricted-syntax': ['error', 'ImportExpression', 'MetaProperty[meta.name="import"]'],
  },
};

// Its globals are another language's, and it ships only as WebAssembly.
const ASSEMBLY_SCRIPT = 'bots/kernels/assembly/';

export function inspect(root) {
  const linter = new Linter({ cwd: root });
  const files = filesUnder(
    root,
    ['runtime', 'generated', 'bots', 'match/ledger', 'match/pgn', 'ui/scene', 'ui/narration', 'ui/text'],
    /\.ts$/,
  ).filter((path) => !path.startsWith(ASSEMBLY_SCRIPT));
  const findings = files.flatMap((path) =>
    linter.verify(readFileSync(join(root, path), 'utf8'), CONFIG, path).map(({ line, message }) => ({
      problem: `${path}:${line} is not portable. ${message}`,
      mend: "Draw chance from the state's generator, and have the caller pass in a clock or anything else of the host's.",
    })),
  );
  return { scanned: files.length, findings };
}
