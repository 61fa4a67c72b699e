/** Lowers the checked rules to one IR program, with the entry points that the runtime calls. */
import { seatAfter } from '../2-analyze/builtins/turns.js';
import { Abandoned, type Context } from '../2-analyze/context.js';
import type { CheckedGame } from '../2-analyze/index.js';
import type { Action } from '../2-analyze/model.js';
import { choosingOf } from '../2-analyze/rules/actions.js';
import { chanceInLookAhead } from '../diagnostics/catalogue/check.js';
import { constant, local } from '../ir/build.js';
import { rootsOf } from '../ir/evaluate.js';
import type { Native } from '../ir/natives.js';
import type { AnyNode, IrFunction, Program, Variable } from '../ir/nodes.js';
import { rewrite, some } from '../ir/traverse.js';
import { defineAttacks } from './attacks.js';
import { defineApplyMove } from './apply-move.js';
import { descriptorOf } from './descriptor.js';
import { guardedFunctions } from './call-graph.js';
import { defineTakes } from './captures.js';
import { defineCardHelpers } from './cards.js';
import { defineCastlingSide } from './castling-side.js';
import { Encoding } from './encoding.js';
import { defineEndings, defineSettle } from './endings.js';
import { defineQueries, defineSetup, defineShown } from './entries.js';
import { defineEvents } from './events.js';
import { defineAbilities, defineGenerators } from './generate.js';
import { unwindOnHalt } from './halts.js';
import { layOut } from './layout.js';
import type { Lowering } from './lowering.js';
import { definePieceHelpers } from './pieces.js';
import { bodyOf, draws, leadsTo, reads, rejects, triggersOf, writesTo } from '../2-analyze/reach.js';
import { defineRoutes } from './routes.js';
import { Turns } from './turn.js';
import { typeFactsOf } from './type-facts.js';
import { asideFunctions } from './asides.js';
import { defineRanks } from './ranks.js';
import { refuseForks, withGrowth } from './growth.js';
import { checkAskers, Pauses, questionsAfter } from './pauses/index.js';
import { defineSampler } from './sample.js';
import { moveWholeZones } from './whole-zones.js';
import { HISTORY_NATIVES } from '../2-analyze/rules/asides.js';
import { withoutNeedlessMeters } from './meters.js';

export function lower(game: CheckedGame): Program | undefined {
  try {
    return assemble(game);
  } catch (error) {
    if (error instanceof Abandoned) return undefined;
    throw error;
  }
}

