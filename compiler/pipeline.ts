/** Runs the phases from a spec's text to checked IR. `compile.ts` goes on to optimise and emit it. */
import type { Voice } from '../ui/index.js';
import { checkSpec, type CheckedGame } from './2-analyze/index.js';
import { composeSpec, type ComposeOptions } from './1-parse/compose/index.js';
import type { Spec } from './1-parse/compose/spec.js';
import { Reporter } from './diagnostics/reporter.js';
import type { Program } from './ir/nodes.js';
import { lower } from './3-lower/index.js';
import { loadPlugins } from './host/plugins/index.js';
import { thrownAt } from './host/plugins/trace.js';
import { pluginThrew } from './diagnostics/catalogue/validate.js';
import { checkLook, type Present } from './assets/look/index.js';
import { trySetup } from './3-lower/try-setup.js';
import { compileVoice, lintWording } from './assets/voice/index.js';
import { warn } from './2-analyze/warnings/index.js';
import { onQuickest } from './runnable.js';

export interface CompileSettings {
  /** The spec's file. It gives the game its id, and relative `extends` and `use` start there. */
  readonly path?: string;
  /** Paths of JavaScript or TypeScript modules that `register` topologies, or of a `rulewright.config.ts`. */
  readonly plugins?: readonly string[];
  /** Values for the spec's `params`. */
  readonly set?: Readonly<Record<string, string>>;
}

export interface Analysis {
  readonly spec?: Spec;
  /** The typed rules, each with its place in the spec. */
  readonly checked?: CheckedGame;
  /** The IR before optimising. It is missing if there is any error. */
  readonly program?: Program;
  /** For `narrate`. It is there whenever the program is. */
  readonly voice?: Voice;
  /** Makes all that drawing needs. It is there whenever the program is. */
  readonly present?: Present;
  readonly reporter: Reporter;
  /** The files that the result depends on. */
  readonly sources: string[];
}

export async function analyse(
  text: string,
  { path, plugins = [], set, unsaved }: CompileSettings & ComposeOptions = {},
): Promise<Analysis> {
  const reporter = new Reporter();
  const pluginFiles = await loadPlugins(plugins, reporter);
  if (reporter.hasErrors) return { reporter, sources: path ? [path, ...pluginFiles] : pluginFiles };
  const { spec, files } = await composeSpec(text, { path, set, unsaved }, reporter);
  const sources = [...files, ...pluginFiles];
  try {
    return analyseComposed(spec, reporter, sources);
  } catch (error) {
    const inPlugin = thrownAt(error);
    if (!inPlugin) throw error;
    reporter.report(pluginThrew((error as Error).message), inPlugin);
    return { spec, reporter, sources };
  }
}

function analyseComposed(spec: Spec | undefined, reporter: Reporter, sources: string[]): Analysis {
  const checked = spec && checkSpec(spec, reporter);
  const program = checked && lower(checked);
  const { game, starts = [] } =
    checked && program ? onQuickest(program, (game) => ({ game, starts: trySetup(checked.ctx, game) })) : {};
  const look = checked && program && game && checkLook(checked, program, game);
  sources.push(...(look?.images ?? []));
  const voiced = program && compileVoice(checked.ctx, program.descriptor, look?.titles);
  if (program)
    lintWording(new Set(checked.warnings.map(({ reason }) => reason)), program.descriptor, reporter);
  if (checked && !reporter.hasErrors) warn(checked, game?.meta.hasChance ? [] : starts);
  const sound = reporter.hasErrors ? {} : { program, present: look?.present };
  return { spec, checked, ...voiced, ...sound, reporter, sources };
}
