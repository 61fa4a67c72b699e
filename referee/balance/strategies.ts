/** How often seats won with each opening and kind of action. Being ahead may be the cause, so this gives no verdict. */
import type { Seat } from '../../runtime/index.js';
import type { ActionStudy } from './experiments/results.js';
import { grouped } from './grouped.js';
import type { GameRecord } from './record.js';
import { cautiousZ, sum, type Estimator, type Rate } from './statistics.js';

export interface Strategy {
  readonly kind: 'opening' | 'action';
  readonly name: string;
  /** Of an opening: who played it, since both the seat and the bot bear on the result. */
  readonly seat?: Seat;
  readonly bot?: string;
  /** The win rate with it and without it. For a kind of action: of seats that chose it more, and less, than their rivals. */
  readonly with: Rate;
  readonly without: Rate;
  /** The experiment on actions found it so. */
  readonly isDominant: boolean;
  /** A kind of action that wins far more often in a run with no experiment to test it. */
  readonly isSuspect: boolean;
}

/** By how much the win rates of a suspect must differ, beyond doubt. */
const LEAST_GAP = 0.2;

type Trial = Pick<Strategy, 'kind' | 'name' | 'seat' | 'bot'> & {
  readonly wins: readonly [boolean[], boolean[]];
};

const hasWon = ({ outcome }: GameRecord, seat: Seat): boolean => outcome?.winners.includes(seat) ?? false;

function openingTrials(records: readonly GameRecord[]): Trial[] {
  const played = records.flatMap((record) =>
    record.openings.map(({ seat, action }) => ({
      seat,
      action,
      bot: record.bots[seat],
      won: hasWon(record, seat),
    })),
  );
  return grouped(played, ({ seat, bot }) => `${seat} ${bot}`).flatMap((peers) =>
    grouped(peers, ({ action }) => action).map((same): Trial => {
      const { seat, bot, action: name } = same[0];
      const others = peers.filter(({ action }) => action !== name);
      return {
        kind: 'opening',
        name,
        seat,
        bot,
        wins: [same.map(({ won }) => won), others.map(({ won }) => won)],
      };
    }),
  );
}

/** Each game gives one keenest and one least keen seat, so that no result is counted twice on a side. */
function actionTrial(records: readonly GameRecord[], name: string): Trial {
  const wins: Trial['wins'] = [[], []];
  for (const record of records) {
    if (!Object.hasOwn(record.preferences, name)) continue;
    const shares = record.preferences[name].map((share) => share ?? 0);
    if (shares.length === 1) wins[shares[0] > 0.5 ? 0 : 1].push(hasWon(record, 0));
    const [most, least] = [Math.max(...shares), Math.min(...shares)];
    if (most === least) continue;
    // Ties go round the table, so that they favour no seat.
    const seatWith = (share: number): Seat => {
      const tied = [...shares.keys()].filter((seat) => shares[seat] === share);
      return tied[record.index % tied.length];
    };
    wins[0].push(hasWon(record, seatWith(most)));
    wins[1].push(hasWon(record, seatWith(least)));
  }
  return { kind: 'action', name, wins };
}

/** The dominant first, and then the clearest gaps. */
export function strategiesOf(
  records: readonly GameRecord[],
  kinds: readonly string[],
  estimator: Estimator,
  studies: readonly ActionStudy[] | undefined,
): Strategy[] {
  const isDominant = ({ kind, name, seat }: Trial): boolean =>
    studies?.some((it) => it.isDominant && it.kind === kind && it.name === name && it.seat === seat) ?? false;
  const trials = [...openingTrials(records), ...kinds.map((name) => actionTrial(records, name))].filter(
    (trial) => isDominant(trial) || sum(trial.wins.map(({ length }) => length)) > 0,
  );
  const z = cautiousZ(trials.length);
  const ranked = trials.map((trial) => {
    const { wins, ...named } = trial;
    const [surelyWith, surelyWithout] = wins.map((results) => estimator.rate(results, Boolean, z).interval);
    const gap = surelyWith[0] - surelyWithout[1];
    const [rateWith, without] = wins.map((results) => estimator.rate(results, Boolean));
    const isSuspect = !studies && trial.kind === 'action' && gap > LEAST_GAP;
    return { gap, strategy: { ...named, with: rateWith, without, isDominant: isDominant(trial), isSuspect } };
  });
  return ranked
    .sort((a, b) => Number(b.strategy.isDominant) - Number(a.strategy.isDominant) || b.gap - a.gap)
    .map(({ strategy }) => strategy);
}
