/**
 * Tiles as IR. A face is a kind with a facing. A place is one part of one side, numbered the same for all tiles. A part
 * is one feature of one tile, as a number with the feature above the cell, and a whole feature is a flood over parts.
 */
import {
  and,
  assign,
  binary,
  cast,
  cond,
  constant,
  declare,
  equal,
  filter,
  fold,
  forEach,
  gather,
  has,
  holds,
  isPresent,
  items,
  kindAt,
  local,
  lookup,
  not,
  or,
  range,
  read,
  returns,
  sharing,
  TRUE,
  when,
} from '../../ir/build.js';
import type { AnyNode, Expr, Store, Type, Variable } from '../../ir/nodes.js';
import { tabulate } from '../board.js';
import type { Context } from '../context.js';
import { helper, StackCode } from '../stacks.js';
import { markerFields, sortOf, type Tile, type Tiles } from './declare.js';

const PARTS = { of: 'number' } as const;

interface Place {
  readonly side: number;
  readonly parts: number;
  readonly index: number;
}

export class TileCode {
  private readonly count: number;
  private readonly faces: number;
  /** Numbered from 1. */
  private readonly places: readonly Place[];
  /** The features and their sorts are among the named values up to this one. */
  private readonly lastSymbol: number;
  private readonly cellBits: number;

  static of(ctx: Context): TileCode | undefined {
    return ctx.memo('tile code', () => ctx.tiles && new TileCode(ctx, ctx.tiles));
  }

  private constructor(
    private readonly ctx: Context,
    readonly tiles: Tiles,
  ) {
    this.count = tiles.directions.length;
    this.faces = (tiles.kinds.length + 1) * this.count;
    const widths = new Set(tiles.kinds.flatMap((tile) => tile?.sides.map(({ length }) => length) ?? []));
    this.places = tiles.directions.flatMap((_, side) =>
      [...widths].flatMap((parts) => Array.from({ length: parts }, (_, index) => ({ side, parts, index }))),
    );
    this.lastSymbol = Math.max(
      ...tiles.features.flatMap((feature) => [this.idOf(feature), this.idOf(sortOf(feature))]),
    );
    this.cellBits = 32 - Math.clz32(ctx.sizeOf('cell'));
  }

  /** How many different ways a kind may be laid. */
  facingsOf(kind: Expr): Expr {
    return this.byKind('facings', 'number', (tile) => (tile.turns ? tile.period : 1), kind);
  }

  countsFacings(node: AnyNode): node is Expr & { op: 'lookup' } {
    return node.op === 'lookup' && node.table === this.ctx.recall('tile table facings_of');
  }

  listsFeatures(node: AnyNode): boolean {
    return node.op === 'listed' && node.table === this.ctx.recall('tile features');
  }

  /** 0 for a kind that is no tile. */
  periodOf(kind: Expr): Expr {
    return this.byKind('period', 'number', (tile) => tile.period, kind);
  }

  /** What the tile on a cell has in a store. In a stack it is the highest one. */
  valueOn(store: Store, cell: Expr): Expr {
    const stacks = StackCode.of(this.ctx);
    if (!stacks) return read(store, cell);
    const { board, ownerBits } = this.ctx;
    const isTile = (kind: Expr): Expr => isPresent(this.periodOf(kind));
    const highest = (at: Expr): Expr =>
      fold(
        'max',
        range('number', constant(1), stacks.height(at)),
        (level) =>
          cond(
            isTile(binary('>>', stacks.at(board.store, at, level), constant(ownerBits), 'kind')),
            level,
            constant(0),
          ),
        'level',
      );
    return sharing(cell, 'cell', (at) =>
      cond(
        isTile(kindAt(at)),
        read(store, at),
        sharing(highest(at), 'level', (level) => stacks.at(store, at, level)),
      ),
    );
  }

  /** Of any named value. Those that were declared after the features lie beyond the table. */
  sortOfAny(value: Expr): Expr {
    return sharing(value, 'feature', (id) =>
      cond(binary('<=', id, constant(this.lastSymbol)), this.sortOf(id), constant(0, 'symbol')),
    );
  }

  sortOf(feature: Expr): Expr {
    const table = this.table('sort_of', [this.lastSymbol + 1], (id) => {
      const name = this.ctx.names.symbol[id - 1] ?? '';
      return this.tiles.features.includes(name) ? this.idOf(sortOf(name)) : 0;
    });
    return lookup(table, 'symbol', feature);
  }

