/** The model that a training run starts from. */
import { InputError, internalsOf, quoted, type Game } from '../../runtime/index.js';
import type { Geometry } from '../features/geometry.js';
import { isAkin, parseModel } from '../model/format.js';
import { newWeights, type Learning, type Model } from '../model/model.js';
import type { Seating } from './random-games.js';
import { surveyOf } from './survey.js';

/** Tuples or the totals of cards do most of the work where there are any, and a narrow network leaves the search more time. */
const WIDTHS = { narrow: 16, wide: 64 };
const FIRST_PACE = 200;
/** After an edit every weight takes larger steps again, as if it had been trained only this often. */
const VISITS_AFTER_EDIT = 1000;

export interface Beginning {
  readonly model: Model;
  /** The methods that are still in the running. */
  readonly methods: readonly Learning[];
}

export interface Subject extends Seating {
  readonly geometry: Geometry;
  /** A digest of the rules' content. */
  readonly rules: string;
}

export function beginModel(game: Game, subject: Subject, from?: Uint8Array): Beginning {
  const { seats, options, rules, geometry } = subject;
  const { id, name } = game.meta;
  if (!game.seatsFor(options).includes(seats))
    throw new InputError(
      `${name} cannot seat ${quoted(seats)}. Choose from ${game.seatsFor(options).join(', ')}.`,
    );
  const earlier = from && parseModel(from);
  const before = earlier?.info;
  if (
    before?.game.rules === rules &&
    before.seats === seats &&
    JSON.stringify(before.options) === JSON.stringify(options)
  )
    return {
      model: { ...earlier!, info: { ...before, game: { id, name, rules } } },
      methods: [before.method],
    };
  const survey = surveyOf(game, subject, geometry);
  const { descriptor } = internalsOf(game);
  const carried =
    before && isAkin(before, descriptor) && survey.methods.includes(before.method) ? earlier : undefined;
  const methods = carried ? [carried.info.method] : survey.methods;
  const width =
    carried?.info.width ?? (survey.tuples.length > 0 || descriptor.cards ? WIDTHS.narrow : WIDTHS.wide);
  // Regrets gathered under other rules would only have to be outweighed.
  const kept = carried?.info.method === 'regret' ? undefined : carried?.weights;
  for (const { visits } of kept ? [kept.value, kept.belief, kept.patterns, kept.policy] : [])
    visits.forEach((count, at) => count > VISITS_AFTER_EDIT && (visits[at] = VISITS_AFTER_EDIT));
  const info = {
    game: { id, name, rules },
    seats,
    options,
    survey: { ...survey, scales: kept ? carried!.info.survey.scales : survey.scales },
    method: methods[0],
    width,
    games: 0,
    seconds: 0,
    pace: carried?.info.pace ?? FIRST_PACE,
    trust: [0, 0, 0],
    curve: [],
    trials: [],
  };
  return { model: { info, weights: kept ?? newWeights(width) }, methods };
}
