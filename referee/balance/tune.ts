/** Compiles and plays the values of `balance --tune`. */
import { link } from '../../compiler/5-emit/link/index.js';
import { InputError, internalsOf, type Game } from '../../runtime/index.js';
import { typedOptions } from '../replay.js';
import { courseworkOfText } from '../training/train.js';
import { faceOf } from './arena/piles.js';
import { crewFor, trainedCast, type LabRun, type Watching } from './balance.js';
import type { Variant } from './crew.js';
import { tune } from './experiments/tuning.js';
import type { Cast } from './players.js';
import { labOf, timeFor } from './programme.js';
import { checkSettings, seatNames } from './settings.js';
import { verdictsOn, type Tuning } from './tuning-report.js';

/** The most values that are played. The others lie between them. Each value of a param has to be compiled. */
const MOST_PLAYED = { option: 16, param: 8 };

export interface TuneRequest {
  readonly name: string;
  readonly values: readonly string[];
  /** Otherwise it is a param, or a card's number. */
  readonly isOption: boolean;
}

/** The one card that differs between two versions of a game, if no other does. */
function changedCard(...games: Game[]): string | undefined {
  const [first, last] = games.map((game) => internalsOf(game).descriptor);
  if (first.names.card.join() !== last.names.card.join()) return undefined;
  const differs = (card: number): boolean =>
    Object.entries(first.cards?.attributes ?? {}).some(
      ([name, values]) => values[card] !== last.cards!.attributes![name]?.[card],
    );
  const faces = new Set(first.names.card.filter((_, card) => differs(card)).map(faceOf));
  return faces.size === 1 ? [...faces][0] : undefined;
}

/** A model cannot play on another board, and bots of two strengths would not compare. */
function fitsAll(games: readonly Game[], variants: readonly Variant[], cast: Cast): boolean {
  try {
    games.forEach((game, i) =>
      checkSettings(game, { ...variants[i].settings, bots: ['level-1'], skillGames: 0 }, cast),
    );
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Nothing if it was interrupted before it had an answer. */
export async function tuneRun(
  run: LabRun,
  { name, values, isOption }: TuneRequest,
  watching: Watching,
): Promise<Tuning | undefined> {
  const { text, source, settings } = run;
  const time = timeFor(settings, () => performance.now());
  const base = await courseworkOfText(text, source);
  const game = link(base.engine);
  const isOrdered = values.every((value, i) => Number(value) > (i === 0 ? -Infinity : Number(values[i - 1])));
  const count = isOrdered
    ? Math.min(values.length, MOST_PLAYED[isOption ? 'option' : 'param'])
    : values.length;
  const places = Array.from({ length: count }, (_, i) => Math.round((i * (values.length - 1)) / (count - 1)));
  const variants: Variant[] = [];
  for (const value of places.map((place) => values[place])) {
    const params = isOption ? source.set : { ...source.set, [name]: value };
    const { engine } = isOption ? base : await courseworkOfText(text, { ...source, set: params });
    const options = { ...settings.options, ...(isOption && typedOptions(game, { [name]: value })) };
    variants.push({ engine, params, settings: { ...settings, options } });
  }
  const games = variants.map(({ engine }) => (isOption ? game : link(engine)));
  games.forEach((each, i) => checkSettings(each, variants[i].settings));
  const trained = await trainedCast(run, base, game, time, watching);
  const cast = fitsAll(games, variants, trained) ? trained : {};
  const card = changedCard(games[0], games.at(-1)!);
  const crew = crewFor(settings, time, watching, () => 'tuning');
  try {
    const lab = labOf(games[0], variants[0].settings, time, cast.model);
    const tuned = await crew.run(
      tune(lab, { places, candidates: values.length, isOrdered, card }),
      variants,
      cast,
    );
    if (!tuned) return undefined;
    const tuning = {
      ...tuned,
      ...{ name, card, seat: seatNames(game, settings)[tuned.seat], best: values[tuned.best] },
      played: tuned.played.map((each, i) => ({ value: values[places[i]], ...each })),
      plausible: tuned.plausible.map((place) => values[place]),
    };
    return { ...tuning, verdicts: verdictsOn(tuning, values) };
  } finally {
    await crew.close();
  }
}
