/** The work of `dev` and `export`. */
import { spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { bundledSpecs } from '../compiler/index.js';
import type { Build } from '../playground/index.js';
import { MissingApp, type PlaygroundSettings, type SpecEntry } from '../playground/server/index.js';
import { EXIT, Failure, usageProblem } from './failure.js';
import { writeOutput, type Overwriting } from './files.js';
import type { SpecOptions } from './options.js';
import { findOneSpec, findSpecs, gamesAtTopOf, realPath } from './specs.js';
import { printJson, printProblem, printProgress, printResult } from './terminal.js';

export interface DevOptions extends SpecOptions {
  readonly port?: number;
  readonly open: boolean;
}

export interface ExportOptions extends SpecOptions, Overwriting {
  readonly out?: string;
  readonly model?: string;
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

function explained(error: unknown): never {
  if (error instanceof MissingApp) {
    const mend = 'Run `npm run build` in the checkout, or install the package again.';
    throw new Failure({ code: 'incomplete-package', message: error.message, mend });
  }
  const { syscall, port, code } = error as NodeJS.ErrnoException & { port?: number };
  if (syscall !== 'listen') throw error;
  const message = `Port ${port} is ${code === 'EADDRINUSE' ? 'taken' : 'not allowed'}.`;
  throw new Failure(usageProblem(message, 'Give another --port, or leave it out to take a free one.'));
}

/** A bundled game that is named by its id is read-only, and one that is named by its path is the user's to edit. */
export function entriesFor(args: readonly string[]): SpecEntry[] {
  if (args.length === 0) return bundledSpecs();
  const { specs, problems } = findSpecs(args);
  if (problems.length > 0) throw new Failure(problems[0]);
  const named = bundledSpecs().filter(({ id }) => args.includes(id));
  return specs.map((spec) => named.find(({ path }) => realPath(path) === realPath(spec.path)) ?? spec);
}

function reportBuild({ path, findings, isBroken, isBundled, failedExamples }: Build): void {
  if (failedExamples) {
    failedExamples.forEach(printProblem);
    return printProgress(`${path} fails its examples.`);
  }
  findings.forEach(printProblem);
  if (!isBundled) printProgress(`${path} ${isBroken ? 'has errors' : 'is ready'}.`);
}

/** The address has been printed, so a machine without a browser loses nothing. */
function openInBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

export function dev(args: readonly string[], options: DevOptions): Promise<void> {
  const settings = { set: options.set, plugins: options.plugin };
  // Copies of bundled games go to the working directory, and must be found there after a restart.
  const discover = (): SpecEntry[] => [...findSpecs(args).specs, ...gamesAtTopOf('.')];
  return openPlayground({ specs: entriesFor(args), settings, discover, configFolder: '.' }, options);
}

/** `address` names a game in play. */
export async function openPlayground(
  games: PlaygroundSettings,
  { port, open, json }: DevOptions,
  address?: string,
): Promise<void> {
  const { startPlayground } = await import('../playground/server/index.js');
  const playground = await startPlayground({ ...games, port, onBuild: reportBuild }).catch(explained);
  const url = address ? `${playground.url}#${address}` : playground.url;
  if (json) printJson({ url });
  else printResult(`The playground is at ${url}`);
  printProgress('Press Ctrl-C to stop.');
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(EXIT.success));
  if (open && process.stdout.isTTY) openInBrowser(url);
}

function pagePath(id: string, out = '.'): string {
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() || /[/\\]$/.test(out))
    return join(out, `${id}.html`);
  if (/^\.html?$/i.test(extname(out))) return out;
  throw new Failure(
    usageProblem(`${out} is no name for a page.`, 'Give --out a folder, or a name that ends in .html.'),
  );
}

export async function exportGame(spec: string, options: ExportOptions): Promise<void> {
  const file = findOneSpec(spec);
  const out = pagePath(file.id, options.out);
  const { analyseFile } = await import('./analysis.js');
  const { isSound } = await import('../playground/server/index.js');
  const analysis = await analyseFile(file, options);
  const diagnostics = analysis.reporter.errorsAndWarnings;
  if (!options.json) diagnostics.forEach(printProblem);
  if (!isSound(analysis)) {
    if (options.json) printJson({ ...file, ok: false, diagnostics });
    process.exitCode = EXIT.problems;
    return;
  }
  const { modelOfGame } = await import('./models.js');
  const model =
    options.model === undefined ? undefined : modelOfGame(options.model, analysis.program.descriptor);
  const page = await import('../playground/server/index.js')
    .then(({ exportedPage }) => exportedPage(analysis, options.set, model))
    .catch(explained);
  writeOutput(out, 'page', page, options);
  const bytes = Buffer.byteLength(page);
  if (options.json) printJson({ ...file, ok: true, out, bytes, diagnostics });
  else printResult(`Wrote ${out} (${Math.round(bytes / 1000)} kB).`);
}
