/** The entry point `rulewright/ledger/file`: a ledger in a file, for Node. */
import { mkdir, open, readFile, realpath, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { LedgerError } from '../ledger/lines.js';
import { secondWriter, type Store } from '../ledger/store.js';
import { lock } from './lock.js';

const NEWLINE = 0x0a;

/** A new file survives a power cut only once its folder is synced. Windows cannot open a folder. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

export class FileStore implements Store {
  /** The size that the file has unless somebody else has written to it, in bytes and as text. */
  private bytes = 0;
  private length = 0;

  private constructor(
    readonly path: string,
    private readonly handle: FileHandle,
    private readonly release: () => void,
  ) {}

  /** Creates the file if need be, and holds it until `close`. Throws a `LedgerError` if it has a writer. */
  static async open(path: string): Promise<FileStore> {
    await mkdir(dirname(path), { recursive: true });
    const handle = await open(path, 'a');
    try {
      if (!(await handle.stat()).isFile()) throw new LedgerError('damaged', 'A ledger is a regular file.');
      const real = await realpath(path);
      await syncFolder(dirname(real));
      return new FileStore(real, handle, lock(real));
    } catch (error) {
      await handle.close();
      throw error;
    }
  }

  async read(): Promise<string> {
    const content = await readFile(this.path);
    const text = content.toString('utf8');
    [this.bytes, this.length] = [content.length, text.length];
    return text;
  }

  async append(text: string, at: number): Promise<void> {
    const { size, nlink } = await this.handle.stat();
    if (at !== this.length || size !== this.bytes || nlink === 0) throw secondWriter();
    try {
      await this.handle.appendFile(text);
      await this.handle.datasync();
    } catch (error) {
      // Half a line, as a full disk leaves, would become damage once another followed it.
      await this.handle.truncate(this.bytes).catch(() => undefined);
      throw error;
    }
    this.bytes += Buffer.byteLength(text);
    this.length += text.length;
  }

  /** It counts lines, since bytes that are not UTF-8 have no length as text. */
  async truncate(offset: number): Promise<void> {
    const content = await readFile(this.path);
    if (content.length !== this.bytes) throw secondWriter();
    const lines = content.toString('utf8').slice(0, offset).split('\n').length - 1;
    let end = 0;
    for (let line = 0; line < lines; line++) end = content.indexOf(NEWLINE, end) + 1;
    await this.handle.truncate(end);
    [this.bytes, this.length] = [end, offset];
  }

  async close(): Promise<void> {
    this.release();
    await this.handle.close();
  }
}

export { lock } from './lock.js';
