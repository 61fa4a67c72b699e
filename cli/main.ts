#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { addBalance } from './commands/balance.js';
import { addBench } from './commands/bench.js';
import { addBuild } from './commands/build.js';
import { addCheck } from './commands/check.js';
import { addDev } from './commands/dev.js';
import { addDiff } from './commands/diff.js';
import { addEngine } from './commands/engine.js';
import { addExpand } from './commands/expand.js';
import { addExport } from './commands/export.js';
import { addGate } from './commands/gate.js';
import { addHall } from './commands/hall.js';
import { addImport } from './commands/import.js';
import { addList } from './commands/list.js';
import { addLsp } from './commands/lsp.js';
import { addNew } from './commands/new.js';
import { addPerft } from './commands/perft.js';
import { addPlay } from './commands/play.js';
import { addPrint } from './commands/print.js';
import { addReferee } from './commands/referee.js';
import { addRender } from './commands/render.js';
import { addReplay } from './commands/replay.js';
import { addSchema } from './commands/schema.js';
import { addServe } from './commands/serve.js';
import { addSolve } from './commands/solve.js';
import { addTrain } from './commands/train.js';
import { EXIT, exitCodeOf, problemOf } from './failure.js';
import { withOurFlag } from './other-flags.js';
import { printProblem } from './terminal.js';
import { printableLines } from '../ui/index.js';

function stop(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.success : EXIT.usage);
  const problem = problemOf(error);
  printProblem(problem);
  process.exit(exitCodeOf(problem));
}

process.on('uncaughtException', stop);
for (const stream of [process.stdout, process.stderr]) {
  // A reader such as `head` may leave early. The work and its exit code still count.
  stream.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || stop(error));
}

const { version } = createRequire(import.meta.url)('rulewright/package.json') as { version: string };
const program = new Command('rulewright')
  .description(
    'Compiles a game written in YAML into a TypeScript engine.\nA SPEC is a path, a folder or the id of a bundled game.',
  )
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help to see the usage.')
  .configureOutput({ outputError: (text, write) => write(printableLines(text)) });

for (const add of [
  addNew,
  addCheck,
  addBuild,
  addPerft,
  addBench,
  addBalance,
  addTrain,
  addEngine,
  addSolve,
  addReferee,
  addDiff,
  addPlay,
  addReplay,
  addGate,
  addDev,
  addServe,
  addHall,
  addExport,
  addRender,
  addPrint,
  addList,
  addExpand,
  addImport,
  addSchema,
  addLsp,
])
  add(program);
for (const command of program.commands)
  command.configureOutput({
    outputError: (text, write) => write(printableLines(withOurFlag(command, text))),
  });
await program.parseAsync().catch(stop);
