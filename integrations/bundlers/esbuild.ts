/** The entry point `rulewright/esbuild`. */
import { dirname } from 'node:path';
import type { PartialMessage, Plugin } from 'esbuild';
import type { Diagnostic, Place } from '../../compiler/index.js';
import { gameModule, YAML_FILE, type BundlerSettings } from './game-module.js';

export type { BundlerSettings };

function locationOf({ file, line, column, endLine, endColumn, frame }: Place): PartialMessage['location'] {
  const lineText = /^> *\d+ \| (.*)/m.exec(frame)?.[1];
  return { file, line, column: column - 1, length: endLine === line ? endColumn - column : 0, lineText };
}

function messageOf(diagnostic: Diagnostic): PartialMessage {
  const { code, message, mend, related } = diagnostic;
  const notes = related.map((place) => ({ text: place.note, location: locationOf(place) }));
  return { id: code, text: message, location: locationOf(diagnostic), notes: [{ text: mend }, ...notes] };
}

/** Lets a program `import game from './my-game.yaml'`. */
export default function rulewright(options: BundlerSettings = {}): Plugin {
  return {
    name: 'rulewright',
    setup(build) {
      build.onLoad({ filter: YAML_FILE, namespace: 'file' }, async ({ path, suffix }) => {
        const game = suffix
          ? undefined
          : await gameModule(path, build.initialOptions.absWorkingDir ?? '.', options);
        if (!game) return undefined;
        const of = (wanted: Diagnostic['severity']): PartialMessage[] =>
          game.diagnostics.filter(({ severity }) => severity === wanted).map(messageOf);
        return {
          contents: game.code ?? '',
          resolveDir: dirname(path),
          errors: of('error'),
          warnings: of('warning'),
          watchFiles: [...game.sources],
        };
      });
    },
  };
}
