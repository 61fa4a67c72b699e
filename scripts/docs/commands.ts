/** The usage and flags of each command, from what it declares to commander. */
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { Command, type Option } from 'commander';
import { withSpecOptions } from '../../cli/options.js';
import { code, codes, emptyPart, hasPart, table, withPart } from './markdown.js';

async function allCommands(): Promise<readonly Command[]> {
  const program = new Command('rulewright');
  for (const file of readdirSync('cli/commands').sort()) {
    const exported = (await import(`../../cli/commands/${basename(file, '.ts')}.ts`)) as object;
    for (const [name, add] of Object.entries(exported)) if (/^add[A-Z]/.test(name)) add(program);
  }
  return program.commands;
}

function usageOf(command: Command): string {
  const args = command.registeredArguments.map((argument) => {
    const name = `${argument.name().toUpperCase()}${argument.variadic ? '…' : ''}`;
    return argument.required ? name : `[${name}]`;
  });
  return [command.name(), ...args].join(' ');
}

/** Help is plain text, in which a flag or a placeholder would be misread as Markdown. */
const marked = (help: string): string =>
  help.replace(/`[^`]*`|(--[a-z-]+|\S*<\w+>\S*)/g, (all, raw) => (raw ? code(raw) : all));

function flagRow(option: Option): string[] {
  const { flags, description, argChoices, defaultValue } = option;
  const choices = argChoices ? `: ${codes(argChoices)}` : '';
  const usual = defaultValue === undefined ? '' : ` (default: ${String(defaultValue)})`;
  return [code(flags), `${marked(description)}${choices}${usual}`];
}

function referenceOf(command: Command, shared: readonly Option[]): string {
  if (command.commands.length > 0) {
    const rows = command.commands.map((it) => [
      code(`${command.name()} ${usageOf(it)}`),
      marked(it.description()),
      codes(it.options.map(({ long = '' }) => long)),
    ]);
    return table(['command', 'is there to', 'flags'], rows);
  }
  const isShared = ({ flags, description }: Option): boolean =>
    shared.some((option) => option.flags === flags && option.description === description);
  const options = command.options.filter(({ hidden }) => !hidden);
  const common = options.filter(isShared).map(({ long = '' }) => long);
  const rows = [
    ...command.registeredArguments.map((arg) => [code(arg.name().toUpperCase()), marked(arg.description)]),
    ...options.filter((option) => !isShared(option)).map(flagRow),
    ...(common.length > 0 ? [[codes(common), '[as elsewhere](#what-they-share)']] : []),
  ];
  return table([code(usageOf(command)), 'means'], rows);
}

/** A new command gets its part under its heading, and a heading if it has none. */
function withSection(page: string, name: string): string {
  if (hasPart(page, name)) return page;
  const heading = `\n## ${name}\n`;
  const headed = page.includes(heading) ? page : page + heading;
  return headed.replace(heading, `${heading}\n${emptyPart(name)}\n`);
}

export async function withCommands(page: string): Promise<string> {
  const commands = await allCommands();
  const shared = withSpecOptions(new Command()).options;
  const overview = commands.map((command) => [
    `[${code(usageOf(command))}](#${command.name()})`,
    marked(command.description()),
  ]);
  let text = withPart(page, 'commands', table(['command', 'is there to'], overview));
  text = withPart(text, 'shared flags', table(['flag', 'means'], shared.map(flagRow)));
  for (const command of commands) {
    text = withPart(withSection(text, command.name()), command.name(), referenceOf(command, shared));
  }
  return text;
}
