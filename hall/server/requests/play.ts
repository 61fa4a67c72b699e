/** Moves, takebacks, and bots in people's seats. */
import { roundFor, type Seat } from '../../../runtime/index.js';
import { HallError } from '../../protocol.js';
import { textOf, toLedger, type LogLine } from '../store/log.js';
import { concede, move, nextTimeout, USUAL_BOT } from '../tables/moves.js';
import type { TableState } from '../tables/state.js';
import { memberOf, needRoom, needStatus, record, seatOf, type Handlers, type Visit } from './context.js';

type Names =
  | 'play'
  | 'warning'
  | 'resign'
  | 'giveToBot'
  | 'reclaim'
  | 'offerTakeback'
  | 'answerTakeback'
  | 'hurry'
  | 'review';

function ownSeat(visit: Visit): Seat {
  const seat = seatOf(visit);
  if (memberOf(visit).bot)
    throw new HallError('forbidden', 'A bot is playing your seat. Take it back first.');
  return seat;
}

/** Bots always consent. */
function takebackIfAgreed(state: TableState, agreed: readonly Seat[], to: number): LogLine[] {
  const isAgreed = state.seatsOf(true).every((seat) => agreed.includes(seat));
  return isAgreed ? [{ kind: 'hall.takeback', to, at: Date.now() }] : [];
}

export const PLAY: Handlers<Visit, Names> = {
  play: (visit, { id, action, draft, round, played, takebacks }) =>
    visit.table.change(() => {
      const { table } = visit;
      const { state } = table;
      if (state.seats[memberOf(visit).seat ?? -1]?.lastInput === id) return { lines: [] };
      const seat = ownSeat(visit);
      if (
        round !== roundFor(table.position!, seat) ||
        takebacks !== state.takebacks ||
        played !== state.seats[seat].played
      )
        throw new HallError('stale', 'The game has moved on since you chose that.');
      const next = nextTimeout(table);
      if (next?.seat === seat && next.ms === 0) throw new HallError('stale', 'Your time has run out.');
      if (draft) needRoom(table);
      return move(table, { seat, action, draft }, { id });
    }),

  warning: (visit, { action }) =>
    visit.table.current(() => {
      const seat = seatOf(visit);
      return visit.table.run('warning', visit.table.position!.saved, { seat, action });
    }),

  resign: (visit) =>
    visit.table.change(() => concede(visit.table, ownSeat(visit), `${memberOf(visit).name} resigns.`)),

  giveToBot: (visit, { seat, bot = USUAL_BOT }) =>
    record(visit.table, () => {
      const { table, tables } = visit;
      const isOwn = seat === seatOf(visit);
      const { players } = tables.presenceAt(table);
      const member = table.state.seats.at(seat)?.member;
      // A game must be able to go on when it is the host who has gone.
      const host = table.state.members.find(({ isHost, id }) => isHost && players.includes(id));
      if (!member) throw new HallError('invalid', `There is no seat ${seat}.`);
      if (!isOwn && host && host !== memberOf(visit))
        throw new HallError('forbidden', 'Only the host can do that.');
      if (!isOwn && players.includes(member.id)) throw new HallError('forbidden', `${member.name} is here.`);
      return member.bot ? [] : [{ kind: 'hall.control', seat, bot, at: Date.now() }];
    }),

  reclaim: (visit) =>
    record(visit.table, () => {
      const seat = seatOf(visit);
      return memberOf(visit).bot ? [{ kind: 'hall.control', seat, bot: null, at: Date.now() }] : [];
    }),

  offerTakeback: (visit) =>
    record(visit.table, () => {
      const seat = ownSeat(visit);
      const { state } = visit.table;
      const to = state.takebackTarget(seat);
      if (to === undefined) throw new HallError('forbidden', 'You have no move that can be taken back.');
      if (state.offer) throw new HallError('forbidden', 'A takeback has already been asked for.');
      return [{ kind: 'hall.offer', seat, to }, ...takebackIfAgreed(state, [seat], to)];
    }),

  answerTakeback: (visit, { agree }) =>
    record(visit.table, () => {
      const seat = ownSeat(visit);
      const { state } = visit.table;
      if (!state.offer) throw new HallError('stale', 'No takeback is being asked for.');
      const takeback = agree ? takebackIfAgreed(state, [...state.offer.agreed, seat], state.offer.to) : [];
      return [{ kind: 'hall.answer', seat, agree }, ...takeback];
    }),

  hurry: (visit) =>
    record(visit.table, () => {
      const { table } = visit;
      seatOf(visit);
      if (!table.isLeftToBots) throw new HallError('forbidden', 'People are still playing.');
      return table.state.isHurried ? [] : [{ kind: 'hall.hurry' }];
    }),

  async review({ table, visitor, limiter, address }, { from }) {
    await limiter.spend('replays', address);
    const log = await table.current(() => table.log());
    needStatus(table, 'finished');
    return table.run('review', textOf(toLedger(log)), table.state.member(visitor.player)?.seat ?? 0, from);
  },
};
