// Chess with one kind of change each, and games that are not bundled, beside chess itself.
import { readdirSync, readFileSync } from 'node:fs';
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

const UNBUNDLED = ['lines-of-action', 'havannah', 'minster', 'pastures', 'rails', 'realm', 'open-pairs'];

const unbundledText = (id) =>
  readFileSync(new URL(`../../tests/specs/unbundled/${id}.yaml`, import.meta.url), 'utf8');

/** Games of many families, each written from the manual before any pass was tuned on it. */
const FOLDER = new URL('../games/', import.meta.url);

const row = (work, least, textOf) => ({
  work: `${work}, playout moves`,
  peer: 'chess',
  least,
  run: async () =>
    race(playouts(await loaded(textOf()), LONGEST), playouts(await bundled('chess'), LONGEST), TIMING),
});

export const rows = Object.fromEntries([
  ...Object.entries(VARIANTS).map(([id, change]) => [
    `variant-${id}`,
    row(`chess with ${change}`, 1 / 3, () => variantText(id)),
  ]),
  // An invented rule must not cost a hundred times a bundled one.
  ...UNBUNDLED.map((id) => [`variant-${id}`, row(id, 0.01, () => unbundledText(id))]),
  ...readdirSync(FOLDER).map((file) => {
    const id = file.replace('.yaml', '');
    return [`variant-${id}`, row(id, 0.01, () => readFileSync(new URL(file, FOLDER), 'utf8'))];
  }),
]);
