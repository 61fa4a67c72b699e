import { expect, test } from 'vitest';
import { analyse } from '../../../compiler/pipeline.js';

const JUMPING_FOR_EVER = `
seats: 2
topology: { type: grid, rows: 3, cols: 3 }
pieces:
  man: { symbol: M, moves: { jump: all, takes: false, action: jump } }
use: { check: { royal: man }, chain-capture: {} }
amend: { all: { ensure: any(friend) } }
setup: { board: 3/3/Mm1 }
`;

test('look-ahead that fills the stack of the plain evaluator is a fault of the spec', async () => {
  const { reporter } = await analyse(JUMPING_FOR_EVER);
  expect(reporter.diagnostics.map(({ message }) => message)).toEqual([expect.stringMatching(/ran away/)]);
});
