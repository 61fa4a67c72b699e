/** What the keeper does. It works on the store and not through the server, so the public cannot reach it. */
import { quoted } from '../../runtime/index.js';
import type { Status } from '../protocol.js';
import { newTransfer } from './requests/seats.js';
import { newToken, parseCode } from './secrets.js';
import { textOf, toLedger } from './store/log.js';
import { StoreError, type Store, type StoredReport, type StoredSpec } from './store/store.js';
import { TableState } from './tables/state.js';

export interface TableListing {
  readonly code: string;
  readonly game: string;
  readonly status: Status | 'damaged';
  readonly turns: number;
  readonly opened: string;
  readonly players: readonly string[];
}

async function stateOf(store: Store, typed: string): Promise<{ code: string; state: TableState }> {
  const code = parseCode(typed);
  const lines = code ? await store.read(code) : [];
  if (code && lines.length > 0) return { code, state: TableState.of(lines) };
  throw new StoreError(`There is no table ${quoted(typed)}.`, 'See `rulewright hall tables`.');
}

export async function listTables(store: Store): Promise<TableListing[]> {
  const listings: TableListing[] = [];
  for (const code of await store.codes()) {
    try {
      const { open, status, turns, members } = (await stateOf(store, code)).state;
      const players = members.map(({ name }) => name);
      listings.push({
        code,
        game: open.game,
        status,
        turns,
        opened: new Date(open.at).toISOString(),
        players,
      });
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      listings.push({ code, game: '', status: 'damaged', turns: 0, opened: '', players: [] });
    }
  }
  return listings.sort((a, b) => a.opened.localeCompare(b.opened));
}

/** `who` is a player's name or a seat's number. The old token stops working when anybody next comes to the table. */
export async function grantToken(
  store: Store,
  typed: string,
  who: string,
): Promise<{ code: string; name: string; token: string; words: string }> {
  const { code, state } = await stateOf(store, typed);
  const people = state.members.filter(({ isPerson }) => isPerson);
  const member =
    people.find(({ name }) => name === who.normalize()) ?? people.find(({ seat }) => String(seat) === who);
  if (!member) {
    const names = people.map(({ name }) => quoted(name)).join(', ');
    throw new StoreError(`Table ${code} has no player ${quoted(who)}.`, `Give one of ${names}.`);
  }
  const { token, hash } = newToken();
  await store.put('grants', code, [
    ...((await store.get('grants', code)) ?? []),
    { player: member.id, hash },
  ]);
  return { code, name: member.name, token, words: await newTransfer(store, code, member.id) };
}

export async function listReports(store: Store): Promise<StoredReport[]> {
  const reports: StoredReport[] = [];
  for (const id of await store.keys('reports'))
    reports.push({ ...(await findReport(store, id)), picture: undefined });
  return reports.sort((a, b) => a.at - b.at);
}

export async function findReport(store: Store, id: string): Promise<StoredReport> {
  const report = await store.get('reports', id);
  if (report) return report;
  throw new StoreError(`There is no report ${quoted(id)}.`, 'See `rulewright hall reports`.');
}

export async function replyTo(store: Store, id: string, reply: string): Promise<void> {
  await store.put('reports', id, { ...(await findReport(store, id)), reply });
}

/** The table's ledger as it stood when a report was made, and the rules that it was played by. */
export async function sceneOfReport(
  store: Store,
  { code, length }: StoredReport,
): Promise<{ readonly ledger?: string; readonly spec: StoredSpec }> {
  const lines = (await store.read(code)).slice(0, length);
  const { open, status } = TableState.of(lines);
  const spec = await store.get('specs', open.spec);
  if (!spec) throw new StoreError(`The store has lost the rules of ${code}.`, 'Restore it from a backup.');
  return { spec, ledger: status === 'lobby' ? undefined : textOf(toLedger(lines)) };
}
