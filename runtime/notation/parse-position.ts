import type { PositionSettings, State } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import { usualMover } from './extra-text.js';
import type { GeneratorName } from '../random.js';
import { seededGenerator } from '../state/generator.js';
import { publishStart } from '../api/play.js';
import { notationOf } from './position-text.js';
import type { StateCache } from '../state/state-cache.js';

export function readPosition(
  cache: StateCache,
  generator: GeneratorName,
  text: string,
  settings: PositionSettings = {},
): State {
  const { p, model, tables } = cache;
  const notation = notationOf(cache);
  const { descriptor, slots } = model;
  if (typeof settings !== 'object' || settings === null) {
    throw new InputError(
      `The settings are an object of names, seed and options, and ${quoted(settings)} is not.`,
      'bad-setting',
    );
  }
  const { names, seed = 0, options } = settings;
  const stated = notation.seatCount(text);
  if (text.trim() === '' && descriptor.notation.fields.length > 0) {
    throw new InputError('The position is empty. Write it as formatPosition does.', 'bad-position');
  }
  const counts = stated === undefined ? tables.seatsFor(options) : [stated];
  const candidates = names === undefined ? counts.map((n) => descriptor.names.seat.slice(0, n)) : [names];
  firstThatFits(candidates, (candidate) => {
    cache.clear(tables.open(candidate, descriptor.meta.revision, options));
    if (stated !== undefined && stated !== candidate.length) {
      throw new InputError(
        `The position has ${stated} seats, and the list of names has ${candidate.length}.`,
        'bad-position',
      );
    }
    notation.read(p, text);
  });
  p.random.generator = seededGenerator(p, seed, generator);
  if (!notation.statesMover(text)) p.write(slots.mover, usualMover(model, p));
  p.refresh();
  model.rules.checkEndings();
  const state = publishStart(cache);
  if (state.ending || model.seats(p).some((seat) => cache.legal.needsInput(seat))) return state;
  // Play never rests where nobody can act, so this turn has yet to start. Its triggers may put a seat out.
  cache.changed();
  p.refresh();
  model.rules.begin(false);
  return publishStart(cache);
}

function firstThatFits<T>(candidates: readonly T[], attempt: (candidate: T) => void): void {
  let failure: InputError | undefined;
  for (const candidate of candidates) {
    try {
      return attempt(candidate);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failure ??= error;
    }
  }
  throw failure ?? new InputError('These options allow no number of seats. Choose others.', 'bad-setting');
}
