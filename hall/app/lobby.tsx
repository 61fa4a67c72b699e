import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, playerName, spoken } from '../../ui/index.js';
import type { BotName, Hall, Player, Rules, Table } from '../client/index.js';
import { NameField, ownName, Select, submitting } from './fields.js';
import { Invitation } from './invitation.js';
import { GalleryTalk, Transfer } from './menu.js';
import { RulesPage } from './rules.js';
import { attempt, go, useWork } from './session.js';
import { forgetSeat } from './storage.js';
import { TalkPanel } from './talk.js';
import { BOT_CHOICES, clockRule, listed } from './words.js';

interface Props {
  readonly table: Table;
  readonly rules: Rules;
}

const seatName = ({ meta }: Rules, seat: number): string =>
  playerName(meta.seats.names[seat], meta.seats.names[seat]);

function noteOn({ bot, isHost, isHeld, isPresent, ranking }: Player, rules: Rules): string {
  const notes = [
    isHost && 'host',
    bot
      ? BOT_CHOICES.find(([name]) => name === bot)![1].toLowerCase()
      : isHeld
        ? 'seat held'
        : !isPresent && 'away',
    ranking.length > 0 && `wants ${ranking.map((seat) => seatName(rules, seat)).join(', then ')}`,
  ];
  return notes.filter(Boolean).join(', ');
}

function Ranking({ table, rules, me: { ranking } }: Props & { me: Player }): VNode {
  const seats = Array.from({ length: Math.max(...table.info.seatCounts) }, (_, seat) => seat);
  const toggled = (seat: number): number[] =>
    ranking.includes(seat) ? ranking.filter((it) => it !== seat) : [...ranking, seat];
  return (
    <fieldset class="row">
      <legend class="quiet">Pick the seats that you want, the best first</legend>
      {seats.map((seat) => (
        <button aria-pressed={ranking.includes(seat)} onClick={() => void attempt(table.rank(toggled(seat)))}>
          {seatName(rules, seat)}
        </button>
      ))}
    </fieldset>
  );
}

function HostControls({ table }: Pick<Props, 'table'>): VNode {
  const { players, seatCounts } = table.info;
  const [bot, setBot] = useState<BotName>('level-2');
  const [isBusy, run] = useWork();
  const hasRoom = players.length < Math.max(...seatCounts);
  return (
    <div class="row end">
      <Select label="Strength" choices={BOT_CHOICES} value={bot} onChange={setBot} />
      <button disabled={isBusy || !hasRoom} onClick={() => run(() => table.seatBot(bot))}>
        Seat a bot
      </button>
      <button
        class="primary"
        disabled={isBusy || !seatCounts.includes(players.length)}
        onClick={() => run(() => table.begin())}
      >
        Begin
      </button>
    </div>
  );
}

export function Lobby({
  hall,
  table,
  rules,
  onSeated,
}: Props & { hall: Hall; onSeated: (table: Table) => void }): VNode {
  const { code, name, players, seatCounts, clock, gallery, options } = table.info;
  const me = players.find(({ id }) => id === table.player);
  const hasRoom = players.length < Math.max(...seatCounts);
  const [isBusy, run] = useWork();
  const leave = async (): Promise<void> => {
    const leaving = table.remove();
    go('/');
    await leaving.then(() => forgetSeat(code));
  };
  const changed = Object.entries(options).filter(
    ([option, value]) => value !== rules.meta.options[option].default,
  );
  return (
    <main class="narrow">
      <h1>{name}</h1>
      {!me && hasRoom && (
        <form
          class="card"
          onSubmit={submitting(() => run(() => hall.join(code, { name: ownName() }).then(onSeated)))}
        >
          <NameField />
          <button class="primary" disabled={isBusy}>
            Take a seat
          </button>
        </form>
      )}
      {!me && !hasRoom && <p>Every seat is taken, and you are watching from the gallery.</p>}
      <section class="card">
        <h2>Players</h2>
        <ul class="players">
          {players.map((player) => (
            <li key={player.id}>
              <span class="grow">
                <b>{player.name}</b> <span class="quiet">{noteOn(player, rules)}</span>
              </span>
              {me?.isHost && player !== me && (
                <button
                  aria-label={`Remove ${player.name}`}
                  onClick={() => run(() => table.remove(player.id))}
                >
                  Remove
                </button>
              )}
            </li>
          ))}
        </ul>
        <p class="quiet">
          The game is for {listed(seatCounts.map(String), 'disjunction')}. {clock && clockRule(clock)}{' '}
          {changed.map(([option, value]) => `${capitalised(spoken(option))} is ${value}. `)}
          {gallery > 0 && `${gallery} watching. `}
          {!me?.isHost && 'The host will begin it.'}
        </p>
        {me && Math.max(...seatCounts) > 1 && <Ranking {...{ table, rules, me }} />}
        {me?.isHost && <HostControls table={table} />}
      </section>
      <section class="card">
        <h2>Invite others</h2>
        <Invitation code={code} />
      </section>
      <section class="card">
        <h2>Talk</h2>
        <TalkPanel table={table} />
      </section>
      <details class="card">
        <summary>Rules</summary>
        <RulesPage {...{ rules, options }} />
      </details>
      {me && (
        <section class="card">
          <GalleryTalk table={table} />
          <Transfer table={table} />
          <div class="row">
            <button disabled={isBusy || !hasRoom} onClick={() => run(() => table.callKeeper())}>
              Call the keeper to a seat
            </button>
            <button onClick={() => run(leave)}>Leave the table</button>
          </div>
        </section>
      )}
    </main>
  );
}
