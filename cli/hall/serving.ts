/** The work of `serve`. */
import { DEFAULT_LIMITS, openStore, type Limits } from '../../hall/server/index.js';
import { startHall } from '../../hall/index.js';
import { EXIT, Failure, usageProblem } from '../failure.js';
import type { Pairs, SpecOptions, StoreOptions } from '../options.js';
import { entriesFor } from '../playground.js';
import type { SpecFile } from '../specs.js';
import { printJson, printProblem, printProgress, printResult } from '../terminal.js';
import { explainStore, placeOf } from './stores.js';

export interface ServeOptions extends SpecOptions, StoreOptions {
  readonly host: string;
  readonly port: number;
  readonly url?: string;
  readonly origin?: readonly string[];
  readonly trustProxy?: number | true;
  readonly webhook?: string;
  readonly metricsPort?: number;
  readonly limit?: Pairs;
}

const LISTENING: Readonly<Record<string, string>> = { EADDRINUSE: 'is taken', EACCES: 'is not allowed' };

function limitsOf(pairs: Pairs = {}): Partial<Limits> {
  for (const [name, value] of Object.entries(pairs)) {
    if (Object.hasOwn(DEFAULT_LIMITS, name) && /^[1-9]\d*$/.test(value)) continue;
    const mend = `Give a whole number for one of ${Object.keys(DEFAULT_LIMITS).join(', ')}.`;
    throw new Failure(usageProblem(`--limit cannot take ${name}=${value}.`, mend));
  }
  return Object.fromEntries(Object.entries(pairs).map(([name, value]) => [name, Number(value)]));
}

function explained(error: unknown): never {
  const { syscall, code = '', port } = error as NodeJS.ErrnoException & { port?: number };
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') return explainStore(error);
  throw new Failure(
    code in LISTENING
      ? usageProblem(`Port ${port} ${LISTENING[code]}.`, 'Give another, or 0 for any that is free.')
      : usageProblem('--host is no address of this machine.', 'Give 0.0.0.0 to listen on all of them.'),
  );
}

/** Shows what is wrong with the designer's own specs, and says whether any game can be played. */
async function checkSpecs(
  specs: readonly (SpecFile & { family?: string })[],
  options: SpecOptions,
): Promise<boolean> {
  const twin = specs.find(({ id }, index) => specs.findIndex((other) => other.id === id) !== index);
  if (twin) throw new Failure(usageProblem(`Two specs have the id ${twin.id}.`, 'Rename one of the files.'));
  let broken = 0;
  for (const spec of specs.filter(({ family }) => !family || options.set)) {
    const { reporter } = await (await import('../analysis.js')).analyseFile(spec, options);
    reporter.errorsAndWarnings.forEach(printProblem);
    broken += Number(reporter.hasErrors);
  }
  return broken < specs.length;
}

async function hasTables(place: string): Promise<boolean> {
  const store = await openStore(place).catch(() => undefined);
  return store !== undefined && (await store.codes().finally(() => store.close())).length > 0;
}

export async function serve(args: readonly string[], options: ServeOptions): Promise<void> {
  const {
    host,
    port,
    url,
    origin: origins,
    trustProxy = 0,
    webhook,
    metricsPort,
    set,
    plugin: plugins,
  } = options;
  const [specs, store, limits] = [entriesFor(args), placeOf(options), limitsOf(options.limit)];
  if (url && new URL(url).pathname !== '/')
    throw new Failure(usageProblem('--url has a path.', 'Give the hall a host name or a port of its own.'));
  // Tables that have begun do not need today's spec.
  if (!(await checkSpecs(specs, options)) && !(await hasTables(store))) {
    process.exitCode = EXIT.problems;
    return;
  }
  const proxies = Number(trustProxy);
  const settings = {
    specs,
    store,
    host,
    port,
    url,
    origins,
    proxies,
    webhook,
    metricsPort,
    limits,
    set,
    plugins,
  };
  const hall = await startHall(settings).catch(explained);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void hall.close().then(() => process.exit(EXIT.success)));

  const { publicUrls, metricsUrl } = hall;
  if (options.json) return printJson({ url: hall.url, publicUrls, metricsUrl });
  printResult(`The hall is at ${hall.url}`);
  for (const other of publicUrls) printResult(`Others reach it at ${other}`);
  if (publicUrls.length === 0)
    printProgress(
      'Only this machine can reach it. Add --host 0.0.0.0 for your network, or --url for a tunnel.',
    );
  if (metricsUrl) printProgress(`Metrics are at ${metricsUrl}`);
  printProgress(`Tables are kept in ${options.database ? 'the database' : store}. Press Ctrl-C to stop.`);
}
