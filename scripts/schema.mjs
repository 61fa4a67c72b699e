// Renews the generated end of schemas/spec.schema.json, or with --check says whether it is current.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { ROOT } from './files.mjs';

const FILE = 'schemas/spec.schema.json';
const FRESH = 'dist/editor.schema.json';

process.chdir(ROOT);
execFileSync(process.execPath, ['dist/cli.js', 'schema', '--out', FRESH], { stdio: 'pipe' });
const generated = JSON.stringify(JSON.parse(readFileSync(FRESH, 'utf8')).allOf);
rmSync(FRESH);
const text = readFileSync(FILE, 'utf8');

if (!process.argv.includes('--check')) {
  // The rest of the file is written by hand, and keeps its layout.
  const written = text.replace(/(,\s*\n {2}"allOf":[^]*|\s*\}\s*)$/, '');
  const options = { ...(await resolveConfig(FILE)), filepath: FILE };
  writeFileSync(FILE, await format(`${written},\n"allOf": ${generated}\n}`, options));
} else if (JSON.stringify(JSON.parse(text).allOf) !== generated) {
  console.error(`${FILE} is behind the rule library or the topologies. Run: npm run schema`);
  process.exitCode = 1;
}
