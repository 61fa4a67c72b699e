/** A game that has begun: the table, and beside it the seats, the chronicle, the talk and the rules. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Frame, Rules, Table } from '../client/index.js';
import { Board } from './board.js';
import { Log } from './log.js';
import { Menu } from './menu.js';
import { RulesPage } from './rules.js';
import { OwnClock, Requests, Seats } from './seats.js';
import { attempt, enter, useWork } from './session.js';
import { savedSeat } from './storage.js';
import { TalkPanel } from './talk.js';

const TABS = ['Chronicle', 'Talk', 'Rules', 'More'] as const;

interface Reviewing {
  readonly frames: readonly Frame[];
  readonly at: number;
}

function Stepper({
  review: { frames, at },
  onChange,
}: {
  review: Reviewing;
  onChange: (review?: Reviewing) => void;
}): VNode {
  const to = (step: number): void => onChange({ frames, at: step });
  const last = frames.length - 1;
  return (
    <div class="row stepper">
      <button disabled={at === 0} onClick={() => to(at - 1)}>
        Back
      </button>
      <input
        class="grow"
        type="range"
        aria-label="Round"
        max={last}
        value={at}
        onInput={({ currentTarget }) => to(currentTarget.valueAsNumber)}
      />
      <button disabled={at === last} onClick={() => to(at + 1)}>
        Next
      </button>
      <button onClick={() => onChange()}>Done</button>
    </div>
  );
}

export function Game({ table, rules }: { table: Table; rules: Rules }): VNode {
  const { info, seat, turn } = table;
  const [tab, setTab] = useState<(typeof TABS)[number]>('Chronicle');
  const [review, setReview] = useState<Reviewing>();
  const [isBusy, run] = useWork();
  const unread = tab === 'Talk' || seat === null ? 0 : table.talk.length - (savedSeat(info.code)?.read ?? 0);
  const chronicle = review?.frames.slice(0, review.at + 1).flatMap(({ lines }) => lines) ?? table.chronicle;
  return (
    <main class="game">
      <div>
        <OwnClock table={table} />
        <Requests table={table} />
        <Board {...{ table, rules }} past={review?.frames[review.at]}>
          {turn!.canTakeBack && !info.takeback && (
            <button onClick={() => void attempt(table.offerTakeback())}>Take back</button>
          )}
          {info.status === 'finished' && !review && (
            <>
              {seat !== null && (
                <button
                  class="primary"
                  disabled={isBusy}
                  onClick={() => run(() => table.rematch().then(enter))}
                >
                  {info.rematch ? 'Join the rematch' : 'Rematch'}
                </button>
              )}
              <button
                disabled={isBusy}
                onClick={() => run(() => table.review().then((frames) => setReview({ frames, at: 0 })))}
              >
                Step through
              </button>
            </>
          )}
          {review && <Stepper review={review} onChange={setReview} />}
        </Board>
      </div>
      <aside>
        <h1>
          {info.name} <code class="quiet">{info.code}</code>
        </h1>
        <Seats table={table} />
        <nav>
          {TABS.map((name) => (
            <button aria-pressed={name === tab} onClick={() => setTab(name)}>
              {name} {name === 'Talk' && unread > 0 && <span class="badge">{unread}</span>}
            </button>
          ))}
        </nav>
        <div class="panel">
          {tab === 'Chronicle' && (
            <Log label="Chronicle">
              {chronicle.map((line) => (
                <p>{line}</p>
              ))}
            </Log>
          )}
          {tab === 'Talk' && <TalkPanel table={table} />}
          {tab === 'Rules' && <RulesPage rules={rules} options={info.options} />}
          {tab === 'More' && <Menu table={table} />}
        </div>
      </aside>
    </main>
  );
}
