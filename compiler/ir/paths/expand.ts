/** Expands a path into nested loops over tables. */
import {
  assign,
  binary,
  cond,
  constant,
  declare,
  equal,
  forEach,
  isPresent,
  local,
  loop,
  run,
  when,
} from '../build.js';
import type { Expr, Path, Statement, Type, Variable } from '../nodes.js';
import { mentions, substitute } from '../traverse.js';
import { courseOfRounds, multiplies, planRoute } from './plan.js';
import { cellBitsOf, type Geometry, type Leg, type Move } from './route.js';
import { addTo, scratch, takeScratch, workThrough } from './scratch.js';
import { nameOfPath, targetsOf, type TableSource } from './tabulate.js';

export { isLinear, mayRepeatCell } from './analyse.js';

/** An accumulator that is threaded along each route. Where routes meet, the first to reach a pose wins. */
export interface Carry {
  readonly initial: Expr;
  /** Replaces a test, which is given for `cell`. The new carry is computed only if `pass` holds. */
  onTest?(test: Expr, cell: Expr, carry: Expr): { pass: Expr; carry: Expr };
  /** The carry after a step onto a cell, and after a `take`. With either, routes come in their written order. */
  onStep?(cell: Expr, carry: Expr): Expr;
  onTake?(cell: Expr, carry: Expr): Expr;
}

export interface Walk {
  readonly path: Path;
  readonly start: Expr;
  /** A constant, or else any frame but 0. */
  readonly frame: Expr;
  readonly backward?: boolean;
  readonly carry?: Carry;
}

/**
 * Runs `body` at the end of every route, so a cell may come more than once. `body` is called once for each place in
 * the code where routes end, and is given constants or locals.
 */
export function expandWalk(
  geometry: Geometry,
  walk: Walk,
  body: (cell: Expr, carry: Expr) => readonly Statement[],
): Statement[] {
  const { path, backward, carry } = walk;
  const verbatim = Boolean(carry?.onStep ?? carry?.onTake);
  const frames = framesOf(geometry, walk.frame);
  const route = planRoute(geometry, { path, backward, verbatim, frames });
  const name = `${nameOfPath(geometry, path)}${backward ? '_back' : ''}`;

  return holding(walk.start, 'start', (start) =>
    holding(walk.frame, 'frame', (frame) =>
      holding(carry?.initial ?? constant(0), 'carry', (initial) => {
        const tables = { geometry, route, frame, name, keepsOrder: verbatim };
        const expander = new Expander(tables, (1 << cellBitsOf(geometry.topology)) - 1, carry);
        const place = { state: start, cell: start, carry: initial };
        const loops = expander.walk(route.legs, place, (end) => body(end.cell, end.carry));
        // A table leads nowhere from `none`.
        return route.legs[0]?.op === 'move' ? loops : [when(isPresent(start), loops)];
      }),
    ),
  );
}

function framesOf({ frames }: Geometry, frame: Expr): number[] {
  if (frame.op === 'const') return [frame.value];
  return frames.length > 1 ? [...frames.keys()].slice(1) : [0];
}

/** Gives `body` the value as a constant or an immutable local. */
function holding(value: Expr, name: string, body: (value: Expr) => readonly Statement[]): Statement[] {
  if (value.op === 'const' || (value.op === 'local' && !value.variable.mutable)) return [...body(value)];
  const variable: Variable = { name, type: value.type };
  return [declare(variable, value), ...body(local(variable))];
}

/** The current cell of a route, or its pose (cell and heading). */
interface Place {
  readonly state: Expr;
  readonly cell: Expr;
  readonly carry: Expr;
}

type Next = (place: Place) => readonly Statement[];

interface Worklist {
  readonly taking: Statement[];
  readonly enter: Next;
  visit(posed: boolean, next: Next): Statement[];
}

/** The frontier of a breadth-first sweep. */
interface Front {
  readonly list: Worklist;
  readonly posed: boolean;
}

const isPosed = (place: Place): boolean => place.state !== place.cell;
const stateType = (posed: boolean): Type => (posed ? 'number' : 'cell');

