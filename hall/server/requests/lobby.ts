/** Opening a table, filling it, and beginning. */
import { randomInt } from 'node:crypto';
import { newSeed } from '../../../runtime/index.js';
import { HallError, type BotName, type TableSettings } from '../../protocol.js';
import type { CompiledRules } from '../rules/games.js';
import { newToken } from '../secrets.js';
import type { JoinLine, LogLine } from '../store/log.js';
import { USUAL_BOT } from '../tables/moves.js';
import { TableState, type Member } from '../tables/state.js';
import {
  memberOf,
  needHost,
  needStatus,
  plainLine,
  record,
  type Caller,
  type Handlers,
  type Visit,
} from './context.js';

/** Adds a player, under a name that nobody at the table has. */
export function joining({ members, open }: TableState, wanted: string, rest: Partial<JoinLine>): JoinLine {
  if (members.length >= Math.max(...open.seatCounts)) throw new HallError('full', 'Every seat is taken.');
  let name = wanted;
  for (let n = 2; members.some((member) => member.name === name); n++) name = `${wanted} ${n}`;
  return { kind: 'hall.join', name, ...rest };
}

async function openingLines(
  { threads }: Caller,
  game: string,
  rules: CompiledRules,
  { options = {}, clock, galleryTalks }: TableSettings,
): Promise<LogLine[]> {
  const checked = await threads.run(rules, 'checkOptions', [options]);
  return [
    { kind: 'hall.open', game, name: rules.meta.name, spec: rules.key, ...checked, clock, at: Date.now() },
    ...(galleryTalks ? [{ kind: 'hall.gallery', talks: true } as const] : []),
  ];
}

/** Those who ranked seats choose in a random order. The others take what is left, in the order of joining. */
function bySeat(members: readonly Member[]): Member[] {
  const seats = new Array<Member | undefined>(members.length).fill(undefined);
  const choosers = members.filter(({ ranking }) => ranking.length > 0);
  while (choosers.length > 0) {
    const [member] = choosers.splice(randomInt(choosers.length), 1);
    const seat = member.ranking.find((it) => it < seats.length && !seats[it]);
    if (seat !== undefined) seats[seat] = member;
  }
  const others = members.filter((member) => !seats.includes(member));
  return seats.map((member) => member ?? others.shift()!);
}

async function beginningLines({ table, games }: Visit, fill: BotName | undefined): Promise<LogLine[]> {
  const state = TableState.of(await table.log());
  const { seatCounts, options, spec } = state.open;
  const bots: LogLine[] = [];
  while (!seatCounts.includes(state.members.length)) {
    if (!fill) {
      const counts = new Intl.ListFormat('en', { type: 'disjunction' }).format(seatCounts.map(String));
      throw new HallError('forbidden', `The game needs ${counts} players, and has ${state.members.length}.`);
    }
    bots.push(joining(state, 'Bot', { bot: fill }));
    state.add(bots.at(-1)!);
  }
  const seated = bySeat(state.members);
  const seats = seated.map(({ name, bot }) => ({ name, controller: bot ?? 'human' }));
  const botSeats = [...seated.keys()].filter((seat) => seated[seat].bot);
  const setup = { seats, seed: newSeed(), options, params: (await games.stored(spec)).params };
  const [start, ...talk] = await table.run('begin', setup, spec, botSeats);
  return [
    ...bots,
    start,
    { kind: 'hall.begin', players: seated.map(({ id }) => id), at: Date.now() },
    ...talk,
  ];
}

/** A rematch is played by the latest rules, if they still fit the table. */
async function rematchOpening(visit: Visit): Promise<LogLine[]> {
  const { open, galleryTalks, members } = visit.table.state;
  const opening = async (rules: Promise<CompiledRules>): Promise<LogLine[]> =>
    openingLines(visit, open.game, await rules, { ...open, galleryTalks });
  const latest = await opening(visit.games.current(open.game)).catch(() => undefined);
  const fits = latest && TableState.of(latest).open.seatCounts.includes(members.length);
  return fits ? latest : opening(visit.games.stored(open.spec));
}

export const ENTERING: Handlers<Caller, 'open' | 'join'> = {
  async open(caller, { game, name, ...settings }) {
    const { token, hash } = newToken();
    const host: JoinLine = { kind: 'hall.join', name: plainLine(name, 'name'), hash, host: true };
    await caller.limiter.spend('tables', caller.address);
    const lines = await openingLines(caller, game, await caller.games.current(game), settings);
    return { code: await caller.tables.create([...lines, host]), token };
  },

  async join({ tables, limiter, address }, { code, name }) {
    const table = await limiter.guess(address, () => tables.find(code));
    const { token, hash } = newToken();
    await record(table, () => {
      const { status, members } = table.state;
      if (status !== 'lobby') throw new HallError('full', 'The game has begun. You can watch it.');
      const host = members.some(({ isHost }) => isHost) ? undefined : true;
      return [joining(table.state, plainLine(name, 'name'), { hash, host })];
    });
    return { code: table.code, token };
  },
};

export const LOBBY: Handlers<Visit, 'seatBot' | 'remove' | 'rank' | 'begin' | 'rematch'> = {
  seatBot: (visit, { bot = USUAL_BOT }) =>
    record(visit.table, () => {
      needHost(visit);
      needStatus(visit.table, 'lobby');
      return [joining(visit.table.state, 'Bot', { bot })];
    }),

  remove: (visit, { player }) =>
    record(visit.table, () => {
      if (player !== memberOf(visit).id) needHost(visit);
      needStatus(visit.table, 'lobby');
      return visit.table.state.member(player) ? [{ kind: 'hall.leave', player }] : [];
    }),

  rank: (visit, { seats }) =>
    record(visit.table, () => {
      needStatus(visit.table, 'lobby');
      const count = Math.max(...visit.table.state.open.seatCounts);
      if (seats.some((seat) => seat >= count))
        throw new HallError('invalid', `Seats go from 0 to ${count - 1}.`);
      return [{ kind: 'hall.rank', player: memberOf(visit).id, seats }];
    }),

  begin: (visit, { fill }) =>
    record(visit.table, () => {
      needHost(visit);
      needStatus(visit.table, 'lobby');
      return beginningLines(visit, fill);
    }),

  /** Each person's token also opens the new table, and everybody moves up one seat. */
  async rematch(visit) {
    const { table, tables, limiter, address } = visit;
    await table.change(async () => {
      const asker = memberOf(visit);
      needStatus(table, 'finished');
      if (table.state.rematch) return { lines: [] };
      await limiter.spend('tables', address);
      const [first, ...others] = table.state.seats.map(({ member }) => member);
      const joins = [...others, first].map(({ id, name, hash, bot, isPerson }): JoinLine => {
        const place = isPerson ? { hash, held: true, host: id === asker.id } : { bot };
        return { kind: 'hall.join', name, ...place };
      });
      const code = await tables.create([...(await rematchOpening(visit)), ...joins]);
      return { lines: [{ kind: 'hall.rematch', code }] };
    });
    // The seat may have moved to another device since the rematch was opened.
    const next = await tables.find(table.state.rematch!);
    await next.change(() => {
      const { name, hash = '' } = memberOf(visit);
      const held = next.state.members.find((it) => it.isHeld && it.name === name && it.hash !== hash);
      return { lines: held ? [{ kind: 'hall.token', player: held.id, hash, grant: hash }] : [] };
    });
    return next.code;
  },
};
