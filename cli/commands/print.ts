import { InvalidArgumentError, Option, type Command } from 'commander';
import { addPair, FORCE_OPTION, withSpecOptions } from '../options.js';
import type { PrintOptions } from '../print/index.js';

function pdfFile(path: string): string {
  if (/\.pdf$/i.test(path)) return path;
  throw new InvalidArgumentError('Give a file name that ends in .pdf.');
}

const millimetres =
  (least: number, most: number) =>
  (text: string): number => {
    const length = /^\d+([.,]\d+)?( ?mm)?$/.test(text) ? parseFloat(text.replace(',', '.')) : NaN;
    if (length >= least && length <= most) return length;
    throw new InvalidArgumentError(`Give millimetres, from ${least} to ${most}.`);
  };

export function addPrint(program: Command): void {
  const command = program
    .command('print')
    .description('make a print-and-play kit: cards, board, tokens and rules')
    .argument('<spec>', 'a path or a bundled id');
  withSpecOptions(command)
    .option('--out <file>', 'the PDF to write (default: ID.pdf, unless --tabletop is given)', pdfFile)
    .option(...FORCE_OPTION)
    .addOption(new Option('--paper <size>', 'the size of the pages').choices(['a4', 'letter']).default('a4'))
    .option('--bleed <mm>', "how far a card's colour runs past its cut", millimetres(0, 5), 2)
    .option('--no-backs', 'leave out the pages of backs')
    .option(
      '--cell <mm>',
      "the width of the board's cells (default: 20 to 40, by their number)",
      millimetres(8, 100),
    )
    .option('--option <name=value>', "set one of the game's options, such as its level (repeatable)", addPair)
    .option('--since <old>', 'print only the cards that differ from those of an earlier PDF or spec')
    .option(
      '--font <file>',
      'a font for characters that no installed one has; may be repeated',
      (file, files: string[] = []) => [...files, file],
    )
    .option('--tabletop <folder>', 'write deck sheets and a saved object for Tabletop Simulator')
    .action(async (spec: string, options: PrintOptions) =>
      (await import('../print/index.js')).print(spec, options),
    );
}
