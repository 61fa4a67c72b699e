/** Files and text as people save and type them give what a clean one gives, or a message that names the cause. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readLedgerFile } from '../../cli/ledgers/files.js';
import { findOneSpec, readSpec } from '../../cli/specs.js';
import { analyse } from '../../compiler/pipeline.js';
import { runExamples } from '../../referee/examples/index.js';
import { parseLedger, record } from '../../exports/ledger.js';
import { loadBundled } from '../specs/table.js';
import { plainGame } from '../../compiler/runnable.js';

const CLEAN = readFileSync(new URL('small-war.yaml', import.meta.url), 'utf8');
const JSON_TEXT = JSON.stringify(parse(CLEAN), null, 2);
const folder = mkdtempSync(join(tmpdir(), 'rulewright my games '));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content, name): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** What the spec's game does, or its first error. */
async function reading(content, name = 'small war.yaml'): Promise<object | string> {
  const file = findOneSpec(saved(content, name));
  const { spec, program, reporter } = await analyse(readSpec(file), { path: file.path });
  const game = program && plainGame(program);
  const examples = game && runExamples(spec, game, reporter);
  if (reporter.hasErrors) return `${reporter.diagnostics[0].message} ${reporter.diagnostics[0].mend}`;
  const state = game.create(['a', 'b'], 1);
  const { name: title, about, seats, options } = game.meta;
  const { refusals, dice, variables } = program.descriptor;
  const start = [game.formatPosition(state), game.actions(state, { playerId: 0 })];
  return { title, about, seats, options, refusals, dice, variables, examples, start };
}

const utf16 = (text): Buffer => Buffer.from(text, 'utf16le');
const edited = (from, to): string => {
  expect(CLEAN).toMatch(from);
  return CLEAN.replace(from, to);
};

describe('a spec', async () => {
  const clean = await reading(CLEAN);

  test('reads when it is clean', () => expect(clean).toMatchObject({ examples: { passed: 1 } }));

  test.each([
    ['a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['UTF-16', utf16(`\ufeff${CLEAN}`)],
    ['big-endian UTF-16', utf16(`\ufeff${CLEAN}`).swap16()],
    ['Windows-1252', Buffer.from(`# Petite mêlée\n${CLEAN}`, 'latin1')],
    ['a name in .yml', CLEAN, 'Малая война.yml'],
    ['JSON', JSON.stringify(parse(CLEAN)), 'small war.json'],
    ['JSON indented with tabs', JSON.stringify(parse(CLEAN), null, '\t'), 'small war.json'],
    ['document marks and comments', `# Mine\n---\n${edited('cols: 4', 'cols: 4 # files')}...\n`],
    ['an anchor', edited('value: 3', 'value: &three 3').replace('times: 3', 'times: *three')],
    ['quoted numbers and booleans', edited(/(?<=: |\[|, )(\d+(\.\d+)?|true|false)(?=[\n,\]]| })/g, '"$1"')],
    ['whole numbers with a point', edited(/(?<=: |\[|, )(\d+)(?=[\n,\]]| })/g, '$1.0')],
    ['a capital in a hole', edited('[d2]', '[D2]')],
    ['capitals in a region', edited('[a1, b1]', '[A1, B1]')],
    ['a capital in an expression', edited('c3.kind', 'C3.kind')],
    ['capitals in an example', edited('b1 c3', 'B1 C3').replace('{ c3:', '{ C3:')],
    ['a picture without spaces', edited(/(?<=[rnkRNK.]) (?=[rnkRNK.]( |\n))/g, '')],
    ['a picture with wide and trailing spaces', edited('R N K .', 'R   N   K   .  ')],
    ['tabs and non-breaking spaces in a picture', edited('R N K .', 'R\tN\u00a0K .')],
  ])('with %s is the same', async (_, content, name) => expect(await reading(content, name)).toEqual(clean));

  test.each([
    ['a tab as indentation', edited('  cols', '\tcols'), /tab/i],
    ['a tab after a colon', edited('cols: ', 'cols:\t'), /tab/i],
    ['a duplicate key', edited('  cols: 4\n', '  cols: 4\n  cols: 4\n'), /twice|already|again/],
    ['curly quotes round a title', edited('Small war', '“Small war”'), /curly/i],
    ['curly quotes round seats', edited('[white, black]', '[“white”, “black”]'), /curly/i],
    ['curly quotes round a symbol', edited('symbol: N', 'symbol: ‘N’'), /curly/i],
    ['curly quotes round a number', edited('cols: 4', 'cols: “4”'), /curly/i],
    ['curly quotes round a type', edited('type: grid', 'type: “grid”'), /curly/i],
    ['curly quotes round a key', edited('seats:', '“seats”:'), /curly/i],
    ['curly quotes round a direction', edited('slide: orthogonal', 'slide: “orthogonal”'), /curly/i],
    ['curly quotes in an expression', edited('c3.kind', 'cell(‘c3’).kind'), /curly/i],
    ['curly quotes round moves', edited('b1 c3', '“b1 c3”'), /curly/i],
    ['a non-breaking space after a colon', edited('cols: ', 'cols:\u00a0'), /space/],
    ['a non-breaking space as indentation', edited('  cols', '\u00a0\u00a0cols'), /space/],
    ['a non-breaking space in a list', edited('white, black', 'white,\u00a0black'), /space/],
    ['a non-breaking space after a number', edited('cols: 4', 'cols: 4\u00a0'), /space/],
    ['a non-breaking space after a symbol', edited('symbol: N', 'symbol: N\u00a0'), /space/],
    ['a non-breaking space after a type', edited('type: grid', 'type: grid\u00a0'), /space/],
    ['a non-breaking space in an expression', edited('count_up >=', 'count_up\u00a0>='), /space/],
    ['slashes before a line', edited('seats:', '// Who plays\nseats:'), /`\/\/` starts no comment/],
    ['slashes after a value in JSON', JSON_TEXT.replace('"cols": 4,', '"cols": 4, // files'), /no comment/],
    ['slashes after a number in JSON', JSON_TEXT.replace('"max": 2', '"max": 2 /* cells */'), /no comment/],
    ['slashes above JSON', `// Mine\n${JSON_TEXT}`, /no comment/],
    ['a dash for a minus', edited('-9..9', '–9..9'), /dash|minus/],
    ['an ellipsis in a range', edited('1..99', '1…99'), /`\.\.`/],
    ['UTF-16 and no byte-order mark', utf16(CLEAN), /UTF-8/],
  ])('with %s is the same or names the cause', async (_, content, cause) => {
    const result = await reading(content);
    if (typeof result === 'string') expect(result).toMatch(cause);
    else expect(result).toEqual(clean);
  });

  test.each(['конь', '桂馬', 'حصان', 'घोड़ा', 'cavalie\u0300re'])('may call a piece %s', async (name) => {
    expect(await reading(CLEAN.replaceAll('horse', name))).toEqual(clean);
  });

  test('may spell one name with composed and with separate accents', async () => {
    expect(await reading(edited('horse:', 'cavalie\u0300re:').replace('horse)', 'cavalière)'))).toEqual(
      clean,
    );
  });
});

