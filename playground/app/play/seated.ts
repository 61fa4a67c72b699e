import { Bots } from './bots.js';
import { MoveInput } from './move-input.js';
import { keepGameRecord } from './keeping.js';
import { GameStore, type Host } from './game-store.js';

/** All that the parts of a game's page share. */
export interface Seated {
  readonly gameStore: GameStore;
  readonly bots: Bots;
  readonly moveInput: MoveInput;
}

/** `key` names the game in the browser's storage. */
export function sitDown(host: Host, key: string): Seated {
  const gameStore = new GameStore(host);
  keepGameRecord(gameStore, key);
  const bots = new Bots(gameStore);
  return { gameStore, bots, moveInput: new MoveInput(gameStore, bots) };
}
