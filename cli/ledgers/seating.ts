/** From the flags of `play` to a game's setup and to who sits where. */
import { isOutsideEngine, outsideEngine, Replay } from '../../referee/index.js';
import { createBot } from '../../bots/index.js';
import { capitalised, spaced } from '../../ui/index.js';
import { newSeed, type Game } from '../../runtime/index.js';
import type { Controller, Setup, StartLine } from '../../match/index.js';
import { Failure, usageProblem } from '../failure.js';
import { modelBot } from '../models.js';
import type { Pairs, SpecOptions } from '../options.js';
import { fromUser } from '../start.js';

export interface PlayOptions extends SpecOptions {
  readonly bots?: readonly string[];
  readonly ledger?: string;
  readonly seed?: string;
  readonly names?: readonly string[];
  readonly seats?: number;
  readonly option?: Pairs;
  readonly position?: string;
  readonly maxMoves?: number;
}

export const HUMAN = 'human';
const USUAL_BOTS = [HUMAN, 'level-2'];

export function bySeat(bots: readonly string[], count: number): string[] {
  if (bots.length > count) {
    throw new Failure(usageProblem(`--bots names ${bots.length} players for ${count} seats.`, 'Name fewer.'));
  }
  return Array.from({ length: count }, (_, seat) => bots[Math.min(seat, bots.length - 1)]);
}

export function setupFor(game: Game, options: PlayOptions): Setup {
  const { bots, names, option, position, set } = options;
  const written = options.seed ?? newSeed();
  const seed = /^(0|[1-9]\d{0,14})$/.test(written) ? Number(written) : written;
  const state = fromUser(
    'start the game',
    'Correct --bots, --names, --seats, --option or --position.',
    () => {
      const fewest = new Replay(game, { options: option, position }).state.names.length;
      const seats = options.seats ?? names?.length ?? Math.max(fewest, bots?.length ?? 0);
      return new Replay(game, { seats, options: option, position, seed }).state;
    },
  );
  const controllers = bySeat(bots ?? USUAL_BOTS.slice(0, state.names.length), state.names.length);
  const seats = controllers.map((controller, seat) => ({
    name: names?.[seat] || capitalised(spaced(state.names[seat])),
    controller,
  }));
  return { seats, seed, options: state.options, position, params: set };
}

/** A resumed game keeps its setup, so a flag that says otherwise would be passed over in silence. */
export function checkResumable(
  start: StartLine,
  { seed, seats, names, option = {}, position, ledger }: PlayOptions,
): void {
  const clashes = {
    '--seed': seed !== undefined && seed !== String(start.seed),
    '--seats': seats !== undefined && seats !== start.seats.length,
    '--names': names?.some((name, seat) => name !== start.seats.at(seat)?.name),
    '--option': Object.entries(option).some(([name, text]) => text !== String(start.options[name])),
    '--position': position !== undefined && position !== start.position,
  };
  const [flag] = Object.entries(clashes).find(([, clash]) => clash) ?? [];
  if (flag === undefined) return;
  const mend = `Leave out ${flag} to resume it, or give --ledger a new file.`;
  throw new Failure(usageProblem(`${ledger} holds a game that began with another ${flag}.`, mend));
}

export function botNamed(game: Game, name: string): Controller {
  const bot = fromUser('seat that bot', `Give --bots ${HUMAN} or a bot for each seat.`, () =>
    isOutsideEngine(name) ? outsideEngine(game, name) : createBot(game, modelBot(name) ?? name),
  );
  return ({ state, seat, seed }) => bot.choose(state, seat, seed);
}
