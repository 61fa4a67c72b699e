// Type-checks and runs every TypeScript and JavaScript block of the manual. It needs a current dist/.
import { expect, test } from 'vitest';
import { blocksOf, PAGES } from './pages.js';
import { faultsOfPrograms } from './programs.js';

test("the manual's programs type-check and run", () => {
  expect(faultsOfPrograms(PAGES.flatMap(blocksOf)).join('\n')).toBe('');
});

test('a program with a wrong type fails, and so does one that throws', () => {
  const chess =
    "import chess from 'rulewright/games/chess';\nconst state = chess.create(['Ada', 'Bo'], 1);\n";
  expect(
    faultsOfPrograms([
      { place: 'page.md:1', language: 'ts', note: {}, text: `${chess}state.board.e9;` },
      { place: 'page.md:2', language: 'js', note: {}, text: `${chess}chess.parseAction(state, 0, 'e2e5');` },
    ]),
  ).toEqual([
    expect.stringMatching(/^tsc: page\.md\/line-1\.ts.*'e9'/),
    expect.stringMatching(/^page\.md:2: .*IllegalActionError/s),
  ]);
});