  featuresOf(kind: Expr): Expr {
    const table = this.ctx.memo('tile features', () => ({
      name: 'features_of',
      extents: [this.tiles.kinds.length + 1],
      sets: [undefined, ...this.tiles.kinds].map(
        (tile) => tile?.features.map((feature) => this.idOf(feature)) ?? [],
      ),
    }));
    return { op: 'listed', type: { of: 'symbol' }, table, index: [kind] };
  }

  featuresOn(cell: Expr): Expr {
    return this.featuresOf(this.kindOn(cell));
  }

  /** The feature in the middle of a side. */
  featureAt(cell: Expr, direction: Expr): Expr {
    const { directions } = this.ctx.board.topology;
    const table = this.table('feature_towards', [this.faces, directions.length + 1], (face, id) => {
      const parts = this.sideOf(face, this.tiles.directions.indexOf(directions[id - 1]));
      return this.idOf(parts[parts.length >> 1]);
    });
    return lookup(table, 'symbol', this.faceOn(cell), direction);
  }

  /** Whether each side of a tile would match any tile that it meets. */
  fits(kind: Expr, cell: Expr, facing: Expr): Expr {
    const { ctx, count, faces } = this;
    const patterns = ctx.memo('tile patterns', () => ['']);
    const patternOf = (parts: readonly string[]): number => {
      const text = parts.map(sortOf).join(' ');
      return patterns.includes(text) ? patterns.indexOf(text) : patterns.push(text) - 1;
    };
    const shown = this.table('side_of_face', [faces, count], (face, side) =>
      patternOf(this.sideOf(face, side)),
    );
    const wanted = this.table('side_wanted_by_face', [faces, count], (face, side) =>
      patternOf(this.sideOf(face, (side + count / 2) % count).toReversed()),
    );
    const about = 'Whether a tile would match those round a cell.';
    return helper(ctx, 'tile_fits', about, { kind, cell, facing }, 'boolean', (sort, at, turned) => {
      const face: Variable = { name: 'face', type: 'number' };
      const matches = (side: Expr): Expr =>
        sharing(lookup(wanted, 'number', this.faceOn(this.across(at, side)), side), 'wanted', (pattern) =>
          or(not(isPresent(pattern)), equal(pattern, lookup(shown, 'number', local(face), side))),
        );
      return [
        when(
          or(binary('<', turned, constant(0)), binary('>=', turned, constant(count)), not(isPresent(at))),
          [returns(constant(0, 'boolean'))],
        ),
        declare(face, this.faceOf(sort, turned)),
        returns(fold('all', range('number', constant(0), constant(count - 1)), matches, 'side')),
      ];
    });
  }

  /** The cells that a feature runs through. */
  cellsOf(cell: Expr, feature: Expr): Expr {
    return this.overParts(
      'feature_cells',
      'The cells that a feature runs through.',
      cell,
      feature,
      { of: 'cell' },
      (parts) => gather(parts, (part) => items('cell', this.cellOf(part)), 'part'),
    );
  }

  /** The cells whose markers stand on a feature. */
  markersOf(cell: Expr, feature: Expr): Expr {
    const { marker, marked } = markerFields(this.ctx, this.tiles);
    const isMarked = (part: Expr): Expr =>
      and(
        equal(this.valueOn(marked, this.cellOf(part)), this.featureOf(part)),
        isPresent(this.valueOn(marker, this.cellOf(part))),
      );
    return this.overParts(
      'feature_markers',
      'The cells whose markers stand on a feature.',
      cell,
      feature,
      { of: 'cell' },
      (parts) => gather(filter(parts, isMarked, 'part'), (part) => items('cell', this.cellOf(part)), 'part'),
    );
  }

  /** At how many places a feature meets a cell that has no tile yet. */
  openEnds(cell: Expr, feature: Expr): Expr {
    return this.overParts(
      'feature_ends',
      'Counts the open ends of a feature.',
      cell,
      feature,
      'number',
      (parts) => fold('sum', parts, (part) => this.overEnds('count', part), 'part'),
    );
  }

