import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: { 'rulewright/runtime': fileURLToPath(new URL('runtime/index.ts', import.meta.url)) },
  },
  test: {
    include: ['tests/**/*.test.ts'],
    // Compiling a spec takes seconds on a busy machine, and no test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
