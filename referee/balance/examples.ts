/** A game that shows a finding, as pictures and a chronicle. */
import { parseLedger, replay } from '../../match/index.js';
import { SPECTATOR, type Game, type State } from '../../runtime/index.js';
import { narrate, sceneOf, toSvg, type Presentation, type Voice } from '../../ui/index.js';
import type { BalanceReport } from './findings.js';
import { verdictsOf } from './verdicts.js';

/** How far through the game each picture is. */
const MOMENTS = [1 / 3, 2 / 3, 1];

export interface ToldGame {
  readonly pictures: readonly { readonly svg: string; readonly round: number }[];
  readonly chronicle: readonly string[];
}

function told(game: Game, presentation: Presentation, voice: Voice | undefined, ledger: string): ToldGame {
  const states: State[] = [];
  replay(game, parseLedger(ledger), (_, state) => state === states.at(-1) || states.push(state));
  const moments = new Set(MOMENTS.map((share) => states[Math.round(share * (states.length - 1))]));
  const draw = (state: State): string =>
    toSvg(sceneOf(presentation, game.view(state, SPECTATOR), { events: game.events(state, SPECTATOR) }), {
      background: true,
    });
  return {
    pictures: [...moments].map((state) => ({ svg: draw(state), round: state.round })),
    chronicle: states.flatMap((state) => narrate(game, state, SPECTATOR, voice)),
  };
}

/** By ledger. */
export function toldGamesOf(
  game: Game,
  presentation: Presentation,
  voice: Voice | undefined,
  report: BalanceReport,
): Map<string, ToldGame> {
  const ledgers = verdictsOf(report).flatMap(({ example }) => example ?? []);
  return new Map(ledgers.map((ledger) => [ledger, told(game, presentation, voice, ledger)]));
}
