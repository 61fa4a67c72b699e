import { notDeclared } from '../../diagnostics/catalogue/boards.js';
import {
  binary,
  call,
  cond,
  constant,
  filter,
  fold,
  has,
  holds,
  isPresent,
  native,
  not,
  range,
  read,
  run,
  sharing,
  text,
  write,
} from '../../ir/build.js';
import type { Expr, Statement } from '../../ir/nodes.js';
import { coerce } from '../coerce.js';
import type { Context } from '../context.js';
import { checkValue, expect } from '../expression.js';
import { hold, required } from '../guarded.js';
import { HELPERS } from '../model.js';
import type { Call } from '../names.js';
import { usualOwner } from '../owners.js';
import { TileCode } from '../tiles/code.js';
import { markerFields } from '../tiles/declare.js';
import { UNKNOWN } from '../types.js';
import type { Builtin, Builtins } from './arguments.js';
import { argument, effect, onEach } from './effects.js';

function tilesFor({ scope: { ctx }, name, span }: Call): TileCode | undefined {
  if (!ctx.tiles)
    ctx.fail(
      notDeclared(name, 'tiles', 'Give a kind of piece "sides", as in [road, field, road, field].'),
      span,
    );
  return TileCode.of(ctx);
}

function asking(
  usage: string,
  arity: readonly [number, number],
  make: (tiles: TileCode, site: Call) => Expr,
): Builtin {
  return {
    usage,
    arity,
    call(site) {
      const tiles = tilesFor(site);
      return tiles ? make(tiles, site) : UNKNOWN;
    },
  };
}

const typed = (
  { scope, args }: Call,
  index: number,
  type: 'cell' | 'kind' | 'symbol' | 'direction' | 'number',
): Expr => expect(scope, args[index], type);

function ofFeature(name: string, make: (tiles: TileCode, cell: Expr, feature: Expr) => Expr): Builtin {
  return asking(`${name}(cell, feature)`, [2, 2], (tiles, site) =>
    make(tiles, typed(site, 0, 'cell'), typed(site, 1, 'symbol')),
  );
}

function counting(name: string, onlyComplete: boolean): Builtin {
  return asking(`${name}(sort) or ${name}(sort, cells)`, [1, 2], (tiles, site) => {
    const { scope, args } = site;
    const cells =
      args.length > 1
        ? expect(scope, args[1], { of: 'cell' })
        : filter(scope.ctx.every('cell'), (cell) => holds(cell, 'occupied'), 'cell');
    return tiles.countThrough(cells, typed(site, 0, 'symbol'), onlyComplete);
  });
}

function facingsIn(tiles: TileCode, kind: Expr, cell?: Expr): Expr {
  const all = range('number', constant(0), binary('-', tiles.facingsOf(kind), constant(1)));
  return cell ? filter(all, (facing) => tiles.fits(kind, cell, facing), 'facing') : all;
}

function checkFeatures(tiles: TileCode, site: Call): Expr {
  const { scope, args } = site;
  const subject = checkValue(scope, args[0]);
  const all =
    subject.type === 'kind'
      ? tiles.featuresOf(subject)
      : tiles.featuresOn(coerce(scope, subject, 'cell', args[0].span));
  if (args.length === 1) return all;
  const sorts = expect({ ...scope, effects: 'none' }, args[1], { of: 'symbol' });
  return filter(all, (feature) => has(sorts, tiles.sortOf(feature)), 'feature');
}

function checkLay(site: Call): Statement[] {
  const { scope, args } = site;
  const { me } = scope;
  const tiles = tilesFor(site);
  if (!tiles) return [];
  const statements: Statement[] = [];
  const kind = hold(statements, argument(site, 0, 'kind'), 'kind', true);
  const cell = hold(statements, argument(site, 1, 'cell'), 'cell', true);
  const turns = hold(statements, typed(site, 2, 'number'), 'facing');
  const owner = args.length > 3 ? expect(scope, args[3], 'seat') : usualOwner(scope, kind);
  const period = binary('max', constant(1), tiles.periodOf(kind));
  return [
    ...statements,
    run(call(HELPERS.put, 'void', me, kind, cell, owner)),
    write(tiles.tiles.facing, [cell], native('modulo', 'number', turns, period)),
  ];
}

