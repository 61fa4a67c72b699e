import { ENGINE_FORMAT, type Blueprint } from '../blueprint.js';
import type { Game, GameTypes, Meta } from '../contract.js';
import { InputError, quoted } from '../errors.js';
import { Machine } from '../position/machine.js';
import type { Rules, RulesOn } from '../rules.js';
import { parseAction } from './action-text.js';
import { formatAction } from './actions.js';
import { bestActions, pickAtRandom } from './bot.js';
import { determinize } from './determinize.js';
import { eventsSeenBy } from './events.js';
import { formatPosition } from './format-position.js';
import { seededGenerator, type GeneratorName } from './generator.js';
import { INTERNALS, type Internals, type Starts } from './internals.js';
import { frozenCopy } from './json.js';
import { Model } from './model.js';
import { brokenInvariants, facts, outcome } from './outcome.js';
import { parsePosition } from './parse-position.js';
import type { Parts } from './parts.js';
import { create, resolve } from './play.js';
import { PositionText } from './position-text.js';
import { positionOf, withSearch } from './position.js';
import { validate } from './refusals.js';
import { view } from './view.js';
import { warning } from './warning.js';
import { Workbench } from './workbench.js';

/** These call the other rules directly, and would miss a change to one. */
const NO_LOOPS = { playOn: undefined, count: undefined, countReplies: undefined, make: undefined };

/** Wraps a compiled game's rules in the pure API. */
export function defineGame<T extends GameTypes = GameTypes>(
  blueprint: Blueprint,
  rulesOn: RulesOn,
  parts: Parts = {},
): Game<T> {
  const { format, meta } = blueprint;
  // Without its part, a game would show every secret.
  if (format !== ENGINE_FORMAT || (meta.hasSecrets && !parts.secrets)) {
    throw new InputError(
      `The engine of ${quoted(meta.id)} was generated for another version of Rulewright. Run "rulewright build" on its spec again.`,
    );
  }
  const p = new Machine(blueprint, parts);
  // The compiler vouches that `T` narrows the names to those of the blueprint.
  return gameOf(p, rulesOn(p, p.s, p.bits), parts) as unknown as Game<T>;
}

function gameOf(p: Machine, rules: Rules, parts: Parts): Game {
  const { blueprint } = p;
  const model = new Model(p, parts.forfeits?.(p, rules) ?? rules, parts);
  const bench = new Workbench(model, parts);
  const { tables, tenant } = bench;
  const notation = new PositionText(model, tables);
  const latest = blueprint.meta.revision;

  const drawingFrom = (generator: GeneratorName): Starts => ({
    create: (names, seed, revision = latest, options, script) =>
      tenant.run(() =>
        create(
          bench,
          notation,
          tables.open(names, revision, options),
          seededGenerator(p, seed, generator),
          script,
        ),
      ),
    parsePosition: (text, settings) =>
      tenant.run(() => parsePosition(bench, notation, generator, text, settings)),
  });
  const starts = drawingFrom('chacha20');

  const game: Game = {
    meta: metaOf(blueprint),
    create: (names, seed, revision, options) => starts.create(names, seed, revision, options),
    actions: (state, request) => bench.on(state, () => bench.offered(bench.checkSeat(request?.playerId))),
    resolve: (state, inputs) => bench.on(state, () => resolve(bench, state, inputs)),
    view: (state, viewer) => bench.on(state, () => view(bench, bench.checkViewer(viewer), state.round)),
    needsInput: (state, seat) => bench.on(state, () => bench.needsInput(bench.checkSeat(seat))),
    validate: (state, seat, input) => bench.on(state, () => validate(bench, bench.checkSeat(seat), input)),
    warning: (state, seat, input) => bench.on(state, () => warning(bench, bench.checkSeat(seat), input)),
    outcome: (state) => bench.on(state, () => outcome(bench)),
    events: (state, viewer) =>
      bench.on(state, () => eventsSeenBy(state.events, bench.checkViewer(viewer)).map(({ event }) => event)),
    invariants: (state) => bench.on(state, () => brokenInvariants(bench)),
    formatAction: (action) => formatAction(blueprint, action),
    parseAction: (state, seat, text) =>
      bench.on(state, () => parseAction(bench, bench.checkSeat(seat), text)),
    formatPosition: (state) => formatPosition(bench, notation, state),
    parsePosition: starts.parsePosition,
    determinize: (state, viewer, seed) =>
      bench.on(state, () => determinize(bench, state, bench.checkViewer(viewer), seed)),
    facts: (state) => bench.on(state, () => facts(bench, state.round)),
    bot(state, request) {
      const best = bench.on(state, () =>
        bestActions(bench, state, bench.checkSeat(request?.playerId), request.actions),
      );
      return pickAtRandom(best, request.random);
    },
    seatsFor: (options) => tables.seatsFor(options),
    positionOf: (state) => positionOf(bench, state),
  };

  const internals: Internals = {
    blueprint,
    rules,
    p,
    withRules: (changes) => gameOf(p, { ...rules, ...NO_LOOPS, ...changes }, parts),
    withSearch: (state, work) => withSearch(bench, state, work),
    inspect: (state, read) => bench.on(state, () => read(bench.search)),
    onBench: (state, read) => bench.on(state, () => read(bench)),
    drawingFrom,
    createScripted: (names, seed, options, script) => starts.create(names, seed, latest, options, script),
    resolveScripted: (state, inputs, script) => bench.on(state, () => resolve(bench, state, inputs, script)),
    actionOf: (state, seat, move) => bench.on(state, () => bench.actionOf(seat, move)),
  };

  return Object.freeze({ ...game, [INTERNALS]: internals });
}

function metaOf({ meta, seatCounts, names, options }: Blueprint): Meta {
  return frozenCopy({
    ...meta,
    seats: { min: Math.min(...seatCounts), max: Math.max(...seatCounts), names: names.seat },
    options: Object.fromEntries(options.map(({ name, ...option }) => [name, option])),
  });
}
