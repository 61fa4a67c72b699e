/** Reads the sections of a variants.ini. */
import { quote } from '../../../compiler/diagnostics/wording.js';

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

/** Without a comment after it or quotes round it, neither of which can be part of a value. */
function valueOf(written: string): string {
  const value = written
    .replace(/\s[#;].*/, '')
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/, '$1');
  return /^(true|false)$/i.test(value) ? value.toLowerCase() : value;
}

export function readSections(text: string): Section[] {
  const sections: Section[] = [];
  text.split(/\r\n?|\n/).forEach((written, index) => {
    const line = written.trim();
    if (line === '' || /^[#;]/.test(line)) return;
    const header = /^\[([^\]:]+)(?::([^\]]+))?\]/.exec(line);
    if (line.startsWith('[')) {
      const [name, parent] = [header?.[1].trim() ?? line, header?.[2]?.trim()];
      sections.push({ name, parent, line: index + 1, isMisnamed: !header, options: new Map(), faults: [] });
      return;
    }
    const [key, ...value] = line.split('=');
    if (value.length > 0) sections.at(-1)?.options.set(key.trim(), valueOf(value.join('=')));
    else sections.at(-1)?.faults.push(`line ${index + 1}, ${quote(line)}, is not of the form option = value`);
  });
  return sections;
}
