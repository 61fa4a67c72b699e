import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import * as lsp from 'vscode-languageserver/node';
import { HEAP, STALL } from './samples.js';
import { CLI, workspace } from './workspace.js';

const CONFIG = `import { register } from 'rulewright';
console.log('A plugin may print.');
register('spiral', { factory() {}, schema: { type: 'spiral', required: ['turns'] } });
`;
/** The dice take four code units and two characters. */
const CHILD = 'extends: ./heap.yaml\r\nend:\r\n  early: { about: 🎲🎲, when: takne == 9, draw: true }\r\n';

test('an editing session over stdio', async () => {
  const project = workspace({ 'my games/heap.yaml': HEAP, 'rulewright.config.js': CONFIG });
  const server = spawn(process.execPath, [CLI, 'lsp', '--stdio'], { cwd: project.folder, env: project.env });
  onTestFinished(() => void server.kill());
  const client = lsp.createMessageConnection(server.stdout, server.stdin);
  const shown = new Map<string, lsp.Diagnostic[]>();
  client.onNotification(
    'textDocument/publishDiagnostics',
    ({ uri, diagnostics }) => void shown.set(uri, diagnostics),
  );
  client.listen();

  const uriOf = (name: string): string => pathToFileURL(project.path(`my games/${name}`)).href;
  const [child, parent, other] = ['child.yaml', 'heap.yaml', 'compose.yaml'].map(uriOf);
  const open = (uri: string, text: string): Promise<void> =>
    client.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: 'yaml', version: 1, text },
    });
  const ask = (method: string, uri: string, line: number, character: number): Promise<unknown> =>
    client.sendRequest<never>(`textDocument/${method}`, {
      textDocument: { uri },
      position: { line, character },
    });
  const shows = (uri: string, codes: string[]): Promise<void> =>
    vi.waitFor(() => expect(shown.get(uri)?.map(({ code }) => code)).toEqual(codes), { timeout: 60_000 });

  const rootUri = pathToFileURL(project.folder).href;
  expect(
    await client.sendRequest('initialize', { processId: null, rootUri, capabilities: {} }),
  ).toMatchObject({
    capabilities: { hoverProvider: true, definitionProvider: true },
  });
  await client.sendNotification('initialized', {});
  await open(other, 'services:\n  web: { image: x }\n');
  await open(child, CHILD);
  await shows(other, []);
  await shows(child, ['unknown-name']);
  const { range } = shown.get(child)![0];
  expect(range).toEqual(lsp.Range.create(2, 30, 2, 35));

  const context = { diagnostics: [] };
  const [fix] = await client.sendRequest<lsp.CodeAction[]>('textDocument/codeAction', {
    textDocument: { uri: child },
    range,
    context,
  });
  const edits = fix.edit!.changes![child];
  expect(TextDocument.applyEdits(TextDocument.create(child, 'yaml', 1, CHILD), edits)).toBe(
    CHILD.replace('takne', 'taken'),
  );
  await client.sendNotification('textDocument/didChange', {
    textDocument: { uri: child, version: 2 },
    contentChanges: [{ range: edits[0].range, text: edits[0].newText }],
  });
  await shows(child, []);

  expect(await ask('hover', child, 2, 32)).toMatchObject({
    range,
    contents: { value: expect.stringContaining('0..20') },
  });
  expect(await ask('definition', child, 2, 32)).toEqual({ uri: parent, range: lsp.Range.create(7, 2, 7, 7) });
  expect(await ask('completion', child, 2, 32)).toContainEqual(
    expect.objectContaining({ textEdit: { range, newText: 'taken' } }),
  );

  // An unsaved parent counts until it is closed.
  await open(parent, HEAP.replaceAll('taken', 'gone'));
  await shows(child, ['unknown-name']);
  await client.sendNotification('textDocument/didClose', { textDocument: { uri: parent } });
  await shows(child, []);

  // A sheet is followed on disk.
  const [stall, sheet] = ['stall.yaml', 'cards.csv'].map(uriOf);
  const saveSheet = (effect: string): void =>
    project.write({ 'my games/cards.csv': `Name,Cost,Effect\nOwl,1,${effect}\n` });
  saveSheet('agian');
  await open(stall, STALL);
  await vi.waitFor(() => expect(shown.get(stall)?.[0].message).toContain('cards.csv'), { timeout: 60_000 });
  saveSheet('again');
  await client.sendNotification('workspace/didChangeWatchedFiles', {
    changes: [{ uri: sheet, type: lsp.FileChangeType.Changed }],
  });
  await shows(stall, []);

  await open('untitled:1', 'topology: { type: spiral, ');
  expect(await ask('completion', 'untitled:1', 0, 26)).toMatchObject([{ textEdit: { newText: 'turns: ' } }]);

  await client.sendRequest('shutdown');
  const exit = once(server, 'exit');
  await client.sendNotification('exit');
  expect(await exit).toEqual([0, null]);
});
