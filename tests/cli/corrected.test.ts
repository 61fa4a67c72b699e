import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from './workspace.js';

const stored = (name: string): string => readFileSync(`tests/released/corrected/${name}`, 'utf8');

test('each command opens a released ledger whose rule was corrected, and leaves it as it is', () => {
  const ledger = stored('liars-resign.jsonl');
  const space = workspace({ 'liars-resign.yaml': stored('liars-resign.yaml'), 'old.jsonl': ledger });
  for (const command of [['replay'], ['gate'], ['play', 'liars-resign.yaml', '--ledger']]) {
    const { status, stdout } = space.rulewright(...command, 'old.jsonl');
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /DIFFERS old.jsonl \(round 1, line 7\)[^]*rule: end.bid_met \(.*liars-dice.yaml:\d+\)/,
    );
    expect(stdout).toContain('recorded moves: Ada: bid 1 1; Ben: resign; Cy: liar');
    expect(stdout).toMatch(/recorded result: a win for Ben[^]*mend: .*first 6 lines/);
    const json = JSON.parse(space.rulewright(...command, 'old.jsonl', '--json').stdout);
    expect(json.ledgers?.[0] ?? json).toMatchObject({
      line: 7,
      rule: { rule: 'end.bid_met' },
      recorded: { moves: { length: 3 } },
    });
  }
  expect(space.read('old.jsonl')).toBe(ledger);
});

test('its PGN keeps the recorded result and the moves that are now refused', () => {
  const space = workspace({ 'lava.yaml': stored('lava.yaml'), 'old.jsonl': stored('lava.jsonl') });
  const { status, stdout, stderr } = space.rulewright('replay', 'old.jsonl', '--pgn');
  expect([status, stderr]).toEqual([1, expect.stringContaining('rule: amend.move.if (lava.yaml:5)')]);
  expect(stdout.replaceAll('\n', ' ')).toMatch(
    /Result "1-0".* h6 \{.*Ada: move e1 g1; Ben: move h6 h5; Ada: move f1 f8\. ?\} 1-0/,
  );
});
