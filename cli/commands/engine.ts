import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { withSpecOptions, type SpecOptions } from '../options.js';
import { refuse } from '../report.js';
import { fromUser } from '../start.js';
import { printResult } from '../terminal.js';

interface EngineOptions extends SpecOptions {
  readonly model?: string;
}

export function addEngine(program: Command): void {
  const command = program
    .command('engine')
    .description('play a game of the chess family as a UCI engine, for a GUI or a match runner')
    .argument('<spec>', 'a path or a bundled id')
    .option('--model <file>', 'play with what `rulewright train` learnt');
  withSpecOptions(command).action(engine);
}

async function engine(argument: string, options: EngineOptions): Promise<void> {
  const { analyseFile, findOneSpec, runnable } = await import('../analysis.js');
  const { modelOfGame } = await import('../models.js');
  const { UciEngine } = await import('../../integrations/uci/index.js');
  const { program, reporter } = await analyseFile(findOneSpec(argument), options);
  if (!program) return refuse(reporter.diagnostics, options.json);
  const model = options.model === undefined ? undefined : modelOfGame(options.model, program.descriptor);
  const game = await runnable(program);
  const uci = fromUser(
    'speak UCI',
    'Play it with `rulewright play`.',
    () => new UciEngine(game, model, () => performance.now()),
  );
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() === 'quit') break;
    for (const answer of uci.answer(line)) printResult(answer);
  }
  process.stdin.destroy();
}
