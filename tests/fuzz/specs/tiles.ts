/** Boards that grow, stacks, tiles, and parts of a board that move. */
import { pointNamed, topologyTypes, type Topology } from '../../../runtime/index.js';
import type { Luck } from '../luck.js';
import type { Board } from './boards.js';
import type { Draft, Section } from './draft.js';
import { extend } from './writer.js';

/** A spec names only the cells near the origin, so that its pieces meet. */
export function growingBoard(luck: Luck, isSmall: boolean): Board {
  const configuration = {
    type: luck.pick(['grid', 'hex']),
    grows: true,
    margin: isSmall ? 1 : luck.pick([1, 1, 2]),
  };
  const topology = (topologyTypes().get(configuration.type)!.factory as (config: unknown) => Topology)(
    configuration,
  );
  const cells = topology.cells.filter((name) =>
    pointNamed(name)!.every((value) => Math.abs(value) <= (isSmall ? 1 : 2)),
  );
  return { configuration, topology: { ...topology, cells } };
}

/** A test of each direction that looks to both sides. */
export const FLANKED =
  'count(each(way in adjacent where step(last.to, it) in empty and (step(last.to, turn(it, 2)) in occupied) != (step(last.to, turn(it, -2)) in friend), step(last.to, way))) % 2 == 0';

export function withGrowth(draft: Draft): void {
  extend(draft, {
    about: [
      'holds_together(#)',
      'holds_together(#, <content>)',
      'distance(#, <cell_leaf>) <compare> <small>',
    ],
    set: ['closure(@ in <cell>, neighbours(@, <directions>) and <content>)'],
    effect: ['shift(<few>, <direction>)'],
  });
}

export function withStacks(draft: Draft): Section {
  extend(draft, {
    number_leaf: ['height(#)', 'height(#, <seat_leaf>)', 'height(#, <kind>)'],
    about_leaf: ['kind_at(#, <small>) == <kind>', 'owner_at(#, <small>) == <seat_leaf>'],
    on_cell: [
      'stack(<kind>, #)',
      'stack_under(<kind>, #, next(me))',
      'stack(#, <place>)',
      'stack(<place>, #)',
    ],
    on_piece: ['stack(#, <place>, 1)', 'stack_under(#, <place>, 1)', 'capture(#, 1)', 'remove(#, <small>)'],
    effect: ['shift(<few>, <direction>)'],
  });
  return { stacks: 24 };
}

/** Gives the kinds sides, if the board's cells are squares or hexagons. */
export function withTiles(draft: Draft, luck: Luck): (() => Section) | undefined {
  const { type, rows = 2, cols = 2 } = draft.board.configuration;
  if ((type !== 'grid' && type !== 'hex') || rows === 1 || cols === 1) return undefined;
  const side = (): string => luck.pick(['lane', 'lane2', 'moor', 'moor lane moor2']);
  const sides = (): string[] => [
    'lane',
    'moor',
    ...luck.several(type === 'hex' ? 4 : 2, type === 'hex' ? 4 : 2, side),
  ];
  draft.words.feature = ['lane', 'moor', 'first(features(#))'];
  extend(draft, {
    number_leaf: ['open_ends(#, <feature>)', '#.facing', 'count(facings(<kind>, #))'],
    number: ['count_features(lane)', 'count_complete(moor, <wide>)', 'complete_beside(#, <feature>, lane)'],
    about_leaf: [
      'fits(<kind>, #)',
      'is_complete(#, <feature>)',
      'sort_at(#, <direction>) == lane',
      '#.marker == me',
    ],
    set: ['group(#, lane)', 'markers(#, <feature>)'],
    on_cell: [
      'lay(<kind>, #, <small>, me)',
      'lay(<kind>, #, <number>, me)',
      'rotate(#, <small>)',
      'unmark(#)',
    ],
    on_piece: ['mark(#, lane)'],
  });
  return () => ({ sides: sides(), turns: true, neutral: false });
}
