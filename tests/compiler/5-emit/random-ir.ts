/** Seeded, well-typed IR code that uses every kind of node. */
import * as k from '../../../compiler/ir/build.js';
import type { Expr, Fold, IrFunction, Path, Statement, Type, Variable } from '../../../compiler/ir/nodes.js';
import { generatorFromSeed, quickIndex, type RandomGenerator } from '../../../runtime/random.js';
import { BOARD, CELL_COUNT, FLAG, HEIGHT, KINDS, TOPOLOGIES } from './fixture.js';

type Scope = readonly Variable[];

const CELLS: Type = { of: 'cell' };
const NAMES = ['it', 'from', 'to', 'class', 's', 'p', 'i', 'größe', '数'];
const { compass } = TOPOLOGIES.flat;

const tableOf = (name: string, next: (cell: number) => number): Parameters<typeof k.lookup>[0] => ({
  name,
  extents: [CELL_COUNT + 1],
  values: Array.from({ length: CELL_COUNT + 1 }, (_, cell) => (cell === 0 ? 0 : next(cell))),
});
const STEP_TABLES = [
  tableOf('ending', (cell) => (cell + 7 > CELL_COUNT ? 0 : cell + 7)),
  tableOf('circling', (cell) => ((cell + 8) % CELL_COUNT) + 1),
  tableOf('merging', (cell) => ((cell * cell) % CELL_COUNT) + 1),
];
const NEAR = {
  name: 'near',
  extents: [CELL_COUNT + 1],
  sets: STEP_TABLES[0].values.map((_, cell) =>
    cell === 0 ? [] : [cell + 6, cell - 1, cell + 1].filter((to) => to >= 1 && to <= CELL_COUNT),
  ),
};

export class RandomIr {
  private readonly generator: RandomGenerator;
  private readonly helpers: IrFunction[] = [];

  constructor(seed: string) {
    this.generator = generatorFromSeed(seed);
  }

  /** A `preference(me, index)` that runs one of `count` random functions, and those that it needs. */
  functions(count: number): IrFunction[] {
    const me: Variable = { name: 'me', type: 'seat', present: true };
    const index: Variable = { name: 'index', type: 'number' };
    for (const returns of [CELLS, 'boolean', CELLS] as const) {
      const params: Variable[] = [me, { name: 'at', type: 'cell' }, { name: 'area', type: CELLS }];
      const body = [k.returns(this.of(returns, params, 2))];
      this.helpers.push({ name: `helper_${this.helpers.length}`, params, returns, body, about: 'A helper.' });
    }
    const samples = Array.from({ length: count }, (_, number): IrFunction => {
      return {
        name: `sample_${number}`,
        params: [me],
        returns: 'number',
        body: this.block([me], 3, true),
        about: 'A sample.',
      };
    });
    const body = samples.reduceRight<Statement[]>(
      (rest, { name }, number) => [
        k.when(
          k.equal(k.local(index), k.constant(number)),
          [k.returns(k.call(name, 'number', k.local(me)))],
          rest,
        ),
      ],
      [],
    );
    return [
      ...this.helpers,
      ...samples,
      { name: 'preference', params: [me, index], returns: 'number', body, about: 'Picks a sample.' },
    ];
  }

  below(count: number): number {
    return quickIndex(this.generator, count);
  }

  private pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  private some<T>(most: number, make: () => T): T[] {
    return Array.from({ length: 1 + this.below(most) }, make);
  }

  private either<T>(...makers: (() => T)[]): T {
    return this.pick(makers)();
  }

  private member(): Variable {
    return { name: this.pick(NAMES), type: 'cell', present: true };
  }

  private block(scope: Scope, depth: number, mayAct: boolean): Statement[] {
    const statements: Statement[] = [];
    for (let left = 1 + this.below(3); left > 0; left--) {
      if (this.below(2) === 0) {
        const binds = {
          name: this.pick(NAMES),
          type: this.pick<Type>([CELLS, 'cell', 'number', 'boolean']),
          mutable: true,
        };
        statements.push(k.declare(binds, this.of(binds.type, scope, 2)));
        scope = [...scope, binds];
      }
      statements.push(this.statement(scope, depth, mayAct));
    }
    return statements;
  }

