/** Composes and checks a document, and keeps what was learnt whatever its errors. */
import { basename, dirname, join, resolve } from 'node:path';
import {
  Abandoned,
  callDefinition,
  checkIn,
  composeSpec,
  Context,
  entriesOf,
  fixedScope,
  isRayNode,
  keysOf,
  loadPlugins,
  mentionsIn,
  parameterNames,
  Reporter,
  textAt,
  UNKNOWN,
  valueAt,
  type MapNode,
  type Mention,
  type SourceFile,
} from '../../../compiler/index.js';
import type { Reading } from './reading.js';
import { isModule } from './role.js';
import type { Document } from './types.js';

const HOSTED = 'this_module';

export interface Survey {
  readonly ctx: Context;
  /** The document, as the spans of `ctx` know it. */
  readonly file: SourceFile;
  /** The stand-in game round a module that is open on its own. */
  readonly host?: SourceFile;
  /** The names looked up in the document. */
  readonly mentions: readonly Mention[];
}

/** The least game that can use a module: a plain board, and each action that the module amends. */
function hostOf(module: MapNode, name: string): string {
  const own = keysOf(valueAt(module, 'actions'));
  const amended = entriesOf(valueAt(module, 'amend'))
    .map(({ key, value }) => textAt(value, 'action') ?? key.text)
    .filter((action) => !['all', 'move', ...own].includes(action));
  return JSON.stringify({
    seats: 2,
    topology: { type: 'grid', rows: 8, cols: 8 },
    pieces: { any_piece: { moves: { step: 'all' } } },
    actions: Object.fromEntries(amended.map((action) => [action, {}])),
    use: { [HOSTED]: { module: `./${name}` } },
  });
}

/** The checker passes over a module's definitions that nothing calls. */
function checkDefinitionsOf(ctx: Context, file: SourceFile): void {
  const scope = { ...fixedScope(ctx, 'define'), effects: 'real' } as const;
  try {
    for (const rule of ctx.spec.rules.define) {
      if (rule.key.span.file !== file || isRayNode(rule.value)) continue;
      const args = parameterNames(ctx, rule).map(() => UNKNOWN);
      callDefinition(scope, rule, args, rule.key.span);
    }
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
  }
}

export async function survey(
  { path, plugins = [], unsaved }: Document,
  { text, root }: Reading,
  reporter = new Reporter(),
): Promise<Survey | undefined> {
  await loadPlugins(plugins, new Reporter());
  const modulePath = isModule(root) ? resolve(path ?? 'module.yaml') : undefined;
  const { spec } =
    modulePath === undefined
      ? await composeSpec(text, { path, unsaved }, reporter)
      : await composeSpec(
          hostOf(root, basename(modulePath)),
          { path: join(dirname(modulePath), 'host'), unsaved: new Map([[modulePath, text]]) },
          reporter,
        );
  const main = spec?.lineage.at(-1)?.span.file;
  const file = modulePath === undefined ? main : spec?.modules.at(0)?.root.span.file;
  if (!spec || !file) return undefined;
  const ctx = new Context(spec, reporter);
  checkIn(ctx);
  if (modulePath !== undefined) checkDefinitionsOf(ctx, file);
  const mentions = mentionsIn(ctx).filter(({ span }) => span.file === file);
  return { ctx, file, host: file === main ? undefined : main, mentions };
}

/** Of several looks at one name, the last that knew the types of the local names. */
export function surest(mentions: readonly Mention[]): Mention | undefined {
  const isTyped = ({ scope }: Mention): boolean =>
    [...scope.locals.values()].every((value) => typeof value === 'function' || value.type !== 'unknown');
  return mentions.findLast(isTyped) ?? mentions.at(-1);
}
