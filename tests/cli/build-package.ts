import { execFileSync } from 'node:child_process';

/** The command is tested as it ships. The build returns at once when dist/ is current. */
export function setup(): void {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
}
