/** The games on offer, each as it was last saved, and the compiled rules of every table. */
import { readFileSync } from 'node:fs';
import type { Logger } from 'pino';
import { Watcher, type CompileSettings } from '../../../compiler/index.js';
import type { Coursework } from '../../../referee/index.js';
import { quoted } from '../../../runtime/index.js';
import { HallError, type GameListing, type Rules } from '../../protocol.js';
import { sha256 } from '../secrets.js';
import type { Store, StoredSpec } from '../store/store.js';
import type { EngineSource, Threads } from './threads.js';

const MOST_COMPILED = 200;

export interface SpecFile {
  readonly id: string;
  readonly path: string;
  /** Bundled games have one. */
  readonly family?: string;
}

export type CompiledRules = Rules &
  EngineSource &
  Pick<StoredSpec, 'params'> & { readonly coursework: Coursework };

interface Offered extends SpecFile {
  name: string;
  readonly watcher: Watcher;
  /** The key of the last save that had no errors. */
  key?: string;
  refreshing?: Promise<void>;
}

/** A bundled game is compiled only when it is first wanted, and its name is a plain line. */
function nameOf({ id, path, family }: SpecFile): string {
  return (family && /^name: (.+)$/m.exec(readFileSync(path, 'utf8'))?.[1]) || id;
}

export class Games {
  private readonly offered: ReadonlyMap<string, Offered>;
  private readonly compiled = new Map<string, Promise<CompiledRules>>();

  constructor(
    specs: readonly SpecFile[],
    private readonly settings: Omit<CompileSettings, 'path'>,
    private readonly store: Store,
    private readonly threads: Threads,
    private readonly log: Logger,
  ) {
    this.offered = new Map(specs.map((it) => [it.id, { ...it, name: nameOf(it), watcher: new Watcher() }]));
  }

  list(): GameListing[] {
    return [...this.offered.values()].map(({ id, name, family }) => ({ id, name, family }));
  }

  offers(id: string): boolean {
    return this.offered.has(id);
  }

  /** The rules that a new table gets. */
  async current(id: string): Promise<CompiledRules> {
    const game = this.offered.get(id);
    if (!game) throw new HallError('invalid', `This hall has no game ${quoted(id)}.`);
    const previous = game.refreshing;
    const refresh = async (): Promise<void> => {
      if (!previous || game.watcher.takeChanged().length > 0) await this.pack(game);
    };
    await (game.refreshing = (previous ?? Promise.resolve()).then(refresh, () => this.pack(game)));
    if (!game.key) throw new HallError('rule-fault', `The spec of ${game.name} has errors.`);
    return this.stored(game.key);
  }

  stored(key: string): Promise<CompiledRules> {
    const rules = this.compiled.get(key) ?? this.compile(key);
    this.compiled.delete(key);
    this.compiled.set(key, rules);
    rules.catch(() => this.compiled.delete(key));
    if (this.compiled.size > MOST_COMPILED) this.compiled.delete(this.compiled.keys().next().value!);
    return rules;
  }

  private async pack(game: Offered): Promise<void> {
    const { spec, problems } = await game.watcher.during(
      () => this.threads.compile('pack', { ...this.settings, path: game.path }),
      ({ sources }) => sources,
    );
    if (!spec)
      return this.log.warn({ problems }, `${game.path} has errors, so new tables do not get this save.`);
    const key = sha256(JSON.stringify(spec));
    if (!(await this.store.get('specs', key))) await this.store.put('specs', key, spec);
    // Compiling the stored copy, and not the files, shows that it is complete.
    game.name = (await this.stored(key)).meta.name;
    game.key = key;
  }

  private async compile(key: string): Promise<CompiledRules> {
    const spec = await this.store.get('specs', key);
    if (!spec) throw new Error(`The store has lost the spec ${key}.`);
    const { plugins } = this.settings;
    const compiled = await this.threads.compile('compile', { spec, plugins });
    const { meta, presentation, engine } = compiled;
    const json = JSON.stringify(compiled);
    const source = new SharedArrayBuffer(Buffer.byteLength(json));
    Buffer.from(source).write(json);
    return {
      key,
      source,
      meta,
      presentation,
      params: spec.params,
      coursework: { ...compiled.coursework, engine },
    };
  }
}
