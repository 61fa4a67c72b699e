/** The module that gives a table what it needs beside the engine. */
import type { Presentation, Voice } from '../../ui/index.js';
import type { GeneratedFile } from '../5-emit/index.js';
import { HEADER } from '../5-emit/module.js';

/** As a string, a spec's text can be nothing but data, and a bundler drops the constant that nobody imports. */
function constant(name: string, type: string, value: unknown): string {
  const json = JSON.stringify(JSON.stringify(value));
  return `// prettier-ignore\nexport const ${name}: ${type} = /* @__PURE__ */ JSON.parse(${json});`;
}

export const TABLE_FILE = 'table.ts';

/** Its types, where it is bundled with the engine. */
export const TABLE_DECLARATIONS = `
export declare const presentation: import('rulewright/table').Presentation;
export declare const voice: import('rulewright/chronicle').Voice;
`;

export function tableModule(presentation: Presentation, voice: Voice): GeneratedFile {
  const lines = [
    HEADER,
    "import type { Voice } from 'rulewright/chronicle';",
    "import type { Presentation } from 'rulewright/table';",
    '',
    '/** For `<rulewright-table>`, `offersOf` and `sceneOf`. */',
    constant('presentation', 'Presentation', presentation),
    '',
    '/** For `narrate`. */',
    constant('voice', 'Voice', voice),
    '',
  ];
  return { path: TABLE_FILE, text: lines.join('\n') };
}
