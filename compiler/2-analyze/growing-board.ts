/** A board that grows as IR expressions. Its topology is a patch round the origin, from which all the rest follows. */
import { pointNamed, type Frame, type GrowthInfo } from '../../runtime/index.js';
import { binary, cond, constant, gather, isPresent, items, native, sharing } from '../ir/build.js';
import type { Expr } from '../ir/nodes.js';
import { Board } from './board.js';

type Vector = readonly [x: number, y: number];

export const xOf = (cell: Expr): Expr => native('xOf', 'number', cell);
export const yOf = (cell: Expr): Expr => native('yOf', 'number', cell);

/** `a * x + b * y`, without its idle parts. */
export function weighted(a: Expr, x: Expr, b: Expr, y: Expr): Expr {
  const terms = [
    [a, x],
    [b, y],
  ].flatMap(([factor, value]) =>
    factor.op !== 'const' || factor.value > 1 || factor.value < 0
      ? [binary('*', factor, value)]
      : factor.value
        ? [value]
        : [],
  );
  return terms.length === 0 ? constant(0) : terms.reduce((left, right) => binary('+', left, right));
}

export class GrowingBoard extends Board {
  /** The index of a cell of the patch. */
  indexAt(x: number, y: number): number {
    return this.topology.cells.indexOf(`${x},${y}`);
  }

  /** Undefined for a leap that leaves the patch. */
  vectorOf(heading: string): Vector | undefined {
    const { topology } = this;
    const pose = topology.step(this.indexAt(0, 0), heading, false).at(0);
    return pose && pointNamed(topology.cells[pose.cell]);
  }

  get info(): GrowthInfo {
    const { directions, groups, grows } = this.topology;
    const vectors = (headings: readonly string[]): Vector[] =>
      headings.map((heading) => this.vectorOf(heading)!);
    const within = new Map<string, Vector>([['0,0', [0, 0]]]);
    for (let ring = 0; ring < grows!.margin; ring++) {
      for (const [x, y] of [...within.values()])
        for (const [dx, dy] of vectors(grows!.touching)) within.set(`${x + dx},${y + dy}`, [x + dx, y + dy]);
    }
    const adjacent = groups.adjacent ?? [];
    const lines = adjacent.filter(
      (heading, i) => !adjacent.slice(0, i).includes(this.topology.reverse(heading)),
    );
    return {
      steps: vectors(directions).flat(),
      margin: [...within.values()].slice(1).flat(),
      axes: vectors(lines).flatMap(([x, y]) => [y, 0 - x]),
      adjacent: adjacent.map((heading) => directions.indexOf(heading) + 1),
    };
  }

  override step(cell: Expr, direction: Expr): Expr {
    return native('stepFrom', 'cell', cell, direction);
  }

  override neighbours(cell: Expr, headings: readonly string[] = this.topology.groups.adjacent ?? []): Expr {
    const directions = headings.map((heading) => constant(this.ctx.idOf('direction', heading), 'direction'));
    return sharing(cell, 'cell', (at) =>
      gather(
        items('direction', ...directions),
        (direction) => items('cell', this.step(at, direction)),
        'direction',
      ),
    );
  }

  override region(_name: string, cells: readonly number[], seat: Expr): Expr {
    return items('cell', ...cells.map((cell) => this.mapCell(cell + 1, seat)));
  }

  /** It is linear in x and y, or else such a sum's remainder, as a cell's shade is. */
  override coordinate(name: string, cell: Expr, seat?: Expr): Expr {
    const numbers = this.topology.coordinates[name];
    const valueAt = (x: number, y: number, frame?: Frame): number => {
      const index = this.indexAt(x, y);
      return numbers[frame ? numbers.findIndex((_, own) => frame.cell(own) === index) : index];
    };
    const base = valueAt(0, 0);
    const factor = (x: number, y: number): Expr =>
      seat
        ? this.framed(
            `coordinate own_${name}_by_${x ? 'x' : 'y'}`,
            'number',
            seat,
            [],
            (frame) => valueAt(x, y, frame) - base,
          )
        : constant(valueAt(x, y) - base);
    const isLinear = this.topology.cells.every((named, index) => {
      const [x, y] = pointNamed(named)!;
      return numbers[index] === base + x * (valueAt(1, 0) - base) + y * (valueAt(0, 1) - base);
    });
    return sharing(cell, 'cell', (at) => {
      const sum = binary('+', weighted(factor(1, 0), xOf(at), factor(0, 1), yOf(at)), constant(base));
      const value = isLinear ? sum : native('modulo', 'number', sum, constant(Math.max(...numbers) + 1));
      return cond(isPresent(at), value, constant(0));
    });
  }

  /** The fewest of these steps between two cells. It is undefined unless the steps lead everywhere, and as directly as they can. */
  distance(from: Expr, to: Expr, headings: readonly string[]): Expr | undefined {
    const steps = headings.map((heading) => this.vectorOf(heading)!);
    // Each side of the steps' convex hull gives a sum of x and y that no step raises by more than 1.
    const sides = new Map<string, { factors: Vector; isExact: boolean }>();
    for (const [ax, ay] of steps) {
      for (const [bx, by] of steps) {
        const area = ax * by - ay * bx;
        const factors: Vector = [(by - ay) / area + 0, (ax - bx) / area + 0];
        if (area <= 0 || steps.some(([x, y]) => factors[0] * x + factors[1] * y > 1 + 1e-9)) continue;
        if (!sides.get(factors.join())?.isExact) sides.set(factors.join(), { factors, isExact: area === 1 });
      }
    }
    const isTwoWay = headings.every((heading) => headings.includes(this.topology.reverse(heading)));
    if (!isTwoWay || sides.size === 0 || [...sides.values()].some(({ isExact }) => !isExact))
      return undefined;
    const between = (a: Expr, b: Expr): Expr =>
      sharing(binary('-', xOf(b), xOf(a)), 'dx', (dx) =>
        sharing(binary('-', yOf(b), yOf(a)), 'dy', (dy) =>
          [...sides.values()]
            .map(({ factors }) => weighted(constant(factors[0]), dx, constant(factors[1]), dy))
            .reduce((left, right) => binary('max', left, right)),
        ),
      );
    const far = constant(this.ctx.sizeOf('cell'));
    return sharing(from, 'from', (a) =>
      sharing(to, 'to', (b) => cond(binary('and', isPresent(a), isPresent(b)), between(a, b), far)),
    );
  }
}
