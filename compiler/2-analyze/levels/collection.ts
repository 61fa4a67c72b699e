/** Splits a text of levels into pictures and titles, as files of them are found: with comments, headers and run lengths. */

/** A character of a picture, with its offset in the text. */
export interface Sign {
  readonly sign: string;
  readonly at: number;
}

export interface Picture {
  readonly title?: string;
  readonly rows: readonly (readonly Sign[])[];
  /** Where its first row is. */
  readonly start: number;
  readonly end: number;
}

export interface Alphabet {
  /** Every character that a picture may hold. */
  readonly signs: ReadonlySet<string>;
  readonly walls: ReadonlySet<string>;
}

interface Line {
  readonly text: string;
  readonly at: number;
}

/** A row this long fits no board, so a run stops growing there. */
const LONGEST_RUN = 5000;
const FIELD = /^[;#\s]*(\p{L}[\p{L} -]{0,24}):\s*(.*)$/u;
const NUMBERING = /^((level|maze|puzzle) *\d+ *[:.–-]?|\d+ *[:.–-]) +/i;
const UNTITLED = /^((level|maze|puzzle|no\.?) *)?#?\d*$|^[lurd\d()]{8,}$|^solution\b|^[^\p{L}\p{N}]*$/iu;

function linesOf(text: string): Line[] {
  return Array.from(text.matchAll(/^.*$/gm), ({ 0: line, index }) => ({
    text: line.replace(/\p{Zs}/gu, ' ').trimEnd(),
    at: index,
  }));
}

/** `3#` is three walls, `2(#-)` repeats a group and `|` ends a row, unless the legend has a use for those characters. */
function rowsIn({ text, at }: Line, { signs }: Alphabet): Sign[][] {
  const hasRuns = ![...signs].some((sign) => /[\d()]/.test(sign));
  const open: { count: number; signs: Sign[] }[] = [{ count: 1, signs: [] }];
  const add = (some: readonly Sign[], count: number): void => {
    const { signs: row } = open[open.length - 1];
    for (let i = 0; i < count && some.length > 0 && row.length < LONGEST_RUN; i++) row.push(...some);
  };
  for (const { 1: digits, 2: sign, index } of text.matchAll(hasRuns ? /(\d+(?=\D))?(.)/gu : /()(.)/gu)) {
    const count = digits ? Number(digits) : 1;
    const group = hasRuns && sign === ')' && open.length > 1 ? open.pop() : undefined;
    if (group) add(group.signs, group.count);
    else if (hasRuns && sign === '(') open.push({ count, signs: [] });
    else add([{ sign, at: at + index + (digits?.length ?? 0) }], count);
  }
  if (open.length > 1) open[0].signs.push({ sign: '(', at: at + text.lastIndexOf('(') });
  const rows: Sign[][] = [[]];
  for (const one of open[0].signs) {
    if (one.sign === '|' && !signs.has('|')) rows.push([]);
    else rows[rows.length - 1].push(one);
  }
  return rows.filter((row, i) => i === 0 || row.length > 0);
}

/** `maybe` is a row only beside other rows. A row with a slip in it must count, so that the slip is reported. */
function sortOf(line: Line, alphabet: Alphabet, hasWalls: boolean): 'row' | 'maybe' | 'text' {
  const { signs, walls } = alphabet;
  if (line.text.trim() === '' || (/^\s*(;|::|\/\/)/.test(line.text) && !signs.has(line.text.trim()[0])))
    return 'text';
  const seen = rowsIn(line, alphabet)
    .flat()
    .map(({ sign }) => sign)
    .filter((sign) => sign !== ' ');
  const strays = seen.filter((sign) => !signs.has(sign));
  const isWalled = walls.has(seen[0]) && walls.has(seen[seen.length - 1]) && seen.length > 1;
  if (strays.length === 0) {
    if (hasWalls)
      return seen.some((sign) => walls.has(sign))
        ? 'row'
        : seen.some((sign) => !'-_'.includes(sign))
          ? 'maybe'
          : 'text';
    return seen.every((sign) => '-_'.includes(sign)) ? 'maybe' : 'row';
  }
  const hasWord = (line.text.match(/\p{L}{3,}/gu) ?? []).some(
    (word) => [...word].filter((it) => !signs.has(it)).length > 1,
  );
  return !hasWord && (isWalled || strays.length * 2 < seen.length) ? 'maybe' : 'text';
}

function fieldTitle(lines: readonly Line[]): string | undefined {
  const fields = lines
    .map(({ text }) => FIELD.exec(text))
    .filter((field) => /^(title|name)$/i.test(field?.[1] ?? ''));
  return fields.at(-1)?.[2].trim();
}

/** Of the words beside a picture, those nearest to it that are neither a field nor a number. */
function plainTitle(lines: readonly Line[]): string | undefined {
  const notes = lines
    .map(({ text }) => text)
    .join('\n')
    .replace(/^comment:\s*$[^]*?^comment[-_ ]?end:?/gim, '');
  const paragraph =
    notes
      .trim()
      .split(/\n\s*\n/)
      .at(-1) ?? '';
  const bare = (text: string): string =>
    text
      .replace(/^[;:#/\s]+/, '')
      .replace(NUMBERING, '')
      .replace(/^(['"])(.*)\1$/, '$2')
      .trim();
  return paragraph
    .split('\n')
    .map(bare)
    .findLast((text) => !UNTITLED.test(text) && !FIELD.test(text));
}

/** A picture that a spec gives by itself, in which every line is a row. */
export function pictureIn(text: string, alphabet: Alphabet): Picture {
  const lines = linesOf(text);
  const [first, last] = [
    lines.findIndex((line) => line.text !== ''),
    lines.findLastIndex((line) => line.text !== ''),
  ];
  return {
    rows: lines.slice(first, last + 1).flatMap((line) => rowsIn(line, alphabet)),
    start: 0,
    end: text.length,
  };
}

export function picturesIn(text: string, alphabet: Alphabet): Picture[] {
  const lines = linesOf(text);
  const walled = lines.map((line) => sortOf(line, alphabet, true));
  const isWall = ({ text: row }: Line): boolean =>
    [...row].filter((sign) => alphabet.walls.has(sign)).length > 2;
  const hasWalls =
    lines.some((line, i) => walled[i] === 'row' && isWall(line)) &&
    lines.every((line, i) => walled[i] !== 'maybe' || [-1, 1].some((side) => walled[i + side] === 'row'));
  const sorts = hasWalls ? walled : lines.map((line) => sortOf(line, alphabet, false));
  const blocks: { from: number; to: number }[] = [];
  for (let from = 0, to: number; from < lines.length; from = to + 1) {
    for (to = from; to < lines.length && sorts[to] !== 'text';) to++;
    const signs = lines.slice(from, to).flatMap((line) => rowsIn(line, alphabet).flat());
    // A rule across the page is no level.
    const isRule = to - from === 1 && signs.every(({ sign }) => sign === ' ' || alphabet.walls.has(sign));
    if (sorts.slice(from, to).includes('row') && !isRule) blocks.push({ from, to });
  }
  const gaps = [...blocks, { from: lines.length }].map(({ from }, i) =>
    lines.slice(blocks[i - 1]?.to ?? 0, from),
  );
  const isBlank = (gap: readonly Line[]): boolean => gap.every((line) => line.text === '');
  const last = gaps[gaps.length - 1];
  // Files put their titles either before the pictures or after them, and the last picture shows which.
  const isAfter = fieldTitle(last) !== undefined || (isBlank(gaps[0]) && !isBlank(last));
  return blocks.map(({ from, to }, i) => {
    const gap = gaps[i + Number(isAfter)];
    const isHeader = i === 0 && !isAfter && blocks.length > 1 && isBlank(gaps[1]);
    const written = isHeader
      ? undefined
      : (fieldTitle(gap) ?? (isAfter && fieldTitle(last) !== undefined ? undefined : plainTitle(gap)));
    return {
      ...(written !== undefined && !UNTITLED.test(written) && { title: written.replace(NUMBERING, '') }),
      rows: lines.slice(from, to).flatMap((line) => rowsIn(line, alphabet)),
      start: lines[from].at,
      end: lines[from].at + lines[from].text.length,
    };
  });
}
