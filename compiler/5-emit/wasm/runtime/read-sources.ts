/** Reads the runtime's declarations. The package's build does it once, so that no user loads TypeScript. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as TS from 'typescript';
import { CodeReader } from './read-code.js';
import type { ClassSource, Declared, Routine, Sources } from './syntax.js';

const FOLDERS = ['position', 'position/natives'];
/** These have constants and functions that the folders import. */
const FILES = ['descriptor/boards.ts', 'random.ts', 'rules.ts'];

/** `folder` is the runtime's. */
export function readSources(ts: typeof TS, folder: string): Sources {
  const names: Record<string, Declared> = {};
  const classes: Record<string, ClassSource> = {};
  const paths = FOLDERS.flatMap((inner) =>
    readdirSync(join(folder, inner))
      .sort()
      .map((name) => `${inner}/${name}`),
  );
  for (const path of [...paths.filter((it) => it.endsWith('.ts')), ...FILES]) {
    const file = ts.createSourceFile(
      path,
      readFileSync(join(folder, path), 'utf8'),
      ts.ScriptTarget.Latest,
      true,
    );
    const reader = new CodeReader(ts, file);
    const declare = (node: TS.Declaration, name: string, declared: Declared): void => {
      const isExported = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export;
      if (isExported && Object.hasOwn(names, name)) throw new Error(`The runtime exports ${name} twice.`);
      names[isExported ? name : `${path}#${name}`] = declared;
    };
    for (const node of file.statements) {
      if (ts.isFunctionDeclaration(node)) declare(node, node.name!.text, { routine: reader.routine(node) });
      if (ts.isClassDeclaration(node)) classes[node.name!.text] = classOf(ts, reader, node);
      for (const each of ts.isVariableStatement(node) ? node.declarationList.declarations : []) {
        const constant =
          ts.getCombinedNodeFlags(each) & ts.NodeFlags.Const && reader.constant(each.initializer!);
        if (constant) declare(each, each.name.getText(), { constant, file: path });
      }
    }
  }
  return { names, classes };
}

function classOf(
  ts: typeof TS,
  reader: CodeReader,
  { members, heritageClauses }: TS.ClassDeclaration,
): ClassSource {
  const byName = (routines: Routine[]): Record<string, Routine> =>
    Object.fromEntries(routines.map((it) => [it.name, it]));
  const parameters =
    members.find(ts.isConstructorDeclaration)?.parameters.filter(({ modifiers }) => modifiers) ?? [];
  const fields = [...members.filter(ts.isPropertyDeclaration), ...parameters].map((node) => [
    node.name.getText(),
    {
      isReadonly: (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly) !== 0,
      type: node.type?.getText(),
    },
  ]);
  return {
    base: heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0].getText(),
    fields: Object.fromEntries(fields) as ClassSource['fields'],
    methods: byName(members.filter(ts.isMethodDeclaration).map((node) => reader.routine(node))),
    getters: byName(members.filter(ts.isGetAccessorDeclaration).map((node) => reader.routine(node))),
  };
}
