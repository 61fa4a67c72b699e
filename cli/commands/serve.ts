import { InvalidArgumentError, type Command } from 'commander';
import type { ServeOptions } from '../hall/serving.js';
import { addPair, portNumber, wholeNumber, withSpecOptions, withStoreOptions } from '../options.js';

const DEFAULT_PORT = 4848;
const MOST_PROXIES = 10;

function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError('Write it in full, as in https://games.example.org.');
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('open a hall, where people play by a link')
    .argument('[spec...]', 'paths, folders or bundled ids (default: the bundled games)');
  withSpecOptions(withStoreOptions(command))
    .option('--host <address>', 'where to listen; 0.0.0.0 lets your network in', '127.0.0.1')
    .option('--port <n>', 'the port, or 0 for any that is free', portNumber, DEFAULT_PORT)
    .option('--url <url>', "the hall's public address, behind a tunnel or a proxy", webAddress)
    .option(
      '--origin <url>',
      'let the pages of another site connect (repeatable)',
      (text, all: string[] = []) => [...all, webAddress(text)],
    )
    .option(
      '--trust-proxy [count]',
      'believe the X-Forwarded-For of this many proxies',
      wholeNumber(MOST_PROXIES),
    )
    .option('--webhook <url>', 'post each report and call here', webAddress)
    .option('--metrics-port <n>', 'serve Prometheus metrics on this port of loopback', portNumber)
    .option('--limit <name=value>', 'change a limit for each address (repeatable)', addPair)
    .action(async (specs: string[], options: ServeOptions) =>
      (await import('../hall/serving.js')).serve(specs, options),
    );
}
