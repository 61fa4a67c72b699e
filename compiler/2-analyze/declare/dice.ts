import { badValue, missingKey } from '../../diagnostics/catalogue/check.js';
import type { Context } from '../context.js';
import { claimValueName } from './names.js';
import { listedValues } from './values.js';
import { get, isDamaged, scalarsOf, valueOf } from '../../1-parse/read/nodes.js';

const HEAVIEST_FACE = 1_000_000;

export function declareDice(ctx: Context): void {
  for (const { name, key, value } of ctx.spec.rules.dice) {
    claimValueName(ctx, key, 'a die');
    ctx.intern('die', name);
    if (!get(value, 'faces') && !isDamaged(value))
      ctx.fail(missingKey('A die', '"faces"', 'faces: 1..6'), key.span);
    const faces = listedValues(ctx, get(value, 'faces'), "a die's faces");
    const weights = get(value, 'weights');
    const given = weights ? scalarsOf(weights).map((weight) => Number(valueOf(weight))) : faces.map(() => 1);
    const fits =
      given.length === faces.length &&
      given.every((weight) => Number.isInteger(weight) && weight > 0 && weight <= HEAVIEST_FACE);
    if (weights && !fits && !isDamaged(value)) {
      ctx.fail(
        badValue(
          `There must be a weight from 1 to ${HEAVIEST_FACE} for each of the ${faces.length} faces.`,
          'List one for each face.',
        ),
        weights.span,
      );
    }
    // Equal faces are one outcome, so that counting over chance does not count them twice.
    const merged = new Map<number, number>();
    faces.forEach((node, i) => {
      const face = Number(valueOf(node));
      if (face !== (face | 0))
        ctx.fail(badValue('A face is a whole number.', 'Number the faces.'), node.span);
      merged.set(face, (merged.get(face) ?? 0) + given[i]);
    });
    ctx.dice.push({ faces: [...merged.keys()], weights: [...merged.values()] });
  }
}
