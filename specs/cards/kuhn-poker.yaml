name: Kuhn poker
about: |
  The smallest poker. The deck is a jack, a queen and a king. Each of two players antes one chip and is dealt one
  card. The first may check or bet one chip, and after a check so may the second. A player who faces a bet folds or
  calls, and nobody raises. A fold gives up the pot, and otherwise the higher card takes it. The score is the chips
  won or lost.

  Source: the rules are those of OpenSpiel's kuhn_poker (commit 112b7770).
seats: [opener, dealer]
topology: { type: tableau }
decks:
  court:
    rank: { J: 11, Q: 12, K: 13 }
zones:
  deck: { holds: court, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
use:
  betting: { chips: 2 }
actions:
  raise: null
setup:
  do:
    for: s in seats
    do: deal(deck, hand[s])
score: winnings(me)
payoff: score
end:
  fold:
    when: count(contenders) == 1
    do: award_pot(contenders)
    win: highest score
    reason: A fold gives up the pot.
  showdown:
    when: bets_are_settled
    do:
      - for: s in seats
        do: turn_up(hand[s])
      - award_pot(highest top(hand[me]).rank)
    win: highest score
    reason: The higher card takes the pot.
invariants:
  no_card_is_lost: all(c in cards, c.zone != none)
voice:
  start: '{seats} each push one chip forward and lift the corner of a card.'
  action.check:
    - '{seat} raps the table and checks.'
    - '{seat} checks, and leaves the pot as it is.'
  action.bet:
    - '{seat} slides in a chip and bets.'
    - '{seat} bets one chip with a straight face.'
  action.call: '{seat} matches the chip and calls.'
  action.fold: '{seat} folds, and the card stays face down.'
  reveal: 'The showdown brings the {card} to light.'
  pot_won: '{winner} rakes in {chips} chips.'
look:
  palette: green
  zones: { deck: pile }
  variables:
    purse: { as: text, label: Chips }
    staked: { as: text, label: In the pot }
examples:
  the_whole_betting_tree:
    about: Two ways to open, two answers to each, and two more after a check and a bet.
    expect: { actions: [check, bet], perft: [2, 4, 2] }
  two_checks_play_for_the_antes:
    deals: [Q, J]
    moves: check; check
    expect: { ending: showdown, winners: [opener], scores: [1, -1] }
  a_called_bet_doubles_the_stakes:
    deals: [Q, K]
    moves: bet; call
    expect: { ending: showdown, winners: [dealer], scores: [-2, 2] }
  a_bluff_wins_with_the_jack:
    deals: [K, J]
    moves: check; bet; fold
    expect:
      ending: fold
      scores: [-1, 1]
      views:
        opener: { zones: { hand: [[K], [hidden]] } }
  nobody_raises:
    moves: bet
    expect: { actions: [call, fold] }
