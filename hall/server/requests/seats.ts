/** Tokens: finding a player by one, and giving a seat another. */
import { HallError, type Credentials } from '../../protocol.js';
import { hashOfWords, isSameHash, newToken, newWords, sha256, TRANSFER_MS } from '../secrets.js';
import type { LogLine } from '../store/log.js';
import type { Store } from '../store/store.js';
import type { Member } from '../tables/state.js';
import type { Table } from '../tables/table.js';
import { resultOf } from '../tables/updates.js';
import { memberOf, type Caller, type Handlers, type Visit } from './context.js';
import { reportsOf } from './talk.js';

/** The keeper's commands leave new tokens beside the log, which only a server writes. */
async function applyGrants(store: Store, table: Table): Promise<void> {
  const grants = await store.get('grants', table.code);
  if (!grants) return;
  await table.change(() => ({
    lines: grants
      .filter(({ player, hash }) => table.state.member(player) && !table.state.usedGrants.has(hash))
      .map(({ player, hash }): LogLine => ({ kind: 'hall.token', player, hash, grant: hash })),
  }));
}

/** A wrong code is refused just as a wrong token is, so this cannot be used to search for tables. */
export async function authenticate(
  { tables, store }: Caller,
  { code, token }: Credentials,
): Promise<{ table: Table; member: Member }> {
  const refusal = new HallError(
    'bad-token',
    'That token opens no seat. The seat may have moved to another device.',
  );
  const table = await tables.find(code).catch((error: unknown) => {
    throw error instanceof HallError && error.code === 'not-found' ? refusal : error;
  });
  await applyGrants(store, table);
  const hash = sha256(token);
  const member = table.state.members.find((it) => it.hash !== undefined && isSameHash(it.hash, hash));
  if (!member) throw refusal;
  return { table, member };
}

export async function newTransfer(store: Store, code: string, player: number): Promise<string> {
  const words = newWords();
  await store.put('transfers', hashOfWords(words), { code, player, expires: Date.now() + TRANSFER_MS });
  return words;
}

export const SEATS: Handlers<Caller, 'claim' | 'summary'> = {
  claim: ({ store, tables, limiter, address }, { words }) =>
    limiter.guess(address, async () => {
      const refusal = new HallError('not-found', 'Those words are wrong, used or more than ten minutes old.');
      const grant = hashOfWords(words);
      const transfer = await store.get('transfers', grant);
      if (!transfer || transfer.expires < Date.now()) throw refusal;
      const { code, player } = transfer;
      const table = await tables.find(code);
      const { token, hash } = newToken();
      await applyGrants(store, table);
      await table.change(() => {
        if (table.state.usedGrants.has(grant) || !table.state.member(player)) throw refusal;
        return { lines: [{ kind: 'hall.token', player, hash, grant }] };
      });
      return { code, token };
    }),

  async summary(caller, credentials) {
    const { table, member } = await authenticate(caller, credentials);
    const { status, seats, members, open, publicTalk, rematch } = table.state;
    const waiting = status === 'playing' ? table.position!.waiting.map((seat) => seats[seat].member) : [];
    return {
      ...{ code: table.code, name: open.name, status, rematch },
      players: members.map(({ name }) => name),
      waitingFor: waiting.map(({ name }) => name),
      isYourMove: waiting.includes(member) && !member.bot,
      talk: publicTalk + (member.seat === null ? 0 : seats[member.seat].whispers),
      result: resultOf(table)?.reason ?? null,
      reports: await reportsOf(caller.store, member),
    };
  },
};

export const TRANSFER: Handlers<Visit, 'transfer'> = {
  async transfer(visit) {
    await visit.limiter.spend('reports', visit.address);
    return newTransfer(visit.store, visit.table.code, await visit.table.current(() => memberOf(visit).id));
  },
};
