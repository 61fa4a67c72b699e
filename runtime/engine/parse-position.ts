import type { PositionSettings, State } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import { usualMover } from './extra-text.js';
import { seededGenerator, type GeneratorName } from './generator.js';
import { publishStart } from './play.js';
import type { PositionText } from './position-text.js';
import type { Workbench } from './workbench.js';

export function parsePosition(
  bench: Workbench,
  notation: PositionText,
  generator: GeneratorName,
  text: string,
  settings: PositionSettings = {},
): State {
  const { p, model, tables } = bench;
  const { blueprint, slots } = model;
  if (typeof settings !== 'object' || settings === null) {
    throw new InputError(
      `The settings are an object of names, seed and options, and ${quoted(settings)} is not.`,
    );
  }
  const { names, seed = 0, options } = settings;
  const stated = notation.seatCount(text);
  if (text.trim() === '' && blueprint.notation.fields.length > 0) {
    throw new InputError('The position is empty. Write it as formatPosition does.');
  }
  const counts = stated === undefined ? tables.seatsFor(options) : [stated];
  const candidates = names === undefined ? counts.map((n) => blueprint.names.seat.slice(0, n)) : [names];
  firstThatFits(candidates, (candidate) => {
    bench.clear(tables.open(candidate, blueprint.meta.revision, options));
    if (stated !== undefined && stated !== candidate.length) {
      throw new InputError(
        `The position has ${stated} seats, and the list of names has ${candidate.length}.`,
      );
    }
    notation.read(p, text);
  });
  p.random.generator = seededGenerator(p, seed, generator);
  if (!notation.statesMover(text)) p.write(slots.mover, usualMover(model, p));
  p.refresh();
  model.rules.review();
  const state = publishStart(bench);
  if (state.ending || model.seats(p).some((seat) => bench.needsInput(seat))) return state;
  // Play never rests where nobody can act, so this turn has yet to start. Its triggers may put a seat out.
  bench.changed();
  p.refresh();
  model.rules.begin(false);
  return publishStart(bench);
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
  throw failure ?? new InputError('These options allow no number of seats. Choose others.');
}
