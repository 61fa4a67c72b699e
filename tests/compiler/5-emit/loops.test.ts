import { describe, expect, it } from 'vitest';
import { natives } from '../../../runtime/index.js';
import * as k from '../../../compiler/ir/build.js';
import type { Expr, Statement, Variable } from '../../../compiler/ir/nodes.js';
import type { MutablePosition } from '../../../runtime/position/mutable-position.js';
import { CELL_COUNT, HEIGHT, loadedRules, programOf } from './fixture.js';

const CELLS = k.range('cell', k.constant(1, 'cell'), k.constant(CELL_COUNT, 'cell'));
const offer = (value: Expr): Statement[] => [k.runNative('offer', value)];
const offered = (p: MutablePosition): number[] => [...p.moves.items.slice(0, p.moves.size)];

async function positionAfter(...body: Statement[]): Promise<MutablePosition> {
  const { p, rules } = await loadedRules(
    programOf([{ name: 'checkEndings', params: [], returns: 'void', body, about: '' }]),
  );
  rules.checkEndings();
  return p;
}

describe('fused loops', () => {
  it('reuse their scratch sets from round to round', async () => {
    const twice = (cell: Expr): Expr => k.gather(CELLS, () => k.items('cell', cell));
    const p = await positionAfter(
      k.forEach(CELLS, (cell) => offer(k.fold('count', twice(cell), () => k.TRUE))),
    );
    expect(offered(p)).toEqual(Array(CELL_COUNT).fill(1));
    expect(p.scratchTop).toBe(1);
  });

  it('run over the members as they were before the first round', async () => {
    const level = k.filter(CELLS, (cell) => k.equal(k.read(HEIGHT, cell), k.constant(0)));
    const raiseLast = k.write(HEIGHT, [k.constant(CELL_COUNT, 'cell')], k.constant(1));
    expect(
      offered(await positionAfter(k.forEach(level, (cell) => [raiseLast, ...offer(cell)]))),
    ).toHaveLength(CELL_COUNT);
  });

  it('stop a flood at the first match', async () => {
    const binds: Variable = { name: 'it', type: 'cell', present: true };
    const next = k.items(
      'cell',
      k.binary('%', k.binary('+', k.local(binds), k.constant(1)), k.constant(CELL_COUNT), 'cell'),
    );
    const test = k.isPresent(k.native('dependOn', 'cell', k.local(binds)));
    const flood: Expr = {
      op: 'flood',
      type: { of: 'cell' },
      binds,
      start: k.constant(1, 'cell'),
      next,
      test,
    };
    const p = await positionAfter(
      ...offer(k.fold('any', flood, (cell) => k.equal(cell, k.constant(3, 'cell')))),
    );
    expect([offered(p), natives.isDependency(p, 3), natives.isDependency(p, 4)]).toEqual([[1], true, false]);
  });

  it('end a chain of numbers when one comes again, and not at 0', async () => {
    const binds: Variable = { name: 'it', type: 'number' };
    const next = k.binary('%', k.binary('+', k.local(binds), k.constant(2)), k.constant(5));
    const chain: Expr = {
      op: 'chain',
      type: { of: 'number' },
      binds,
      start: k.constant(1),
      next,
      test: k.TRUE,
    };
    expect(offered(await positionAfter(k.forEach(chain, offer)))).toEqual([1, 3, 0, 2, 4]);
  });

  it('add to a set variable in place, and leave its copies alone', async () => {
    const set: Variable = { name: 'set', type: { of: 'number' }, mutable: true };
    const copy: Variable = { name: 'copy', type: set.type };
    const numbers = (...values: number[]): Expr =>
      k.items('number', ...values.map((value) => k.constant(value)));
    const p = await positionAfter(
      k.declare(set, numbers(7)),
      k.declare(copy, k.local(set)),
      k.assign(set, { op: 'union', type: set.type, sets: [k.local(set), numbers(2, 7)] }),
      k.forEach(k.local(set), offer),
      k.forEach(k.local(copy), offer),
    );
    expect(offered(p)).toEqual([7, 2, 7]);
  });
});
