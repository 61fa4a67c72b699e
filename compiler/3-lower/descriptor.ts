import {
  ENGINE_FORMAT,
  type ActionInfo,
  type ArgumentInfo,
  type CardsInfo,
  type GameDescriptor,
  type StrategyInfo,
  type Value,
  type ValueType,
  type VariableInfo,
} from '../../runtime/index.js';
import { ceilingOf } from '../2-analyze/bounds.js';
import type { Context } from '../2-analyze/context.js';
import { teamsVariable } from '../2-analyze/declare/teams.js';
import { fixedNumber } from '../2-analyze/expression.js';
import type { Action, StateVariable, Strategy } from '../2-analyze/model.js';
import { claimsNoWin } from '../2-analyze/rule-facts.js';
import { choosingOf } from '../2-analyze/rules/actions.js';
import { routeFunctionsOf } from '../2-analyze/rules/routes.js';
import { fogSecret, maskSecret } from '../2-analyze/secrecy.js';
import { call } from '../ir/build.js';
import type { Store } from '../ir/nodes.js';
import { eventInfos } from './events.js';
import { tiersOf } from './generate.js';
import type { Lowering } from './lowering.js';
import { draws, leadsTo, reads } from '../2-analyze/reach.js';
import { mayShareWins } from './shared-wins.js';
import { flagOf, get, scalarsOf, textOf } from '../1-parse/read/nodes.js';
import { levelsInfo } from '../2-analyze/levels/declare.js';
import { sitesInfo } from '../2-analyze/sites/declare.js';
import { bagInfo } from '../2-analyze/declare/dealt.js';
import { GrowingBoard } from '../2-analyze/growing-board.js';
import { questionsAfter } from './pauses/index.js';
import { allClues } from '../2-analyze/clues.js';
import { witnessesIfUsed } from '../2-analyze/builtins/knowledge.js';
import { shapesIn } from '../2-analyze/shapes/shapes.js';
import { countsOf } from '../2-analyze/masks.js';

/** Drops the keys whose values are undefined or false, which would only clutter generated code. */
function present<T extends object>(fields: T): { [K in keyof T]?: Exclude<T[K], false | undefined> } {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== false),
  ) as never;
}

function variableInfo({
  store,
  role,
  dimensions,
  compared,
  isSet,
  values,
  secret,
  tally,
  holds,
}: StateVariable): VariableInfo {
  const { name, slot, type, range } = store;
  return {
    name,
    role,
    slot,
    type,
    axes: dimensions.map(({ axis }) => axis),
    compared,
    ...present({ isSet, range, values, secret, tally }),
    ...present({
      holds,
      sorts: dimensions.some(({ sort }) => sort) && dimensions.map(({ sort }) => sort ?? null),
    }),
  };
}

/** The arguments that an action gains where it would look like another. */
function distinguishers({ ctx, game }: Lowering, action: Action): ArgumentInfo[] {
  const { publicName, priority, phase, forking, args, rays } = action;
  const namesakes = game.actions.filter(
    (other) =>
      !other.question &&
      other.publicName === publicName &&
      other.priority === priority &&
      other.free === action.free,
  );
  const plain = namesakes.find(({ name }) => name === publicName) ?? namesakes[0];
  const mayClash = namesakes.some(
    (other) => other !== action && (!phase || !other.phase || other.phase === phase),
  );
  const argument = (tellsApart: 'via' | 'ray' | 'rule', type: ValueType): ArgumentInfo => {
    let name: string = tellsApart;
    while (args.some(({ variable, hidden }) => !hidden && variable.name === name)) name += '_';
    return { name, type, shift: 0, bits: 0, offset: 0, optional: true, tellsApart };
  };
  const hasRays = forking.some((kind) => rays.filter((ray) => ray.kind === kind).length > 1);
  return [
    ...(forking.length > 0
      ? [{ ...argument('via', 'cell'), subset: { lowest: 1, count: ctx.names.cell.length } }]
      : []),
    ...(hasRays ? [argument('ray', 'ray')] : []),
    ...(mayClash && action !== plain && !action.question ? [argument('rule', 'action')] : []),
  ];
}

