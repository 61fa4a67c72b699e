/** What levels add to a game: the option that picks one, the sets of cells that the legend names, and the setup. */
import type { LevelsInfo } from '../../../runtime/index.js';
import { get, keysOf, mapOf, textNode, withValue, without } from '../../1-parse/read/nodes.js';
import type { MapNode, Node, ScalarNode } from '../../1-parse/read/tree.js';
import { badValue, nameClash } from '../../diagnostics/catalogue/check.js';
import { didYouMean } from '../../diagnostics/suggest.js';
import { call, constant, forEach, gather, items, run } from '../../ir/build.js';
import type { Expr, Statement } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { mentions } from '../declare/attributes.js';
import { claimValueName } from '../declare/names.js';
import { checkEffects } from '../effects.js';
import type { Kind } from '../model.js';
import type { Meaning } from '../names.js';
import { defineProcedure } from '../rules/functions.js';
import { withName, type Scope } from '../scope.js';
import { LevelBoard, OPTION } from './board.js';
import { isFitted, levelsOf, means, type Level } from './read.js';
import { brokenShape, crowdedSign, sideless } from '../../diagnostics/catalogue/levels.js';
import { hasShape } from '../shapes/rays.js';
import { sitesIn } from '../sites/declare.js';
import { shapesOfLevel, sidesToward } from './places.js';

const ASSIGNMENT = /^([^\s=]+)\s*=\s*(\S.*)$/;

export const levelBoard = ({ board }: Context): LevelBoard | undefined =>
  board instanceof LevelBoard ? board : undefined;

export function declareLevelOption(ctx: Context): void {
  const { all } = levelsOf(ctx) ?? {};
  if (!all) return;
  const options = get(ctx.spec.root, 'options');
  if (keysOf(options).includes(OPTION))
    ctx.abandon(nameClash(OPTION, 'the option that picks a level'), (get(options, OPTION) as Node).span);
  const labels = all.map(({ title }, i) => (title ? `${i + 1}. ${title}` : String(i + 1)));
  ctx.options.push({ name: OPTION, type: 'number', default: 1, values: all.map((_, i) => i + 1), labels });
}

/** The grid that holds these levels, unless the spec gives a board of its own. */
export function fittedGrid(ctx: Context, levels: readonly Level[]): MapNode | undefined {
  const { span } = levels[0];
  const node =
    get(ctx.spec.root, 'topology') ??
    mapOf(span, [{ key: textNode('type', span), value: textNode('grid', span) }]);
  if (node.kind !== 'map' || !isFitted(ctx)) return undefined;
  const size = (lengths: readonly number[]): ScalarNode => {
    const value = Math.max(...lengths);
    return { kind: 'scalar', span, value, text: String(value) };
  };
  const [heights, widths] = [levels.map(({ rows }) => rows.length), levels.map(({ rows }) => rows[0].length)];
  const wrap = get(node, 'wrap');
  if (wrap && [heights, widths].some((lengths) => new Set(lengths).size > 1))
    ctx.abandon(
      badValue('Levels that wrap must all be of one size.', 'Give each size a spec of its own.'),
      wrap.span,
    );
  return withValue(withValue(node, 'rows', size(heights)), 'cols', size(widths));
}

type Sort = 'ground' | 'kind' | 'seat' | 'side' | 'variable' | 'set';

function sortOf(ctx: Context, thing: ScalarNode): Sort {
  if ((['wall', 'outside', 'floor'] as const).some((word) => means(ctx, thing, word))) return 'ground';
  if (ctx.idOf('kind', thing.text)) return 'kind';
  if (ASSIGNMENT.test(thing.text) || ctx.variables.some(({ store }) => store.name === thing.text))
    return 'variable';
  if (ctx.idOf('seat', thing.text)) return 'seat';
  return sitesIn(ctx) && ctx.idOf('direction', thing.text) ? 'side' : 'set';
}

/** By name, the characters that mark a set. */
export function levelSets(ctx: Context): ReadonlyMap<string, readonly string[]> {
  return ctx.recall<Map<string, string[]>>('level sets') ?? new Map();
}

