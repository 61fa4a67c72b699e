// Compiles every YAML block of the manual and runs its examples. The tutorials' blocks are tested as they are followed.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { formatDiagnostic } from '../../compiler/diagnostics/index.js';
import { analyse } from '../../compiler/pipeline.js';
import { runExamples } from '../../referee/examples/index.js';
import { workspace, type Workspace } from '../cli/workspace.js';
import { blocksOf, isData, PAGES, TUTORIALS, type Block } from './pages.js';
import { plainGame } from '../../compiler/runnable.js';

const SKETCH = readFileSync(new URL('sketch.yaml', import.meta.url), 'utf8');

const nested = (text: string, key: string) => `${key}:\n${text.replace(/^(?=.)/gm, '  ')}`;

/** A block stays text, so that whatever YAML would misread in it is misread here too. */
function specOf({ text, note }: Block, space: Workspace) {
  const body = typeof note.under === 'string' ? note.under.split('.').reduceRight(nested, text) : text;
  const example = note.example ? stringify({ examples: { shown: note.example } }) : '';
  if (!note.extends) return body + example;
  const parent = note.extends === 'sketch' ? './sketch.yaml' : note.extends;
  space.write({ 'context.yaml': stringify({ extends: parent, ...(note.with as object) }) });
  return `extends: ./context.yaml\n${body}${example}`;
}

async function faultsOf(block: Block, space: Workspace) {
  const { spec, program, reporter } = await analyse(specOf(block, space), { path: space.path('block.yaml') });
  if (spec && program) runExamples(spec, plainGame(program), reporter);
  // A fragment may well define what it does not use.
  const found = block.note.extends ? reporter.diagnostics : reporter.errorsAndWarnings;
  return found.map((diagnostic) => `${block.place}: ${formatDiagnostic(diagnostic, { colour: false })}`);
}

const yamlOf = (page: string) => blocksOf(page).filter(({ language }) => /^ya?ml$/.test(language));

test.each(PAGES.filter((page) => !TUTORIALS.includes(page) && yamlOf(page).length > 0))(
  '%s',
  async (page) => {
    const space = workspace({ 'sketch.yaml': SKETCH });
    const faults: string[] = [];
    for (const { note, text } of blocksOf(page).filter(isData)) space.write({ [String(note.file)]: text });
    for (const block of yamlOf(page)) {
      if ('not a spec' in block.note) parse(block.text);
      else if (typeof block.note.file === 'string') space.write({ [block.note.file]: block.text });
      else faults.push(...(await faultsOf(block, space)));
    }
    expect(faults.join('\n')).toBe('');
  },
);

test.each([
  ['unknown-name', 'score: totl\n', { extends: 'sketch' }],
  ['example-failed', 'extends: tic-tac-toe\n', { example: { expect: { actions: 8 } } }],
])('a block with %s fails', async (code, text, note) => {
  const space = workspace({ 'sketch.yaml': SKETCH });
  expect(await faultsOf({ place: 'here', language: 'yaml', text, note }, space)).toEqual([
    expect.stringContaining(code),
  ]);
});
