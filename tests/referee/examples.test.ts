import { describe, expect, test } from 'vitest';
import type { Diagnostic } from '../../compiler/diagnostics/index.js';
import { analyse } from '../../compiler/pipeline.js';
import { runExamples } from '../../referee/examples/index.js';
import { HEAP } from '../cli/samples.js';
import { plainGame } from '../../compiler/runnable.js';

/** Each failure's code and the text that it points at, for one example in flow style. */
async function failures(rules: string, example: string): Promise<string[]> {
  const text = `${rules}\nexamples:\n  sample: ${example}\n`;
  const { spec, program, reporter } = await analyse(text, {});
  expect(reporter.diagnostics).toEqual([]);
  const tally = runExamples(spec!, plainGame(program!), reporter);
  expect(tally).toEqual(reporter.hasErrors ? { passed: 0, failed: 1 } : { passed: 1, failed: 0 });
  const marked = ({ line, column, endColumn }: Diagnostic): string =>
    text.split('\n')[line - 1].slice(column - 1, endColumn - 1);
  return reporter.diagnostics.map((diagnostic) => `${diagnostic.code} at ${marked(diagnostic)}`);
}

const WON = 'moves: take 2; take 1; take 2';

describe('each expectation holds when it is true, and fails at its text when it is not', () => {
  test.each([
    ['moves: take 1', 'actions: 2', 'actions: 3', '3'],
    ['moves: take 1', 'actions: [take 2, take 1]', 'actions: [take 2]', '[take 2]'],
    ['moves: take 2; take 2', 'actions: [take 1]', 'actions: [take 1, take 2]', 'take 2'],
    ['options: { most: 3 }', 'legal: [take 3]', 'illegal: [take 3]', 'take 3'],
    ['moves: take 1', 'illegal: [take 3, "ann: take 1"]', 'legal: [take 1, take 3]', 'take 3'],
    ['moves: [take 1]', 'turn: bob', 'turn: ann', 'ann'],
    ['moves: take 1', 'turn: 1', 'turn: 0', '0'],
    [WON, 'winners: [0]', 'winners: [1]', '[1]'],
    ['moves: take 2', 'variables: { taken: 2 }', 'variables: { taken: 1 }', '1'],
    ['moves: take 2', 'over: false', 'over: true', 'true'],
    [WON, 'over: true', 'over: false', 'false'],
    [WON, 'ending: emptied', 'ending: other', 'other'],
    [WON, 'winners: [ann]', 'winners: []', '[]'],
    ['moves: take 2', 'over: false', 'winners: []', '[]'],
    [WON, 'scores: [1, -1]', 'scores: [1, 0]', '0'],
    [WON, 'scores: [1, -1]', 'scores: [1]', '[1]'],
    // Of the eight ways to take three times, only 2, 2, 2 goes past five.
    ['seed: 3', 'perft: [2, 4, 7]', 'perft: [2, 5, 8]', '5'],
    ['seed: 3', 'perft_turns: [2, 4]', 'perft_turns: [2, 3]', '3'],
  ])('%s, then %s', async (start, right, wrong, marked) => {
    expect(await failures(HEAP, `{ ${start}, expect: { ${right} } }`)).toEqual([]);
    expect(await failures(HEAP, `{ ${start}, expect: { ${wrong} } }`)).toEqual([
      `example-failed at ${marked}`,
    ]);
  });

  test('the zones', async () => {
    const rules = `${HEAP}\ndecks: { pack: { rank: 1..3 } }\nzones: { stock: { holds: pack } }`;
    expect(await failures(rules, '{ expect: { zones: { stock: [1, 2, 3] } } }')).toEqual([]);
    expect(await failures(rules, '{ expect: { zones: { stock: [1, 2] } } }')).toEqual([
      'example-failed at [1, 2]',
    ]);
  });

  test('the board and the position', async () => {
    const rules = 'extends: chess';
    const start = 'position: 7k/8/8/8/8/8/8/KR6 w - - 0 1, moves: b1b2';
    const right = 'board: { b2: R, b1: none, h8: k }, position: 7k/8/8/8/8/8/1R6/K7 b - - 1 1';
    expect(await failures(rules, `{ ${start}, expect: { ${right} } }`)).toEqual([]);
    expect(
      await failures(rules, `{ ${start}, expect: { board: { b2: r, h8: none, z9: K }, position: x } }`),
    ).toEqual([
      'example-failed at r',
      'example-failed at none',
      'example-unknown-name at z9',
      'example-failed at x',
    ]);
  });
});

describe('an example that proves nothing fails', () => {
  test.each([
    ['{ moves: take 1 }', 'example-expects-nothing at sample'],
    ['{ expect: { legal: [], variables: {} } }', 'example-expects-nothing at sample'],
    ['{ moves: take 1; take 3; take 1, expect: { over: false } }', 'example-refused at take 3'],
    ['{ options: { most: 9 }, expect: { over: false } }', 'example-refused at sample'],
    ['{ seats: 3, expect: { over: false } }', 'example-refused at sample'],
    ['{ expect: { illegal: [tkae 1] } }', 'example-unknown-name at tkae 1'],
    ['{ expect: { variables: { constructor: 1 } } }', 'example-unknown-name at constructor'],
  ])('%s', async (example, failure) => expect(await failures(HEAP, example)).toEqual([failure]));
});

test('a broken invariant is blamed on its move', async () => {
  const rules = `${HEAP}invariants:\n  never_three: taken != 3`;
  expect(await failures(rules, '{ moves: take 1; take 2; take 1, expect: { over: false } }')).toEqual([
    'example-breaks-invariant at take 2',
  ]);
});

test('scripted rolls are followed, and must all be used', async () => {
  const example = (rolls: string): string =>
    `{ rolls: [${rolls}], moves: roll; roll, expect: { variables: { turn_total: 9 } } }`;
  expect(await failures('extends: pig', example('4, 5'))).toEqual([]);
  expect(await failures('extends: pig', example('4, 5, 6'))).toEqual(['example-unused-chance at 6']);
});

test('a joint round takes one move from each seat', async () => {
  const example = (moves: string): string =>
    `{ deals: [7], moves: ${moves}, expect: { variables: { points: [0, 7] } } }`;
  expect(await failures('extends: goofspiel', example('bid 3; bid 12'))).toEqual([]);
  expect(await failures('extends: goofspiel', example('bid 3; bid 12; bid 1'))).toEqual([
    'example-refused at bid 1',
  ]);
});

test('a move may name its seat', async () => {
  const rules =
    HEAP.replace('actions:\n', 'actions:\n  resign: { free: true, do: finish(resigned) }\n') +
    '  resigned: { draw: true }';
  expect(await failures(rules, '{ moves: "bob: resign", expect: { ending: resigned } }')).toEqual([]);
  expect(await failures(rules, '{ expect: { actions: 2, legal: ["bob: resign"] } }')).toEqual([]);
});
