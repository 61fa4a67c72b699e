// In a terminal, opens the playground. Otherwise lists the games just built, and says where to go from there.
import { spawnSync } from 'node:child_process';
import { ROOT } from './files.mjs';

const isInteractive = process.stdin.isTTY && process.stdout.isTTY;
const command = isInteractive ? ['dev', ...process.argv.slice(2)] : ['list'];
// Ctrl-C reaches the command too, which decides how it ends.
if (isInteractive) process.on('SIGINT', () => undefined);
const { status } = spawnSync(process.execPath, ['dist/cli.js', ...command], { cwd: ROOT, stdio: 'inherit' });
process.exitCode = status ?? 1;

if (status === 0 && !isInteractive) {
  console.log(`
Each game is compiled, and imports as 'rulewright/games/<id>'.

Try:
  npx rulewright dev
  npx rulewright new my-game
  npx rulewright referee my-game.yaml
  npx rulewright build my-game.yaml --out engines --watch`);
}