  isComplete(cell: Expr, feature: Expr): Expr {
    return this.overParts(
      'feature_is_complete',
      'Whether a feature has no open end.',
      cell,
      feature,
      'boolean',
      (parts, start) =>
        and(isPresent(start), not(fold('any', parts, (part) => this.overEnds('any', part), 'part'))),
    );
  }

  /** How many whole features of a sort run through some cells. */
  countThrough(cells: Expr, sort: Expr, onlyComplete: boolean): Expr {
    const parts = gather(
      cells,
      (cell) =>
        gather(this.featuresOn(cell), (feature) => items('number', this.partOf(cell, feature)), 'feature'),
      'cell',
    );
    return this.countWhole(parts, sort, onlyComplete);
  }

  /** How many complete features of a sort lie next to a feature along the rim of one of its tiles. */
  countBeside(cell: Expr, feature: Expr, sort: Expr): Expr {
    const table = this.ctx.memo('features beside', () => {
      const beside = (tile: Tile | undefined, id: number): number[] => {
        const rim = tile?.sides.flat().map((name) => this.idOf(name)) ?? [];
        const next = rim.flatMap((own, i) => (own === id ? [rim.at(i - 1)!, rim[(i + 1) % rim.length]] : []));
        return [...new Set(next)].filter((other) => other !== id);
      };
      const ids = Array.from({ length: this.lastSymbol + 1 }, (_, id) => id);
      const sets = [undefined, ...this.tiles.kinds].flatMap((tile) => ids.map((id) => beside(tile, id)));
      return { name: 'features_beside', extents: [this.tiles.kinds.length + 1, ids.length], sets };
    });
    const parts = this.overParts(
      'parts_beside',
      'The parts that lie next to a feature.',
      cell,
      feature,
      PARTS,
      (own) =>
        gather(
          own,
          (part) => {
            const beside: Expr = {
              op: 'listed',
              type: { of: 'symbol' },
              table,
              index: [this.kindOn(this.cellOf(part)), this.featureOf(part)],
            };
            return gather(beside, (other) => items('number', this.partOf(this.cellOf(part), other)), 'other');
          },
          'part',
        ),
    );
    return this.countWhole(parts, sort, true);
  }

  private countWhole(parts: Expr, sort: Expr, onlyComplete: boolean): Expr {
    const name = onlyComplete ? 'count_complete_features' : 'count_whole_features';
    return helper(
      this.ctx,
      name,
      'Counts the features that these parts belong to.',
      { parts, sort },
      'number',
      (given, wanted) => {
        const seen: Variable = { name: 'seen', type: PARTS, mutable: true };
        const total: Variable = { name: 'total', type: 'number', mutable: true };
        const count = (part: Expr): Expr =>
          onlyComplete
            ? cast(this.isComplete(this.cellOf(part), this.featureOf(part)), 'number')
            : constant(1);
        return [
          declare(seen, items('number')),
          declare(total, constant(0)),
          forEach(
            given,
            (part) => [
              when(and(equal(this.sortOf(this.featureOf(part)), wanted), not(has(local(seen), part))), [
                assign(seen, { op: 'union', type: PARTS, sets: [local(seen), this.flood(part)] }),
                assign(total, binary('+', local(total), count(part))),
              ]),
            ],
            'part',
          ),
          returns(local(total)),
        ];
      },
    );
  }

  /** A function of all the parts of a feature. There are none, and `start` is 0, if the cell has no such feature. */
  private overParts(
    name: string,
    about: string,
    cell: Expr,
    feature: Expr,
    gives: Type,
    body: (parts: Expr, start: Expr) => Expr,
  ): Expr {
    return helper(this.ctx, name, about, { cell, feature }, gives, (at, named) => {
      const start: Variable = { name: 'start', type: 'number' };
      return [
        declare(start, cond(has(this.featuresOn(at), named), this.partOf(at, named), constant(0))),
        returns(body(this.flood(local(start)), local(start))),
      ];
    });
  }