  private statement(scope: Scope, depth: number, mayAct: boolean): Statement {
    const binds = this.member();
    const inner = [...scope, binds];
    const offer = (value: Expr): Statement => k.runNative('offer', value);
    const target = this.pick(scope.filter(({ mutable }) => mutable));
    const simple = [
      () => offer(this.of('number', scope, 3)),
      () => k.forEach(this.of(CELLS, scope, 3), (cell) => [offer(cell)]),
      () => (target ? k.assign(target, this.of(target.type, scope, 2)) : offer(this.of('cell', scope, 3))),
      () => (mayAct ? this.write(scope) : offer(this.of('boolean', scope, 3))),
    ];
    if (depth <= 1) return this.either(...simple);
    return this.either<Statement>(
      ...simple,
      () =>
        k.when(
          this.of('boolean', scope, 3),
          this.block(scope, depth - 1, mayAct),
          this.block(scope, depth - 1, mayAct),
        ),
      () => k.when(this.of('boolean', scope, 3), [k.returns(this.of('number', scope, 2))]),
      () => ({ op: 'for', binds, set: this.of(CELLS, scope, 2), body: this.block(inner, depth - 1, mayAct) }),
      () => {
        // Rays come in any order, so their bodies only add up.
        const total: Variable = { name: 'total', type: 'number', mutable: true };
        const branches = this.some(3, () => {
          const end = this.member();
          const add = k.assign(
            total,
            k.binary('+', k.local(total), k.binary('*', k.local(end), k.constant(1 + this.below(50)))),
          );
          return { op: 'branch', binds: end, path: this.path(scope, 2), body: [add] } as const;
        });
        const rays: Statement = {
          op: 'rays',
          start: this.of('cell', scope, 1),
          frame: this.frame(scope),
          branches,
        };
        return k.when(k.TRUE, [k.declare(total, k.constant(0)), rays, offer(k.local(total))]);
      },
    );
  }

  private write(scope: Scope): Statement {
    const at: Variable = { name: 'at', type: 'cell' };
    const writing = this.either(
      () => k.write(BOARD, [k.local(at)], k.constant(this.pick([0, 0, 5, 10, 13]))),
      () => k.write(HEIGHT, [k.local(at)], k.binary('%', this.of('number', scope, 1), k.constant(5))),
      () => k.write(FLAG, [], this.of('boolean', scope, 1)),
    );
    return k.when(k.TRUE, [
      k.declare(at, this.of('cell', scope, 1)),
      k.when(k.isPresent(k.local(at)), [writing]),
    ]);
  }

  private frame(scope: Scope): Expr {
    return this.below(3) === 0 ? k.constant(this.below(3)) : k.cast(k.local(scope[0]), 'number');
  }

  path(scope: Scope, depth: number): Path {
    const step = (): Path => ({
      op: 'step',
      headings: this.some(3, () => this.pick([...compass, 'east', '1,2'])),
      rail: this.below(4) === 0,
    });
    const turn = (): Path => ({
      op: 'turn',
      by: this.some(2, () => this.pick([0, 0, 0, 1, -2, 'back'] as const)),
    });
    const test = (): Path => {
      const binds = this.member();
      return {
        op: 'test',
        binds,
        test: this.either(
          () => this.is([...scope, binds], k.local(binds)),
          () => this.of('boolean', [...scope, binds], 1),
        ),
      };
    };
    if (depth === 0) return this.either<Path>(step, turn, test, () => ({ op: 'take' }));
    const part = (): Path => this.path(scope, this.below(depth));
    const sequence = (...parts: Path[]): Path => ({ op: 'sequence', parts });
    return this.either<Path>(
      () => sequence(step(), { op: 'repeat', body: sequence(test(), { op: 'turn', by: [0] }) }, part()),
      () => sequence(step(), { op: 'take' }, ...this.some(3, part)),
      () => sequence(...this.some(4, () => ({ op: 'either', parts: [sequence(), part(), step()] }) as Path)),
      () => ({ op: 'either', parts: this.some(3, part) }),
      () => ({ op: 'repeat', body: part() }),
    );
  }

  private is(scope: Scope, cell: Expr): Expr {
    const what = this.pick(['empty', 'empty', 'occupied', 'owned', 'hostile'] as const);
    const kind = (): Expr =>
      this.below(5) === 0
        ? { op: 'kindAt', type: 'kind', cell: this.of('cell', scope, 0) }
        : k.constant(1 + this.below(KINDS.length), 'kind');
    const seat: Expr =
      this.below(3) === 0
        ? { op: 'ownerAt', type: 'seat', cell: this.of('cell', scope, 0) }
        : k.local(scope[0]);
    return {
      op: 'is',
      type: 'boolean',
      cell,
      what,
      ...((what === 'owned' || what === 'hostile') && { seat }),
      ...(what !== 'empty' && this.below(2) === 0 && { kinds: this.some(4, kind) }),
    };
  }

