import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: { 'rulewright/runtime': fileURLToPath(new URL('runtime/index.ts', import.meta.url)) },
  },
  test: {
    // Compiling a spec takes seconds on a busy machine, and no test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'source', include: ['tests/**/*.test.ts'], exclude: ['tests/{cli,install}/**'] },
      },
      {
        extends: true,
        test: { name: 'cli', include: ['tests/cli/**/*.test.ts'], globalSetup: 'tests/cli/build-package.ts' },
      },
      // It needs git and the npm registry, so `npm test` leaves it to `npm run test:install`.
      {
        extends: true,
        test: { name: 'install', include: ['tests/install/**/*.test.ts'], testTimeout: 600_000 },
      },
    ],
  },
});
