/** Both back ends against the plain evaluator, which shares none of its logic. */
import { describe, expect, it } from 'vitest';
import { searchModuleOf } from '../../../compiler/5-emit/wasm/index.js';
import { plainRules } from '../../../compiler/ir/evaluate.js';
import { partsFor } from '../../../runtime/api/all-parts.js';
import { MutablePosition } from '../../../runtime/position/mutable-position.js';
import type { Rules } from '../../../runtime/rules.js';
import { startModule } from '../../../runtime/wasm/load.js';
import { DESCRIPTOR, CELL_COUNT, HEIGHT, KINDS, loadedRules, programOf, TOPOLOGIES } from './fixture.js';
import { RandomIr } from './random-ir.js';

const SEEDS = Number(process.env.EMIT_SEEDS ?? 3);
const SAMPLES = 12;

function randomSlots(random: RandomIr): Int32Array {
  const slots = new Int32Array(DESCRIPTOR.slots);
  for (let cell = 1; cell <= CELL_COUNT; cell++) {
    if (random.below(5) < 2) slots[cell] = ((1 + random.below(KINDS.length)) << 2) | random.below(3);
    slots[HEIGHT.slot + cell] = random.below(4);
  }
  return slots;
}

function resultOf(
  { p, rules }: { p: MutablePosition; rules: Rules },
  slots: Int32Array,
  me: number,
  sample: number,
): unknown {
  p.abandonRun();
  p.s.set(slots);
  p.rebuild();
  const value = rules.preference(me, sample) + 0;
  return { value, offered: p.moves.items.slice(0, p.moves.size).join(), slots: p.s.join() };
}

describe.each(Object.entries(TOPOLOGIES))('random programs on the %s board', (name, topology) => {
  it.each([...Array(SEEDS).keys()])('agree with the plain evaluator for seed %i', async (seed) => {
    const random = new RandomIr(`${name} ${seed}`);
    const program = programOf(random.functions(SAMPLES), topology);
    const p = new MutablePosition(DESCRIPTOR, partsFor(DESCRIPTOR));
    const [plain, emitted] = [{ p, rules: plainRules(program, p) }, await loadedRules(program)];
    const wasm = startModule(searchModuleOf(program), DESCRIPTOR, partsFor(DESCRIPTOR))!;
    for (const me of [1, 2]) {
      const slots = randomSlots(random);
      for (let sample = 0; sample < SAMPLES; sample++) {
        const expected = resultOf(plain, slots, me, sample);
        expect(resultOf(emitted, slots, me, sample), `sample_${sample}`).toEqual(expected);
        expect(resultOf(wasm, slots, me, sample), `sample_${sample} in WebAssembly`).toEqual(expected);
      }
    }
  });
});