export function declareLevelSets(ctx: Context): void {
  const legend = levelBoard(ctx)?.levels.legend;
  if (!legend) return;
  const sets = ctx.memo('level sets', () => new Map<string, string[]>());
  const known = [
    ...ctx.names.kind,
    ...ctx.variables.map(({ store }) => store.name),
    'wall',
    'outside',
    'floor',
  ];
  for (const [sign, things] of legend)
    for (const thing of things.filter((one) => sortOf(ctx, one) === 'set')) {
      if (sets.get(thing.text)?.push(sign)) continue;
      sets.set(thing.text, [sign]);
      claimValueName(ctx, thing, 'a set of the legend');
      const word = new RegExp(
        `(?<![\\p{L}_])${thing.text.replace(/[^\p{L}\p{N}_]/gu, '.')}(?![\\p{L}_])`,
        'u',
      );
      if (didYouMean(thing.text, known) && !mentions(without(ctx.spec.root, ['levels']), word))
        ctx.failUnknown('kind or variable', thing.text, thing.span, known);
    }
}

export function* levelSetMeaning(ctx: Context, name: string): Generator<Meaning> {
  const [board, signs] = [levelBoard(ctx), levelSets(ctx).get(name)];
  if (board && signs) yield { value: () => board.marked(name, signs) };
}

const kindOf = (ctx: Context, thing: ScalarNode): Kind | undefined =>
  sortOf(ctx, thing) === 'kind' ? ctx.kinds[ctx.idOf('kind', thing.text) - 1] : undefined;

const isShaped = (ctx: Context, thing: ScalarNode): boolean =>
  kindOf(ctx, thing)?.on === 'cell' && hasShape(ctx, ctx.idOf('kind', thing.text));

/** Puts a kind of the legend on `it`, and on top of those before it in a game with stacks. */
function putting(ctx: Context, kind: ScalarNode, things: readonly ScalarNode[]): ScalarNode {
  const seat = things.find((one) => sortOf(ctx, one) === 'seat');
  const verb = ctx.stacks && kindOf(ctx, kind)?.on === 'cell' ? 'stack' : 'put';
  return textNode(`${verb}(${kind.text}, it${seat ? `, ${seat.text}` : ''})`, kind.span);
}

/** A picture has a character on each cell of a shape. */
function layShapes(scope: Scope, board: LevelBoard): Statement[] {
  const { ctx } = scope;
  const entries = [...board.levels.legend].flatMap(([sign, things]) =>
    things
      .filter((thing) => isShaped(ctx, thing))
      .map((kind) => ({ sign, kind, effect: putting(ctx, kind, things) })),
  );
  return entries.flatMap(({ kind, effect }, index) => {
    const alike = entries.filter((other) => other.effect.text === effect.text);
    if (alike[0] !== entries[index]) return [];
    const own = alike.map(({ sign }) => sign);
    const rows = board.signs.map((signs, level) => {
      const row = shapesOfLevel(ctx, ctx.idOf('kind', kind.text), signs, own);
      return row ?? ctx.abandon(brokenShape(kind.text, own), board.levels.all[level].span);
    });
    const placements = gather(
      ctx.every('cell'),
      (cell) =>
        items(
          'placement',
          board.perLevel(`level_shapes_${index + 1}`, 'placement', (level) => rows[level], cell),
        ),
      'cell',
    );
    return [forEach(placements, (it) => checkEffects(withName(scope, 'it', it), effect), 'placement')];
  });
}

/** Puts a sign's pieces for edges or corners on the sides of a cell that its directions name. */
function laySides(scope: Scope, things: readonly ScalarNode[], cell: Expr): Statement[] {
  const { ctx } = scope;
  const kinds = things.filter((thing) => (kindOf(ctx, thing)?.on ?? 'cell') !== 'cell');
  const sides = things.filter((thing) => sortOf(ctx, thing) === 'side');
  const placed = new Set<ScalarNode>();
  const statements = kinds.flatMap((kind) =>
    sides.flatMap((side) => {
      const { on } = kindOf(ctx, kind)!;
      const sites = sidesToward(ctx, on, side.text);
      if (!sites.some(Boolean)) return [];
      placed.add(kind).add(side);
      const site = ctx.board.byCell(`${side.text}_${on}_of`, 'cell', (at) => sites[at], cell);
      return checkEffects(withName(scope, 'it', site), putting(ctx, kind, things));
    }),
  );
  const stray = [...kinds, ...sides].find((thing) => !placed.has(thing));
  if (stray) ctx.fail(sideless(stray.text), stray.span);
  return statements;
}

