import { Bots } from './bots.js';
import { Hand } from './hand.js';
import { keepStory } from './keeping.js';
import { Sitting, type Host } from './sitting.js';

/** All that the parts of a game's page share. */
export interface Seated {
  readonly sitting: Sitting;
  readonly bots: Bots;
  readonly hand: Hand;
}

/** `key` names the game in the browser's storage. */
export function sitDown(host: Host, key: string): Seated {
  const sitting = new Sitting(host);
  keepStory(sitting, key);
  const bots = new Bots(sitting);
  return { sitting, bots, hand: new Hand(sitting, bots) };
}
