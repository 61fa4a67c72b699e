/** Reads the sections of a variants.ini. */
import { quote } from '../../../compiler/diagnostics/wording.js';

export interface Section {
  readonly name: string;
  readonly parent?: string;
  readonly line: number;
  /** The last of a repeated option counts. */
  readonly options: Map<string, string>;
  /** The lines that could not be read. */
  readonly faults: string[];
}

export function readSections(text: string): Section[] {
  const sections: Section[] = [];
  text.split(/\r\n?|\n/).forEach((written, index) => {
    const line = written.trim();
    if (line === '' || /^[#;]/.test(line)) return;
    const header = /^\[([^\]:]+)(?::([^\]]+))?\]/.exec(line);
    if (header) {
      const [name, parent] = [header[1].trim(), header[2]?.trim()];
      sections.push({ name, parent, line: index + 1, options: new Map(), faults: [] });
      return;
    }
    const [key, ...value] = line.split('=');
    if (value.length > 0) sections.at(-1)?.options.set(key.trim(), value.join('=').trim());
    else sections.at(-1)?.faults.push(`line ${index + 1}, ${quote(line)}, is not of the form option = value`);
  });
  return sections;
}
