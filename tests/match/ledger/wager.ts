import { analyse } from '../../../compiler/pipeline.js';
import type { Game } from '../../../runtime/contract.js';
import { plainGame } from '../../../compiler/runnable.js';

/** Three rounds of sealed bids for a shuffled prize and a die's worth of points. Either seat may wave at any time. */
export const WAGER = `
name: Wager
seats: [left, right]
options:
  rounds: { default: 3, range: 1..3 }
topology: { type: tableau }
dice:
  die: { faces: 1..6 }
decks:
  suit: { rank: 1..3 }
zones:
  hand: { per: seat, holds: suit, visible: owner }
  prizes: { holds: suit, visible: nobody, shuffled: true }
  won: { visible: everyone }
  bids: { per: seat, ordered: true, visible: everyone }
state:
  points: { per: seat, range: 0..99 }
  waves: { range: 0..99 }
actions:
  wave:
    free: true
    do: waves += 1
phases:
  bidding:
    turn: all
    actions:
      bid:
        choose:
          card: hand[me]
        do: move(card, bids[me])
    exit:
      - deal(prizes, won, 1)
      - let face = roll(die)
      - for: s in highest top(bids[me]).rank
        do: points[s] += top(won).rank + face
score: points[me]
end:
  spent:
    when: count(won) == options.rounds
    win: highest score
`;

export const SETUP = { seats: ['Ada', 'Ben'], seed: 'golden' };

export const PLAYS = ['bid 1', 'bid 2', 'bid 2', 'bid 3', 'bid 3', 'bid 1'].map((action, index) => ({
  seat: index % 2,
  action,
}));

/** On the plain evaluator, which needs no code to be generated. */
export async function gameOf(text: string): Promise<Game> {
  const { program, reporter } = await analyse(text, { path: 'wager.yaml' });
  if (!program) throw new Error(reporter.diagnostics.map(({ message }) => message).join('\n'));
  return plainGame(program);
}
