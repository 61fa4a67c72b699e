/** Runs what `engineSource` wrote. It needs nothing of Node, so a page's worker does it too. */
import type { Game } from '../../../runtime/index.js';
import * as runtime from '../../../runtime/internal.js';
import { RUNTIME } from '../module.js';

type Exports = Readonly<Record<string, unknown>>;
type ModuleBody = (importing: (specifier: string) => Exports) => Exports;

export function link(source: string): Game {
  // An engine shares compiled code between equal sources, and shared code cannot treat the tables as constants.
  const bodies = new Map(new Function(`${source} // ${Math.random()}`)() as [string, ModuleBody][]);

  const loaded = new Map<string, Exports>([[RUNTIME, runtime]]);
  const importing = (specifier: string): Exports => {
    const exports = loaded.get(specifier) ?? bodies.get(specifier)?.(importing);
    if (!exports) throw new Error(`The generated game has no module ${specifier}.`);
    loaded.set(specifier, exports);
    return exports;
  };
  return importing('./index.js').default as Game;
}
