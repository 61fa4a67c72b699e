/** A store that any number of processes share. The primary key of `hall_lines` orders each table's lines. */
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import type { LogLine } from './log.js';
import { checkFormat, STORE_FORMAT, StoreError, type Records, type Store } from './store.js';

const UNIQUE_VIOLATION = '23505';
const PATIENCE_MS = 10_000;
const CLOSING_MS = 2000;

// Lines are text and not jsonb, which would reorder their keys.
const SCHEMA = `
  SELECT pg_advisory_xact_lock(hashtext('rulewright hall'));
  CREATE TABLE IF NOT EXISTS hall_format (format integer NOT NULL);
  INSERT INTO hall_format SELECT ${STORE_FORMAT} WHERE NOT EXISTS (SELECT FROM hall_format);
  CREATE TABLE IF NOT EXISTS hall_lines (code text, index integer, line text NOT NULL, PRIMARY KEY (code, index));
  CREATE TABLE IF NOT EXISTS hall_records (kind text, key text, value text NOT NULL, PRIMARY KEY (kind, key));
  CREATE TABLE IF NOT EXISTS socket_io_attachments (id bigserial UNIQUE, created_at timestamptz DEFAULT now(), payload bytea);
`;

export class PostgresStore implements Store {
  readonly isShared = true;

  private readonly borrowed = new Set<pg.PoolClient>();

  private constructor(readonly pool: pg.Pool) {
    // The pool replaces an idle connection that breaks, and a query reports its own failure.
    pool.on('error', () => undefined);
    pool.on('acquire', (client) => this.borrowed.add(client));
    pool.on('release', (_, client) => this.borrowed.delete(client));
    // Socket.IO's adapter borrows a connection for good. It hears none of its errors, and never gives a broken one back.
    pool.on('connect', (client) => client.on('error', () => setImmediate(() => this.reclaim(client))));
  }

  static async open(url: string): Promise<PostgresStore> {
    const pool = new pg.Pool({
      connectionString: url,
      connectionTimeoutMillis: PATIENCE_MS,
      query_timeout: PATIENCE_MS,
    });
    const store = new PostgresStore(pool);
    try {
      await pool.query(SCHEMA);
      checkFormat((await pool.query<{ format: number }>('SELECT format FROM hall_format')).rows[0].format);
      return store;
    } catch (error) {
      await pool.end();
      if (error instanceof StoreError) throw error;
      const { message, code } = error as NodeJS.ErrnoException;
      const mend =
        'Check the address, as in postgres://user:password@host/name, and that the database exists.';
      throw new StoreError(`The database cannot be opened: ${message || code}.`, mend);
    }
  }

  async append(code: string, at: number, lines: readonly LogLine[]): Promise<boolean> {
    try {
      const { rowCount } = await this.pool.query({
        name: 'append',
        text: `INSERT INTO hall_lines SELECT $1, $2::integer + n - 1, line FROM unnest($3::text[]) WITH ORDINALITY AS l(line, n)
          WHERE $2 = 0 OR EXISTS (SELECT FROM hall_lines WHERE code = $1 AND index = $2 - 1)`,
        values: [code, at, lines.map((line) => JSON.stringify(line))],
      });
      return rowCount === lines.length;
    } catch (error) {
      if ((error as pg.DatabaseError).code === UNIQUE_VIOLATION) return false;
      throw error;
    }
  }

  async read(code: string, from = 0): Promise<LogLine[]> {
    const text = 'SELECT line FROM hall_lines WHERE code = $1 AND index >= $2 ORDER BY index';
    return (await this.column(text, code, from)).map((line) => JSON.parse(line) as LogLine);
  }

  codes(): Promise<string[]> {
    return this.column('SELECT code FROM hall_lines WHERE index = 0 ORDER BY code');
  }

  /** Those of some tables whose logs have grown past the lengths given. */
  grown(lengths: ReadonlyMap<string, number>): Promise<string[]> {
    const text = `SELECT code FROM hall_lines JOIN unnest($1::text[], $2::integer[]) AS known(code, index) USING (code, index)`;
    return this.column(text, [...lengths.keys()], [...lengths.values()]);
  }

  async put<Kind extends keyof Records>(kind: Kind, key: string, value: Records[Kind]): Promise<void> {
    const text =
      'INSERT INTO hall_records VALUES ($1, $2, $3) ON CONFLICT (kind, key) DO UPDATE SET value = $3';
    await this.pool.query(text, [kind, key, JSON.stringify(value)]);
  }

  async get<Kind extends keyof Records>(kind: Kind, key: string): Promise<Records[Kind] | undefined> {
    const found = await this.column('SELECT value FROM hall_records WHERE kind = $1 AND key = $2', kind, key);
    return found.length > 0 ? (JSON.parse(found[0]) as Records[Kind]) : undefined;
  }

  keys(kind: keyof Records): Promise<string[]> {
    return this.column('SELECT key FROM hall_records WHERE kind = $1 ORDER BY key', kind);
  }

  async check(): Promise<void> {
    await this.pool.query('SELECT 1');
  }

  close(): Promise<void> {
    // The adapter may have been connecting when it was closed.
    return Promise.race([this.pool.end(), setTimeout(CLOSING_MS, undefined, { ref: false })]);
  }

  private reclaim(client: pg.PoolClient): void {
    if (this.borrowed.has(client)) client.release(true);
  }

  private async column(text: string, ...values: unknown[]): Promise<string[]> {
    return (await this.pool.query<[string]>({ text, values, rowMode: 'array' })).rows.map(([value]) => value);
  }
}