  private flood(start: Expr): Expr {
    const { places, count } = this;
    const meeting = this.table('feature_meeting', [this.faces, places.length + 1], (face, id) => {
      if (id === 0) return 0;
      const { side, parts, index } = places[id - 1];
      const opposite = this.sideOf(face, (side + count / 2) % count);
      return opposite.length === parts ? this.idOf(opposite[parts - 1 - index]) : 0;
    });
    const binds: Variable = { name: 'part', type: 'number' };
    const part = local(binds);
    const next = gather(
      this.placesOf(part),
      (place) =>
        sharing(this.beyond(part, place), 'beyond', (cell) =>
          sharing(lookup(meeting, 'symbol', this.faceOn(cell), place), 'met', (met) =>
            cond(
              equal(this.sortOf(met), this.sortOf(this.featureOf(part))),
              items('number', this.partOf(cell, met)),
              items('number'),
            ),
          ),
        ),
      'place',
    );
    return { op: 'flood', type: PARTS, binds, start, next, test: TRUE };
  }

  private overEnds(kind: 'any' | 'count', part: Expr): Expr {
    const isOpen = (place: Expr): Expr =>
      sharing(this.beyond(part, place), 'beyond', (cell) => and(isPresent(cell), holds(cell, 'empty')));
    return fold(kind, this.placesOf(part), isOpen, 'place');
  }

  private placesOf(part: Expr): Expr {
    const table = this.ctx.memo('tile places', () => {
      const placesIn = (face: number, id: number): number[] =>
        this.places.flatMap(({ side, parts, index }, i) => {
          const own = this.sideOf(face, side);
          return own.length === parts && this.idOf(own[index]) === id ? [i + 1] : [];
        });
      const sets = Array.from({ length: this.faces }, (_, face) =>
        Array.from({ length: this.lastSymbol + 1 }, (_, id) => placesIn(face, id)),
      );
      return { name: 'places_of_feature', extents: [this.faces, this.lastSymbol + 1], sets: sets.flat() };
    });
    return {
      op: 'listed',
      type: PARTS,
      table,
      index: [this.faceOn(this.cellOf(part)), this.featureOf(part)],
    };
  }

  private beyond(part: Expr, place: Expr): Expr {
    const table = this.table('direction_of_place', [this.places.length + 1], (id) =>
      id === 0 ? 0 : this.ctx.idOf('direction', this.tiles.directions[this.places[id - 1].side]),
    );
    return this.ctx.board.step(this.cellOf(part), lookup(table, 'direction', place));
  }

  private across(cell: Expr, side: Expr): Expr {
    const table = this.table('direction_of_side', [this.count], (i) =>
      this.ctx.idOf('direction', this.tiles.directions[i]),
    );
    return this.ctx.board.step(cell, lookup(table, 'direction', side));
  }

  private partOf(cell: Expr, feature: Expr): Expr {
    return binary('|', binary('<<', feature, constant(this.cellBits)), cell);
  }

  private cellOf(part: Expr): Expr {
    return binary('&', part, constant(2 ** this.cellBits - 1), 'cell');
  }

  private featureOf(part: Expr): Expr {
    return binary('>>', part, constant(this.cellBits), 'symbol');
  }

  private kindOn(cell: Expr): Expr {
    const { stacks, board, ownerBits } = this.ctx;
    return stacks ? binary('>>', this.valueOn(board.store, cell), constant(ownerBits), 'kind') : kindAt(cell);
  }

  private faceOn(cell: Expr): Expr {
    return sharing(cell, 'cell', (at) => this.faceOf(this.kindOn(at), this.valueOn(this.tiles.facing, at)));
  }

  private faceOf(kind: Expr, facing: Expr): Expr {
    return binary('+', binary('*', cast(kind, 'number'), constant(this.count)), facing);
  }

  private sideOf(face: number, side: number): readonly string[] {
    const { count } = this;
    const tile = this.tiles.kinds[Math.floor(face / count) - 1];
    return tile && side >= 0 ? tile.sides[(side - (face % count) + count) % count] : [];
  }

  private byKind(name: string, type: Type, value: (tile: Tile) => number, kind: Expr): Expr {
    const { kinds } = this.tiles;
    return lookup(
      this.table(`${name}_of`, [kinds.length + 1], (id) => (kinds[id - 1] ? value(kinds[id - 1]!) : 0)),
      type,
      kind,
    );
  }

  private table(...args: Parameters<typeof tabulate>): ReturnType<typeof tabulate> {
    return this.ctx.memo(`tile table ${args[0]}`, () => tabulate(...args));
  }

  private idOf(feature: string | undefined): number {
    return feature === undefined ? 0 : this.ctx.idOf('symbol', feature);
  }
}
