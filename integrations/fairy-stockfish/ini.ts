/** Reads the sections of a variants.ini. */
import { quote } from '../../compiler/index.js';
import { Failure } from '../../compiler/index.js';

export interface Section {
  readonly name: string;
  readonly parent?: string;
  readonly line: number;
  /** Its header is damaged, and stands for its name. */
  readonly isMisnamed: boolean;
  /** The last of a repeated option counts. */
  readonly options: Map<string, string>;
  /** The lines that could not be read. */
  readonly faults: string[];
}

const MOST_SECTIONS = 2000;
const MOST_LINES = 200_000;
const LONGEST_LINE = 2000;
const HEADER = /^\[([^\]:]+)(?::([^\]]*))?\]\s*(?:[#;].*)?$/;

/** Without a comment after it or quotes round it, neither of which can be part of a value. */
function valueOf(written: string): string {
  const value = written
    .replace(/\s[#;].*/, '')
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/, '$1');
  return /^(true|false)$/i.test(value) ? value.toLowerCase() : value;
}

function overLimit(most: number, what: string): Failure {
  const message = `A variants.ini has at most ${most.toLocaleString('en')} ${what}.`;
  return new Failure({ code: 'file-too-large', message, mend: 'Split it.' });
}

function readLine(section: Section, line: string, number: number): void {
  const equals = line.indexOf('=');
  if (line.length > LONGEST_LINE)
    section.faults.push(`line ${number} is over ${LONGEST_LINE.toLocaleString('en')} characters long`);
  else if (equals < 0)
    section.faults.push(`line ${number}, ${quote(line)}, is not of the form option = value`);
  else {
    const value = valueOf(line.slice(equals + 1));
    if (value !== '') section.options.set(line.slice(0, equals).trim(), value);
  }
}

/** As in Fairy-Stockfish, text above the first section and an option with no value say nothing. */
export function readSections(text: string): Section[] {
  const sections: Section[] = [];
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw overLimit(MOST_LINES, 'lines');
  lines.forEach((written, index) => {
    const [line, section] = [written.trim(), sections.at(-1)];
    if (line === '' || /^[#;]/.test(line)) return;
    if (!line.startsWith('[')) return section && readLine(section, line, index + 1);
    if (sections.length === MOST_SECTIONS) throw overLimit(MOST_SECTIONS, 'sections');
    const header = line.length > LONGEST_LINE ? null : HEADER.exec(line);
    const [name, parent] = [header?.[1].trim() ?? line.slice(0, 80), header?.[2]?.trim() || undefined];
    sections.push({ name, parent, line: index + 1, isMisnamed: !header, options: new Map(), faults: [] });
  });
  return sections;
}
