/** The language server: the protocol on one side, and the compiler's language service on the other. */
import { Console } from 'node:console';
import { resolve } from 'node:path';
import { TextDocument } from 'vscode-languageserver-textdocument';
import * as lsp from 'vscode-languageserver/node';
import { complete } from './service/complete.js';
import { definition } from './service/definition.js';
import { hover } from './service/hover.js';
import { isRulewright } from './service/role.js';
import type { Document } from './service/index.js';
import { problemOf } from '../../compiler/index.js';
import { actionsOf, completionsOf, diagnosticOf, hoverOf, locationOf } from './protocol.js';
import { pathOf, Workspace } from './workspace.js';

/** How long typing must pause before the text is checked. */
const PAUSE_MS = 150;

const CAPABILITIES: lsp.ServerCapabilities = {
  positionEncoding: lsp.PositionEncodingKind.UTF16,
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: ['.', '(', '['] },
  hoverProvider: true,
  definitionProvider: true,
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
};

/** A file with one key or none may yet become a spec, so it is helped. */
function wantsHelp(text: string): boolean {
  return (text.match(/^[^\s#][^:\n]*:/gm) ?? []).length <= 1 || isRulewright(text);
}

export function serve(plugins: readonly string[]): void {
  // Stdout carries the protocol, so whatever a plugin prints goes to stderr.
  globalThis.console = new Console(process.stderr);
  const connection = lsp.createConnection(process.stdin, process.stdout);
  const documents = new lsp.TextDocuments(TextDocument);
  const workspace = new Workspace(documents, plugins);
  const published = new Map<string, string>();
  let canWatch = false;
  let timer: NodeJS.Timeout | undefined;

  /** One text that trips the compiler must not stop the server. */
  const guarded = async <T>(work: () => Promise<T>): Promise<T | null> => {
    try {
      return await work();
    } catch (error) {
      const { message, mend } = problemOf(error);
      connection.console.error(`${message} ${mend}`);
      return null;
    }
  };

  const publish = async (open: TextDocument): Promise<void> => {
    const { uri, version } = open;
    const findings = await workspace.findingsIn(open);
    if (documents.get(uri)?.version !== version) return;
    const report = { uri, version, diagnostics: findings.map((finding) => diagnosticOf(open, finding)) };
    if (published.get(uri) === JSON.stringify(report)) return;
    published.set(uri, JSON.stringify(report));
    await connection.sendDiagnostics(report);
  };

  const changed = (uri?: string): void => {
    workspace.invalidate(uri);
    clearTimeout(timer);
    timer = setTimeout(() => documents.all().forEach((open) => void guarded(() => publish(open))), PAUSE_MS);
  };

  const atCursor =
    <T>(answer: (document: Document, offset: number, open: TextDocument) => Promise<T | undefined>) =>
    ({ textDocument, position }: lsp.TextDocumentPositionParams): Promise<T | null> =>
      guarded(async () => {
        const open = documents.get(textDocument.uri);
        if (!open || !wantsHelp(open.getText())) return null;
        return (await answer(workspace.documentOf(open), open.offsetAt(position), open)) ?? null;
      });

  connection.onInitialize(({ workspaceFolders, rootUri, capabilities }) => {
    workspace.folder = pathOf(workspaceFolders?.[0]?.uri ?? rootUri ?? '') ?? '.';
    canWatch = capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
    return { capabilities: CAPABILITIES, serverInfo: { name: 'rulewright' } };
  });
  connection.onInitialized(() => {
    const watchers = [{ globPattern: '**/*.{yaml,yml,ts,js,mts,mjs,csv,tsv,xlsx,txt,sok,xsb}' }];
    if (canWatch)
      void guarded(() =>
        connection.client.register(lsp.DidChangeWatchedFilesNotification.type, { watchers }),
      );
  });
  connection.onDidChangeWatchedFiles(({ changes }) => {
    // A new config is in nobody's sources yet.
    for (const { uri } of changes) changed(uri.includes('rulewright.config.') ? undefined : uri);
  });
  documents.onDidChangeContent(({ document }) => changed(document.uri));
  documents.onDidSave(() => changed());
  documents.onDidClose(({ document: { uri } }) => {
    published.delete(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
    changed(uri);
  });

  connection.onCompletion(
    atCursor(async (document, offset, open) => completionsOf(open, await complete(document, offset))),
  );
  connection.onHover(
    atCursor(async (document, offset, open) => {
      const found = await hover(document, offset);
      return found && hoverOf(open, found);
    }),
  );
  connection.onDefinition(
    atCursor(async (document, offset, open) => {
      const target = await definition(document, offset);
      const isOwn = target?.file === resolve(document.path ?? 'spec.yaml');
      return target && { ...locationOf(target), ...(isOwn && { uri: open.uri }) };
    }),
  );
  connection.onCodeAction(({ textDocument, range }) =>
    guarded(async () => {
      const open = documents.get(textDocument.uri);
      return open ? actionsOf(open, await workspace.findingsIn(open), range) : [];
    }),
  );

  documents.listen(connection);
  connection.listen();
}
