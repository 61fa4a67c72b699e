import { join, resolve } from 'node:path';
import { compile, series, configPlaces, findConfig, withConfig } from '../compiler/index.js';
import { applyChanges, changesFor } from './engine-folder.js';
import { errorsAmong, Failure } from './failure.js';
import type { Overwriting } from './files.js';
import type { SpecOptions } from './options.js';
import { conclude, reportOn, type Checked, type SpecReport } from './report.js';
import { findSpecs, readSpec, type SpecFile } from './specs.js';
import { printProblem, printResult } from './terminal.js';
import { counted } from '../ui/index.js';

export interface BuildOptions extends SpecOptions, Overwriting {
  readonly out: string;
  readonly table?: boolean;
  readonly check?: boolean;
  readonly watch?: boolean;
}

interface Built {
  readonly folder: string;
  readonly written: readonly string[];
  readonly removed: readonly string[];
}

/** Letter case is ignored, as it is by many file systems. */
function checkId(spec: SpecFile, all: readonly SpecFile[]): void {
  const twin = all.find((other) => other !== spec && other.id.toLowerCase() === spec.id.toLowerCase());
  if (twin) {
    throw new Failure({
      code: 'duplicate-id',
      message: `${spec.path} has the same id as ${twin.path}, so one engine would replace the other.`,
      mend: 'Rename one of the files, or build them apart with different --out folders.',
    });
  }
  if (/^\.*$/.test(spec.id)) {
    throw new Failure({
      code: 'bad-id',
      message: `${spec.path} has no name to give its folder.`,
      mend: 'Rename the file.',
    });
  }
}

function summary({ id, ok, folder, written = [], removed = [], diagnostics }: SpecReport<Built>): string {
  if (!ok) return `${id}: ${counted(errorsAmong(diagnostics).length, 'error')}, nothing written`;
  if (written.length + removed.length === 0) return `${id}: ${folder} is up to date`;
  return `${id}: wrote ${counted(written.length, 'file')} to ${folder}${removed.length > 0 ? ` and removed ${removed.length}` : ''}`;
}

/** Builds the specs of one command line, and remembers what each was made from. */
export class Builder {
  private readonly sources = new Map<string, readonly string[]>();
  private roster: string | undefined;
  private searched: readonly string[] = [];

  constructor(
    private readonly args: readonly string[],
    private readonly options: BuildOptions,
  ) {}

  /** The files and folders whose change may call for another build. */
  inputs(): string[] {
    const named = [...this.args, ...this.searched, ...(this.options.plugin ?? []), ...configPlaces('.')].map(
      (path) => resolve(path),
    );
    return [...new Set([...named, ...[...this.sources.values()].flat()])];
  }

  /** Builds the specs that depend on a changed file, or all of them if a spec or the config has come or gone. */
  async build(changed: ReadonlySet<string> = new Set()): Promise<void> {
    const { specs, searched, problems } = findSpecs(this.args);
    const roster = JSON.stringify([specs, findConfig('.')]);
    const isNewRoster = roster !== this.roster;
    this.roster = roster;
    this.searched = searched;
    const stale = specs.filter(
      ({ path }) => isNewRoster || this.sources.get(path)?.some((source) => changed.has(source)),
    );
    if (!isNewRoster && stale.length === 0) return;

    problems.forEach(printProblem);
    const reports: SpecReport<Built>[] = [];
    for (const spec of stale) {
      const report = await reportOn<Built>(spec, () => this.buildOne(spec, specs));
      if (!this.options.json) printResult(summary(report));
      reports.push(report);
    }
    conclude(reports, problems, this.options.json);
  }

  private async buildOne(spec: SpecFile, all: readonly SpecFile[]): Promise<Checked & Partial<Built>> {
    const { out, check, set, plugin, table } = this.options;
    const plugins = withConfig('.', plugin);
    this.sources.set(spec.path, [resolve(spec.path)]);
    checkId(spec, all);
    const { files, diagnostics, sources } = await compile(readSpec(spec), {
      path: spec.path,
      set,
      plugins,
      table,
    });
    this.sources.set(
      spec.path,
      sources.map((path) => resolve(path)),
    );
    if (errorsAmong(diagnostics).length > 0) return { diagnostics };

    const folder = join(out, spec.id);
    const changes = changesFor(folder, files, this.options);
    const written = changes.write.map(({ path }) => path);
    const stale = [...written, ...changes.remove];
    if (check && stale.length > 0) {
      throw new Failure({
        code: 'stale-output',
        message: `A build of ${spec.path} would change ${series(stale, 'and')}.`,
        mend: 'Run the same command without --check.',
      });
    }
    applyChanges(changes);
    return { diagnostics, folder, written, removed: changes.remove };
  }
}
