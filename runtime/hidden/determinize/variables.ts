import type { VariableInfo } from '../../descriptor/index.js';
import type { Viewer } from '../../contract.js';
import type { RandomGenerator } from '../../random.js';
import { admits, entriesOf, idsOf, memberAxis, type Entry } from '../../state/variables.js';
import { seesCell, seesEntry } from '../sight.js';
import type { StateCache } from '../../state/state-cache.js';
import { belief } from './beliefs.js';
import { anyOf, below, type Unknown } from './unknown.js';
import { unknownBag } from './bags.js';

const MOST_DRAWN_BLIND = 16;

/** Each secret variable and field with its entries. A field has them where the viewer sees a piece. */
export function secretEntries(
  cache: StateCache,
  viewer: Viewer,
): { variable: VariableInfo; entries: Entry[] }[] {
  const { p, model } = cache;
  const isOnPiece = ({ keys: [cell] }: Entry): boolean => p.s[cell] !== 0 && seesCell(cache, viewer, cell);
  return [...model.variables, ...model.fields]
    .filter(({ secret }) => secret !== undefined)
    .map((variable) => ({
      variable,
      entries: entriesOf(model, p, variable).filter((entry) => variable.role !== 'field' || isOnPiece(entry)),
    }));
}

/** One unknown for each variable or field with entries that the viewer does not see. */
export function unknownVariables(cache: StateCache, viewer: Viewer): Unknown[] {
  const { p, model } = cache;
  return secretEntries(cache, viewer).flatMap(({ variable, entries }) => {
    // Anchors are guessed with their pieces.
    if (variable.slot === model.descriptor.shapes?.anchor) return [];
    const isSeen = ({ keys }: Entry): boolean => seesEntry(cache, viewer, variable, keys[0], keys[1]);
    if (variable.bag?.isCensus) return unknownBag(p, variable.bag, entries, isSeen);
    const members = variable.isSet ? idsOf(model, p, memberAxis(variable)) : [0];
    const unseen = entries
      .filter((entry) => !isSeen(entry))
      .map(({ slot }) => members.map((member) => slot + member));
    return unseen.length > 0 ? unknownEntries(cache, unseen, valuesOf(cache, viewer, variable)) : [];
  });
}

/** The values that a slot may hold, the plainest first. */
interface Values {
  readonly count: number;
  at(index: number): number;
}

function valuesOf(cache: StateCache, viewer: Viewer, variable: VariableInfo): Values {
  const { p, model } = cache;
  const { type, range = [0, 1], secret = 0 } = variable;
  if (type === 'number' || type === 'boolean') {
    const [min, max] = range.map((widest, end) => belief(cache, viewer, 'bound', secret, end) ?? widest);
    return { count: max - min + 1, at: (index) => min + index };
  }
  const values = [0, ...idsOf(model, p, type)].filter((raw) => admits(model, variable, raw));
  return { count: values.length, at: (index) => values[index] };
}

/** Each entry is its slots: one, or one for each possible member of a set. */
function unknownEntries(
  { p, search }: StateCache,
  entries: readonly (readonly number[])[],
  values: Values,
): Unknown {
  const anyValue = (generator: RandomGenerator): number => values.at(below(generator, values.count));
  // Final scores pin a wide variable to one value, which steps of all sizes close in on.
  const isPinned = search.isOver() && entries[0].length === 1 && values.count > MOST_DRAWN_BLIND;
  const near = (generator: RandomGenerator, value: number): number => {
    const step = 2 ** below(generator, Math.ceil(Math.log2(values.count))) * (2 * below(generator, 2) - 1);
    return values.at(Math.max(0, Math.min(values.count - 1, value + step - values.at(0))));
  };
  return {
    draw(generator) {
      for (const slots of entries) for (const slot of slots) p.write(slot, anyValue(generator));
    },
    nudge(generator) {
      const slots = anyOf(generator, entries);
      const before = slots.map((slot) => p.s[slot]);
      // Invariants often hold a wide variable near its lowest value, which a uniform draw would seldom find.
      if (below(generator, 4) === 0) for (const slot of slots) p.write(slot, values.at(0));
      else if (isPinned) p.write(slots[0], near(generator, before[0]));
      else p.write(anyOf(generator, slots), anyValue(generator));
      return () => slots.forEach((slot, i) => p.write(slot, before[i]));
    },
  };
}
