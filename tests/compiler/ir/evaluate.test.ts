import { describe, expect, it } from 'vitest';
import * as k from '../../../compiler/ir/build.js';
import { evaluateCall, evaluateConstant, plainRules } from '../../../compiler/ir/evaluate.js';
import type { Expr, Statement } from '../../../compiler/ir/nodes.js';
import * as s from './sketch.js';

const n = k.constant;

function valueOf(expr: Expr, p = s.positionWith({ b3: ['tower', 2], d1: ['chief', 1] })): unknown {
  return evaluateCall(s.sketch(s.query('ask', [], expr)), p, 'ask', []);
}

describe('evaluateConstant', () => {
  it('rounds a quotient down and keeps the first place of a repeated member', () => {
    expect(evaluateConstant(k.binary('quotient', n(-7), n(2)))).toBe(-4);
    expect(evaluateConstant(k.items('number', n(2), n(0), n(2), n(1)))).toEqual([2, 0, 1]);
    expect(evaluateConstant(k.items('cell', n(0, 'cell'), s.cell('b1')))).toEqual([2]);
  });

  it('calls functions and reads the options that it is given', () => {
    const twice = s.query('twice', [], k.binary('*', k.native('option', 'number', n(0)), n(2)));
    const { functions } = s.sketch(twice);
    expect(evaluateConstant(k.call('twice', 'number'), functions, () => 21)).toBe(42);
    expect(evaluateConstant(k.call('twice', 'number'), functions)).toBeUndefined();
  });

  it('gives up on state, faults and endless work', () => {
    const { functions } = s.sketch(s.procedure('spin', [], k.loop(k.TRUE, [])));
    expect(evaluateConstant(k.read(s.COUNTER))).toBeUndefined();
    expect(evaluateConstant(k.native('divisor', 'number', n(0), k.text('rule')))).toBeUndefined();
    expect(evaluateConstant(k.range('number', n(1), n(2 ** 30)))).toBeUndefined();
    expect(evaluateConstant(k.call('spin', 'number'), functions)).toBeUndefined();
  });
});

describe('paths', () => {
  it('slides up to the first piece', () => {
    expect(s.cellNames(valueOf(s.walk(s.slide('north', 'east'), s.cell('b1'))))).toEqual([
      'c1',
      'd1',
      'b2',
      'b3',
    ]);
  });

  it('maps headings by the frame, and walks backward', () => {
    expect(s.cellNames(valueOf(s.walk(s.step('north'), s.cell('b2'), n(2))))).toEqual(['b1']);
    expect(s.cellNames(valueOf(s.walk(s.slide('north'), s.cell('b4'), n(0), true)))).toEqual(['b3']);
  });

  it('traces the cells passed', () => {
    const ends = { start: s.cell('a1'), end: s.cell('a4'), frame: n(0) };
    const trace: Expr = {
      op: 'trace',
      type: { of: 'cell' },
      path: s.slide('north'),
      cells: 'passed',
      ...ends,
    };
    expect(s.cellNames(valueOf(trace))).toEqual(['a2', 'a3']);
  });

  it('gives a cell only to the first ray that reaches it', () => {
    const branches = [s.step('north'), s.slide('north')].map((path, ray) => {
      const binds = s.variable('to', 'cell');
      const body = [k.runNative('offer', k.binary('+', n(100 * ray), k.local(binds)))];
      return { op: 'branch', binds, path, body } as const;
    });
    const rays: Statement = { op: 'rays', start: s.cell('a1'), frame: n(0), branches };
    const p = s.positionWith({});
    plainRules(s.sketch(s.procedure('listPseudoLegal', [s.ME], rays)), p).listPseudoLegal(1, 0);
    expect([...p.moves.items.subarray(0, p.moves.size)]).toEqual([5, 109, 113]);
  });
});

describe('state', () => {
  it('floods in cell order', () => {
    const binds = s.variable('at', 'cell');
    const [next, test] = [s.walk(s.step('east', 'west'), k.local(binds)), s.empty(k.local(binds))];
    const flood: Expr = { op: 'flood', type: { of: 'cell' }, binds, start: s.cell('c1'), next, test };
    expect(s.cellNames(valueOf(flood))).toEqual(['a1', 'b1', 'c1']);
  });

  it('takes back what it supposes', () => {
    const p = s.positionWith({});
    const effects = [k.write(s.COUNTER, [], n(7))];
    expect(valueOf({ op: 'suppose', type: 'number', effects, value: k.read(s.COUNTER) }, p)).toBe(7);
    expect(p.s[s.COUNTER.slot]).toBe(0);
  });

  it('gives booleans where the rules promise them', () => {
    const rules = plainRules(s.sketch(s.query('holds', [], s.empty(s.cell('a1')))), s.positionWith({}));
    expect(rules.holds(0)).toBe(true);
  });
});
