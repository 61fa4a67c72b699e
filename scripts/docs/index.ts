/** Each page that has generated parts, and what writes them. */
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { builtinsReference } from './builtins.js';
import { withCommands } from './commands.js';
import { diagnosticsReference, limitsReference } from './diagnostics.js';
import { gamesTable } from './games.js';
import { keysReference } from './keys.js';
import { libraryReference } from './library.js';
import { withPart } from './markdown.js';

const PAGES: Readonly<Record<string, (page: string) => string | Promise<string>>> = {
  commands: withCommands,
  diagnostics: (page) => withPart(page, 'diagnostics', diagnosticsReference()),
  expressions: (page) => withPart(page, 'built-ins', builtinsReference()),
  games: async (page) => withPart(page, 'games', await gamesTable()),
  keys: (page) => withPart(page, 'keys', keysReference()),
  library: (page) => withPart(page, 'modules', libraryReference()),
  limits: (page) => withPart(page, 'limits', limitsReference()),
};

/** Whether every page is current afterwards. With no names it takes them all. */
export async function updateDocs(names: readonly string[], { check }: { check: boolean }): Promise<boolean> {
  let isCurrent = true;
  for (const name of names.length > 0 ? names : Object.keys(PAGES)) {
    if (!Object.hasOwn(PAGES, name))
      throw new Error(`No generated page is called ${name}. Choose from ${Object.keys(PAGES).join(', ')}.`);
    const filepath = `docs/reference/${name}.md`;
    const before = readFileSync(filepath, 'utf8');
    const after = await format(await PAGES[name](before), { ...(await resolveConfig(filepath)), filepath });
    if (after === before) continue;
    if (check) {
      console.error(`${filepath} is stale. Run npm run docs, and commit the page.`);
      isCurrent = false;
    } else {
      writeFileSync(filepath, after);
      console.log(`Wrote ${filepath}.`);
    }
  }
  return isCurrent;
}
