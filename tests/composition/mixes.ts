/** Seeded games that cross the rule library with boards, frames and seat counts. */
import { Luck } from '../fuzz/luck.js';

export type Spec = Record<string, unknown> & { use: Record<string, unknown> };

export interface Mix {
  readonly family: 'chess' | 'draughts' | 'stones';
  readonly spec: Spec;
  /** Cells on which no `move` may end. */
  readonly lava: readonly string[];
  /** Whether the second seat's game is the mirror image of the first's. */
  readonly isSymmetric: boolean;
}

const WRAPS = [undefined, undefined, 'files', 'files', 'both'];

/** What a knight, a bishop or a queen may be given in place of its own moves. */
const FAIRIES = [
  { hop: 'all', exactly: 1 },
  { betza: 'QN' },
  { ride: [1, 2] },
  { leap: [1, 3] },
  { roll: { slide: 'orthogonal', to: 'empty' }, fire: { hop: 'orthogonal', to: 'enemy' } },
  { walk: { step: 'all', to: 'empty' }, vault: { jump: 'all' } },
  { path: 'all ([enemy] take all)?' },
  { path: 'all ([empty] ahead)* [enemy] take ahead', to: 'empty' },
  { path: 'orthogonal [empty] veer(1)' },
  { path: '(orthogonal [empty]){0,2} diagonal' },
  { step: 'all', action: 'shove' },
];

const LIMITS = [
  { if: 'not (from.kind == queen and to in enemy)' },
  { if: 'distance(from, to, all) <= 3' },
  { if: 'to in empty or to.value >= from.value or to.kind == king and piece != rook' },
  { if: 'piece != knight or not is_capture' },
  { ensure: 'to.kind != bishop or not any(neighbours(to, all) and pieces(me, king))' },
  { do: { if: 'piece == rook', then: 'capture(set(step(to, forward)) and enemy)' } },
];

function chess(luck: Luck): Mix {
  const [cols, wrap, rotates] = [luck.pick([7, 8, 8]), luck.pick(WRAPS.slice(0, 4)), luck.chance(0.3)];
  const row = cols === 7 ? 'rnbkqnr' : 'rnbqkbnr';
  const far = rotates ? [...row].reverse().join('') : row;
  const pawns = 'p1p1p1p1'.slice(0, cols);
  const farPawns = rotates ? [...pawns].reverse().join('') : pawns;
  const lava = luck.chance(0.3) ? ['c1', 'c8', 'f1', 'f8', 'c6', 'c3', 'f6', 'f3'] : [];
  const pieces = Object.fromEntries(
    luck.several(0, 2, () => [luck.pick(['knight', 'bishop', 'queen']), { moves: luck.pick(FAIRIES) }]),
  );
  const limit = luck.maybe(0.6, () => luck.pick(LIMITS));
  const shoves = JSON.stringify(pieces).includes('shove');
  return {
    family: 'chess',
    lava,
    isSymmetric: lava.length === 0 || cols === 8 || !rotates,
    spec: {
      extends: 'chess',
      frame: rotates ? 'rotate' : undefined,
      topology: { cols, wrap },
      pieces,
      setup: {
        board: [far, farPawns, cols, cols, cols, cols, pawns.toUpperCase(), row.toUpperCase()].join('/'),
      },
      use: {
        castling:
          cols === 7
            ? {
                lands: [
                  ['f1', 'e1'],
                  ['b1', 'c1'],
                ],
              }
            : undefined,
        'forced-capture': luck.maybe(0.35, () => ({})),
        goal: luck.maybe(0.2, () => ({ in: 'rank(5)', piece: 'king' })),
        'check-count': luck.maybe(0.15, () => ({ checks: 5 })),
        'perpetual-check': luck.maybe(0.15, () => ({})),
        resign: luck.maybe(0.3, () => ({})),
        'draw-offer': luck.maybe(0.2, () => ({})),
      },
      actions: shoves ? { shove: { as: 'move', do: 'swap(from, to)' } } : undefined,
      amend: {
        limit: limit && { action: 'move', ...limit },
        lava: lava.length > 0 ? { action: 'move', if: `to not in [${lava.join(', ')}]` } : undefined,
      },
    },
  };
}

function draughts(luck: Luck): Mix {
  const parent = luck.pick(['international-draughts', 'russian-draughts', 'english-draughts']);
  const size = parent === 'international-draughts' ? 10 : 8;
  const [man, king, farMan, farKing] = parent === 'english-draughts' ? 'MKmk' : 'xXoO';
  const row = (piece: string, offset: number): string =>
    Array.from({ length: size }, (_, file) => ((file + offset) % 2 === 0 ? piece : '1')).join('');
  const rows = [row(farKing, 1), row(farMan, 0), ...Array(size - 4).fill(size), row(man, 1), row(king, 0)];
  return {
    family: 'draughts',
    lava: [],
    isSymmetric: true,
    spec: {
      extends: parent,
      topology: { wrap: luck.pick(WRAPS.slice(1)) },
      setup: { board: rows.join('/') },
      use: {
        resign: luck.maybe(0.3, () => ({})),
        'forced-capture': luck.maybe(0.2, () => ({})),
      },
    },
  };
}

function stones(luck: Luck): Mix {
  const topology = luck.pick([
    { type: 'grid', rows: 5, cols: 5, wrap: luck.pick(WRAPS) },
    { type: 'grid', rows: 4, cols: 6, wrap: luck.pick(WRAPS) },
    { type: 'hex', shape: 'hexagonal', radius: 2 },
  ]);
  const seats = luck.pick([2, 2, 3, 4]);
  const liberties = luck.chance(0.4);
  const effects = [
    { for: 'c in neighbours(to) and enemy', do: 'c.owner = me' },
    { if: 'any(neighbours(to) and occupied)', then: 'swap(to, first(neighbours(to) and occupied))' },
  ];
  return {
    family: 'stones',
    lava: [],
    isSymmetric: false,
    spec: {
      name: 'Stones',
      endless: true,
      seats,
      frame: 'shared',
      topology,
      pieces: { stone: { symbol: ['A', 'B', 'C', 'D'].slice(0, seats) } },
      actions: { place: { choose: { to: 'empty' }, do: 'put(stone, to)' } },
      amend: liberties ? undefined : luck.maybe(0.7, () => ({ place: { do: luck.pick(effects) } })),
      score: 'area(me)',
      use: {
        'in-a-row': { length: 4 },
        area: {},
        liberties: liberties ? {} : undefined,
        ko: liberties ? luck.maybe(0.6, () => ({ superko: luck.chance(0.5) })) : undefined,
        passing: luck.maybe(0.4, () => ({})),
        'pie-rule': luck.maybe(0.3, () => ({})),
        repetition: luck.maybe(0.3, () => ({})),
        resign: luck.maybe(0.5, () => ({})),
        'draw-offer': luck.maybe(0.3, () => ({})),
      },
    },
  };
}

export function mixOf(seed: number): Mix {
  const mix = [chess, draughts, chess, stones][seed % 4](new Luck(`mix ${seed}`));
  return JSON.parse(JSON.stringify(mix));
}
