/** One spec on disk, and the latest that has been made of it. */
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  configPlaces,
  readSpecFile,
  Watcher,
  withConfig,
  type CompileSettings,
} from '../../compiler/index.js';
import { messageOf, type Build, type Finding } from '../protocol.js';
import type { Compiled, Input } from './compile-worker.js';
import { Overrun, type Compiler } from './compiler.js';
import { sourceFrom } from './files.js';
import { HttpError } from './http.js';

/** How long an editor may leave a file missing or empty while it saves. */
const MID_SAVE_MS = 100;
/** One save comes as several events. */
const SETTLE_MS = 8;
/** The page draws the new board before the examples take a core. */
const EXAMPLES_DELAY_MS = 400;
const WARM_UP_ROUNDS = 5;
const WARM_UP_PAUSE_MS = 200;

export interface SpecEntry {
  readonly id: string;
  readonly path: string;
  /** Only a bundled game has one, and is never written. */
  readonly family?: string;
}

export interface Workshop {
  readonly compiler: Compiler;
  /** It runs examples, which may be slow. */
  readonly examiner: Compiler;
  /** The folder whose project's config is loaded, whenever there is one. */
  readonly configFolder?: string;
  readonly settings: Omit<CompileSettings, 'path'>;
  readonly onBuild?: (build: Build) => void;
}

export class Project {
  readonly listeners = new Set<(build: Build) => void>();
  /** What the last good build was made from. */
  private good: (Input & { readonly key: string }) | undefined;
  private build: Build | undefined;
  private building: Promise<Build> | undefined;
  private examining: Promise<readonly Finding[]> | undefined;
  private changed: string[] = [];
  private readonly watcher = new Watcher({
    settleMs: SETTLE_MS,
    onChange: (paths) => {
      this.changed.push(...paths);
      void this.latest();
    },
  });

  constructor(
    readonly entry: SpecEntry,
    private readonly workshop: Workshop,
  ) {}

  get settings(): CompileSettings {
    const { settings, configFolder } = this.workshop;
    const plugins =
      configFolder === undefined ? settings.plugins : withConfig(configFolder, settings.plugins);
    return { ...settings, plugins, path: this.entry.path };
  }

  /** The build of the files as they are now. */
  async latest(): Promise<Build> {
    while (this.building || !this.build || this.isStale()) {
      await (this.building ??= this.rebuild().finally(() => (this.building = undefined)));
    }
    return this.build;
  }

  /** Builds, and then compiles a few more times for nothing, since the compiler is several times faster once it has run. */
  async warmUp(): Promise<void> {
    const first = await this.latest();
    const isIdle = (): boolean => this.build === first && !this.building;
    for (let round = 0; round < WARM_UP_ROUNDS && this.good && isIdle(); round++) {
      await sleep(WARM_UP_PAUSE_MS);
      if (isIdle()) await this.compile(this.good.text);
    }
  }

  /** Builds again if a file has changed, provided that anybody has asked for the game. */
  refresh(): void {
    if (this.build) void this.latest();
  }

  async lastGood(): Promise<Input & { readonly key: string }> {
    await this.latest();
    if (!this.good) throw new HttpError(409, 'The spec has errors. Mend them first.');
    return this.good;
  }

  close(): Promise<void> {
    return this.watcher.close();
  }

  private isStale(): boolean {
    this.changed.push(...this.watcher.takeChanged());
    return this.changed.length > 0;
  }

  private async rebuild(): Promise<Build> {
    const { entry, settings, workshop, watcher } = this;
    if (this.mayBeMidSave()) await sleep(MID_SAVE_MS);
    this.changed = [];
    const configs = workshop.configFolder === undefined ? [] : configPlaces(workshop.configFolder);
    const { text, findings, bundle, hasExamples } = await watcher.during(
      async (): Promise<Compiled & { text?: string }> => {
        const read = readSpecFile(entry.path);
        return typeof read === 'string'
          ? { text: read, ...(await this.compile(read)) }
          : { findings: [read], sources: [] };
      },
      // A broken build may have stopped before it met all of its files.
      (made) =>
        [
          entry.path,
          ...(settings.plugins ?? []),
          ...configs,
          ...made.sources,
          ...(made.bundle ? [] : watcher.paths),
        ].map((path) => resolve(path)),
    );
    if (bundle && text !== undefined) this.good = { text, settings, key: bundle.key };
    const build: Build = {
      path: entry.path,
      isBundled: entry.family !== undefined,
      source: text === undefined ? (this.build?.source ?? sourceFrom('')) : sourceFrom(text),
      findings,
      isBroken: !bundle,
      bundle: bundle ?? this.build?.bundle,
    };
    this.publish(build);
    if (this.good && hasExamples && !build.isBundled) void this.examine(build, this.good);
    return build;
  }

  private publish(build: Build): void {
    this.build = build;
    for (const listener of this.listeners) listener(build);
    this.workshop.onBuild?.(build);
  }

  /** The examples of one project run one save at a time, and those of a save that has been replaced are skipped. */
  private async examine(build: Build, input: Input): Promise<void> {
    await Promise.all([sleep(EXAMPLES_DELAY_MS), this.examining]);
    if (this.build !== build) return;
    this.examining = this.workshop.examiner.run('failedExamples', input).catch((error: unknown) => {
      const mend = 'Run `rulewright check`, which has no time limit.';
      return [
        { code: 'examples-not-run', message: `The examples did not finish. ${messageOf(error)}`, mend },
      ];
    });
    const failedExamples = await this.examining;
    if (this.build === build && failedExamples.length > 0) this.publish({ ...build, failedExamples });
  }

  private mayBeMidSave(): boolean {
    return this.changed.some((path) => {
      const text = readSpecFile(path);
      return typeof text !== 'string' || text === '';
    });
  }

  private async compile(text: string): Promise<Compiled> {
    try {
      return await this.workshop.compiler.run('build', { text, settings: this.settings });
    } catch (error) {
      const [code, mend] =
        error instanceof Overrun
          ? ['too-slow', 'Look for a plugin or a setup that never ends, and save again.']
          : ['internal', 'Save again. If it comes back, report it with the spec.'];
      return {
        findings: [{ code, message: `The spec was not compiled. ${messageOf(error)}`, mend }],
        sources: [],
      };
    }
  }
}
