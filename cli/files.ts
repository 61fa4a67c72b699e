/** Decides whether a command may write where it was told to, and writes there. */
import {
  closeSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname } from 'node:path';
import { isMap, parseDocument } from 'yaml';
import { readSpecFile, replaceFile, type Content } from '../compiler/index.js';
import moduleSchema from '../schemas/module.schema.json' with { type: 'json' };
import specSchema from '../schemas/spec.schema.json' with { type: 'json' };
import { Failure } from './failure.js';
import { realPath, YAML_FILE } from './specs.js';

export interface Overwriting {
  readonly force?: boolean;
}

/** How each kind of output begins, by which a command knows its own. */
const SIGNATURES = {
  csv: /^run,group,measure,value,low,high\r?\n/,
  report: /^<!doctype html>\s<html lang="en"><head>.*\s.*img-src data:">\s<title>Balance of /,
  page: /^<!doctype html>\s[^]*'unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri/,
  junit: /^<\?xml .*\s+<testsuites name="rulewright referee"/,
  schema: /^\{\s+"\$schema": .*\s+"\$id": "spec\.schema\.json",\s+"title": "Rulewright spec"/,
  kit: /^%PDF-[^]{0,200}\/RulewrightCards /,
  tabletop: /^\{\s+"Note": "Made by Rulewright"/,
  model: /^Rulewright model/,
  picture: /^<!-- Drawn by Rulewright -->|^\x89PNG[^]{33}tEXtSoftware\0Rulewright/,
};
const SIGNATURE_BYTES = 4096;

export type OutputKind = keyof typeof SIGNATURES;

const SPEC_KEYS = new Set([specSchema, moduleSchema].flatMap(({ properties }) => Object.keys(properties)));
/** Any file may have these. */
const COMMON_KEYS = ['name', 'about', 'format', 'revision'];

/** A spec or a module may have any file name, so its keys count too. */
function isSpec(path: string): boolean {
  if (YAML_FILE.test(path) || YAML_FILE.test(realPath(path))) return true;
  const text = readSpecFile(path);
  const root = typeof text === 'string' && parseDocument(text, { uniqueKeys: false }).contents;
  const keys = isMap(root) ? root.items.map(({ key }) => String(key)) : [];
  const known = keys.filter((key) => SPEC_KEYS.has(key));
  return 2 * known.length > keys.length && known.some((key) => !COMMON_KEYS.includes(key));
}

/** Throws unless the user has allowed this file, which the command did not write, to be replaced. */
export function checkForeign(path: string, { force }: Overwriting): void {
  const status = statSync(path, { throwIfNoEntry: false });
  const mend = 'Give the output another name.';
  if (status && !status.isFile())
    throw new Failure({ code: 'foreign-file', message: `${path} is in the way, and is no file.`, mend });
  if (status && isSpec(path))
    throw new Failure({
      code: 'spec-in-the-way',
      message: `${path} is a spec, which no command replaces.`,
      mend,
    });
  // An empty file, as from mktemp, has nothing to lose.
  if (force || status?.size === 0) return;
  throw new Failure({
    code: 'foreign-file',
    message: `${path} is in the way, and this command did not write it.`,
    mend: 'Move that file, give the output another name, or add --force to replace it.',
  });
}

function headOf(path: string): string {
  const descriptor = openSync(path, 'r');
  try {
    const head = Buffer.alloc(SIGNATURE_BYTES);
    return head.toString('latin1', 0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

/** The standard stream that a path such as /dev/stdout leads to. */
function streamAt(path: string): NodeJS.WriteStream | undefined {
  if (!/^\/(dev|proc)\//.test(path)) return undefined;
  const status = statSync(path, { throwIfNoEntry: false });
  const isSame = ({ dev, ino }: Stats): boolean => dev === status?.dev && ino === status.ino;
  return [process.stdout, process.stderr].find(({ fd }) => isSame(fstatSync(fd)));
}

/** A pipe or a device such as /dev/null is written to, and never replaced. */
const isSink = (status?: Stats): boolean =>
  status !== undefined && (status.isFIFO() || status.isCharacterDevice());

/** Throws if `writeOutput` would refuse. A command with long work to do calls it first. */
export function checkOutput(path: string, kind: OutputKind, options: Overwriting): void {
  if (!lstatSync(path, { throwIfNoEntry: false }) || streamAt(path)) return;
  const status = statSync(path, { throwIfNoEntry: false });
  if (isSink(status) || (status?.isFile() && SIGNATURES[kind].test(headOf(path)))) return;
  checkForeign(path, options);
}

/** Writes a file that the user asked for, with its folder. */
export function writeOutput(path: string, kind: OutputKind, content: Content, options: Overwriting): void {
  // A path such as new/../game.yaml leads to a file only once its folder is there.
  mkdirSync(dirname(path), { recursive: true });
  checkOutput(path, kind, options);
  const stream = streamAt(path);
  if (stream) stream.write(content);
  else if (isSink(statSync(path, { throwIfNoEntry: false }))) writeFileSync(path, content);
  else replaceFile(path, content);
}
