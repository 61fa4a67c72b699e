/** What each kind of piece is worth, from games in which the two sides give up different ones. */
import { internalsOf, scramble } from '../../../runtime/index.js';
import { without } from '../arena/odds.js';
import type { Study, Trial } from '../arena/tasks.js';
import { startOf } from '../facts.js';
import { grouped } from '../grouped.js';
import { Z_95 } from '../statistics.js';
import { Series, type Lab, type Time } from './lab.js';
import { logisticFit, type Fit } from './regression.js';
import type { PieceStudy } from './results.js';
import { botFor, type Survey } from './survey.js';

const GAMES = { first: 96, wanted: 2500, fewestOfKind: 12 };
/** The pieces go between these shares of a game's length. On a full board, quick bots make little of the least pieces. */
const WHEN = { earliest: 0.1, latest: 0.5 };
const FIRST_GUESS = 3;
const VALUES = { least: 0.5, most: 20 };
const RIDGE = 0.05;
const GOOD_ENOUGH = 0.04;

/** Those that two rivals can play without, the most numerous at the start first. There are none unless it can compare two. */
export function kindsToValue(lab: Lab, { kinds }: Survey): string[] {
  const { game, settings, facts } = lab;
  const { shapes, growth, events } = internalsOf(game).descriptor;
  const captures = events.some(({ type }) => type === 'capture');
  if (
    facts.sides.length !== 2 ||
    lab.seats.length !== 2 ||
    lab.isScored ||
    game.meta.hasSecrets ||
    shapes ||
    growth ||
    !captures
  )
    return [];
  const start = startOf(game, settings);
  const cells = Object.keys(start.board).filter((cell) => (start.board[cell]?.owner ?? null) !== null);
  const armies = grouped(cells, (cell) => start.board[cell]!.kind).sort((a, b) => b.length - a.length);
  const kindOf = ([cell]: readonly string[]): string => start.board[cell]!.kind;
  // One that outlives all captures is royal, and a side that lacks it could not be mated.
  const isAtRisk = (kind: string): boolean => kinds.size === 0 || kinds.has(kind);
  const present = armies
    .filter((army) => isAtRisk(kindOf(army)) && without(game, start, [army[0]], 'spare'))
    .map(kindOf);
  const later = [...kinds].filter((kind) => !armies.some((army) => kindOf(army) === kind)).sort();
  return present.length > 0 && present.length + later.length > 1 ? [...present, ...later] : [];
}

/** Its columns are the kinds, and then the first seat's own edge. */
function fitOf(lab: Lab, kinds: readonly string[], trials: readonly Trial[]): Fit {
  const rows = trials.map((trial) => ({
    x: new Map([
      ...[...trial.odds!].map(([kind, count]) => [kinds.indexOf(kind), count] as const),
      [kinds.length, 1],
    ]),
    y: 0.5 + lab.edgeOf(trial, 0),
  }));
  return logisticFit(rows, kinds.length + 1, RIDGE);
}

/** A kind's value over the first one's, with its error by the delta method. */
function ratioIn(fit: Fit, column: number): { ratio: number; error: number } {
  const [unit] = fit.coefficients;
  const ratio = fit.coefficients[column] / unit;
  return {
    ratio,
    error:
      column === 0
        ? 0
        : fit.errorAt(
            new Map([
              [column, 1 / unit],
              [0, -ratio / unit],
            ]),
          ),
  };
}

const unitErrorIn = (fit: Fit): number => fit.errorAt(new Map([[0, 1]]));

export function* studyPieces(lab: Lab, survey: Survey, time: Time): Study<PieceStudy | null> {
  const kinds = kindsToValue(lab, survey);
  const most = lab.mostGames(survey.rounds);
  if (kinds.length === 0 || most < GAMES.first) return null;
  const bot = botFor(lab, survey, GAMES.wanted, time);
  // Trades that are nearly even show most, so each round of games goes by the values so far, and never by the spec's.
  let values = new Map(kinds.map((kind, i) => [kind, i === 0 ? 1 : FIRST_GUESS]));
  const series = new Series((index) => {
    const share = WHEN.earliest + (WHEN.latest - WHEN.earliest) * (scramble(index + 1) >>> 0) * 2 ** -32;
    const after = 2 + Math.floor(share * survey.rounds);
    return { series: 'pieces', bots: lab.table(bot), opener: lab.opener, odds: { after, values } };
  });
  const played = (): readonly Trial[] => lab.independent(series.trials.filter(({ odds }) => odds));
  yield* series.playUntil(GAMES.first, most, time, () => {
    const fit = fitOf(lab, kinds, played());
    if (!(fit.coefficients[0] > unitErrorIn(fit))) return false;
    const ratios = kinds.map((_, i) => ratioIn(fit, i));
    values = new Map(
      kinds.map((kind, i) => [kind, Math.min(VALUES.most, Math.max(VALUES.least, ratios[i].ratio))]),
    );
    return ratios.every(({ ratio, error }) => Z_95 * error <= GOOD_ENOUGH * Math.abs(ratio));
  });
  const trials = played();
  if (trials.length < GAMES.first / 2) return null;
  const fit = fitOf(lab, kinds, trials);
  const [unit, reach] = [fit.coefficients[0], Z_95 * unitErrorIn(fit)];
  const found = kinds.flatMap((name, i) => {
    const { ratio, error } = ratioIn(fit, i);
    const games = trials.filter(({ odds }) => odds!.has(name)).length;
    const value = { mean: ratio, interval: [ratio - Z_95 * error, ratio + Z_95 * error] as const };
    return unit > reach && games >= GAMES.fewestOfKind ? [{ name, value, games }] : [];
  });
  found.sort((a, b) => b.value.mean - a.value.mean);
  const shows = (trial: Trial): boolean =>
    (trial.odds!.get(found[0]?.name) ?? 0) * lab.edgeOf(trial, 0) > 0 && trial.odds!.size > 1;
  return {
    unit: kinds[0],
    bot,
    games: trials.length,
    // At an even game the logistic curve has a slope of a quarter.
    unitWorth: { mean: unit / 4, interval: [(unit - reach) / 4, (unit + reach) / 4] },
    values: found,
    ...(yield* lab.example(trials.findLast(shows))),
  };
}
