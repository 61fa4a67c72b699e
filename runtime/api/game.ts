/** A whole game as one object, with the internals that the tools need. */
import type { Game, GameTypes } from '../contract.js';
import type { GameDescriptor } from '../descriptor/index.js';
import { readPosition } from '../notation/parse-position.js';
import { ScriptedChance, type Chance, type Script } from '../position/chance.js';
import type { GeneratorName } from '../random.js';
import type { Rules } from '../rules.js';
import { copyByCell } from '../state/by-cell.js';
import { seededGenerator } from '../state/generator.js';
import { withModule } from '../wasm/load.js';
import { addRules, defineEngine, engineOn, type BindRules, type Engine } from './engine.js';
import * as api from './functions.js';
import { INTERNALS, type Internals, type Starts } from './internals.js';
import type { Parts } from './parts.js';
import { playRound, startGame } from './play.js';
import { searchOf, withSearch } from './position.js';

/** A game from rules that come in one piece, as the plain evaluator's do. */
export function defineGame(
  descriptor: GameDescriptor,
  bind: BindRules<Partial<Rules>>,
  parts: Parts = {},
): Game {
  const byCell = parts.byCell ?? copyByCell(descriptor.names.cell);
  return gameOf(addRules(defineEngine(descriptor, { ...parts, byCell }), bind));
}

function gameOf(engine: Engine): Game {
  return withInternals(engine, {
    meta: api.metaOf(engine),
    create: (...args) => api.create(engine, ...args),
    actions: (...args) => api.actions(engine, ...args),
    resolve: (...args) => api.resolve(engine, ...args),
    view: (...args) => api.view(engine, ...args),
    needsInput: (...args) => api.needsInput(engine, ...args),
    validate: (...args) => api.validate(engine, ...args),
    warning: (...args) => api.warning(engine, ...args),
    outcome: (...args) => api.outcome(engine, ...args),
    events: (...args) => api.events(engine, ...args),
    invariants: (...args) => api.invariants(engine, ...args),
    formatAction: (...args) => api.formatAction(engine, ...args),
    parseAction: (...args) => api.parseAction(engine, ...args),
    formatPosition: (...args) => api.formatPosition(engine, ...args),
    parsePosition: (...args) => api.parsePosition(engine, ...args),
    determinize: (...args) => api.determinize(engine, ...args),
    facts: (...args) => api.facts(engine, ...args),
    bot: (...args) => api.bot(engine, ...args),
    seatsFor: (...args) => api.seatsFor(engine, ...args),
    positionOf: (...args) => api.positionOf(engine, ...args),
  });
}

export function withInternals<T extends GameTypes>(engine: Engine, game: Game<T>): Game<T> {
  const { cache, rules } = engine;
  const { p, model, context, tables } = cache;
  const latest = p.descriptor.meta.revision;
  const following = (script?: Script): Chance | undefined =>
    script &&
    model.parts.chance &&
    new ScriptedChance(script, (card) => model.faces[card - 1], script.rest ?? p.random);

  const drawingFrom = (generator: GeneratorName): Starts => ({
    create: (names, seed, revision = latest, options, script) =>
      context.run(() =>
        startGame(
          cache,
          tables.open(names, revision, options),
          seededGenerator(p, seed, generator),
          following(script),
        ),
      ),
    parsePosition: (text, settings) => context.run(() => readPosition(cache, generator, text, settings)),
  });

  const internals: Internals = {
    descriptor: p.descriptor,
    rules,
    p,
    withRules: (changes) => gameOf(engineOn(p, { ...rules, ...changes }, model.parts)),
    searchIn: (module) => void withModule(engine, module),
    searchesInWasm: () => cache.wasmSearch?.() !== undefined,
    withSearch: (state, work) => withSearch(cache, state, work),
    inspect: (state, read) => cache.on(state, () => read(searchOf(cache))),
    withCache: (state, read) => cache.on(state, () => read(cache)),
    drawingFrom,
    createScripted: (names, seed, options, script) =>
      drawingFrom('chacha20').create(names, seed, latest, options, script),
    resolveScripted: (state, inputs, script) =>
      cache.on(state, () => playRound(cache, state, inputs, following(script))),
    actionOf: (state, seat, move) => cache.on(state, () => cache.legal.actionOf(seat, move)),
  };

  return Object.freeze({ ...game, [INTERNALS]: internals });
}
