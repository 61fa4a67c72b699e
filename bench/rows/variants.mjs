// Chess with one kind of change each, beside chess itself.
import { race } from '../measure.mjs';
import { bundled, loaded, playouts, variantText } from '../workloads.mjs';

const LONGEST = 200;
const TIMING = { warming: 0.8, rounds: 5, seconds: 0.1 };

const VARIANTS = {
  rider: 'a new rider',
  hopper: 'two hoppers',
  large: 'a 10 by 10 board',
  trigger: 'a capture trigger',
};

export const rows = Object.fromEntries(
  Object.entries(VARIANTS).map(([id, change]) => [
    `variant-${id}`,
    {
      work: `chess with ${change}, playout moves`,
      peer: 'chess',
      least: 1 / 3,
      run: async () =>
        race(
          playouts(await loaded(variantText(id)), LONGEST),
          playouts(await bundled('chess'), LONGEST),
          TIMING,
        ),
    },
  ]),
);
