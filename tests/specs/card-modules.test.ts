import { beforeAll, describe, expect, it } from 'vitest';
import { load } from '../../exports/index.js';
import { Replay } from '../../referee/replay.js';
import type { Game, Outcome } from '../../runtime/contract.js';

function played(game: Game, moves: string, start = {}): Replay {
  const replay = new Replay(game, start);
  for (const move of moves.split('; ')) replay.play(move);
  return replay;
}

describe('resign and draw-offer', () => {
  let game: Game;
  beforeAll(async () => {
    game = await load(`
seats:
  names: [ann, bob, cat, dan]
  min: 2
  teams: [[bob, dan]]
topology: { type: tableau }
state: { turns: { per: seat, range: 0..9 } }
use: { resign: {}, draw-offer: {} }
actions: { wait: {} }
on: { turn_start: "turns[seat] += 1" }
`);
  });
  const outcomeOf = (moves: string, seats = 2): Outcome | null =>
    game.outcome(played(game, moves, { seats }).state);

  it('lets a seat resign out of turn', () => {
    expect(outcomeOf('bob: resign')).toMatchObject({ ending: 'resignation', winners: [0] });
  });

  it('hands the turn on from a seat that resigns, and starts the next', () => {
    const { state } = played(game, 'ann: resign', { seats: 3 });
    expect(state).toMatchObject({ turn: 1, round: 0, ending: null, variables: { turns: [1, 1, 0] } });
    expect(game.actions(state, { playerId: 0 })).toEqual([]);
  });

  it('takes a team out together, and lets a team win together', () => {
    expect(outcomeOf('dan: resign; cat: resign', 4)?.winners).toEqual([0]);
    expect(outcomeOf('ann: resign; cat: resign', 4)?.winners).toEqual([1, 3]);
  });

  it('draws once all have accepted', () => {
    expect(outcomeOf('ann: offer_draw; wait; bob: accept_draw')).toMatchObject({
      ending: 'agreement',
      winners: [],
    });
    expect(outcomeOf('ann: offer_draw; bob: accept_draw', 3)).toBeNull();
    expect(outcomeOf('ann: offer_draw; bob: accept_draw; cat: accept_draw', 3)?.ending).toBe('agreement');
  });

  it.each(['bob: decline_draw', 'wait; wait'])('lets an offer lapse after %s', (moves) => {
    expect(() => outcomeOf(`ann: offer_draw; ${moves}; bob: accept_draw`)).toThrow(/No offer of a draw/);
  });
});

describe('with open cards', () => {
  let game: Game;
  beforeAll(async () => {
    game = await load(`
seats: 3
topology: { type: tableau }
decks:
  pack: { rank: 1..9, suit: [C, D, H, S], named: "{rank}{suit}" }
zones:
  stock: { holds: pack }
  hand: { per: seat }
  trick: {}
  won: { per: seat }
state:
  left: { range: 0..999 }
  is_whole: { type: boolean }
use:
  melds: {}
  betting: { chips: 5, raises: 2, stake: 2, enabled: phase == bets }
  trick-taking:
    hand: hand[me]
    trick: trick
    won: won[me]
    enabled: phase == tricks
    trumps: (cards where it.suit == S) or card('1C')
    strength: if card == card('1C') then 10 else card.rank
phases:
  bets:
    until: bets_are_settled
    exit: award_pot(contenders)
  tricks:
    actions:
      weigh:
        do:
          - left = deadwood(hand[me])
          - is_whole = splits(hand[me])
      lay:
        choose: { meld: { from: "hand[me]", size: 3..5 } }
        if: is_meld(meld)
`);
  });
  const holding = (cards: string): object => ({ position: `purse=5+5+5 phase=tricks hand[0]=${cards}` });
  const offered = ({ state }: Replay): string[] =>
    game.actions(state, { playerId: state.turn }).map(game.formatAction);

  it.each([
    ['7C,7D,7H,7S,8S,9S', 0],
    ['1C,2C,3C,4C,4D,4H', 0],
    ['7C,7D,7S,8S,9S', 14],
    ['8C,9C,1C', 18],
    ['1D,2D,3D,4D,9H', 9],
  ])('melds leave the least deadwood of %s', (cards, left) => {
    expect(played(game, 'weigh', holding(cards)).state.variables).toMatchObject({
      left,
      is_whole: left === 0,
    });
  });

  it('melds can be chosen as subsets', () => {
    const melds = offered(new Replay(game, holding('1D,2D,3D,4D,4H,4S'))).filter((text) =>
      text.startsWith('lay'),
    );
    expect(melds).toEqual(['lay 1D,2D,3D', 'lay 2D,3D,4D', 'lay 4D,4H,4S', 'lay 1D,2D,3D,4D']);
  });

  it('trumps are a suit of their own, and the highest takes the trick', () => {
    const start = holding('9C,1D hand[1]=1C,2D hand[2]=9S,3D');
    expect(offered(played(game, '9C', start)).sort()).toEqual(['play 1C', 'play 2D', 'weigh']);
    expect(played(game, '9C; 1C; 9S', start).state).toMatchObject({
      turn: 1,
      zones: { won: [[], ['1C', '9C', '9S'], []] },
    });
  });

  it('betting passes over a folded seat, stops at what all can match, and splits a pot', () => {
    expect(offered(played(game, 'bet; fold; raise'))).toEqual(['call', 'fold']);
    expect(played(game, 'check; bet; fold; raise; call').state.variables.purse).toEqual([6, 5, 4]);
    expect(played(game, 'bet; fold; raise; call').state.variables.purse).toEqual([6, 4, 5]);
    const position = 'purse=4+4+4 staked=1+1+1 folded=false+true+false';
    expect(played(game, 'check', { position }).state.turn).toBe(2);
  });
});
