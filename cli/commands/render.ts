import { extname } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { FORCE_OPTION, wholeNumber, withSpecOptions } from '../options.js';
import type { RenderOptions } from '../pictures.js';
import { withStartOptions } from '../start.js';

const WIDEST = 8000;

function pictureFile(path: string): string {
  if (['.svg', '.png'].includes(extname(path).toLowerCase())) return path;
  throw new InvalidArgumentError('Give a file name that ends in .svg or .png.');
}

export function addRender(program: Command): void {
  const command = program
    .command('render')
    .description('draw a position, or a whole game, as SVG or PNG')
    .argument('<spec>', 'a path or a bundled id');
  withSpecOptions(withStartOptions(command))
    .option('--out <file>', 'write an .svg or .png file (default: print SVG)', pictureFile)
    .option(...FORCE_OPTION)
    .option('--filmstrip', 'draw every position of --moves, or without them of a random game')
    .option('--as <seat>', 'show what this seat sees, by name or from 0, or "spectator" (default: 0)')
    .option('--flip', 'turn the board half round')
    .option('--labels', "write each cell's name on it")
    .addOption(
      new Option('--diagrams', 'draw how each piece moves').conflicts(['filmstrip', 'moves', 'position']),
    )
    .addOption(
      new Option('--theme <theme>', 'the colours round the board')
        .choices(['light', 'dark'])
        .default('light'),
    )
    .option('--width <pixels>', 'the width of the picture', wholeNumber(WIDEST))
    .action(async (spec: string, options: RenderOptions) =>
      (await import('../pictures.js')).render(spec, options),
    );
}
