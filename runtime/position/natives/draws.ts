/** Dice and cards. */
import { fairDie } from '../chance.js';
import type { MutablePosition } from '../mutable-position.js';

export function roll(p: MutablePosition, die: number): number {
  const info = p.descriptor.dice[die - 1];
  return info.faces[p.chance.roll(info)];
}

/** A place from 1 to `count`, as a fair die with that many faces would give it. */
export function drawLot(p: MutablePosition, count: number): number {
  return p.chance.roll(fairDie(count)) + 1;
}

export function shuffle(p: MutablePosition, zone: number): void {
  p.zones.shuffle(zone, p.chance);
}

export function transfer(p: MutablePosition, card: number, zone: number): void {
  p.zones.transfer(card, zone);
}

export function transferAll(p: MutablePosition, from: number, to: number): void {
  p.zones.transferAll(from, to);
}
