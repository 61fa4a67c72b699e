/** The default store. A table is `ledgers/CODE.jsonl` once it has begun, and `lobbies/CODE.log` until then. */
import fs from 'node:fs';
import { open, readdir, readFile, rm, truncate } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { promisify } from 'node:util';
import { createFile, replaceFile } from '../../../compiler/index.js';
import { lock } from '../../../match/file-store/index.js';
import { LedgerError } from '../../../match/index.js';
import { fromLedger, reordersLedger, textOf, toLedger, type LedgerLine, type LogLine } from './log.js';
import { checkFormat, STORE_FORMAT, StoreError, type Records, type Store } from './store.js';

const MARKER = 'hall.json';
const NEWLINE = 0x0a;
const MOST_TAILS = 20_000;
const datasync = promisify(fs.fdatasync);

/** Where a log ends, so that adding to it costs the same however long it is. */
interface Tail {
  readonly path: string;
  lines: number;
  bytes: number;
}

export interface FolderSettings {
  /** Makes the store if there is none. */
  readonly create?: boolean;
  /** Only the one process that holds the lock may add to a table that exists. */
  readonly lock?: boolean;
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code === 'ENOENT') return undefined;
  throw error;
}

/** A new name survives a power cut only once its folder is synced. Windows cannot open a folder. */
async function syncFolderOf(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(dirname(path), 'r');
  await handle.sync().finally(() => handle.close());
}

function parsed<T>(text: string, place: string): T {
  try {
    return JSON.parse(text) as T;
  } catch {
    throw new StoreError(`${place} is not valid JSON.`, 'Move the file away, and restore it from a backup.');
  }
}

export class FolderStore implements Store {
  readonly isShared = false;
  private readonly tails = new Map<string, Tail>();
  private readonly release: (() => void) | undefined;

  constructor(
    readonly folder: string,
    settings: FolderSettings = {},
  ) {
    const marker = join(folder, MARKER);
    if (!fs.existsSync(marker)) {
      if (!settings.create)
        throw new StoreError(`${folder} holds no hall.`, 'Give the folder that `serve` was given as --data.');
      // Ledgers hold every seat's secrets.
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      createFile(marker, `${JSON.stringify({ format: STORE_FORMAT })}\n`);
    }
    checkFormat(parsed<{ format?: number }>(fs.readFileSync(marker, 'utf8'), marker).format);
    try {
      this.release = settings.lock ? lock(marker) : undefined;
    } catch (error) {
      if (!(error instanceof LedgerError)) throw error;
      const mend = 'Stop it, give another --data, or let both use one --database.';
      throw new StoreError(`Another process is serving ${folder}.`, mend);
    }
  }

  async append(code: string, at: number, lines: readonly LogLine[]): Promise<boolean> {
    if (at === 0) return this.create(code, lines);
    if (!this.release) return false;
    if (!this.tails.has(code)) await this.read(code);
    const tail = this.tails.get(code);
    if (tail?.lines !== at) return false;
    try {
      await (reordersLedger(lines) ? this.rewrite(code, lines) : this.extend(tail, lines));
      return true;
    } catch (error) {
      this.tails.delete(code);
      throw error;
    }
  }

  async read(code: string, from = 0): Promise<LogLine[]> {
    const [ledger, lobby] = this.pathsOf(code);
    // A game may begin between the first two reads, which moves its file.
    for (const path of [ledger, lobby, ledger]) {
      const content = await readFile(path).catch(unlessMissing);
      if (!content) continue;
      // What follows the last line break is being written, or was torn off by a crash and never acknowledged.
      const bytes = content.lastIndexOf(NEWLINE) + 1;
      const texts = content.toString('utf8', 0, bytes).split('\n').slice(0, -1);
      const lines = texts.map((text, index) => parsed<LedgerLine>(text, `Line ${index + 1} of ${path}`));
      if (this.release) {
        if (bytes < content.length) await truncate(path, bytes);
        this.remember(code, { path, lines: lines.length, bytes });
      }
      return fromLedger(lines).slice(from);
    }
    return [];
  }

  async codes(): Promise<string[]> {
    const lobbies = await this.namesIn('lobbies', '.log');
    return [...new Set([...lobbies, ...(await this.namesIn('ledgers', '.jsonl'))])].sort();
  }

  async put<Kind extends keyof Records>(kind: Kind, key: string, value: Records[Kind]): Promise<void> {
    const path = join(this.folder, kind, `${key}.json`);
    replaceFile(path, `${JSON.stringify(value)}\n`);
    await syncFolderOf(path);
  }

  async get<Kind extends keyof Records>(kind: Kind, key: string): Promise<Records[Kind] | undefined> {
    if (!/^[\w-]+$/.test(key)) return undefined;
    const path = join(this.folder, kind, `${key}.json`);
    const text = await readFile(path, 'utf8').catch(unlessMissing);
    return text === undefined ? undefined : parsed<Records[Kind]>(text, path);
  }

  keys(kind: keyof Records): Promise<string[]> {
    return this.namesIn(kind, '.json');
  }

  check(): Promise<void> {
    return fs.promises.access(join(this.folder, MARKER), fs.constants.W_OK);
  }

  close(): Promise<void> {
    return Promise.resolve(this.release?.());
  }

  private pathsOf(code: string): [ledger: string, lobby: string] {
    return [join(this.folder, 'ledgers', `${code}.jsonl`), join(this.folder, 'lobbies', `${code}.log`)];
  }

  private async namesIn(folder: string, extension: string): Promise<string[]> {
    const files = (await readdir(join(this.folder, folder)).catch(unlessMissing)) ?? [];
    return files
      .map((file) => parse(file))
      .flatMap(({ name, ext }) => (ext === extension && !name.startsWith('.') ? name : []))
      .sort();
  }

  private remember(code: string, tail: Tail): void {
    this.tails.delete(code);
    this.tails.set(code, tail);
    if (this.tails.size > MOST_TAILS) this.tails.delete(this.tails.keys().next().value!);
  }

  private async create(code: string, lines: readonly LogLine[]): Promise<boolean> {
    const paths = this.pathsOf(code);
    const path = paths[reordersLedger(lines) ? 0 : 1];
    if (paths.some((it) => fs.existsSync(it)) || !createFile(path, textOf(toLedger(lines)))) return false;
    await syncFolderOf(path);
    return true;
  }

  private async rewrite(code: string, lines: readonly LogLine[]): Promise<void> {
    const [ledger, lobby] = this.pathsOf(code);
    replaceFile(ledger, textOf(toLedger([...(await this.read(code)), ...lines])));
    this.tails.delete(code);
    await syncFolderOf(ledger);
    await rm(lobby, { force: true });
  }

  /** Only the sync waits for the disk. The other calls cost less than a trip to the thread pool would. */
  private async extend(tail: Tail, lines: readonly LogLine[]): Promise<void> {
    const content = Buffer.from(textOf(lines));
    const file = fs.openSync(tail.path, fs.constants.O_WRONLY | fs.constants.O_APPEND);
    try {
      fs.writeFileSync(file, content);
      await datasync(file);
    } catch (error) {
      fs.ftruncateSync(file, tail.bytes);
      throw error;
    } finally {
      fs.closeSync(file);
    }
    tail.lines += lines.length;
    tail.bytes += content.length;
  }
}
