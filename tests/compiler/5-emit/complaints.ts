import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import type { GeneratedFile } from '../../../compiler/5-emit/index.js';

const RUNTIME = fileURLToPath(new URL('../../../runtime/internal.ts', import.meta.url));

/** What a strict compiler says about the files. */
export function complaints(files: readonly GeneratedFile[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'rulewright-emit-'));
  try {
    for (const { path, text } of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const program = ts.createProgram(
      files.map(({ path }) => join(folder, path)),
      {
        strict: true,
        noUncheckedIndexedAccess: true,
        exactOptionalPropertyTypes: true,
        noUnusedLocals: true,
        noUnusedParameters: true,
        noFallthroughCasesInSwitch: true,
        verbatimModuleSyntax: true,
        skipLibCheck: true,
        target: ts.ScriptTarget.ES2023,
        module: ts.ModuleKind.Preserve,
        types: [],
        paths: { 'rulewright/internal': [RUNTIME] },
      },
    );
    return files.flatMap(({ path, text }) => {
      const source = program.getSourceFile(join(folder, path));
      return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
        ({ messageText, start = 0 }) =>
          `${path}: ${ts.flattenDiagnosticMessageText(messageText, ' ')} At: ${text.slice(start, start + 60)}`,
      );
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
