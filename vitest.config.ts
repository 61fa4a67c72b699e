import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const SLOW = 'tests/**/*.slow.test.ts';
const BUILT = { globalSetup: 'tests/cli/build-package.ts' };

export default defineConfig({
  resolve: {
    alias: {
      'rulewright/runtime': fileURLToPath(new URL('exports/runtime.ts', import.meta.url)),
      'rulewright/internal': fileURLToPath(new URL('runtime/internal.ts', import.meta.url)),
    },
  },
  test: {
    // Compiling a spec takes seconds on a busy machine, and no test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The boardgame.io adapter keeps its secret there. Servers would otherwise train their bots.
    env: { XDG_STATE_HOME: join(tmpdir(), 'rulewright-test-state'), RULEWRIGHT_MODELS: 'off' },
    maxWorkers: Math.min(availableParallelism(), 4),
    // Files share a worker's modules, so that the compiler is loaded and warmed up once.
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: 'source',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{cli,hall,install,browser}/**', SLOW],
        },
      },
      {
        extends: true,
        test: { name: 'cli', include: ['tests/{cli,hall}/**/*.test.ts'], exclude: [SLOW], ...BUILT },
      },
      // `npm test` leaves these to scripts of their own: they are slow, or need Chromium, git or the npm registry.
      { extends: true, test: { name: 'slow', include: [SLOW], testTimeout: 600_000 } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: 'tests/browser/setup.ts',
        },
      },
      {
        extends: true,
        test: { name: 'install', include: ['tests/install/**/*.test.ts'], testTimeout: 600_000 },
      },
    ],
  },
});
