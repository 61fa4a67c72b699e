import { Option, type Command } from 'commander';
import { pluginOption } from '../options.js';

export function addLsp(program: Command): void {
  program
    .command('lsp')
    .description('serve an editor by the Language Server Protocol, on stdin and stdout')
    .option('--stdio', 'accepted for editors that pass it; there is no other transport')
    // The protocol library reads this one itself, and stops when that process has gone.
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .addOption(pluginOption())
    .action(async ({ plugin = [] }: { plugin?: string[] }) => {
      const { serve } = await import('../../integrations/language-server/index.js');
      serve(plugin);
    });
}
