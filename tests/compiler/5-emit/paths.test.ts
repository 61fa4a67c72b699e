import { describe, expect, it } from 'vitest';
import * as k from '../../../compiler/ir/build.js';
import type { Expr, IrFunction, Path, Variable } from '../../../compiler/ir/nodes.js';
import { some } from '../../../compiler/ir/traverse.js';
import { expandWalk, isLinear, mayRepeatCell } from '../../../compiler/ir/paths/expand.js';
import { loadedRules, programOf, TOPOLOGIES } from './fixture.js';

const on: Variable = { name: 'on', type: 'cell', present: true };
const EMPTY: Path = {
  op: 'test',
  binds: on,
  test: { op: 'is', type: 'boolean', cell: k.local(on), what: 'empty' },
};
const step = (...headings: string[]): Path => ({ op: 'step', headings });
const sequence = (...parts: Path[]): Path => ({ op: 'sequence', parts });
const slide = (...headings: string[]): Path =>
  sequence(step(...headings), { op: 'repeat', body: sequence(EMPTY, { op: 'turn', by: [0] }) });

const { cells } = TOPOLOGIES.flat;
const cell = (name: string): Expr => k.constant(cells.indexOf(name) + 1, 'cell');
const [flat, cylinder, maze] = Object.values(TOPOLOGIES).map((topology) => programOf([], topology));

describe('isLinear', () => {
  it('holds for slides, both ways, even round a cylinder', () => {
    expect(
      [flat, cylinder].flatMap((board) =>
        [false, true].map((back) => isLinear(board, slide('east', 'north'), back)),
      ),
    ).toEqual([true, true, true, true]);
  });

  it('fails where rounds fork', () => {
    expect(isLinear(maze, slide('east'))).toBe(false);
    expect(isLinear(flat, { op: 'repeat', body: step('east', 'north') })).toBe(false);
  });
});

describe('mayRepeatCell', () => {
  it('is false for rays that never meet', () => {
    expect(mayRepeatCell(flat, [slide('east', 'west'), slide('north'), step('1,2')])).toBe(false);
  });

  it('is true for rays that overlap or wrap', () => {
    expect(mayRepeatCell(flat, [slide('east'), step('east')])).toBe(true);
    expect(mayRepeatCell(cylinder, [slide('east', 'west')])).toBe(true);
  });
});

describe('expandWalk', () => {
  it('needs no scratch set for a linear path', () => {
    const loops = expandWalk(
      cylinder,
      { path: slide('east'), start: cell('a1'), frame: k.constant(1) },
      () => [],
    );
    expect(some(loops, (node) => node.op === 'while')).toBe(true);
    expect(some(loops, (node) => node.op === 'scratch')).toBe(false);
  });

  it('writes what follows a row of options a bounded number of times', () => {
    const option: Path = { op: 'either', parts: [sequence(), sequence(step('east'), EMPTY)] };
    let copies = 0;
    expandWalk(
      flat,
      { path: sequence(...Array<Path>(20).fill(option)), start: cell('a1'), frame: k.constant(1) },
      () => (copies++, []),
    );
    expect(copies).toBeLessThanOrEqual(12);
  });

  it.each([
    [false, 'a1', ['a2 0', 'a3 0', 'a4 1', 'a5 1']],
    [true, 'a6', ['a5 0', 'a4 1', 'a3 1']],
  ])('threads a carry past one piece (backward: %s)', async (backward, start, expected) => {
    const carry = {
      initial: k.constant(0),
      onTest: (test: Expr, _cell: Expr, passed: Expr) => ({
        pass: k.or(test, k.equal(passed, k.constant(0))),
        carry: k.cond(test, passed, k.constant(1)),
      }),
    };
    const body = expandWalk(
      flat,
      { path: slide('north'), start: cell(start), frame: k.constant(1), backward, carry },
      (end, passed) => [k.runNative('offer', k.binary('+', k.binary('*', end, k.constant(2)), passed))],
    );
    const listPseudoLegal: IrFunction = {
      name: 'listPseudoLegal',
      params: [],
      returns: 'void',
      body,
      about: '',
    };
    const { p, rules } = await loadedRules(programOf([listPseudoLegal]));
    for (const name of ['a3', 'a5']) p.s[cells.indexOf(name) + 1] = 5;
    rules.listPseudoLegal(1, 0);
    const offered = [...p.moves.items.slice(0, p.moves.size)];
    expect(offered.map((move) => `${cells[(move >> 1) - 1]} ${move & 1}`)).toEqual(expected);
  });
});