class Expander {
  constructor(
    private readonly tables: TableSource,
    private readonly cellMask: number,
    private readonly carry: Carry | undefined,
  ) {}

  /** Follows each route on its own, unless there may be too many. A carry needs them apart. */
  walk(legs: readonly Leg[], place: Place, next: Next): Statement[] {
    if (this.carry || !multiplies(legs)) return this.follow(legs, place, next);
    const start = this.worklist();
    const { statements, front } = this.sweep(legs, { list: start, posed: isPosed(place) });
    return [...start.taking, ...start.enter(place), ...statements, ...front.list.visit(front.posed, next)];
  }

  /** Takes a whole set of states through one leg after another, so that routes which meet are followed once. */
  private sweep(legs: readonly Leg[], first: Front): { statements: Statement[]; front: Front } {
    const statements: Statement[] = [];
    const front = legs.reduce(({ list, posed }, leg): Front => {
      const onward = { list: this.worklist(), posed };
      const enter: Next = (place) => ((onward.posed = isPosed(place)), onward.list.enter(place));
      statements.push(...onward.list.taking);
      if (leg.op === 'either') {
        for (const part of leg.parts) {
          const swept = this.sweep(part, { list, posed });
          statements.push(...swept.statements, ...swept.front.list.visit(swept.front.posed, enter));
        }
      } else if (leg.op === 'repeat') {
        statements.push(
          ...list.visit(posed, enter),
          ...onward.list.visit(posed, (place) => this.walk(leg.body, place, enter)),
        );
      } else statements.push(...list.visit(posed, (place) => this.follow([leg], place, enter)));
      return onward;
    }, first);
    return { statements, front };
  }

  /** `blocked` runs where a route fails, and suits only legs that never fork. */
  follow(legs: readonly Leg[], place: Place, next: Next, blocked: readonly Statement[] = []): Statement[] {
    if (legs.length === 0) return [...next(place)];
    const [leg, ...rest] = legs;
    const onward: Next = (reached) => this.follow(rest, reached, next, blocked);
    switch (leg.op) {
      case 'move':
        return this.move(leg, rest[0]?.op === 'repeat', place, onward, blocked);
      case 'test': {
        const [test] = substitute([leg.test], new Map([[leg.binds, place.cell]]));
        const { pass, carry } = this.carry?.onTest?.(test, place.cell, place.carry) ?? {
          ...place,
          pass: test,
        };
        return [branch(pass, carrying(place, carry, onward), blocked)];
      }
      case 'take':
        return carrying(place, this.carry?.onTake?.(place.cell, place.carry), onward);
      case 'either':
        if (leg.joined) return this.join(leg.parts, place, onward);
        return leg.parts.flatMap((part) => this.follow(part, place, onward));
      case 'repeat': {
        const course = courseOfRounds(leg.body);
        if (course === 'tangles') return this.search(leg.body, place, onward);
        return this.slide(leg.body, place, course === 'circles', onward);
      }
    }
  }

  private move(
    move: Move,
    startsLoop: boolean,
    place: Place,
    next: Next,
    blocked: readonly Statement[],
  ): Statement[] {
    if (move.role === 'drop') return [...next({ ...place, state: place.cell })];
    const arrive = (state: Expr): Statement[] =>
      this.standing(state, move.toPose, place.carry, (reached) =>
        carrying(
          reached,
          move.role === 'step' ? this.carry?.onStep?.(reached.cell, place.carry) : undefined,
          next,
        ),
      );
    const targets = targetsOf(this.tables, move, place.state);
    const name = startsLoop ? 'first' : move.toPose ? 'pose' : 'cell';
    if (targets.op === 'listed') return [forEach(targets, arrive, name)];
    return holding(targets, name, (state) => [when(isPresent(state), arrive(state), blocked)]);
  }

