import { describe, expect, it } from 'vitest';
import * as k from '../../../compiler/ir/build.js';
import type { Expr, Path, Program, Statement } from '../../../compiler/ir/nodes.js';
import { dropUnused } from '../../../compiler/4-optimize/simplify/drop-unused.js';
import { foldConstants } from '../../../compiler/4-optimize/simplify/fold-constants.js';
import { indexPieces } from '../../../compiler/4-optimize/bitboards/index-pieces.js';
import { optimise } from '../../../compiler/4-optimize/index.js';
import { inlineCalls } from '../../../compiler/4-optimize/simplify/inline-calls.js';
import { markDistinctRays } from '../../../compiler/4-optimize/rays/mark-distinct-rays.js';
import { reverseRays } from '../../../compiler/4-optimize/rays/reverse-rays.js';
import { tabulateStatics } from '../../../compiler/4-optimize/simplify/tabulate-statics.js';
import * as s from '../ir/sketch.js';

const n = k.constant;
const AT = s.variable('at', 'cell');
const at = k.local(AT);
const counter = k.read(s.COUNTER);
const within = (value: Expr): Expr => k.native('within', 'number', value, n(0), n(9));

/** One expression in printed form, before and after a pass. */
function change(pass: (program: Program) => Program, expr: Expr): string[] {
  const program = s.sketch(s.query('ask', [s.ME, AT], expr));
  return [program, pass(program)].map((it) => s.bodyOf(it, 'ask').join('\n').replace('return ', ''));
}

describe('fold-constants', () => {
  it.each<[Expr, string, string]>([
    [k.binary('+', counter, k.binary('-', n(2), n(2))), 'counter + (2 - 2)', 'counter'],
    [k.and(k.isPresent(s.me), k.isPresent(at)), '(me != none) and (at != none)', 'at != none'],
    [k.native('present', 'seat', s.me), 'p.present(me)', 'me'],
    [within(counter), 'p.within(counter, 0, 9)', 'counter'],
    [k.not(k.binary('<', counter, n(3))), 'not (counter < 3)', 'counter >= 3'],
    [
      { op: 'has', type: 'boolean', set: s.pieces(s.me), item: at },
      'has(filter(it in a1..d4, owned(it, me)), at)',
      'owned(at, me)',
    ],
    [
      k.filter(s.pieces(s.me), (it) => k.equal(it, at), 'c'),
      'filter(c in filter(it in a1..d4, owned(it, me)), c == at)',
      'filter(it in a1..d4, owned(it, me) and (it == at))',
    ],
    [
      k.binary('>', k.fold('count', s.CELLS, s.empty), n(0)),
      'count(it in a1..d4, empty(it)) > 0',
      'any(it in a1..d4, empty(it))',
    ],
  ])('simplifies case %#', (expr, before, after) => {
    expect(change(foldConstants, expr)).toEqual([before, after]);
  });

  it.each<Expr>([
    within(k.binary('+', counter, n(1))),
    k.binary('and', k.equal(k.native('roll', 'number', n(1)), n(6)), k.FALSE),
    k.sharing(counter, 'old', (old) => ({
      op: 'suppose',
      type: 'number',
      effects: [k.write(s.COUNTER, [], n(1))],
      value: old,
    })),
  ])('keeps a check, an effect or a moment of reading, case %#', (expr) => {
    const [before, after] = change(foldConstants, expr);
    expect(after).toBe(before);
  });

  it('takes a certain branch, and drops an empty one', () => {
    const body = [k.when(k.isPresent(s.me), [k.write(s.COUNTER, [], n(1))]), k.when(s.empty(at), [])];
    const program = s.sketch(s.procedure('act', [s.ME, AT], ...body));
    expect(s.bodyOf(foldConstants(program), 'act')).toEqual(['counter := 1']);
  });
});

describe('inline-calls', () => {
  const program = inlineCalls(
    s.sketch(
      s.query('free', [AT], s.empty(at)),
      s.query('endless', [], k.call('endless', 'boolean')),
      s.procedure('clear', [AT], k.write(s.BOARD, [at], n(0))),
      s.procedure(
        'act',
        [],
        k.when(k.and(k.call('free', 'boolean', s.cell('a1')), k.call('endless', 'boolean')), [
          k.run(k.call('clear', 'void', s.cell('b1'))),
        ]),
      ),
    ),
  );

  it('inlines small functions and procedures, but not recursive ones', () => {
    expect(s.bodyOf(program, 'act')).toEqual([
      'if (let at = a1 in empty(at)) and endless()',
      "  let at'2 = b1",
      "  board[at'2] := 0",
    ]);
  });
});

