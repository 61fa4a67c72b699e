/** Finds openings and kinds of action that win out of proportion. */
import type { Seat } from '../../runtime/contract.js';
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
  readonly isDominant: boolean;
  /** A kind of action that would be dominant, were it not that different bots played, which may be the cause. */
  readonly isSuspect: boolean;
}

/** By how much the win rates must differ, beyond doubt. Winning also opens up actions, so a kind needs more. */
const LEAST_GAP = { opening: 0.15, action: 0.2 };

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

/** The strongest first. */
export function strategiesOf(
  records: readonly GameRecord[],
  kinds: readonly string[],
  estimator: Estimator,
): Strategy[] {
  const trials = [...openingTrials(records), ...kinds.map((name) => actionTrial(records, name))].filter(
    ({ wins }) => sum(wins.map(({ length }) => length)) > 0,
  );
  const z = cautiousZ(trials.length);
  const areBotsMixed = records.some(({ bots }) => bots.some((bot) => bot !== records[0].bots[0]));
  const ranked = trials.map(({ wins, ...trial }) => {
    const [surelyWith, surelyWithout] = wins.map((results) => estimator.rate(results, Boolean, z).interval);
    const gap = surelyWith[0] - surelyWithout[1];
    const [rateWith, without] = wins.map((results) => estimator.rate(results, Boolean));
    const standsOut = gap > LEAST_GAP[trial.kind];
    const isSuspect = standsOut && areBotsMixed && trial.kind === 'action';
    return {
      gap,
      strategy: { ...trial, with: rateWith, without, isDominant: standsOut && !isSuspect, isSuspect },
    };
  });
  return ranked.sort((a, b) => b.gap - a.gap).map(({ strategy }) => strategy);
}
