/** The geometry of a board that grows, which has no tables. */
import type { MutablePosition } from '../mutable-position.js';

export function stepFrom(p: MutablePosition, cell: number, direction: number): number {
  return p.growth!.step(cell, direction);
}

export function cellAt(p: MutablePosition, x: number, y: number): number {
  return p.growth!.at(x, y);
}

export function xOf(p: MutablePosition, cell: number): number {
  return p.growth!.xs[cell];
}

export function yOf(p: MutablePosition, cell: number): number {
  return p.growth!.ys[cell];
}

export function isInBounds(p: MutablePosition, cell: number): boolean {
  return p.growth!.isInBounds(cell);
}

export function usedCount(p: MutablePosition): number {
  return p.growth!.usedCells().size;
}

/** By its place from 1. */
export function usedCell(p: MutablePosition, place: number): number {
  return p.growth!.usedCells().items[place - 1];
}

export function nearCount(p: MutablePosition): number {
  return p.growth!.nearCells().size;
}

export function nearCell(p: MutablePosition, place: number): number {
  return p.growth!.nearCells().items[place - 1];
}

export function isCutCell(p: MutablePosition, cell: number): boolean {
  return p.growth!.isCutCell(cell);
}

export function occupiedAround(p: MutablePosition, cell: number): number {
  return p.growth!.occupiedAround(cell);
}

export function directionTo(p: MutablePosition, from: number, to: number): number {
  return p.growth!.directionTo(from, to);
}
