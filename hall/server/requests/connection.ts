/** One client's connection, which may hold places at several tables. */
import {
  HallError,
  type ArgsOf,
  type HallRequests,
  type TableRequests,
  type Update,
} from '../../protocol.js';
import type { Table, Visitor } from '../tables/table.js';
import { plainLine, type Caller, type Handlers, type Visit } from './context.js';
import { ENTERING, LOBBY } from './lobby.js';
import { PLAY } from './play.js';
import { checkRequest } from './schemas.js';
import { authenticate, SEATS, TRANSFER } from './seats.js';
import { TALK } from './talk.js';

const IN_THE_HALL: Handlers<Caller, Exclude<keyof HallRequests, 'attach' | 'detach'>> = {
  ...ENTERING,
  ...SEATS,
  games: ({ games, url }) => ({ games: games.list(), url: url() }),
  game: async ({ games }, { game }) => (await games.current(game)).meta,
  tally: ({ tables }) => tables.results.tally(),
};

const AT_A_TABLE: Handlers<Visit, keyof TableRequests> = {
  ...LOBBY,
  ...PLAY,
  ...TALK,
  ...TRANSFER,
  async rules({ games, table, limiter, address }) {
    await limiter.spend('replays', address);
    const { meta, presentation } = await games.stored(table.state.open.spec);
    return { meta, presentation };
  },
};

export class Connection {
  /** By handle. Null stands for one that is being attached. */
  private readonly visits = new Map<number, Visit | null>();

  constructor(
    private readonly caller: Caller,
    private readonly send: (update: Update) => void,
  ) {}

  async answer(request: unknown, given: unknown): Promise<unknown> {
    checkRequest(request, given);
    const args = given as never;
    if (request === 'attach') return this.attach(args);
    const { handle } = given as { handle: number };
    if (request === 'detach') return this.detach(handle);
    if (request in IN_THE_HALL) return IN_THE_HALL[request as keyof typeof IN_THE_HALL](this.caller, args);
    const visit = this.visits.get(handle);
    if (!visit) throw new HallError('forbidden', 'You are no longer at this table.');
    return AT_A_TABLE[request as keyof TableRequests](visit, args);
  }

  close(): void {
    for (const handle of this.visits.keys()) this.detach(handle);
  }

  private async attach(args: ArgsOf<'attach'>): Promise<{ player: number | null }> {
    const { tables, limiter, address } = this.caller;
    const { handle } = args;
    if (this.visits.has(handle)) throw new HallError('invalid', 'That handle is in use.');
    if (this.visits.size >= limiter.limits.tablesPerSocket)
      throw new HallError('rate-limited', 'This connection is at too many tables.');
    this.visits.set(handle, null);
    try {
      await limiter.spend('replays', address);
      const { table, visitor } = await this.admit(args);
      await tables.attach(table, visitor);
      // The socket may have closed meanwhile.
      if (this.visits.get(handle) === null) this.visits.set(handle, { ...this.caller, table, visitor });
      else tables.detach(table, visitor);
      return { player: visitor.player };
    } catch (error) {
      this.detach(handle);
      throw error;
    }
  }

  private async admit({
    handle,
    code,
    token,
    name,
    offers,
  }: ArgsOf<'attach'>): Promise<{ table: Table; visitor: Visitor }> {
    const { tables, limiter, address } = this.caller;
    const send: Visitor['send'] = (update) => {
      this.send({ handle, ...update });
      if (update.closed) this.detach(handle);
    };
    if (token === undefined) {
      const table = await limiter.guess(address, () => tables.find(code));
      return { table, visitor: { player: null, name: plainLine(name || 'Visitor', 'name'), send } };
    }
    const { table, member } = await authenticate(this.caller, { code, token });
    const { id: player, hash, isHeld } = member;
    if (isHeld)
      await table.change(() => ({
        lines: table.state.member(player)?.isHeld ? [{ kind: 'hall.arrive', player }] : [],
      }));
    return { table, visitor: { player, hash, name: member.name, offers, send } };
  }

  private detach(handle: number): void {
    const visit = this.visits.get(handle);
    this.visits.delete(handle);
    if (visit) this.caller.tables.detach(visit.table, visit.visitor);
  }
}