describe('typed text', async () => {
  const game = await loadBundled('chess');
  const FEN = 'rnbqkbnr/ppp1pppp/8/8/3pP3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 3';
  const START = game.create(['a', 'b'], 0);

  test.each([
    ['a byte-order mark and CRLF', `\ufeff${FEN}\r\n`],
    ['tabs and non-breaking spaces', FEN.replace(' ', '\t').replaceAll(' ', '\u00a0')],
    ['a capital cell', FEN.replace('e3', 'E3')],
    ['a capital seat', FEN.replace(' b ', ' B ')],
    ['straight quotes', `"${FEN}"`],
    ['curly quotes', `“${FEN}”`],
    ['a zero-width space', `${FEN}\u200b`],
  ])('a position with %s is the same', (_, text) => {
    expect(game.formatPosition(game.parsePosition(text))).toBe(FEN);
  });

  test('a position with a dash for a hyphen is the same', () => {
    const text = game.formatPosition(START);
    expect(game.formatPosition(game.parsePosition(text.replace('-', '–')))).toBe(text);
  });

  test.each([
    'E2 E4',
    ' e2\u00a0e4\r\n',
    'e2\te4',
    '\ufeffe2e4',
    'e2–e4',
    '“e2 e4”',
    "'e2e4'",
    'ｅ２ｅ４',
    'e2e4\u200b',
  ])('the move %j is e2 to e4', (text) =>
    expect(game.formatAction(game.parseAction(START, 0, text))).toBe('move e2 e4'),
  );

  const ledger = record(game, { seats: [{ name: 'Zoë' }, { name: '明' }], seed: 1 }, [
    { action: 'e2 e4' },
    { action: 'e7 e5' },
  ]);

  test.each([
    ['a byte-order mark and CRLF', `\ufeff${ledger.replaceAll('\n', '\r\n')}`],
    ['UTF-16', utf16(`\ufeff${ledger}`)],
    ['no last line break', ledger.trimEnd()],
  ])('a ledger with %s is the same', (_, content) => {
    expect(readLedgerFile(saved(content, 'my game.jsonl'))).toEqual(parseLedger(ledger));
  });

  test.each([
    ['curly quotes', ledger.replace('"move e2 e4"', '“move e2 e4”'), /curly/i],
    ['curly quotes in its last line', ledger.replace(/"turn"(?=.*\n$)/, '“turn”'), /curly/i],
    ['a non-breaking space', ledger.replace('"action":', '"action":\u00a0'), /space/],
    ['Windows-1252', Buffer.from(ledger, 'latin1'), /UTF-8/],
    ['lone carriage returns', ledger.replaceAll('\n', '\r'), /carriage return/],
    ['a comma at its end', `${ledger.trimEnd()},\n`, /comma/],
    ['a capital in a kind', ledger.replace('"input"', '"Input"'), /Write "input"/],
    ['a comment', `// Our game\n${ledger}`, /comment/],
    ['a Markdown fence', `\`\`\`json\n${ledger}\`\`\`\n`, /fence/],
    ['its lines in an array', `[\n${ledger.trimEnd().replaceAll('\n', ',\n')}\n]`, /array/],
    ['a quoted number', ledger.replace('"round":0', '"round":"0"'), /quotes/],
  ])('a ledger with %s names the cause', (_, content, cause) => {
    expect(() => readLedgerFile(saved(content, 'my game.jsonl'))).toThrow(cause);
  });
});
