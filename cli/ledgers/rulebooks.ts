/** Finds and compiles the rules that each ledger is to be replayed under. */
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { analyse, bundledSpecs, quote, type Analysis } from '../../compiler/index.js';
import type { StoredSpec } from '../../hall/server/index.js';
import type { Voice } from '../../ui/index.js';
import type { Game } from '../../runtime/index.js';
import { LedgerError, type StartLine } from '../../match/index.js';
import { analyseFile, runnable } from '../analysis.js';
import { Failure } from '../failure.js';
import type { SpecOptions } from '../options.js';
import { findSpecs, type SpecFile } from '../specs.js';
import { printProblem } from '../terminal.js';
import { readLedgerFile } from './files.js';

export interface Rulebook {
  readonly game: Game;
  readonly voice?: Voice;
  /** The spec, in which a rule can be looked up. */
  readonly analysis: Analysis;
}

export interface LedgerOptions extends SpecOptions {
  readonly spec?: string;
}

function gameIn(path: string): string | undefined {
  try {
    return readLedgerFile(path).start?.game;
  } catch {
    return undefined;
  }
}

async function rulebookOf(analysis: Analysis): Promise<Rulebook | undefined> {
  const { program, voice, reporter } = analysis;
  reporter.diagnostics.forEach(printProblem);
  return program && { game: await runnable(program), voice, analysis };
}

export class Rulebooks {
  private readonly compiled = new Map<string, Rulebook | undefined>();
  private readonly bundled = bundledSpecs();
  private readonly given: readonly SpecFile[];
  /** A lone spec whose id no ledger has is a copy under another name, and is meant for them all. */
  private readonly standIn: SpecFile | undefined;

  constructor(
    private readonly options: LedgerOptions,
    ledgers: readonly string[],
  ) {
    const { specs, problems } = findSpecs(options.spec === undefined ? [] : [options.spec]);
    if (problems.length > 0) throw new Failure(problems[0]);
    this.given = specs;
    if (specs.length === 1 && !ledgers.some((path) => gameIn(path) === specs[0].id)) this.standIn = specs[0];
  }

  async of(start: Pick<StartLine, 'game' | 'params'>, ledger: string): Promise<Rulebook> {
    const { game: id, params } = start;
    const isGiven = this.standIn !== undefined || this.given.some((spec) => spec.id === id);
    const stored = isGiven ? undefined : await this.storedWith(start, ledger);
    if (stored) return stored;
    const file = this.standIn ?? this.find(id, ledger);
    const set = { ...params, ...this.options.set };
    const key = JSON.stringify([file.path, set]);
    if (!this.compiled.has(key))
      this.compiled.set(key, await rulebookOf(await analyseFile(file, { ...this.options, set })));
    const rulebook = this.compiled.get(key);
    if (!rulebook) throw new LedgerError('refused', `${file.path} has errors.`);
    return rulebook;
  }

  /** A hall keeps the rules that each of its tables began with. */
  private async storedWith(start: object, ledger: string): Promise<Rulebook | undefined> {
    const key = 'spec' in start ? String(start.spec) : '';
    const path = join(dirname(ledger), '..', 'specs', `${key}.json`);
    if (!/^\w+$/.test(key) || !existsSync(path)) return undefined;
    if (!this.compiled.has(key)) {
      const { unpackSpec } = await import('../../hall/server/index.js');
      const { text, remove, ...settings } = unpackSpec(JSON.parse(readFileSync(path, 'utf8')) as StoredSpec);
      const set = { ...settings.set, ...this.options.set };
      const analysis = await analyse(text, { ...settings, set, plugins: this.options.plugin }).finally(
        remove,
      );
      this.compiled.set(key, await rulebookOf(analysis));
    }
    const rulebook = this.compiled.get(key);
    if (!rulebook) throw new LedgerError('refused', `The spec in ${path} has errors.`);
    return rulebook;
  }

  /** The user's own files come before the bundled games, as they do for a SPEC. */
  private find(id: string, ledger: string): SpecFile {
    const nearby = (id === basename(id) ? [dirname(ledger), '.'] : [])
      .flatMap((folder) => ['yaml', 'yml'].map((extension) => join(folder, `${id}.${extension}`)))
      .filter((path) => existsSync(path))
      .map((path) => ({ id, path }));
    const file = [...this.given, ...nearby, ...this.bundled].find((spec) => spec.id === id);
    if (!file)
      throw new LedgerError('refused', `There is no spec for the game ${quote(id)}. Give it with --spec.`);
    return file;
  }
}
