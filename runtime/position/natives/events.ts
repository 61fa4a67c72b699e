/** An event goes to the queue if a trigger waits for it, and to the log while `resolve` listens. */
import { doubled } from '../buffers.js';
import type { MutablePosition } from '../mutable-position.js';

export function enqueue(p: MutablePosition, value: number): void {
  if (p.queueTop === p.queue.length) p.queue = doubled(p.queue);
  p.queue[p.queueTop++] = value;
}

export function queued(p: MutablePosition, index: number): number {
  return p.queue[index];
}

export function queueSize(p: MutablePosition): number {
  return p.queueTop;
}

export function dropQueue(p: MutablePosition, from: number): void {
  p.queueTop = from;
}

/** Whether events are logged. Look-ahead runs inside a frame, and logs nothing. */
export function recording(p: MutablePosition): boolean {
  return p.log !== null && p.frameTop === 0;
}

/**
 * Logs a value, with the bit mask of the seats that may see it.
 * @host
 */
export function record(p: MutablePosition, value: number, audience: number): void {
  p.log?.push(value, audience);
}

/**
 * Logs values that every seat may see.
 * @host
 */
export function announce(p: MutablePosition, ...values: number[]): void {
  for (const value of values) record(p, value, -1);
}