function actionInfo(lowering: Lowering, action: Action): ActionInfo {
  const { ctx, encoding } = lowering;
  const { publicName: name, free, prefer, refusal, hides } = action;
  const shown = encoding.fieldsOf(action).filter(({ argument }) => !argument.hidden);
  const placement = {
    type: 'cell',
    isPlacement: true,
    subset: { lowest: 1, count: ctx.names.cell.length },
  } as const;
  const args = shown.map(
    ({
      name: label,
      type,
      shift,
      bits,
      offset,
      optional,
      ranked,
      argument: { subset, byPlace, standsApart, variable },
    }) => ({
      name: label,
      type: subset?.type ?? type,
      shift,
      bits,
      offset,
      ...present({
        optional,
        ranked,
        byPlace: byPlace ? ('always' as const) : standsApart && ('copies' as const),
        subset: subset && { lowest: subset.lowest, count: subset.count },
      }),
      ...(variable.type === 'placement' && placement),
    }),
  );
  const prefers = prefer && ctx.functions.get(prefer)!.about;
  const ceiling = prefer === undefined ? undefined : ceilingOf(ctx, prefer);
  return {
    name,
    args: [...args, ...distinguishers(lowering, action)],
    ...(action.question && { answers: action.question.isJoint ? 'all' : 'one' }),
    ...present({ ranked: encoding.isRanked(action), free, prefers, refusal, hides }),
    ...(ceiling !== undefined && { ceiling }),
  };
}

function attributesOf({ cards, names }: Context): CardsInfo['attributes'] {
  const shown = (type: ValueType, raw: number): Value =>
    type === 'symbol' ? (names.symbol[raw - 1] ?? null) : type === 'boolean' ? raw !== 0 : raw;
  return Object.fromEntries(
    [...cards.attributes].map(([name, { type, values }]) => [
      name,
      values.slice(1).map((raw) => shown(type, raw)),
    ]),
  );
}

function cluesOf(ctx: Context): CardsInfo['clues'] {
  const shown = attributesOf(ctx)!;
  const clues = allClues(ctx).map(({ attribute, values, store }) => {
    const byCard = ctx.cards.attributes.get(attribute)!.values;
    return {
      attribute,
      values: values.map((raw) => shown[attribute][byCard.indexOf(raw, 1) - 1]),
      slot: store.slot,
    };
  });
  return clues.length > 0 ? clues : undefined;
}

function masksOf(ctx: Context): GameDescriptor['masks'] {
  if (!ctx.masks) return undefined;
  const { kinds, ruledOut, fallen } = ctx.masks;
  return {
    secret: maskSecret(ctx),
    kinds,
    counts: kinds.map((kind) => countsOf(ctx)[kind - 1] ?? null),
    neutral: kinds.filter((kind) => ctx.kinds[kind - 1].neutral),
    ruledOut: ruledOut.slot,
    fallen: fallen.slot,
  };
}

function drawsFrom(ctx: Context, entries: readonly string[]): boolean {
  return leadsTo(
    ctx,
    entries.map((name) => call(name, 'void')),
    draws,
  );
}

function forfeitsOf({ ctx, game }: Lowering): GameDescriptor['forfeits'] {
  const [store, ending] = [ctx.recall<Store>('forfeited'), ctx.recall<number>('forfeit ending')];
  if (!store || !ending) return undefined;
  const free = game.actions.filter((action) => action.free).map(({ name }) => `actions.${name}`);
  const comesInPlay = [...ctx.recall<Set<string>>('rules that forfeit')!].some(
    (rule) => !free.includes(rule),
  );
  return { slot: store.slot, ending, ...(comesInPlay && { comesInPlay }) };
}

