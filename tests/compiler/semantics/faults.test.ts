import { beforeAll, describe, expect, test } from 'vitest';
import { internalsOf } from '../../../runtime/api/internals.js';
import { RuleError } from '../../../exports/index.js';
import { analyse } from '../../../compiler/pipeline.js';
import { RUN_LIMITS } from '../../../runtime/position/natives/limits.js';
import { plainGame, runnable } from '../../../compiler/runnable.js';

// The effect under test is on line 22.
const specWith = (effect) => `
seats: 2
topology: { type: grid, rows: 2, cols: 2 }
pieces: { man: {} }
decks: { pack: { rank: 1..2 } }
zones: { stock: { holds: pack }, pile: {} }
options: { top: { default: 3, range: 1..9 } }
state:
  small: { range: 0..options.top }
  wide: { range: 0..2147483647 * 4 }
  counts: { per: cell, range: 0..9 }
  slots: { per: 1..2, range: 0..9 }
  mood: { values: [calm] }
  other: { values: [wild], initial: wild }
  moved: { per: piece, type: boolean }
define:
  deep(n): if n < 0 then 0 else deep(n + 1)
on:
  echo: emit(echo)
actions:
  act:
    do: ${effect}
  start_echo: { do: emit(echo) }
`;

const FAULTS = [
  ['small = 4', /small would be 4, outside its range 0\.\.3/, 22],
  ['small -= 1', /small would be -1/, 22],
  ['wide = 2147483647 + 1 + small', /wide would be 2147483648/, 22],
  ['counts[south(a1)] = 1', /no such entry/, 22],
  ['slots[3 + small] = 1', /no such entry/, 22],
  ['mood = other', /mood can only be calm/, 22],
  ['put(man, south(a1))', /given none/, 22],
  ['move(a1, a2)', /no piece to move/, 22],
  ['a1.moved = true', /no piece on the cell/, 22],
  ['small = 1 / small', /divided by zero/, 22],
  ['deal(stock, pile, 3)', /no card left/, 22],
  ['{ while: small == 0, do: wide = 1 }', /ran away.*"cycle"/, 22],
  ['wide = count(1..2000000000)', /ran away/, 22],
  ['wide = count(a in 1..9000, any(b in 1..9000, any(c in 1..9000, a + b + c < small)))', /ran away/, 22],
  ['small = deep(small)', /nested 200 deep/, 17],
  ['emit(echo)', /ran away/, 19],
];

describe.each([
  // The evaluator takes seconds to reach the real limit on steps.
  ['plain evaluator', plainGame, 20_000],
  ['generated engine', runnable, RUN_LIMITS.steps],
])('on the %s', (_, make, steps) => {
  beforeAll(() => {
    const real = { ...RUN_LIMITS };
    Object.assign(RUN_LIMITS, { steps });
    return () => void Object.assign(RUN_LIMITS, real);
  });

  test.each(FAULTS)(
    '%s is a fault that names its line and changes nothing',
    async (effect, problem, line) => {
      const { program, reporter } = await analyse(specWith(effect), { path: 'faulty.yaml' });
      expect(reporter.diagnostics).toEqual([]);
      const game = await make(program);
      const state = game.create(['a', 'b'], 1);
      const before = game.formatPosition(state);
      const fault = await Promise.resolve()
        .then(() => game.resolve(state, { 0: { name: 'act', args: {} } }))
        .catch((error) => error);
      expect(fault).toBeInstanceOf(RuleError);
      expect(fault.message).toMatch(problem);
      expect(fault.message).toContain(`faulty.yaml:${line})`);
      const searching = () =>
        internalsOf(game).withSearch(state, (search) => search.make(1, search.list(1)[0]));
      if (make === runnable) expect(searching).toThrow(fault);
      expect(game.formatPosition(state)).toBe(before);
    },
  );
});
