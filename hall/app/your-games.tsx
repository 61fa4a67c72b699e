import type { VNode } from 'preact';
import { HallError, type Hall, type Summary } from '../client/index.js';
import { Replies } from './report.js';
import { followLink, useAnswer, useTicks } from './session.js';
import { noteRefusal, savedCodes, savedSeat, saveSeat } from './storage.js';
import { listed } from './words.js';

const REFRESH_MS = 5000;
/** Older seats are kept, and open by their codes. */
const MOST_LISTED = 50;

async function summaryOf(hall: Hall, code: string): Promise<Summary[]> {
  const { token, refusals } = savedSeat(code)!;
  try {
    const summary = await hall.summary(code, token);
    if (refusals > 0) saveSeat(code, {});
    return [summary];
  } catch (error) {
    if (error instanceof HallError && error.code === 'bad-token') noteRefusal(code, token);
    return [];
  }
}

function stateText({ status, isYourMove, waitingFor, result, rematch }: Summary): string {
  if (status === 'lobby') return 'Not begun';
  if (status === 'finished') return `${result}${rematch ? ' A rematch is open.' : ''}`;
  return isYourMove ? 'Your move' : `Waiting for ${listed(waitingFor)}`;
}

function Game({ summary }: { summary: Summary }): VNode {
  const { code, name, players, talk, isYourMove, reports } = summary;
  const unread = talk - (savedSeat(code)?.read ?? 0);
  return (
    <li>
      <a href={`/join/${code}`} onClick={followLink}>
        <b>{name}</b> <code>{code}</code> {unread > 0 && <span class="badge">{unread} unread</span>}
        <span class="line quiet">{listed(players)}</span>
        <span class={isYourMove ? 'line due' : 'line quiet'}>{stateText(summary)}</span>
      </a>
      <Replies reports={reports.filter(({ reply }) => reply)} />
    </li>
  );
}

export function YourGames({ hall }: { hall: Hall }): VNode | null {
  const ticks = useTicks(REFRESH_MS);
  const ask = (): Promise<Summary[][]> =>
    Promise.all(
      savedCodes()
        .slice(0, MOST_LISTED)
        .map((code) => summaryOf(hall, code)),
    );
  const summaries =
    useAnswer(() => (document.hidden && ticks > 0 ? undefined : ask()), [ticks])?.flat() ?? [];
  if (summaries.length === 0) return null;
  const rank = ({ isYourMove, status }: Summary): number => (isYourMove ? 0 : status === 'finished' ? 2 : 1);
  return (
    <section class="card">
      <h2>Your games</h2>
      <ul class="games">
        {summaries
          .sort((a, b) => rank(a) - rank(b))
          .map((summary) => (
            <Game key={summary.code} summary={summary} />
          ))}
      </ul>
    </section>
  );
}
