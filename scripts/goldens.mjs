// Writes tests/goldens/ID.txt for the ids given, or for every bundled game, by running their test in its writing mode.
import { startVitest } from 'vitest/node';

process.env.RULEWRIGHT_WRITE_GOLDENS = process.argv.slice(2).join(' ');
const vitest = await startVitest('test', ['tests/goldens/goldens.test.ts'], {
  run: true,
  project: ['source'],
});
await vitest.close();
