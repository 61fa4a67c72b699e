import type { Command } from 'commander';
import { exitCodeOf } from '../failure.js';
import { JSON_OPTION, type SpecOptions } from '../options.js';
import { reportOn } from '../report.js';
import { printJson, printTable } from '../terminal.js';

interface Described {
  readonly name: string;
  readonly about: string;
}

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the bundled games')
    .option(...JSON_OPTION)
    .action(list);
}

async function list({ json }: SpecOptions): Promise<void> {
  const { bundledSpecs, composeSpec, Reporter, textAt } = await import('../../compiler/index.js');
  const { readSpec } = await import('../specs.js');
  const games = [];
  for (const bundled of bundledSpecs()) {
    const { id, family, path } = bundled;
    const {
      name = id,
      about = '',
      ok,
      diagnostics,
    } = await reportOn<Described>(bundled, async () => {
      const reporter = new Reporter();
      const root = (await composeSpec(readSpec(bundled), { path }, reporter)).spec?.root;
      return { name: textAt(root, 'name'), about: textAt(root, 'about'), diagnostics: reporter.diagnostics };
    });
    if (!ok) process.exitCode = exitCodeOf(...diagnostics);
    games.push({ id, name, family, about, path });
  }
  if (json) printJson(games);
  else printTable([['id', 'name', 'family'], ...games.map(({ id, name, family }) => [id, name, family])]);
}
