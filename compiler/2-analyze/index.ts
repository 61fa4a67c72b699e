/** Semantic analysis: resolves names and types, and reports every independent error. */
import type { Spec } from '../1-parse/compose/spec.js';
import { badValue, missingKey } from '../diagnostics/catalogue/check.js';
import { Reporter } from '../diagnostics/reporter.js';
import { call, constant, run } from '../ir/build.js';
import type { Statement, Type } from '../ir/nodes.js';
import type { Node } from '../1-parse/read/tree.js';
import { settleAssumptions } from './builtins/assumptions.js';
import { defineAttacked } from './builtins/attacks.js';
import { scoreOf } from './builtins/turns.js';
import { Cards } from './cards.js';
import { Abandoned, Context } from './context.js';
import { declareCards } from './declare/cards.js';
import { declareDice } from './declare/dice.js';
import { checkIdentifier, claimValueName } from './declare/names.js';
import { declarePieces } from './declare/pieces.js';
import { checkVariables, declareVariables } from './declare/state.js';
import { declareBoard, declareOptions, declareParams, declareSeats } from './declare/table.js';
import { checkTeams } from './declare/teams.js';
import { checkUnused } from './definitions.js';
import { checkNode, fixedScope, syntaxOf } from './expression.js';
import type { CheckedRules, Phase } from './model.js';
import { meaningsOf } from './names.js';
import { checkNumeric } from './operators.js';
import { regionMeaning, routeMeaning } from './regions.js';
import { checkAction } from './rules/actions.js';
import { defineBeliefs } from './rules/beliefs.js';
import { checkChoices, declareActions, declareChoiceWords, type Choices } from './rules/choices.js';
import { checkEnding } from './rules/endings.js';
import { defineCondition, defineEffects, defineValue } from './rules/functions.js';
import { checkNotation, type Notation } from './rules/notation.js';
import { declareSecrets, defineSecrets } from './rules/secrets.js';
import { checkShown } from './rules/shown.js';
import { checkTriggers } from './rules/triggers.js';
import { checkTwins } from './rules/twins.js';
import { checkWarnings } from './rules/warnings.js';
import { checkSides } from './shared-sides.js';
import { entriesOf, get, textOf } from '../1-parse/read/nodes.js';
import { declareNamedSets } from './declare/named-sets.js';
import { checkLevelSetup, declareLevelOption, declareLevelSets } from './levels/declare.js';
import { checkDeals } from './declare/dealt.js';
import { declareStacks } from './declare/stacks.js';
import { checkGrowingVariables } from './declare/growth.js';
import { questionActions } from './questions.js';
import { performName } from './card-rules/perform.js';
import { declareTiles } from './tiles/declare.js';
import { defineMovingParts } from './builtins/moving-parts.js';
import { declareShapes } from './shapes/shapes.js';
import { countsOf, declareMasks } from './masks.js';
import { checkDiscretion } from './card-rules/discretion.js';
import { checkNamedCopies } from './card-rules/copies.js';
import { checkStrategies } from './rules/strategies.js';

export interface CheckedGame extends CheckedRules {
  readonly ctx: Context;
  readonly notation: Notation;
}

export function checkSpec(spec: Spec, reporter: Reporter): CheckedGame | undefined {
  return checkIn(new Context(spec, reporter));
}

/** As `checkSpec`, for a caller that wants what was learnt even after errors. */
export function checkIn(ctx: Context): CheckedGame | undefined {
  ctx.foresee = (name) => ctx.memo('foreseen arguments', () => foreseeArguments(ctx.spec)).get(name);
  try {
    declareNames(ctx);
    const game = checkRules(ctx);
    return ctx.reporter.hasErrors ? undefined : game;
  } catch (error) {
    if (error instanceof Abandoned) return undefined;
    throw error;
  }
}

/** A choice may read `last.to` while it is itself that `to`. A dry run, whose errors are dropped, learns such types. */
function foreseeArguments(spec: Spec): ReadonlyMap<string, Type> {
  const trial = new Context(spec, new Reporter());
  try {
    declareNames(trial);
    checkArguments(trial);
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
  }
  return trial.argumentTypes;
}

function declareNames(ctx: Context): void {
  const { root, rules } = ctx.spec;
  declareParams(ctx);
  declareNamedSets(ctx);
  declareOptions(ctx);
  declareLevelOption(ctx);
  const failures = [declareSeats, declareBoard].filter((declare) => {
    try {
      return declare(ctx);
    } catch (error) {
      if (error instanceof Abandoned) return true;
      throw error;
    }
  });
  if (failures.length > 0) throw new Abandoned();
  ctx.cards = new Cards(ctx);
  declarePieces(ctx);
  ctx.tiles = declareTiles(ctx);
  declareShapes(ctx);
  declareCards(ctx);
  declareDice(ctx);
  declareVariables(ctx);
  ctx.stacks = declareStacks(ctx);
  ctx.masks = declareMasks(ctx);
  declareSecrets(ctx);
  declareLevelSets(ctx);
  for (const [section, what] of [
    ['define', 'a definition'],
    ['regions', 'a region'],
    ['routes', 'a route'],
  ] as const) {
    for (const { key, bare } of rules[section]) claimValueName(ctx, key, what, bare);
  }
  for (const { key } of entriesOf(get(root, 'phases'))) {
    checkIdentifier(ctx, key);
    ctx.intern('phase', key.text);
  }
  if (ctx.names.phase.length === 0) ctx.intern('phase', 'play');
  for (const { name } of rules.end) ctx.intern('ending', name);
}