function assemble(game: CheckedGame): Program {
  const { ctx, actions } = game;
  const choosing = actions.flatMap(choosingOf);
  refuseForks(ctx);
  compareDecidingParts(ctx, choosing);
  const written: AnyNode[] = [...[...ctx.functions.values()].flatMap(({ body }) => body), ...choosing];
  const callsNative = (...names: Native[]): boolean =>
    some(written, (node) => node.op === 'native' && names.includes(node.name));
  const uses = {
    again: some(written, writesTo(ctx.registers.again)) || actions.some(({ question }) => question),
    skip: some(written, writesTo(ctx.registers.turn_skipped)),
    halt: some(written, writesTo(ctx.registers.refusal)),
    history: callsNative(...HISTORY_NATIVES),
    cycles: callsNative('recurs'),
  };
  const isCalled = (name: string): boolean =>
    some(written, (node) => node.op === 'call' && node.name === name);
  definePieceHelpers(ctx, isCalled);
  defineCardHelpers(ctx, isCalled);
  defineEvents(ctx, uses.halt);
  if (uses.halt) unwindOnHalt(ctx);

  const mayReject = (action: Action): boolean => leadsTo(ctx, bodyOf(ctx, action.effects), rejects(ctx));
  const refusable = actions.filter((action) => action.ensures.length > 0 || mayReject(action));
  const asked = (action: Action): Action[] => questionsAfter(ctx, actions, action.effects);
  const hasQuestions = actions.some(({ question }) => question);
  const fallible = new Set([...refusable, ...(hasQuestions ? refusable.flatMap(asked) : [])]);
  if (hasQuestions) checkAskers(game, refusable);
  refuseChanceInLookAhead(
    ctx,
    actions.filter((action) => fallible.has(action) || action.prefer),
  );
  const slots = layOut(ctx);
  const lowering: Lowering = { ctx, game, slots, encoding: new Encoding(ctx, actions), fallible, uses };
  if (hasQuestions) lowering.pauses = new Pauses(lowering);
  defineRanks(lowering);
  const settle = defineSettle(lowering);
  const { refusals, isLegal } = defineApplyMove(lowering, settle);
  defineGenerators(lowering);
  defineAbilities(lowering, isLegal);
  defineSampler(lowering);
  defineTakes(lowering);
  defineAttacks(lowering);
  defineRoutes(lowering);
  defineEndings(lowering);
  new Turns(lowering, settle).define();
  defineSetup(lowering, settle);
  defineQueries(lowering);
  defineShown(lowering);
  defineCastlingSide(lowering);
  const rejecting = new Set(
    actions.filter((action) => mayReject(action) || (hasQuestions && asked(action).length > 0)),
  );
  const descriptor = descriptorOf(lowering, refusals);
  moveWholeZones(ctx);
  const paused = lowering.pauses?.transform();

  const move: Variable = { name: 'move', type: 'number' };
  const functions = guardedFunctions(ctx, [...rootsOf(ctx), 'build_dependency_mask', 'needs_legality_test']);
  return withoutNeedlessMeters({
    functions: withGrowth(ctx, new Map([...functions].map(([name, fn]) => [name, withOneRival(ctx, fn)]))),
    ...(game.warnings.length + game.strategies.length > 0 && {
      asides: withGrowth(ctx, asideFunctions(lowering)),
    }),
    descriptor: { ...descriptor, ...(paused && { paused }) },
    board: ctx.board.store,
    ...ctx.board.geometry,
    actions: actions.map((action) => ({
      effects: action.effects,
      // Ranks cannot be read from a move alone, so the passes are told nothing that would let them skip its test.
      ensures: lowering.encoding.isRanked(action) ? [] : action.ensures.map(({ name }) => name),
      mayReject: rejecting.has(action),
      args: lowering.encoding.isRanked(action)
        ? []
        : lowering.encoding.decode(action, constant(0, 'seat'), local(move)),
      ...(action.rays.length > 0 && { friend: 0 }),
    })),
    move,
    moveLayouts: actions.map((action) => ({ name: action.name, fields: lowering.encoding.fieldsOf(action) })),
    typeFacts: typeFactsOf(lowering),
    triggers: new Map([...triggersOf(ctx)].filter(([name]) => functions.has(name))),
  });
}

/** A field of `last` that affects the legal moves, such as an en passant cell, is hashed with the position. */
function compareDecidingParts(ctx: Context, choosing: readonly AnyNode[]): void {
  for (const variable of ctx.variables) {
    if (variable.role !== 'last') continue;
    variable.compared = leadsTo(ctx, choosing, reads(variable.store));
  }
}

function refuseChanceInLookAhead(ctx: Context, tried: readonly Action[]): void {
  const ofActions = tried.map(({ name, effects, span }) => ({
    what: `The action "${name}"`,
    effects: bodyOf(ctx, effects),
    span,
  }));
  for (const { what, effects, span } of [...ofActions, ...ctx.lookAheads]) {
    if (leadsTo(ctx, effects, draws)) ctx.fail(chanceInLookAhead(what), span);
  }
  if (ctx.reporter.hasErrors) throw new Abandoned();
}

/** With two seats, an enemy is a piece of the one other seat, which is cheaper to test and can be indexed. */
function withOneRival(ctx: Context, fn: IrFunction): IrFunction {
  if (ctx.seatCounts.some((count) => count !== 2)) return fn;
  const body = fn.body.map((statement) =>
    rewrite(statement, (node) =>
      node.op === 'is' && node.what === 'hostile' && node.seat
        ? { ...node, what: 'owned', seat: seatAfter(ctx, node.seat, 1) }
        : undefined,
    ),
  );
  return { ...fn, body };
}
