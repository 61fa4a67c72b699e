import type { Command } from 'commander';
import type * as Keeping from '../hall/keeping.js';
import { JSON_OPTION, portNumber, withPlugins, withStoreOptions } from '../options.js';

export function addHall(program: Command): void {
  const hall = program.command('hall').description("keep a hall's tables and reports, running or not");
  const add = (usage: string, description: string, work: keyof typeof Keeping): Command =>
    hall
      .command(usage)
      .description(description)
      .option(...JSON_OPTION)
      .action(async (...args: unknown[]) => {
        await Reflect.apply((await import('../hall/keeping.js'))[work], undefined, args);
      });
  [
    add('tables', 'list the tables', 'tables'),
    add('token <code> <player>', 'give a player, by name or seat, a new token and four words', 'token'),
    add('reports', "list the players' reports and calls", 'reports'),
    withPlugins(add('open <report>', 'open a report in the playground, at its position', 'open'))
      .option('--port <n>', "the playground's port", portNumber)
      .option('--no-open', 'do not open a browser'),
    add('reply <report> <text>', 'answer a report', 'reply'),
    add('backup <folder>', 'copy the hall to a folder, or bring that copy up to date', 'backup'),
    add('restore <folder>', 'bring back what a backup has and the hall lacks', 'restore'),
  ].forEach(withStoreOptions);
  add('move <from> <to>', 'copy a folder into a database, or a database into a folder', 'move');
}