function checkArguments(ctx: Context): Choices[] {
  const { root, isIncomplete } = ctx.spec;
  const fixed = fixedScope(ctx, 'the spec');
  const sources = declareActions(ctx);
  if (sources.length === 0 && !isIncomplete && !ctx.reporter.hasErrors) {
    ctx.fail(missingKey('A game', 'an action, or a piece that moves', 'actions: { pass: {} }'), {
      ...root.span,
      end: root.span.start + 1,
    });
  }
  declareChoiceWords(ctx, sources, (word) =>
    [...meaningsOf(fixed, syntaxOf(ctx, word))].some(({ value, isIdle }) => value && !isIdle),
  );
  checkVariables(ctx);
  if (ctx.grows) checkGrowingVariables(ctx);
  checkTeams(ctx);
  return sources.map((source) => checkChoices(ctx, source, sources));
}

function checkRules(ctx: Context): CheckedGame {
  const { root, rules } = ctx.spec;
  const fixed = fixedScope(ctx, 'the spec');
  // Arguments come first, so that any rule can ask `last` for them.
  const choices = checkArguments(ctx);
  const actions = choices.map((each) => checkAction(ctx, each));
  const [score, bot] = [get(root, 'score'), get(root, 'bot')];
  if (score) scoreOf(ctx, fixed.me, score.span);
  const payoff = get(root, 'payoff');
  if (payoff && textOf(payoff) === 'score' && !score && !ctx.spec.isIncomplete)
    ctx.fail(missingKey('A game with "payoff: score"', 'a "score"', 'score: points[me]'), payoff.span);
  const game: Omit<CheckedGame, 'warnings' | 'strategies'> = {
    ctx,
    actions,
    phases: checkPhases(ctx),
    endings: rules.end.map((rule) => checkEnding(ctx, rule)),
    setup: checkSetup(ctx),
    startsFromPosition: get(get(root, 'setup'), 'position') !== undefined,
    score: ctx.recall('score'),
    heuristic: bot && defineValue(ctx, 'bot', bot.span, (scope) => checkNumeric(scope, syntaxOf(ctx, bot))),
    allowsSeats: defineCondition(ctx, 'seats.allowed', get(get(root, 'seats'), 'if')),
    invariants: rules.invariants.map(({ name, key, value }) => ({
      text: ctx.site(`invariants.${name}`, key.span),
      holds: defineCondition(ctx, `invariants.${name}`, value) ?? '',
    })),
    shown: checkShown(ctx),
    secrets: defineSecrets(ctx),
    notation: checkNotation(ctx),
  };
  defineBeliefs(
    ctx,
    game.invariants.map(({ holds }) => holds),
  );
  if (get(root, 'cards')) performName(ctx);
  countsOf(ctx);
  checkTriggers(ctx);
  for (const rule of rules.regions) regionMeaning(fixed, rule, rule.key.span).value?.();
  for (const rule of rules.routes) routeMeaning(fixed, rule);
  const warnings = checkWarnings(ctx, actions, choices);
  checkTwins(ctx, actions);
  checkSides(ctx, actions);
  actions.push(...questionActions(ctx, effectsOf(game)));
  const strategies = checkStrategies(ctx, actions, choices);
  checkUnused(ctx);
  checkDiscretion(ctx);
  checkNamedCopies(ctx);
  defineMovingParts(ctx);
  defineAttacked(ctx);
  ctx.checked = game;
  if (!ctx.reporter.hasErrors) settleAssumptions(ctx);
  return { ...game, warnings, strategies };
}

/** The functions that play runs, apart from triggers. */
function effectsOf({
  actions,
  phases,
  endings,
  setup,
}: Omit<CheckedRules, 'warnings' | 'strategies'>): string[] {
  return [
    ...actions.map(({ effects }) => effects),
    ...phases.flatMap(({ enter, exit }) => [enter ?? [], exit ?? []].flat()),
    ...endings.map(({ conclude }) => conclude),
    ...setup.flatMap((it) => (it.op === 'do' && it.value.op === 'call' ? it.value.name : [])),
  ];
}

function checkPhases(ctx: Context): Phase[] {
  const entries = entriesOf(get(ctx.spec.root, 'phases'));
  if (entries.length === 0) return [{ turn: 'one' }];
  return entries.map(({ key, value }) => {
    const rule = (part: string): string => `phases.${key.text}.${part}`;
    const next = get(value, 'next');
    return {
      turn: (textOf(get(value, 'turn')) ?? 'one') as Phase['turn'],
      enter: defineEffects(ctx, rule('enter'), get(value, 'enter')),
      exit: defineEffects(ctx, rule('exit'), get(value, 'exit')),
      until: defineCondition(ctx, rule('until'), get(value, 'until')),
      next: next && defineValue(ctx, rule('next'), next.span, (scope) => checkNode(scope, next, 'phase')),
    };
  });
}

function checkSetup(ctx: Context): Statement[] {
  const setup = get(ctx.spec.root, 'setup');
  const position = get(setup, 'position');
  if (position && get(setup, 'board'))
    ctx.fail(
      badValue('A "position" holds the board too.', 'Keep either "board" or "position".'),
      position.span,
    );
  const modules = position
    ? []
    : ctx.spec.modules.map(({ name, setup: node }): [string, Node | undefined] => [
        `setup.set_up_${name}`,
        node,
      ]);
  const deals = [...checkLevelSetup(ctx), ...checkDeals(ctx)];
  const effects = [...modules, ['setup.set_up_game', get(setup, 'do')] as const]
    .flatMap(([rule, node]) => defineEffects(ctx, rule, node) ?? [])
    .map((name) => run(call(name, 'void', constant(1, 'seat'))));
  return position ? effects : [...deals, ...effects];
}
