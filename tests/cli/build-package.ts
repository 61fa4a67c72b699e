import { execFileSync } from 'node:child_process';
import { isBuilt } from '../../scripts/stamp.mjs';

/** The command is tested as it ships. After a change to the source, only the tools are bundled again, which is quick. */
export function setup(): void {
  if (isBuilt()) return;
  const script = "import('./scripts/build/bundle.mjs').then(({ bundleTools }) => bundleTools())";
  execFileSync(process.execPath, ['--eval', script], { stdio: 'inherit' });
}
