/**
 * Each sample marks its errors in comments under the lines that have them:
 *
 *     score: a && b
 *     #        ^^ foreign-operator: words from the message or the mend
 *
 * `#~~~` marks a range from the first column. `^^^ +2:7` marks one that ends two lines down, before column 7.
 * The marks are taken out before compiling, so they may stand inside a block scalar.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { compile } from '../../../exports/index.js';

const SAMPLES = fileURLToPath(new URL('samples', import.meta.url));
const MARK = /^(#~*|# *\^+)(?: \+(\d+):(\d+))? ([a-z]+(?:-[a-z]+)+)(?:: (.*))?$/;

interface Mark {
  readonly place: string;
  readonly words: string;
}

function readSample(path: string): { text: string; marks: Mark[] } {
  const lines: string[] = [];
  const marks: Mark[] = [];
  for (const line of readFileSync(path, 'utf8').split(/\r?\n/)) {
    const [, range, down, endColumn, code, words = ''] = MARK.exec(line) ?? [];
    if (range === undefined) {
      lines.push(line);
      continue;
    }
    const start = `${lines.length}:${Math.max(0, range.indexOf('^')) + 1}`;
    const end = `${lines.length + Number(down ?? 0)}:${endColumn ?? range.length + 1}`;
    marks.push({ place: `${start}-${end} ${code}`, words });
  }
  return { text: lines.join('\n'), marks };
}

test.each(readdirSync(SAMPLES).filter((name) => name.endsWith('.yaml')))('%s', async (name) => {
  const path = join(SAMPLES, name);
  const { text, marks } = readSample(path);
  expect(marks).not.toEqual([]);

  for (const ending of ['\n', '\r\n']) {
    const { diagnostics } = await compile(text.replaceAll('\n', ending), { path });
    const found = diagnostics.map(({ line, column, endLine, endColumn, code, message, mend }) => ({
      place: `${line}:${column}-${endLine}:${endColumn} ${code}`,
      words: `${message} ${mend}`,
    }));
    const told = found.map(({ place, words }) => `${place} ${words}`).join('\n');
    expect(found.map(({ place }) => place).sort(), told).toEqual(marks.map(({ place }) => place).sort());
    for (const mark of marks)
      expect(found.find(({ place }) => place === mark.place)?.words).toContain(mark.words);
  }
});
