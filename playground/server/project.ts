/** One spec on disk, and the latest that has been made of it. */
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readSpecFile, stampOf, type CompileSettings } from '../../compiler/index.js';
import { messageOf, type Build } from '../protocol.js';
import type { Compiled, Input } from './compile-worker.js';
import { Overrun, type Compiler } from './compiler.js';
import { sourceFrom } from './files.js';
import { HttpError } from './http.js';
import type { Watcher } from './watcher.js';

/** How long an editor may leave a file missing or empty while it saves. */
const MID_SAVE_MS = 100;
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
  readonly watcher: Watcher;
  readonly settings: Omit<CompileSettings, 'path'>;
  readonly onBuild?: (build: Build) => void;
}

export class Project {
  readonly settings: CompileSettings;
  readonly listeners = new Set<(build: Build) => void>();
  /** What the last good build was made from. */
  private good: (Input & { readonly key: string }) | undefined;
  private build: Build | undefined;
  private building: Promise<Build> | undefined;
  private stamps: Map<string, string>;

  constructor(
    readonly entry: SpecEntry,
    private readonly workshop: Workshop,
  ) {
    this.settings = { ...workshop.settings, path: entry.path };
    this.stamps = new Map([entry.path, ...(this.settings.plugins ?? [])].map((path) => [resolve(path), '']));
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

  private isStale(): boolean {
    return [...this.stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }

  private async rebuild(): Promise<Build> {
    const { entry, settings, workshop } = this;
    if (this.build && this.mayBeMidSave()) await sleep(MID_SAVE_MS);
    const before = new Map([...this.stamps.keys()].map((path) => [path, stampOf(path)]));
    const text = readSpecFile(entry.path);
    const { findings, sources, bundle }: Compiled =
      typeof text === 'string' ? await this.compile(text) : { findings: [text], sources: [] };
    // A broken build may have stopped before it met all of its files.
    const files = bundle ? sources : [...before.keys(), ...sources];
    this.stamps = new Map(files.map((path) => [path, before.get(path) ?? stampOf(path)]));
    if (bundle && typeof text === 'string') this.good = { text, settings, key: bundle.key };
    await workshop.watcher.follow(files);
    const build: Build = {
      path: entry.path,
      isBundled: entry.family !== undefined,
      source: typeof text === 'string' ? sourceFrom(text) : (this.build?.source ?? sourceFrom('')),
      findings,
      isBroken: !bundle,
      bundle: bundle ?? this.build?.bundle,
    };
    this.build = build;
    for (const listener of this.listeners) listener(build);
    workshop.onBuild?.(build);
    return build;
  }

  private mayBeMidSave(): boolean {
    return [...this.stamps].some(([path, stamp]) => {
      if (stampOf(path) === stamp) return false;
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
      return { findings: [{ code, message: messageOf(error), mend }], sources: [] };
    }
  }
}
