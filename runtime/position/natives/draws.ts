/** Dice and cards. */
import { fairDie } from '../chance.js';
import type { MutablePosition } from '../mutable-position.js';

export function roll(p: MutablePosition, die: number): number {
  const info = p.descriptor.dice[die - 1];
  return info.faces[p.sampling !== 0 ? p.sampler!.roll(die - 1) : rollByChance(p, die)];
}

/** A place from 1 to `count`, as a fair die with that many faces would give it. */
export function drawLot(p: MutablePosition, count: number): number {
  return 1 + (p.sampling !== 0 ? p.sampler!.below(count) : drawByChance(p, count));
}

export function shuffle(p: MutablePosition, zone: number): void {
  if (p.sampling !== 0) p.zones.shuffle(zone, p.sampler!);
  else shuffleByChance(p, zone);
}

/** @host */
export function rollByChance(p: MutablePosition, die: number): number {
  return p.chance.roll(p.descriptor.dice[die - 1]);
}

/** @host */
export function drawByChance(p: MutablePosition, count: number): number {
  return p.chance.roll(fairDie(count));
}

/** @host */
export function shuffleByChance(p: MutablePosition, zone: number): void {
  p.zones.shuffle(zone, p.chance);
}

export function transfer(p: MutablePosition, card: number, zone: number): void {
  p.zones.transfer(card, zone);
}

export function transferAll(p: MutablePosition, from: number, to: number): void {
  p.zones.transferAll(from, to);
}