function checkMark(site: Call): Statement[] {
  const { scope, args, span } = site;
  const tiles = tilesFor(site);
  if (!tiles) return [];
  const { marker, marked } = markerFields(scope.ctx, tiles.tiles);
  const statements: Statement[] = [];
  const cell = hold(statements, argument(site, 0, 'cell'), 'cell', true);
  const feature = hold(statements, typed(site, 1, 'symbol'), 'feature');
  const insist = (test: Expr, problem: string): Statement =>
    run(
      native(
        'present',
        'number',
        cond(test, constant(1), constant(0)),
        text(problem),
        text(scope.ctx.site(scope.rule, span)),
      ),
    );
  return [
    ...statements,
    insist(
      has(tiles.featuresOf({ op: 'kindAt', type: 'kind', cell }), feature),
      'The piece on the cell has no such feature to mark.',
    ),
    insist(not(isPresent(read(marker, cell))), 'The tile has a marker already.'),
    write(
      marker,
      [cell],
      args.length > 2
        ? required(scope, expect(scope, args[2], 'seat'), '"mark" was given none for its seat.', span)
        : scope.me,
    ),
    write(marked, [cell], feature),
  ];
}

function checkUnmark(site: Call): Statement[] {
  const { scope, args } = site;
  const tiles = tilesFor(site);
  if (!tiles) return [];
  const fields = Object.values(markerFields(scope.ctx, tiles.tiles));
  return onEach(site, checkValue(scope, args[0], 'cell'), 'cell', args[0].span, (cell) =>
    fields.map((store) => write(store, [cell], constant(0, store.type))),
  );
}

/** The properties that tiles give to a cell or to a feature. */
export function tileProperties(ctx: Context, value: Expr): [string, () => Expr][] {
  const tiles = TileCode.of(ctx);
  if (!tiles) return [];
  if (value.type === 'symbol') return [['sort', () => tiles.sortOfAny(value)]];
  const isTaken = (name: string): boolean => ctx.spec.rules.state.some((rule) => rule.name === name);
  const names = value.type === 'cell' ? (['marker', 'marked'] as const).filter((name) => !isTaken(name)) : [];
  return names.map((name) => [name, () => tiles.valueOn(markerFields(ctx, tiles.tiles)[name], value)]);
}

export function tileBuiltins(): Builtins {
  return {
    facings: asking('facings(kind) or facings(kind, cell)', [1, 2], (tiles, site) =>
      sharing(typed(site, 0, 'kind'), 'kind', (kind) =>
        site.args.length > 1
          ? sharing(typed(site, 1, 'cell'), 'cell', (cell) => facingsIn(tiles, kind, cell))
          : facingsIn(tiles, kind),
      ),
    ),
    fits: asking('fits(kind, cell) or fits(kind, cell, facing)', [2, 3], (tiles, site) => {
      const [kind, cell] = [typed(site, 0, 'kind'), typed(site, 1, 'cell')];
      if (site.args.length > 2) return tiles.fits(kind, cell, typed(site, 2, 'number'));
      return sharing(kind, 'kind', (sort) =>
        sharing(cell, 'cell', (at) =>
          fold('any', facingsIn(tiles, sort), (facing) => tiles.fits(sort, at, facing), 'facing'),
        ),
      );
    }),
    sort_at: asking('sort_at(cell, direction)', [2, 2], (tiles, site) =>
      tiles.sortOf(tiles.featureAt(typed(site, 0, 'cell'), typed(site, 1, 'direction'))),
    ),
    feature_at: asking('feature_at(cell, direction)', [2, 2], (tiles, site) =>
      tiles.featureAt(typed(site, 0, 'cell'), typed(site, 1, 'direction')),
    ),
    features: asking('features(cell), features(kind) or features(cell, sorts)', [1, 2], checkFeatures),
    is_complete: ofFeature('is_complete', (tiles, ...feature) => tiles.isComplete(...feature)),
    open_ends: ofFeature('open_ends', (tiles, ...feature) => tiles.openEnds(...feature)),
    markers: ofFeature('markers', (tiles, ...feature) => tiles.markersOf(...feature)),
    count_features: counting('count_features', false),
    count_complete: counting('count_complete', true),
    complete_beside: asking('complete_beside(cell, feature, sort)', [3, 3], (tiles, site) =>
      tiles.countBeside(typed(site, 0, 'cell'), typed(site, 1, 'symbol'), typed(site, 2, 'symbol')),
    ),
    lay: effect('lay(kind, cell, facing) or lay(kind, cell, facing, seat)', [3, 4], checkLay),
    mark: effect('mark(cell, feature) or mark(cell, feature, seat)', [2, 3], checkMark),
    unmark: effect('unmark(cells)', [1, 1], checkUnmark),
  };
}
