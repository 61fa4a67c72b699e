import { ENGINE_FORMAT, type GameDescriptor } from '../descriptor.js';
import type { Game, GameTypes, Meta } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import { MutablePosition } from '../position/mutable-position.js';
import type { Rules, RulesOn } from '../rules.js';
import { parseAction } from '../notation/action-text.js';
import { formatAction } from './actions.js';
import { bestActions, pickAtRandom } from './bot.js';
import { determinize } from '../hidden/determinize/index.js';
import { eventsSeenBy } from './events.js';
import { formatPosition } from '../notation/format-position.js';
import { seededGenerator, type GeneratorName } from '../state/generator.js';
import { INTERNALS, type Internals, type Starts } from './internals.js';
import { frozenCopy } from '../state/json.js';
import { Model } from './model.js';
import { brokenInvariants, facts, outcome } from './outcome.js';
import { parsePosition } from '../notation/parse-position.js';
import type { Parts } from './parts.js';
import { create, resolve } from './play.js';
import { PositionText } from '../notation/position-text.js';
import { positionOf, withSearch } from './position.js';
import { validate } from './refusals.js';
import { view } from './view.js';
import { warning } from './warning.js';
import { StateCache } from '../state/state-cache.js';

/** These call the other rules directly, and would miss a change to one. */
const NO_LOOPS = { playOn: undefined, count: undefined, countReplies: undefined, make: undefined };

/** Wraps a compiled game's rules in the pure API. */
export function defineGame<T extends GameTypes = GameTypes>(
  descriptor: GameDescriptor,
  rulesOn: RulesOn,
  parts: Parts = {},
): Game<T> {
  const { format, meta } = descriptor;
  // Without its part, a game would show every secret.
  if (format !== ENGINE_FORMAT || (meta.hasSecrets && !parts.secrets)) {
    throw new InputError(
      `The engine of ${quoted(meta.id)} was generated for another version of Rulewright. Run "rulewright build" on its spec again.`,
    );
  }
  const p = new MutablePosition(descriptor, parts);
  // The compiler vouches that `T` narrows the names to those of the descriptor.
  return gameOf(p, rulesOn(p, p.s, p.bits), parts) as unknown as Game<T>;
}

function gameOf(p: MutablePosition, rules: Rules, parts: Parts): Game {
  const { descriptor } = p;
  const model = new Model(p, parts.forfeits?.(p, rules) ?? rules, parts);
  const cache = new StateCache(model, parts);
  const { tables, context } = cache;
  const notation = new PositionText(model, tables);
  const latest = descriptor.meta.revision;

  const drawingFrom = (generator: GeneratorName): Starts => ({
    create: (names, seed, revision = latest, options, script) =>
      context.run(() =>
        create(
          cache,
          notation,
          tables.open(names, revision, options),
          seededGenerator(p, seed, generator),
          script,
        ),
      ),
    parsePosition: (text, settings) =>
      context.run(() => parsePosition(cache, notation, generator, text, settings)),
  });
  const starts = drawingFrom('chacha20');

  const game: Game = {
    meta: metaOf(descriptor),
    create: (names, seed, revision, options) => starts.create(names, seed, revision, options),
    actions: (state, request) => cache.on(state, () => cache.offered(cache.checkSeat(request?.playerId))),
    resolve: (state, inputs) => cache.on(state, () => resolve(cache, state, inputs)),
    view: (state, viewer) => cache.on(state, () => view(cache, cache.checkViewer(viewer), state.round)),
    needsInput: (state, seat) => cache.on(state, () => cache.needsInput(cache.checkSeat(seat))),
    validate: (state, seat, input) => cache.on(state, () => validate(cache, cache.checkSeat(seat), input)),
    warning: (state, seat, input) => cache.on(state, () => warning(cache, cache.checkSeat(seat), input)),
    outcome: (state) => cache.on(state, () => outcome(cache)),
    events: (state, viewer) =>
      cache.on(state, () => eventsSeenBy(state.events, cache.checkViewer(viewer)).map(({ event }) => event)),
    invariants: (state) => cache.on(state, () => brokenInvariants(cache)),
    formatAction: (action) => formatAction(descriptor, action),
    parseAction: (state, seat, text) =>
      cache.on(state, () => parseAction(cache, cache.checkSeat(seat), text)),
    formatPosition: (state) => formatPosition(cache, notation, state),
    parsePosition: starts.parsePosition,
    determinize: (state, viewer, seed) =>
      cache.on(state, () => determinize(cache, state, cache.checkViewer(viewer), seed)),
    facts: (state) => cache.on(state, () => facts(cache, state.round)),
    bot(state, request) {
      const best = cache.on(state, () =>
        bestActions(cache, state, cache.checkSeat(request?.playerId), request.actions),
      );
      return pickAtRandom(best, request.random);
    },
    seatsFor: (options) => tables.seatsFor(options),
    positionOf: (state) => positionOf(cache, state),
  };

  const internals: Internals = {
    descriptor,
    rules,
    p,
    withRules: (changes) => gameOf(p, { ...rules, ...NO_LOOPS, ...changes }, parts),
    withSearch: (state, work) => withSearch(cache, state, work),
    inspect: (state, read) => cache.on(state, () => read(cache.search)),
    withCache: (state, read) => cache.on(state, () => read(cache)),
    drawingFrom,
    createScripted: (names, seed, options, script) => starts.create(names, seed, latest, options, script),
    resolveScripted: (state, inputs, script) => cache.on(state, () => resolve(cache, state, inputs, script)),
    actionOf: (state, seat, move) => cache.on(state, () => cache.actionOf(seat, move)),
  };

  return Object.freeze({ ...game, [INTERNALS]: internals });
}

function metaOf({ meta, seatCounts, names, options }: GameDescriptor): Meta {
  return frozenCopy({
    ...meta,
    seats: { min: Math.min(...seatCounts), max: Math.max(...seatCounts), names: names.seat },
    options: Object.fromEntries(options.map(({ name, ...option }) => [name, option])),
  });
}
