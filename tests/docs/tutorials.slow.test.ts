// Follows each tutorial in an empty folder: it writes the files, runs the commands, and compares what they print.
import { existsSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { setup } from '../cli/build-package.js';
import { CLI, workspace, type Workspace } from '../cli/workspace.js';
import { blocksOf, isData, TUTORIALS, type Block } from './pages.js';

beforeAll(setup);

const sectionsOf = (text: string) =>
  text.split(/^(?=\w+:)/m).map((section) => [section.split(':')[0], section] as const);

/** As a reader would: a top-level key replaces the one of its name, or else goes at the end. */
function edited(text: string, change: string) {
  return [...new Map([...sectionsOf(text), ...sectionsOf(change)]).values()].join('');
}

/** Each command of a block, with the lines that it is shown to print. */
function commandsOf({ language, text }: Block) {
  const parts = language === 'console' ? text.split(/^\$ /m) : text.split('\n');
  return parts.filter(Boolean).map((part) => part.trimEnd().split('\n'));
}

function run(space: Workspace, block: Block) {
  for (const [command, ...shown] of commandsOf(block)) {
    const script = `node=$1 cli=$2; ${command.replace(/^npx rulewright /, '"$node" "$cli" ')} 2>&1`;
    const { status, stdout } = space.run('sh', '-c', script, 'sh', process.execPath, CLI);
    const where = `${block.place}: ${command}\n${stdout}`;
    expect(status, where).toBe(block.note.exits ?? 0);
    // An ellipsis stands for whatever is left out.
    for (const piece of shown.join('\n').split(/\s*…\s*/)) expect(stdout, where).toContain(piece);
  }
}

test.each(TUTORIALS)('%s leads from an empty folder to an exported game', (page) => {
  const space = workspace();
  let spec = '';
  for (const block of blocksOf(page)) {
    const { language, text, note, place } = block;
    if (language === 'yaml') {
      expect(note.file ?? note.into, `${place} must say which file it goes in`).toBeTypeOf('string');
      spec = String(note.file ?? note.into);
      space.write({ [spec]: note.file ? text : edited(space.read(spec), text) });
    } else if (isData(block)) space.write({ [String(note.file)]: text });
    else if (['sh', 'console'].includes(language) && !('not run' in note)) run(space, block);
  }
  expect(existsSync(space.path(spec.replace(/yaml$/, 'html')))).toBe(true);
});
