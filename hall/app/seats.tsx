/** Who is at the table, their clocks, and what the table is waiting on besides a move. */
import type { VNode } from 'preact';
import type { Player, Table } from '../client/index.js';
import { attempt, useTicks } from './session.js';
import { namesAt, timeText } from './words.js';

const SHORT_OF_TIME_MS = 10_000;

function ClockFace({ table, seat }: { table: Table; seat: number }): VNode {
  useTicks(250);
  const left = table.timeLeft(seat)!;
  return <span class={left < SHORT_OF_TIME_MS ? 'clock warning' : 'clock'}>{timeText(left)}</span>;
}

/** On a phone the list of seats is below the table, so the player's own clock is also in the header. */
export function OwnClock({ table }: { table: Table }): VNode | null {
  if (!table.info.clock || table.seat === null) return null;
  return (
    <p class="own-clock">
      Your time <ClockFace table={table} seat={table.seat} />
    </p>
  );
}

function SeatRow({ table, player }: { table: Table; player: Player }): VNode {
  const { players, status, clock } = table.info;
  const { name, bot, isPerson, isPresent } = player;
  const seat = player.seat!;
  const host = players.find((it) => it.isHost && it.isPresent);
  const mayReplace = status === 'playing' && table.seat !== null && (!host || host.id === table.player);
  const note = seat === table.seat ? 'you' : isPerson && !isPresent && 'away';
  return (
    <li class={table.turn!.waiting.includes(seat) ? 'waited' : undefined}>
      <span class="grow">
        <b>{name}</b>{' '}
        <span class="quiet">{[note, isPerson && bot && 'played by a bot'].filter(Boolean).join(', ')}</span>
      </span>
      {mayReplace && !isPresent && !bot && (
        <button onClick={() => void attempt(table.giveToBot(seat))}>Give to a bot</button>
      )}
      {clock && !bot && <ClockFace {...{ table, seat }} />}
    </li>
  );
}

function Request({ text, buttons }: { text: string; buttons: Record<string, () => Promise<void>> }): VNode {
  return (
    <div class="request row" role="status">
      <span class="grow">{text}</span>
      {Object.entries(buttons).map(([label, work]) => (
        <button onClick={() => void attempt(work())}>{label}</button>
      ))}
    </div>
  );
}

export function Requests({ table }: { table: Table }): VNode | null {
  const { info, seat } = table;
  const { takeback, status, isStalled, isHurried } = info;
  if (status !== 'playing') return null;
  if (isStalled)
    return <Request text="The rules fail on every move that the bot tries. Please report it." buttons={{}} />;
  if (seat === null) return null;
  if (table.turn!.isLeftToBots && !isHurried)
    return (
      <Request
        text="Only bots are left in the game."
        buttons={{ 'Finish at once': () => table.hurry(), ...reclaiming(table) }}
      />
    );
  if (info.players.find((player) => player.seat === seat)?.bot)
    return <Request text="A bot is playing your seat." buttons={reclaiming(table)} />;
  if (!takeback) return null;
  const refuse = (): Promise<void> => table.answerTakeback(false);
  if (!takeback.waiting.includes(seat))
    return (
      <Request
        text={`The takeback waits for ${namesAt(info, takeback.waiting)}.`}
        buttons={{ Withdraw: refuse }}
      />
    );
  const text = `${namesAt(info, [takeback.by])} asks to take back a move.`;
  return <Request text={text} buttons={{ Agree: () => table.answerTakeback(true), Refuse: refuse }} />;
}

function reclaiming(table: Table): Record<string, () => Promise<void>> {
  const isReplaced = table.info.players.some(({ id, bot }) => bot && id === table.player);
  return isReplaced ? { 'Take my seat back': () => table.reclaim() } : {};
}

export function Seats({ table }: { table: Table }): VNode {
  const { players, gallery } = table.info;
  return (
    <ul class="players seats">
      {players
        .toSorted((a, b) => a.seat! - b.seat!)
        .map((player) => (
          <SeatRow key={player.id} {...{ table, player }} />
        ))}
      {gallery > 0 && (
        <li class="quiet">{`${gallery} watching${table.seat === null ? ', you included' : ''}`}</li>
      )}
    </ul>
  );
}
