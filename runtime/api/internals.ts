import type { GameDescriptor } from '../descriptor/index.js';
import type { Game, GameTypes, Seat, Seed, State } from '../contract.js';
import { InputError } from '../errors.js';
import type { Script } from '../position/chance.js';
import type { MutablePosition } from '../position/mutable-position.js';
import type { Search } from '../position/search.js';
import type { Rules } from '../rules.js';
import type { GeneratorName } from '../random.js';
import type { StateCache } from '../state/state-cache.js';
import type { SearchModule } from '../wasm/contract.js';

/** Registered, so that a game bundled with its own copy of the runtime still answers to it. */
export const INTERNALS = Symbol.for('rulewright.internals');

/** The two ways to start a game. */
export interface Starts<T extends GameTypes = GameTypes> extends Pick<Game<T>, 'parsePosition'> {
  create(
    names: readonly string[],
    seed: Seed,
    rules?: number,
    options?: Partial<T['options']>,
    script?: Script,
  ): State<T>;
}

/** What the referee and the command line need beyond the public API. It may change in any release. */
export interface Internals<T extends GameTypes = GameTypes> {
  readonly descriptor: GameDescriptor;
  readonly rules: Rules;
  /** The position that the rules run on. A search in WebAssembly has its own. */
  readonly p: MutablePosition;
  /** The same game with some of its rules replaced. It searches in TypeScript. */
  withRules(changes: Partial<Rules>): Game<T>;
  /** Has the game search in a WebAssembly module, which is asked for when a search first needs it. */
  searchIn(module: () => SearchModule): void;
  searchesInWasm(): boolean;
  /**
   * Lends a search at a state, which `work` may change freely, or put at another state with `load`. It may call the
   * game's functions meanwhile. The search is not to be used once `work` has returned.
   */
  withSearch<R>(state: State<T>, work: (search: Search, load: (state: State<T>) => void) => R): R;
  /** Reads the game's own search at a state, which costs far less than loading it. `read` must change nothing. */
  inspect<R>(state: State<T>, read: (search: Search) => R): R;
  /** Lends the state cache at a state, to code that shipped games need not carry. `read` must change nothing. */
  withCache<R>(state: State<T>, read: (cache: StateCache) => R): R;
  /** Starts games that draw from this generator. */
  drawingFrom(generator: GeneratorName): Starts<T>;
  /** As `create` and `resolve`, with chance taken from the script as far as it goes. */
  createScripted(
    names: readonly string[],
    seed: Seed,
    options: Partial<T['options']> | undefined,
    script: Script,
  ): State<T>;
  resolveScripted(state: State<T>, inputs: { readonly [seat: Seat]: T['action'] }, script: Script): State<T>;
  actionOf(state: State<T>, seat: Seat, move: number): T['action'];
}

/** Undefined for a game that the compiler did not make. */
export function findInternals<T extends GameTypes>(game: Game<T>): Internals<T> | undefined {
  // A generated module taken whole, with `import * as`, has the game as its default export.
  const { default: whole = game } = game as { default?: object };
  return (whole as { [INTERNALS]?: Internals<T> })[INTERNALS];
}

export function internalsOf<T extends GameTypes>(game: Game<T>): Internals<T> {
  const internals = findInternals(game);
  if (!internals) throw new InputError('This is not a compiled game. Pass the object that load returned.');
  return internals;
}
