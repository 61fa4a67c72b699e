/** Many shapes of rule on awkward boards, where a shift or a mask could go wrong. */
import { describe, it } from 'vitest';
import { expectAgreement, lowered } from './compiled.js';

const BOARDS = Number(process.env.SHAPE_BOARDS ?? 3);

const TABLES = {
  'a full word': ['[a, b]', '{ type: grid, rows: 4, cols: 8 }'],
  'a cell over a word': ['{ names: [a, b, c], share_sides: true }', '{ type: grid, rows: 11, cols: 3 }'],
  'rows longer than a word': ['[a, b]', '{ type: hex, rows: 2, cols: 35 }'],
  holes: ['[a, b]', '{ type: grid, rows: 6, cols: 7, holes: [c3, d4, a6] }'],
  'a cylinder': ['[a, b]', '{ type: grid, rows: 5, cols: 7, wrap: files }'],
  'a hexagon': ['[a, b]', '{ type: hex, shape: hexagonal, radius: 3 }'],
};

const SETS = [
  'empty',
  'occupied - friend',
  'enemy where it not in marked',
  'pieces([x, y]) where it.owner != me',
  'cells where it.kind == y and it != last.to',
  'empty where step(it, east) not in empty',
  'empty where any(n in neighbours(it), n in friend)',
  'cells where all(n in neighbours(it), n not in enemy)',
  'empty where any(d in all, step(it, d) in enemy and beyond(it, d, enemy) in friend)',
  'cells where any(d in all, beyond(it, d, empty) in pieces(x))',
  'empty where not any(c in pieces(me, x), c.rank == it.rank)',
  'if count(friend) > 5 then empty and rank(2) else enemy',
  'friend where line(it) >= 3',
  'occupied where any(group(it) and rank(1))',
  'neighbours(last.to) and empty',
];

function placing(seats: string, topology: string): string {
  const actions = SETS.map(
    (set, i) => `
  act_${i}:
    choose:
      to: ${set}
    do:
      - ${i % 3 === 0 ? 'remove(to)' : 'put(x, to)'}
      - marked = ${i % 2 === 0 ? 'marked or set(to)' : 'neighbours(to)'}`,
  );
  return `
name: Sets
seats: ${seats}
topology: ${topology}
pieces: { x: {}, y: {}, z: {} }
state: { marked: { type: set of cell } }
score: ${SETS.map((set, i) => `${i + 1} * count(${set})`).join(' + ')}
actions:${actions.join('')}
  pass: {}`;
}

const moving = (seats: string, topology: string): string => `
name: Rays
seats: ${seats}
topology: ${topology}
pieces:
  chief: { moves: { step: all } }
  slider: { moves: { slide: all } }
  lance: { moves: { slide: forward } }
  foot:
    moves:
      push: { step: forward, to: empty }
      dash: { slide: forward, exactly: 2, from: rank(2), to: empty }
      take: { step: backward, to: enemy }
  gun:
    moves:
      roll: { slide: all, to: empty }
      fire: { hop: all, to: enemy }
  jumper: { moves: { jump: forward, over: occupied } }
use:
  promotion: { piece: [foot, lance], in: rank(1), to: [slider, chief] }
amend:
  all:
    ensure: not attacked(first(pieces(me, chief)), rivals)`;

describe.each(Object.entries(TABLES))('on a board with %s', (_, [seats, topology]) => {
  it('sets agree with the plain evaluator', async () => {
    await expectAgreement(await lowered(placing(seats, topology)), BOARDS);
  });

  it('rays agree with the plain evaluator', async () => {
    await expectAgreement(await lowered(moving(seats, topology)), BOARDS);
  });
});
