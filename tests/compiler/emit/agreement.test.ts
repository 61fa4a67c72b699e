/** Emitted code against the plain evaluator, which shares none of its logic. */
import { describe, expect, it } from 'vitest';
import { plainRules } from '../../../compiler/kernel/evaluate.js';
import { partsFor } from '../../../runtime/engine/parts.js';
import { Machine } from '../../../runtime/position/machine.js';
import type { Rules } from '../../../runtime/rules.js';
import { BLUEPRINT, CELL_COUNT, HEIGHT, KINDS, loadedRules, programOf, TOPOLOGIES } from './fixture.js';
import { RandomKernel } from './random-kernel.js';

const SEEDS = Number(process.env.EMIT_SEEDS ?? 3);
const SAMPLES = 12;

function randomSlots(random: RandomKernel): Int32Array {
  const slots = new Int32Array(BLUEPRINT.slots);
  for (let cell = 1; cell <= CELL_COUNT; cell++) {
    if (random.below(5) < 2) slots[cell] = ((1 + random.below(KINDS.length)) << 2) | random.below(3);
    slots[HEIGHT.slot + cell] = random.below(4);
  }
  return slots;
}

function resultOf(
  { p, rules }: { p: Machine; rules: Rules },
  slots: Int32Array,
  me: number,
  sample: number,
): unknown {
  p.abandonRun();
  p.s.set(slots);
  p.rebuild();
  const value = rules.preference(me, sample) + 0;
  return { value, offered: p.moves.slice(0, p.moveCount).join(), slots: p.s.join() };
}

describe.each(Object.entries(TOPOLOGIES))('random programs on the %s board', (name, topology) => {
  it.each([...Array(SEEDS).keys()])('agree with the plain evaluator for seed %i', async (seed) => {
    const random = new RandomKernel(`${name} ${seed}`);
    const program = programOf(random.functions(SAMPLES), topology);
    const p = new Machine(BLUEPRINT, partsFor(BLUEPRINT));
    const [plain, emitted] = [{ p, rules: plainRules(program, p) }, await loadedRules(program)];
    for (const me of [1, 2]) {
      const slots = randomSlots(random);
      for (let sample = 0; sample < SAMPLES; sample++) {
        expect(resultOf(emitted, slots, me, sample), `sample_${sample}`).toEqual(
          resultOf(plain, slots, me, sample),
        );
      }
    }
  });
});
