/** The open documents, and what was last found in each. */
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { TextDocuments } from 'vscode-languageserver/node';
import { findConfig } from '../../compiler/index.js';
import { diagnose, findingsOf } from './service/diagnose.js';
import { isRulewright } from './service/role.js';
import type { Diagnosis, Document, Finding } from './service/index.js';

/** A buffer that was never saved has no path. */
export function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

export class Workspace {
  /** Where the project's config is looked for. */
  folder = '.';
  private readonly diagnoses = new Map<string, Promise<Diagnosis>>();
  /** The files that each document read. One that is still being checked has no entry. */
  private readonly sources = new Map<string, readonly string[]>();

  constructor(
    private readonly documents: TextDocuments<TextDocument>,
    private readonly plugins: readonly string[],
  ) {}

  documentOf(open: TextDocument): Document {
    const unsaved = new Map<string, string>();
    for (const other of this.documents.all()) {
      const path = pathOf(other.uri);
      if (path !== undefined) unsaved.set(path, other.getText());
    }
    const plugins = [findConfig(this.folder) ?? [], this.plugins].flat().map((path) => resolve(path));
    return { text: open.getText(), path: pathOf(open.uri), plugins, unsaved };
  }

  /** Forgets what was found in a document and in those that read its file, or with no URI in all. */
  invalidate(uri?: string): void {
    const path = uri === undefined ? undefined : pathOf(uri);
    for (const other of this.diagnoses.keys()) {
      const reads = path !== undefined && (this.sources.get(other)?.includes(path) ?? true);
      if (uri === undefined || other === uri || reads) this.diagnoses.delete(other);
    }
  }

  private diagnosisOf(open: TextDocument): Promise<Diagnosis> {
    const known = this.diagnoses.get(open.uri);
    if (known) return known;
    this.sources.delete(open.uri);
    const fresh = isRulewright(open.getText())
      ? diagnose(this.documentOf(open))
      : Promise.resolve({ findings: [], sources: [] });
    const recorded = fresh.then((diagnosis) => {
      if (this.diagnoses.get(open.uri) === recorded) this.sources.set(open.uri, diagnosis.sources);
      return diagnosis;
    });
    this.diagnoses.set(open.uri, recorded);
    return recorded;
  }

  /** A document's own findings, and those that the other open games meet in its file. */
  async findingsIn(open: TextDocument): Promise<Finding[]> {
    const path = pathOf(open.uri);
    const own = (await this.diagnosisOf(open)).findings;
    const others = await Promise.allSettled(this.documents.all().map((other) => this.diagnosisOf(other)));
    const met = others
      .flatMap((result) => (result.status === 'fulfilled' ? result.value.findings : []))
      .filter(({ isElsewhere, file }) => isElsewhere && resolve(file) === path);
    const all = [...own, ...findingsOf({ text: open.getText(), path }, met)];
    const identity = ({ code, from, file, line, column }: Finding): string =>
      `${code} ${from} ${resolve(file)} ${line} ${column}`;
    return all.filter(
      (finding, index) => all.findIndex((other) => identity(other) === identity(finding)) === index,
    );
  }
}