export function descriptorOf(lowering: Lowering, refusals: readonly string[]): GameDescriptor {
  const { ctx, game, encoding, uses, slots } = lowering;
  const { root, id } = ctx.spec;
  const { cards } = ctx;
  const setup = get(root, 'setup');
  const teams = teamsVariable(ctx)?.store.slot;
  const picture = get(setup, 'board');
  // A setup that asks goes on in play.
  const isSetUpInPlay = questionsAfter(ctx, game.actions, 'setUp').length > 0;
  const drawsInPlay = drawsFrom(ctx, [
    'applyMove',
    'advance',
    'checkFinalEndings',
    ...(isSetUpInPlay ? ['setUp'] : []),
  ]);
  const keepsMover = leadsTo(ctx, game.actions.flatMap(choosingOf), reads(ctx.registers.mover));
  const zones = cards.zones.map(({ name, per, first, ordered, shuffled, packs, hasPiles }, i) => ({
    name,
    first,
    ordered,
    ...present({
      per,
      hasPlaces: cards.placed.has(cards.zones[i]),
      hasPiles,
      unshuffled: !shuffled && packs[0]?.length > 0,
    }),
  }));
  const pieceValues = ctx.kindAttributes.get('value')?.values.slice(1);
  return {
    format: ENGINE_FORMAT,
    meta: {
      id,
      name: textOf(get(root, 'name')) ?? id,
      about: textOf(get(root, 'about'))?.trim() ?? '',
      revision: fixedNumber(ctx, get(root, 'revision'), 'The revision') ?? 1,
      hasChance: drawsInPlay || drawsFrom(ctx, ['setUp', 'begin']),
      hasSecrets: ctx.hasSecrets,
      hasSimultaneousPlay:
        game.phases.some(({ turn }) => turn !== 'one') ||
        game.actions.some(({ question }) => question?.isJoint),
      ...present({ hasTeams: teams !== undefined }),
      ...present({ endless: flagOf(get(root, 'endless')) }),
    },
    options: ctx.options,
    ...present({ levels: levelsInfo(ctx) }),
    seatCounts: ctx.seatCounts,
    names: ctx.names,
    ...(get(root, 'cell_names') && { cellAliases: ctx.board.topology.cells }),
    ...present({ sites: sitesInfo(ctx), shapes: shapesIn(ctx)?.info }),
    registers: ctx.registers.turn.slot,
    slots,
    ownerBits: ctx.ownerBits,
    ...(ctx.board instanceof GrowingBoard && { growth: ctx.board.info }),
    ...(ctx.stacks && {
      stacks: {
        most: ctx.stacks.most,
        counts: ctx.stacks.counts.slot,
        arrays: ctx.stacks.arrays.map(({ below }) => below.slot),
      },
    }),
    actionBits: encoding.actionBits,
    variables: ctx.variables.map((variable) => ({
      ...variableInfo(variable),
      ...present({ bag: bagInfo(ctx, variable) }),
    })),
    actions: game.actions.map((action) => actionInfo(lowering, action)),
    tiers: tiersOf(game.actions).length,
    turns: game.phases.map(({ turn }) => turn),
    endings: game.endings.map(({ reason, lowestWins, loses, namesAll }, i) => ({
      reason,
      ...present({ lowestWins, loses, namesAll, claimsNoWin: claimsNoWin(ctx, i) }),
    })),
    ...present({ mayShareWins: mayShareWins(lowering) }),
    events: eventInfos(ctx),
    refusals,
    ...(game.strategies.length > 0 && { strategies: strategiesOf(game.strategies) }),
    ...(game.warnings.length > 0 && { warnings: game.warnings.map(({ reason }) => reason.text.trim()) }),
    ...(game.shown.length > 0 && { shown: game.shown.map(({ info }) => info) }),
    invariants: game.invariants.map(({ text }) => text),
    dice: ctx.dice,
    ...(cards.sizes.slot > 0 && {
      cards: {
        zones,
        packs: cards.packs.slice(1),
        sizes: cards.sizes.slot,
        piles: cards.piles.slot,
        places: cards.places.slot,
        attributes: attributesOf(ctx),
        ...present({ clues: cluesOf(ctx) }),
        ...present({ marks: cards.marksIfUsed()?.slot, labels: cards.labels.size > 0 && [...cards.labels] }),
      },
    }),
    ...present({ teams, fog: fogSecret(ctx), eliminated: ctx.recall<Store>('eliminated')?.slot }),
    ...present({ forfeits: forfeitsOf(lowering) }),
    notation: { ...game.notation.info, ...present({ keepsMover }) },
    start: present({
      board:
        picture &&
        scalarsOf(picture)
          .map(({ text }) => text)
          .join('\n'),
      position: textOf(get(setup, 'position')),
    }),
    ...present({ listsRoutes: routeFunctionsOf(ctx).size > 0 }),
    ...present({ hasUnseenActions: witnessesIfUsed(ctx) !== undefined }),
    ...present({ masks: masksOf(ctx) }),
    hasScore: game.score !== undefined,
    ...present({ playsForScore: textOf(get(root, 'payoff')) === 'score' }),
    ...(game.heuristic !== undefined && { hasHeuristic: true }),
    ...(pieceValues?.some((value) => value !== 0) && { pieceValues }),
    remembersPositions: uses.history || uses.cycles,
    drawsInPlay,
  };
}

function strategiesOf(strategies: readonly Strategy[]): StrategyInfo[] {
  const all = strategies.flatMap(({ preferences }) => preferences);
  return strategies.map(({ name, preferences }) => ({
    name,
    preferences: preferences.map((preference) => ({
      takes: preference.takes,
      part: 2 * all.indexOf(preference),
    })),
  }));
}
