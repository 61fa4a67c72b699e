/** Writes the first file of a new game. */
import { existsSync, lstatSync } from 'node:fs';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundledSpecs, createFile, packageRoot, plainGame, quote } from '../../compiler/index.js';
import { analyseFile, findOneSpec } from '../analysis.js';
import { Failure, usageProblem } from '../failure.js';
import type { SpecOptions } from '../options.js';
import { refuse } from '../report.js';
import { printProgress, printResult } from '../terminal.js';
import { blankSpec, variantSpec } from './texts.js';

const SCHEMA = 'schemas/spec.schema.json';
/** A project's own schema knows its topologies, so it comes first. */
const NEARBY_SCHEMAS = ['rulewright.schema.json', `node_modules/rulewright/${SCHEMA}`];

function fileOf(name: string): string {
  const path = /\.ya?ml$/i.test(name) ? name : `${name}.yaml`;
  if (/^[\p{L}\p{N}][^\p{Cc}<>:"|?*]*$/u.test(parse(path).name)) return path;
  const mend = 'Start it with a letter or a digit, as in `rulewright new my-game`.';
  throw new Failure(usageProblem(`${quote(name)} cannot name a game.`, mend));
}

function titleOf(path: string): string {
  const [first, ...rest] = parse(path)
    .name.replace(/[-_\s]+/g, ' ')
    .trim();
  return first.toUpperCase() + rest.join('');
}

function pathFrom(folder: string, target: string): string {
  const steps = relative(folder, target).split(sep);
  return [...(steps[0] === '..' ? [] : ['.']), ...steps].join('/');
}

/** The schema of the project that holds a folder, or else that of this installation. */
function schemaFor(folder: string): string {
  for (let at = folder; ; at = dirname(at)) {
    const found = NEARBY_SCHEMAS.map((name) => join(at, name)).find((path) => existsSync(path));
    if (found) return pathFrom(folder, found);
    if (at === dirname(at)) return pathToFileURL(join(packageRoot(), SCHEMA)).href;
  }
}

function taken(path: string): Failure {
  const message = `${quote(path)} exists already, and was left as it is.`;
  return new Failure({ code: 'file-exists', message, mend: 'Choose another name, or move that file away.' });
}

export async function startSpec(name: string, options: SpecOptions & { from?: string }): Promise<void> {
  const path = fileOf(name);
  const folder = resolve(dirname(path));
  if (lstatSync(path, { throwIfNoEntry: false })) throw taken(path);
  let body = blankSpec(titleOf(path));
  if (options.from !== undefined) {
    const parent = findOneSpec(options.from);
    const { spec, program, reporter } = await analyseFile(parent, options);
    if (!spec || !program) return refuse(reporter.diagnostics, false);
    const isBundled = bundledSpecs().some((bundled) => bundled.path === resolve(parent.path));
    body = variantSpec(
      titleOf(path),
      isBundled ? parent.id : pathFrom(folder, parent.path),
      spec,
      plainGame(program),
    );
  }
  if (!createFile(path, `# yaml-language-server: $schema=${schemaFor(folder)}\n${body}`)) throw taken(path);
  printResult(path);
  const shown = /^[\p{L}\p{N}_./-]+$/u.test(path) ? path : JSON.stringify(path);
  printProgress(`Edit it, and after each change run: rulewright check ${shown}`);
  printProgress(`To look for faults in random games, run: rulewright referee ${shown}`);
}
