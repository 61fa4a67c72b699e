import { analyse } from '../../compiler/pipeline.js';
import { SPECTATOR, type Game, type State } from '../../runtime/contract.js';
import { RuleError } from '../../runtime/errors.js';
import type { Luck } from './luck.js';
import { plainGame, runnable } from '../../compiler/runnable.js';

/** The states of a short random game, with every reading of them that a front end makes. */
export function playBriefly(game: Game, luck: Luck, rounds: number): State[] {
  const names = game.meta.seats.names.slice(0, game.seatsFor()[0]);
  const states = [game.create(names, 1)];
  for (let state = states[0]; states.length <= rounds; states.push(state)) {
    game.view(state, SPECTATOR);
    game.invariants(state);
    game.parsePosition(game.formatPosition(state), { names });
    const inputs = names.flatMap((_, seat) => {
      if (!game.needsInput(state, seat)) return [];
      const action = luck.pick(game.actions(state, { playerId: seat }).filter(({ free }) => !free));
      return [[seat, game.parseAction(state, seat, game.formatAction(action))]];
    });
    if (inputs.length === 0) break;
    state = game.resolve(JSON.parse(JSON.stringify(state)) as State, Object.fromEntries(inputs));
  }
  return states;
}

/** Throws unless a spec gives a diagnostic, or a game that plays or names the rule at fault. */
export async function exercise(
  text: string,
  path: string,
  luck: Luck,
  isGenerated: boolean,
): Promise<'refused' | 'played'> {
  const { program, reporter } = await analyse(text, { path });
  if (!program) {
    if (reporter.diagnostics.length === 0) throw new Error('There is neither a game nor a diagnostic.');
    return 'refused';
  }
  try {
    playBriefly(isGenerated ? await runnable(program) : plainGame(program), luck, isGenerated ? 12 : 1);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
  }
  return 'played';
}