describe('tabulate-statics', () => {
  const ahead = k.filter(s.walk(s.step('north'), at, s.me), k.isPresent);

  it('makes a table over a cell and a seat', () => {
    expect(change(tabulateStatics, ahead)).toEqual([
      'filter(it in walk(step[north], at, me), it != none)',
      '@cells_by_cell_and_seat[at, me]',
    ]);
    const [statement] = tabulateStatics(s.sketch(s.query('ask', [s.ME, AT], ahead))).functions.get(
      'ask',
    )!.body;
    const fromB2 = [[], [10], [2]];
    expect(statement).toMatchObject({ value: { table: { extents: [17, 3] } } });
    expect(JSON.stringify(statement)).toContain(JSON.stringify(fromB2).slice(1, -1));
  });

  it('splits the static part from a filter', () => {
    const low = k.filter(s.CELLS, (it) => k.and(s.empty(it), k.binary('<=', it, s.cell('d1'))));
    expect(change(tabulateStatics, low)[1]).toBe('filter(it in @fixed_cells, empty(it))');
  });

  it.each<Expr>([k.binary('-', n(3), s.me), s.walk(s.slide('north'), at)])(
    'leaves what is cheap or reads the board, case %#',
    (expr) => {
      const [before, after] = change(tabulateStatics, expr);
      expect(after).toBe(before);
    },
  );
});

describe('reverse-rays', () => {
  const attacks = (kind: string, path: (from: Expr) => Path): Expr => {
    const reaches = (from: Expr): Expr =>
      k.and(s.owned(from, s.me, kind), k.has(s.walk(path(from), from), at));
    return k.fold('any', k.filter(s.CELLS, reaches, 'from'), () => k.TRUE);
  };
  const printed = (expr: Expr): string[] => change(reverseRays, expr)[1].replace(/'\d+/g, '').split(' or ');

  it('walks back from the target, once for the kinds that share a heading', () => {
    const all = k.or(
      attacks('star', () => s.slide('north', 'north_east')),
      attacks('tower', () => s.slide('north')),
      attacks('runner', () => s.slide('north_east')),
    );
    expect(printed(all)).toEqual([
      'any(it in filter(from in backward(step[north] (<on: empty(on)> turn[0])*, at, 0), owned(from, me, [star, tower])), true)',
      'any(it in filter(from in backward(step[north_east] (<on: empty(on)> turn[0])*, at, 0), owned(from, me, [star, runner])), true)',
    ]);
  });

  it('leaves a path that looks at its own start', () => {
    const binds = s.variable('on', 'cell');
    const path = (from: Expr): Path =>
      s.sequence(s.step('north'), { op: 'test', binds, test: s.empty(from) });
    expect(printed(attacks('tower', path)).join()).not.toContain('backward');
  });
});

describe('index-pieces', () => {
  const indexed = (expr: Expr): string => change((it) => foldConstants(indexPieces(it)), expr)[1];

  it.each<[Expr, string]>([
    [k.filter(s.CELLS, s.empty), 'indexed(0)'],
    [s.pieces(s.me, 'tower'), 'indexed(8 | number(me))'],
    [s.pieces(s.me), 'indexed(20 + number(me))'],
    [s.pieces(s.me, 'tower', 'star'), 'filter(it in indexed(20 + number(me)), owned(it, me, [tower, star]))'],
    [s.pieces(n(0, 'seat')), 'filter(it in indexed(20), owned(it, none))'],
    [
      k.fold('count', s.pieces(n(1, 'seat'), 'tower', 'star'), () => k.TRUE),
      "count(it in indexed(9), true) + count(it'2 in indexed(17), true)",
    ],
  ])('reads rows of the index, case %#', (expr, after) => {
    expect(indexed(expr)).toBe(after);
  });
});

describe('mark-distinct-rays', () => {
  function head(...paths: Path[]): string {
    const branches = paths.map((path) => ({ op: 'branch', binds: AT, path, body: [] }) as const);
    const rays: Statement = { op: 'rays', start: s.cell('a1'), frame: n(0), branches };
    return s.bodyOf(markDistinctRays(s.sketch(s.procedure('act', [], rays))), 'act')[0];
  }

  it('marks only rays that cannot meet', () => {
    expect(head(s.slide('north'), s.step('east'))).toBe('distinct rays(a1, 0)');
    expect(head(s.slide('north'), s.step('north'))).toBe('rays(a1, 0)');
  });
});

describe('drop-unused', () => {
  it('drops functions, parameters and names, and keeps effects and the parameters of entry points', () => {
    const program = dropUnused(
      s.sketch(
        s.procedure('idle', []),
        s.procedure('clear', [s.ME, AT], k.write(s.BOARD, [at], n(0))),
        s.procedure(
          'advance',
          [s.ME],
          k.declare(s.variable('old', 'number'), counter),
          k.declare(s.variable('pips', 'number'), k.native('roll', 'number', n(1))),
          k.run(k.call('clear', 'void', s.me, s.cell('a1'))),
        ),
      ),
    );
    expect([...program.functions.values()].map((fn) => [fn.name, ...fn.params])).toEqual([
      ['clear', AT],
      ['advance', s.ME],
    ]);
    expect(s.bodyOf(program, 'advance')).toEqual(['p.roll(1)', 'clear(a1)']);
  });
});

describe('optimise', () => {
  const program = s.sketch(
    s.query(
      'score',
      [s.ME],
      k.fold('count', s.pieces(s.me), () => k.TRUE),
    ),
  );

  it('leaves out the passes that it is told to', () => {
    expect(s.bodyOf(optimise(program), 'score').join()).toContain('bitCount');
    expect(s.bodyOf(optimise(program, { without: ['mask-queries'] }), 'score').join()).not.toContain(
      'bitCount',
    );
  });

  it('refuses a pass that it does not have', () => {
    expect(() => optimise(program, { without: ['inline'] })).toThrow(/no pass "inline".*inline-calls/);
  });
});