  private standing(value: Expr, posed: boolean, carry: Expr, next: Next): Statement[] {
    if (!posed) return holding(value, 'cell', (cell) => next({ state: cell, cell, carry }));
    const cell: Variable = { name: 'cell', type: 'cell', present: true };
    const statements = next({ state: value, cell: local(cell), carry });
    if (!mentions(statements, cell)) return [...statements];
    return [declare(cell, binary('&', value, constant(this.cellMask), 'cell')), ...statements];
  }

  /** A `repeat` whose rounds never fork or merge. */
  private slide(body: readonly Leg[], first: Place, circles: boolean, next: Next): Statement[] {
    const posed = isPosed(first);
    const state: Variable = { name: posed ? 'pose' : 'cursor', type: stateType(posed), mutable: true };
    const carry: Variable = { name: 'carry', type: first.carry.type, mutable: true };
    const nowhere = constant(0, state.type);
    const stop = [assign(state, nowhere)];
    const goOn = (to: Expr, carried: Expr): Statement[] => [
      assign(state, to),
      ...(this.carry ? [assign(carry, carried)] : []),
    ];

    const last = body.at(-1);
    const advance: Next = (place) => {
      if (last?.op !== 'move' || last.role === 'drop' || this.carry?.onStep) {
        return this.follow(body, place, (end) => goOn(end.state, end.carry), stop);
      }
      // The loop's own test sees to a last move that leads nowhere.
      const finish: Next = (end) => goOn(targetsOf(this.tables, last, end.state), end.carry);
      return this.follow(body.slice(0, -1), place, finish, stop);
    };
    const round = this.standing(local(state), posed, this.carry ? local(carry) : first.carry, (place) => [
      ...next(place),
      ...advance(place),
    ]);
    if (circles) round.push(when(equal(local(state), first.state), stop));
    return [
      declare(state, first.state),
      ...(this.carry ? [declare(carry, first.carry)] : []),
      loop(isPresent(local(state)), round),
    ];
  }

  /** Any other `repeat`, breadth first. */
  private search(body: readonly Leg[], first: Place, next: Next): Statement[] {
    const { taking, enter, visit } = this.worklist();
    return [
      ...taking,
      ...enter(first),
      ...visit(isPosed(first), (place) => [...next(place), ...this.follow(body, place, enter)]),
    ];
  }

  private join(parts: readonly (readonly Leg[])[], first: Place, next: Next): Statement[] {
    const { taking, enter, visit } = this.worklist();
    let posed = false;
    const gathering = parts.flatMap((part) =>
      this.follow(part, first, (end) => {
        posed = isPosed(end);
        return enter(end);
      }),
    );
    return [...taking, ...gathering, ...visit(posed, next)];
  }

  private worklist(): Worklist {
    const [states, takeStates] = takeScratch('visited', 'number');
    const [carries, takeCarries] = takeScratch('carries', 'number');
    const { carry } = this;
    return {
      taking: carry ? [takeStates, takeCarries] : [takeStates],
      enter: (place) => {
        const isNew = addTo(states, place.state);
        return [carry ? when(isNew, [run(scratch('push', 'number', carries, place.carry))]) : run(isNew)];
      },
      visit: (posed, next) =>
        workThrough(states, (index) =>
          holding(scratch('at', stateType(posed), states, index), posed ? 'pose' : 'cell', (state) =>
            holding(
              carry ? scratch('at', carry.initial.type, carries, index) : constant(0),
              'carry',
              (carried) => this.standing(state, posed, carried, next),
            ),
          ),
        ),
    };
  }
}

function carrying(place: Place, carry: Expr | undefined, next: Next): Statement[] {
  if (!carry || carry === place.carry) return [...next(place)];
  return holding(carry, 'carry', (held) => next({ ...place, carry: held }));
}

/** An `if`, or one assignment where both sides only assign the same variable. */
function branch(test: Expr, then: readonly Statement[], otherwise: readonly Statement[]): Statement {
  const [yes, no] = [then[0], otherwise[0]];
  const isChoice = then.length === 1 && otherwise.length === 1 && yes.op === 'assign' && no.op === 'assign';
  if (isChoice && yes.variable === no.variable) return assign(yes.variable, cond(test, yes.value, no.value));
  return when(test, then, otherwise);
}
