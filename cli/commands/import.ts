import type { Command } from 'commander';
import type { ImportOptions } from '../imports/files.js';
import { withSpecOptions } from '../options.js';

export function addImport(program: Command): void {
  const command = program
    .command('import')
    .description("turn Fairy-Stockfish's variant definitions into specs, or PGN games into ledgers")
    .argument('<file>', 'a variants.ini or a .pgn file')
    .option('--variant <name>', 'only this variant of an ini (repeatable)', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--spec <spec>', "the rules of a PGN's games (default: found by each game's Variant tag)")
    .option('--out <dir>', 'the folder to write to; no file in it is ever replaced', '.');
  withSpecOptions(command).action(importFile);
}

async function importFile(path: string, options: ImportOptions): Promise<void> {
  const { readImport } = await import('../imports/files.js');
  const { format, text } = readImport(path, options);
  if (format === 'pgn') await (await import('../imports/pgn.js')).importGames(path, text, options);
  else await (await import('../imports/ini.js')).importVariants(path, text, options);
}
