// Checks the bundled games that the build has just compiled, and says where to go from there.
import { spawnSync } from 'node:child_process';
import { ROOT } from './files.mjs';

const { status } = spawnSync(process.execPath, ['dist/cli.js', 'check', 'specs'], {
  cwd: ROOT,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;

if (status === 0) {
  console.log(`
Each game is compiled, and imports as 'rulewright/games/<id>'.

Try:
  npx rulewright perft chess 4
  npx rulewright expand tic-tac-toe
  npx rulewright build my-game.yaml --out engines --watch`);
}
