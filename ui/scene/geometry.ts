import type { Point } from '../../runtime/index.js';

export const ORIGIN: Point = { x: 0, y: 0 };

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const unit = (vector: Point): Point => times(vector, 1 / (distance(vector, ORIGIN) || 1));
export const across = ({ x, y }: Point): Point => ({ x: -y, y: x });

/** Clockwise on the screen. */
export function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function middleOf(points: readonly Point[]): Point {
  return times(points.reduce(plus, ORIGIN), 1 / (points.length || 1));
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOf(points: readonly Point[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

export function sidesOf(outline: readonly Point[]): [Point, Point][] {
  return outline.map((corner, i) => [corner, outline[(i + 1) % outline.length]]);
}

export function areaOf(outline: readonly Point[]): number {
  return Math.abs(sidesOf(outline).reduce((sum, [a, b]) => sum + dot(across(a), b), 0)) / 2;
}

export function isInside({ x, y }: Point, outline: readonly Point[]): boolean {
  const crossings = sidesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return crossings.length % 2 === 1;
}

/** The radius of the largest circle about a centre that fits in a convex outline. */
export function inradius(centre: Point, outline: readonly Point[]): number {
  const sides = sidesOf(outline).filter(([a, b]) => distance(a, b) > 0);
  return Math.min(...sides.map(([a, b]) => Math.abs(dot(minus(centre, a), unit(across(minus(b, a)))))));
}

/** The convex hull, by Andrew's monotone chain. */
export function hullOf(points: readonly Point[]): Point[] {
  const snapped = points.map(({ x, y }) => ({ x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 }));
  const sorted = snapped.sort((a, b) => a.x - b.x || a.y - b.y);
  const half = (chain: readonly Point[]): Point[] => {
    const kept: Point[] = [];
    const bendsBack = (next: Point): boolean => {
      const [a, b] = kept.slice(-2);
      return dot(across(minus(b, a)), minus(next, a)) <= 0;
    };
    for (const point of chain) {
      while (kept.length > 1 && bendsBack(point)) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return sorted.length < 3 ? sorted : [...half(sorted), ...half([...sorted].reverse())];
}