/** A thing of the legend as an effect on the cell `it`. */
function effectOf(ctx: Context, thing: ScalarNode, things: readonly ScalarNode[]): ScalarNode[] {
  const sort = sortOf(ctx, thing);
  if (kindOf(ctx, thing)?.on === 'cell' && !isShaped(ctx, thing)) return [putting(ctx, thing, things)];
  if (sort !== 'variable') return [];
  const [, name = thing.text, value = 'true'] = ASSIGNMENT.exec(thing.text) ?? [];
  const variable = ctx.variables.find(({ store }) => store.name === name);
  if (variable?.role === 'field') return [textNode(`it.${name} = ${value}`, thing.span)];
  if (variable?.isSet) return [textNode(`${name} += it`, thing.span)];
  const isPlace = variable?.store.type === 'cell' && variable.dimensions.length === 0;
  return [textNode(isPlace ? `${name} = it` : `${name}[it] = ${value}`, thing.span)];
}

/** The first effects of the setup, which lay out the level that was picked. */
export function checkLevelSetup(ctx: Context): Statement[] {
  const board = levelBoard(ctx);
  const node = get(ctx.spec.root, 'levels');
  if (!board || !node) return [];
  const setup = get(ctx.spec.root, 'setup');
  const rival = get(setup, 'board') ?? get(setup, 'position');
  if (rival)
    ctx.fail(
      badValue('The levels give the start of this game.', 'Remove this, or make it a level.'),
      rival.span,
    );
  const used = new Set(board.signs.flatMap((signs) => [...new Set(signs)]));
  const name = defineProcedure(
    ctx,
    'levels',
    node.span,
    (scope) => [
      ...layShapes(scope, board),
      ...[...board.levels.legend].flatMap(([sign, things], i) => {
        const [, second] = things.filter((thing) => kindOf(ctx, thing)?.on === 'cell');
        if (second && !ctx.stacks && used.has(sign)) ctx.fail(crowdedSign(sign), second.span);
        const kindsFirst = things.toSorted(
          (a, b) => Number(sortOf(ctx, b) === 'kind') - Number(sortOf(ctx, a) === 'kind'),
        );
        const effects = kindsFirst.flatMap((thing) => effectOf(ctx, thing, things));
        const loop = forEach(
          board.marked(`sign_${i + 1}`, [sign]),
          (cell) => [
            ...checkEffects(withName(scope, 'it', cell), { kind: 'list', span: node.span, items: effects }),
            ...laySides(scope, things, cell),
          ],
          'cell',
        );
        return used.has(sign) && loop.op === 'for' && loop.body.length > 0 ? loop : [];
      }),
    ],
    'lay_out_level',
  );
  return [run(call(name, 'void', constant(1, 'seat')))];
}

/** Whether some level starts with this kind. */
export function isInLegend(ctx: Context, kind: string): boolean {
  return [...(levelBoard(ctx)?.levels.legend.values() ?? [])].flat().some(({ text }) => text === kind);
}

export function levelsInfo(ctx: Context): LevelsInfo | undefined {
  const board = levelBoard(ctx);
  if (!board) return undefined;
  const { legend, floor, alphabet } = board.levels;
  const named = (sign: string, sort: Sort): string[] =>
    (legend.get(sign) ?? []).filter((thing) => sortOf(ctx, thing) === sort).map(({ text }) => text);
  const groundOf = (sign: string): string => {
    const sets = String(named(sign, 'set').sort());
    const isBare = (other: string): boolean =>
      named(other, 'kind').length === 0 && String(named(other, 'set').sort()) === sets;
    return alphabet.walls.has(sign) ? sign : sets === '' ? floor : ([...legend.keys()].find(isBare) ?? floor);
  };
  // A sign that also gives a seat, a side or a value would be untrue of other pieces of its kind.
  const kindOfSign = (sign: string): string | undefined =>
    [...named(sign, 'seat'), ...named(sign, 'side'), ...named(sign, 'variable')].length > 0
      ? undefined
      : named(sign, 'kind').at(0);
  return board.info(kindOfSign, groundOf);
}
