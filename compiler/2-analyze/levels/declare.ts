/** What levels add to a game: the option that picks one, the sets of cells that the legend names, and the setup. */
import type { LevelsInfo } from '../../../runtime/index.js';
import { get, keysOf, mapOf, textNode, withValue, without } from '../../1-parse/read/nodes.js';
import type { MapNode, Node, ScalarNode } from '../../1-parse/read/tree.js';
import { badValue, nameClash } from '../../diagnostics/catalogue/check.js';
import { didYouMean } from '../../diagnostics/suggest.js';
import { call, constant, forEach, run } from '../../ir/build.js';
import type { Statement } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { mentions } from '../declare/attributes.js';
import { claimValueName } from '../declare/names.js';
import { checkEffects } from '../effects.js';
import type { Meaning } from '../names.js';
import { defineProcedure } from '../rules/functions.js';
import { withName } from '../scope.js';
import { LevelBoard, OPTION } from './board.js';
import { isFitted, levelsOf, means, type Level } from './read.js';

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

type Sort = 'ground' | 'kind' | 'seat' | 'variable' | 'set';

function sortOf(ctx: Context, thing: ScalarNode): Sort {
  if ((['wall', 'outside', 'floor'] as const).some((word) => means(ctx, thing, word))) return 'ground';
  if (ctx.idOf('kind', thing.text)) return 'kind';
  if (ASSIGNMENT.test(thing.text) || ctx.variables.some(({ store }) => store.name === thing.text))
    return 'variable';
  return ctx.idOf('seat', thing.text) ? 'seat' : 'set';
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

/** A thing of the legend as an effect on the cell `it`. */
function effectOf(ctx: Context, thing: ScalarNode, things: readonly ScalarNode[]): ScalarNode[] {
  const sort = sortOf(ctx, thing);
  const seat = things.find((one) => sortOf(ctx, one) === 'seat');
  if (sort === 'kind') return [textNode(`put(${thing.text}, it${seat ? `, ${seat.text}` : ''})`, thing.span)];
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
    (scope) =>
      [...board.levels.legend].flatMap(([sign, things], i) => {
        const kindsFirst = things.toSorted(
          (a, b) => Number(sortOf(ctx, b) === 'kind') - Number(sortOf(ctx, a) === 'kind'),
        );
        const items = kindsFirst.flatMap((thing) => effectOf(ctx, thing, things));
        if (items.length === 0) return [];
        const effects: Node = { kind: 'list', span: node.span, items };
        const loop = forEach(
          board.marked(`sign_${i + 1}`, [sign]),
          (cell) => checkEffects(withName(scope, 'it', cell), effects),
          'cell',
        );
        return used.has(sign) ? loop : [];
      }),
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
  // A sign that also gives a seat or a value would be untrue of other pieces of its kind.
  const kindOf = (sign: string): string | undefined =>
    [...named(sign, 'seat'), ...named(sign, 'variable')].length > 0 ? undefined : named(sign, 'kind').at(0);
  return board.info(kindOf, groundOf);
}