  private of(type: Type, scope: Scope, depth: number): Expr {
    const locals = scope.filter((variable) => variable.type === type);
    if (locals.length > 0 && this.below(depth <= 0 ? 4 : 5) < (depth <= 0 ? 3 : 1))
      return k.local(this.pick(locals));
    const sub = (wanted: Type, within = scope): Expr => this.of(wanted, within, depth - 1);
    if (depth > 0 && this.below(4) === 0) {
      const binds: Variable = {
        name: this.pick(NAMES),
        type: this.pick<Type>([CELLS, 'cell', 'number', 'boolean']),
      };
      const helper = this.pick(this.helpers.filter(({ returns }) => returns === type));
      return this.either<Expr>(
        () => k.cond(sub('boolean'), sub(type), sub(type)),
        () => ({ op: 'let', type, binds, value: sub(binds.type), body: sub(type, [...scope, binds]) }),
        () => ({ op: 'suppose', type, effects: [this.write(scope.slice(0, 1))], value: sub(type) }),
        () => (helper ? k.call(helper.name, type, k.local(scope[0]), sub('cell'), sub(CELLS)) : sub(type)),
      );
    }
    if (type === CELLS) return this.set(scope, depth);
    const fold = (kinds: readonly Fold[], body: Type): Expr => {
      const binds = this.member();
      return {
        op: 'fold',
        type,
        fold: this.pick(kinds),
        binds,
        set: sub(CELLS),
        body: sub(body, [...scope, binds]),
      };
    };
    if (type === 'cell') {
      if (depth <= 0) return k.constant(this.below(CELL_COUNT + 1), 'cell');
      return this.either<Expr>(
        () => k.lookup(this.pick(STEP_TABLES), 'cell', sub('cell')),
        () => ({ op: 'nth', type, set: sub(CELLS), index: sub('number') }),
        () => fold(['first', 'last'], 'cell'),
      );
    }
    if (type === 'number') {
      if (depth <= 0)
        return this.either(
          () => k.constant(this.below(5) - 1),
          () => k.read(HEIGHT, sub('cell')),
        );
      return this.either<Expr>(
        () => k.binary(this.pick(['+', '-', '*', 'min', 'max', '&', '|'] as const), sub(type), sub(type)),
        () =>
          k.binary(
            this.pick(['quotient', '%', '>>', '<<'] as const),
            sub(type),
            k.constant(1 + this.below(3)),
          ),
        () => k.cast(sub(this.pick(['boolean', 'cell'])), type),
        () => fold(['count'], 'boolean'),
        () => fold(['sum', 'min', 'max', 'first', 'last'], type),
      );
    }
    if (depth <= 0)
      return this.either(
        () => k.read(FLAG),
        () => this.is(scope, sub('cell')),
        () => k.constant(this.below(2), type),
      );
    const compared = this.pick<Type>(['number', 'number', 'cell', 'boolean']);
    return this.either<Expr>(
      () => k.binary(this.pick(['and', 'or'] as const), sub(type), sub(type)),
      () => k.binary(this.pick(['==', '==', '!=', '<', '>', '>='] as const), sub(compared), sub(compared)),
      () => k.not(sub(type)),
      () => k.cast(sub('number'), type),
      () => this.is(scope, sub('cell')),
      () => ({ op: 'has', type, set: sub(CELLS), item: sub('cell') }),
      () => fold(['any', 'all'], type),
    );
  }

  private set(scope: Scope, depth: number): Expr {
    const type = CELLS;
    const binds = this.member();
    const inner = [...scope, binds];
    const sub = (wanted: Type, within = scope): Expr => this.of(wanted, within, depth - 1);
    const near = (cell: Expr): Expr => ({ op: 'listed', type, table: NEAR, index: [cell] });
    if (depth <= 0) {
      return this.either<Expr>(
        () => k.items('cell', ...this.some(6, () => sub('cell'))),
        () => near(sub('cell')),
        () => ({ op: 'indexed', type, row: k.constant(this.pick([5, 10, 21, 22])) }),
      );
    }
    const route = (): { path: Path; start: Expr; frame: Expr } => ({
      path: this.path(scope, 2),
      start: sub('cell'),
      frame: this.frame(scope),
    });
    return this.either<Expr>(
      () => ({ op: 'filter', type, binds, set: sub(type), test: sub('boolean', inner) }),
      () =>
        k.filter(k.range('cell', k.constant(1, 'cell'), k.constant(CELL_COUNT, 'cell')), (cell) =>
          this.is(scope, cell),
        ),
      () => ({ op: 'union', type, sets: this.some(3, () => sub(type)) }),
      () => ({ op: 'gather', type, binds, set: sub(type), body: sub(type, inner) }),
      () => ({
        op: 'chain',
        type,
        binds,
        start: sub('cell'),
        next: k.lookup(this.pick(STEP_TABLES), 'cell', k.local(binds)),
        test: this.pick([k.TRUE, sub('boolean', inner)]),
      }),
      () => ({
        op: 'flood',
        type,
        binds,
        start: sub('cell'),
        next: near(k.local(binds)),
        test: this.is(inner, k.local(binds)),
      }),
      () => ({ op: 'walk', type, ...route(), backward: this.below(3) === 0 }),
      () => {
        const way = route();
        const end: Expr = {
          op: 'nth',
          type: 'cell',
          set: { op: 'walk', type, ...way },
          index: k.constant(this.below(3)),
        };
        return { op: 'trace', type, ...way, end, cells: this.pick(['passed', 'taken'] as const) };
      },
    );
  }
}
