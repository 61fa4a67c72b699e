// Compiles bots/kernels/assembly/ into bots/kernels/binary.ts, or with --check says whether that is current.
import { readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { ROOT } from './files.mjs';

const FILE = 'bots/kernels/binary.ts';
const OPTIONS = `
  --optimizeLevel 3 --noAssert --runtime stub --use abort= --disableWarning 112
  --enable simd,threads --importMemory --sharedMemory --noExportMemory --initialMemory 1 --maximumMemory 32768`
  .trim()
  .split(/\s+/);

process.chdir(ROOT);
let binary;
const { error } = await asc.main(
  ['bots/kernels/assembly/index.ts', '--outFile', 'kernels.wasm', ...OPTIONS],
  {
    stderr: process.stderr,
    writeFile: (_, contents) => (binary = contents),
  },
);
if (error) process.exit(1);

const text = `// Written by \`npm run kernels\` from assembly/.
export const BINARY =
  '${Buffer.from(binary).toString('base64')}';
`;
if (!process.argv.includes('--check')) writeFileSync(FILE, text);
else if (readFileSync(FILE, 'utf8') !== text) {
  console.error(`${FILE} is behind its source. Run: npm run kernels`);
  process.exitCode = 1;
}
