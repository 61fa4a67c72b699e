/** Table talk, and what players send to the keeper. */
import { randomBytes } from 'node:crypto';
import { HallError, type Report } from '../../protocol.js';
import type { Member, TableState } from '../tables/state.js';
import type { Store, StoredReport } from '../store/store.js';
import { memberOf, needHost, needStatus, plainLine, record, type Handlers, type Visit } from './context.js';
import { joining } from './lobby.js';
import { roundFor, SPECTATOR } from '../../../runtime/index.js';
import type { Position } from '../rules/position.js';

export async function reportsOf(store: Store, { reports }: Member): Promise<Report[]> {
  const found = await Promise.all(reports.map((id) => store.get('reports', id)));
  return found.flatMap((report) => {
    if (!report) return [];
    const { id, round, happened, expected, reply } = report;
    return { id, round, happened, expected, reply };
  });
}

async function sendToKeeper(
  visit: Visit,
  content: Pick<StoredReport, 'kind' | 'happened' | 'expected' | 'picture'>,
  alongside: (state: TableState) => ReturnType<typeof joining>[] = () => [],
): Promise<string> {
  const { table, store, limiter, address } = visit;
  const id = `${table.code}-${randomBytes(3).toString('hex')}`;
  let report: StoredReport | undefined;
  await limiter.spend('reports', address);
  await record(table, async () => {
    const { id: player, name } = memberOf(visit);
    const { code, state, position } = table;
    const lines = alongside(state);
    report = {
      ...content,
      id,
      code,
      player,
      name,
      round: publicRound(position),
      length: state.length,
      at: Date.now(),
    };
    await store.put('reports', id, report);
    return [...lines, { kind: 'hall.report', player, id }];
  });
  visit.notify(report!);
  return id;
}

const publicRound = (position: Position | undefined): number =>
  position ? roundFor(position, SPECTATOR) : 0;

export const TALK: Handlers<Visit, 'say' | 'letGalleryTalk' | 'report' | 'reports' | 'callKeeper'> = {
  async say(visit, { text, to }) {
    const { table, visitor, limiter, address } = visit;
    await limiter.spend('talk', address);
    await record(table, () => {
      const { state, position } = table;
      const isInGallery = visitor.player === null;
      if (isInGallery && !state.galleryTalks)
        throw new HallError('forbidden', 'The host has not let the gallery talk.');
      const { name, seat } = isInGallery
        ? { name: `${visitor.name} (gallery)`, seat: null }
        : memberOf(visit);
      if (to && (seat === null || to.some((it) => it >= state.seats.length)))
        throw new HallError('invalid', 'Private talk goes from one seat to others, once the game has begun.');
      return [
        { kind: 'talk', seat, text: plainLine(text, 'message'), name, round: publicRound(position), to },
      ];
    });
  },

  letGalleryTalk: (visit, { allowed }) =>
    record(visit.table, () => {
      needHost(visit);
      return [{ kind: 'hall.gallery', talks: allowed }];
    }),

  report: (visit, { happened, expected, picture }) =>
    sendToKeeper(visit, { kind: 'report', happened, expected, picture }),

  reports: (visit) => reportsOf(visit.store, memberOf(visit)),

  async callKeeper(visit, { text }) {
    await sendToKeeper(visit, { kind: 'call', happened: text, expected: '' }, (state) => {
      needStatus(visit.table, 'lobby');
      if (state.members.some(({ isPerson, hash }) => isPerson && !hash))
        throw new HallError('forbidden', 'A seat is already held for the keeper.');
      return [joining(state, 'Keeper', { held: true })];
    });
  },
};
