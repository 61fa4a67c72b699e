/** The bot's view of the moves on offer, and of a finished game. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { messageOf, type Bundle } from '../../protocol.js';
import type { Judged, Review, TurningPoint, Weighed } from '../../table/analysis.js';
import type { GameRecord } from '../../table/game-record.js';
import { seatName, type GameStore, type Shown } from '../play/game-store.js';
import { Remote } from '../workers/remote.js';
import { Scrubber, type PanelProps } from './game.js';
import { ReviewChart } from './review-chart.js';

const THINKING_LIMIT_MS = 30_000;
const MOST_LISTED = 6;

type Props = PanelProps & { readonly remote: Remote };

/** By the plays of a game, so that going through it or leaving the tab loses nothing. */
const reviews = new WeakMap<GameRecord['plays'], { bundle: Bundle; review: Review }>();

const prospectText = (prospect: number, isScore: boolean): string =>
  isScore ? prospect.toFixed(1) : `${Math.round(100 * prospect)}%`;

async function strongest({ host }: GameStore, { bundle, state }: Shown): Promise<Bundle> {
  const optimised = await host.optimised(bundle);
  return host.trained?.(optimised, state) ?? optimised;
}

function Moves({ gameStore, shown, remote }: Props): VNode {
  const { awaited, view, meta, state, gameRecord, cursor } = shown;
  const seat = awaited.find((due) => due === view.viewer) ?? awaited.at(0);
  // A seat's prospects would tell another viewer what it holds.
  const isHidden = meta.hasSecrets && (seat !== view.viewer || gameStore.covered.value !== undefined);
  const play = gameRecord.plays.at(cursor);
  const found = useSignal<
    | { state: Shown['state']; moves: readonly Weighed[] | string; isTrained?: boolean; next?: string }
    | undefined
  >(undefined);
  useEffect(() => {
    let isCurrent = true;
    const ask = async (): Promise<typeof found.value> => {
      const bundle = await strongest(gameStore, shown);
      const moves = isCurrent ? await remote.call(bundle, 'weigh', state, seat!) : [];
      const next =
        isCurrent && play?.seat === seat ? await remote.call(bundle, 'spell', state, play!) : undefined;
      return { state, moves, isTrained: bundle.model !== undefined, next };
    };
    if (seat !== undefined && !isHidden)
      void ask()
        .catch((error) => ({ state, moves: messageOf(error) }))
        .then((value) => isCurrent && (found.value = value));
    return () => void (isCurrent = false);
  }, [state, seat, isHidden]);
  if (seat === undefined) return <></>;
  if (isHidden)
    return (
      <p class="quiet">
        The bot sees what {seatName(shown, seat)} sees, so its view is shown only to that seat.
      </p>
    );
  const { moves, isTrained, next } =
    found.value?.state === state
      ? found.value
      : { moves: 'The bot is thinking.', isTrained: true, next: undefined };
  if (typeof moves === 'string' || moves.length === 0)
    return <p class="quiet">{moves.length === 0 ? 'There is only one move.' : String(moves)}</p>;
  const [least, most] = shown.valuesScore
    ? [Math.min(0, moves.at(-1)!.prospect), Math.max(0, moves[0].prospect)]
    : [0, 1];
  return (
    <table class="moves">
      <caption>
        {shown.valuesScore ? 'The value that' : 'The chance of winning that'} the bot gives{' '}
        {seatName(shown, seat)}
        {!isTrained && <small>The bot is untrained, so its figures are rough.</small>}
      </caption>
      <tbody>
        {moves
          .filter(({ action }, i) => i < MOST_LISTED || action === next)
          .map(({ action, prospect }) => (
            <tr>
              <th scope="row">
                {action} {action === next && <small>played</small>}
              </th>
              <td>{prospectText(prospect, shown.valuesScore)}</td>
              <td>
                <span
                  class="bar"
                  style={{ '--mean': `${(100 * (prospect - least)) / (most - least || 1)}%` }}
                />
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function pointText({ seat, played, best, after, isMistake }: TurningPoint, shown: Shown): string {
  const [from, to] = [best.prospect, after].map((prospect) => prospectText(prospect, shown.valuesScore));
  const change = `${seatName(shown, seat)} chose “${played}”, and ${after < best.prospect ? 'fell' : 'rose'} from ${from} to ${to}.`;
  return isMistake ? `${change} The bot preferred “${best.action}”.` : change;
}

function GameReview({ gameStore, shown, remote }: Props): VNode {
  const { gameRecord, bundle } = shown;
  const { plays } = gameRecord;
  const progress = useSignal<number | string | undefined>(undefined);
  useEffect(() => {
    let isCurrent = true;
    const run = async (): Promise<void> => {
      const strong = await strongest(gameStore, shown);
      if (!(await remote.call(strong, 'isFinished', gameRecord))) return;
      const moves: Judged[] = [];
      for (let index = 0; index < plays.length && isCurrent; index++) {
        progress.value = index;
        const move = await remote.call(strong, 'judge', gameRecord, index);
        if (move) moves.push(move);
      }
      if (!isCurrent) return;
      reviews.set(plays, { bundle, review: await remote.call(strong, 'review', gameRecord, moves) });
      progress.value = undefined;
    };
    progress.value = undefined;
    if (reviews.get(plays)?.bundle !== bundle)
      run().catch((error) => isCurrent && (progress.value = messageOf(error)));
    return () => void (isCurrent = false);
  }, [plays, bundle, gameRecord.resigned]);
  const known = reviews.get(plays);
  if (typeof progress.value === 'string') return <p role="alert">{progress.value}</p>;
  if (progress.value !== undefined)
    return <progress aria-label="Moves gone over" value={progress.value} max={plays.length} />;
  if (known?.bundle !== bundle)
    return <p class="quiet">Once the game is over, its turning points are marked here.</p>;
  const { turningPoints } = known.review;
  return (
    <section class="review" aria-label="Turning points">
      <h2>Turning points</h2>
      <ReviewChart review={known.review} shown={shown} onSeek={(cursor) => gameStore.seek(cursor)} />
      {turningPoints.length === 0 && <p>No one move turned this game.</p>}
      {turningPoints.map((point) => (
        <p>
          <button onClick={() => gameStore.seek(point.index)}>Move {point.index + 1}</button>{' '}
          {pointText(point, shown)}
        </p>
      ))}
    </section>
  );
}

export function AnalysisPanel(props: PanelProps): VNode {
  const remote = useMemo(() => new Remote(props.gameStore.host.startWorker, THINKING_LIMIT_MS), []);
  useEffect(() => () => remote.end(), []);
  return (
    <div class="analysis">
      <Scrubber {...props} />
      <GameReview {...props} remote={remote} />
      <Moves {...props} remote={remote} />
    </div>
  );
}
