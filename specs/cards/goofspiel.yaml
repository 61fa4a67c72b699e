name: Goofspiel
about: |
  Each player holds the cards 1 to 13, and another such suit is shuffled as the prizes. In each of thirteen
  rounds a prize is turned up, and all players bid one card from their hands at the same time. The highest bid
  scores the prize's value, and the bids are spent. Most points wins.

  Choices: when the highest bid is tied the prize is discarded. With `carry_ties` it stays on the table for the
  winner of the next round. Spent bids lie face up. Up to four may play.

  Source: the rules are those of OpenSpiel's goofspiel (commit 112b7770).
seats: { min: 2, max: 4 }
options:
  carry_ties:
    about: A tied prize joins the next one.
    default: false
topology: { type: tableau }
decks:
  suit: { rank: 1..13 }
zones:
  hand: { per: seat, holds: suit, visible: owner }
  prizes: { holds: suit, visible: nobody, shuffled: true }
  prize: { visible: everyone }
  bids: { per: seat, ordered: true, visible: everyone }
  past_prizes: { visible: everyone }
state:
  points: { per: seat, range: 0..9999 }
define:
  award_prize():
    - let leaders = highest top(bids[me]).rank
    - if: count(leaders) == 1
      then:
        - let worth = sum(c in prize, c.rank)
        - points[first(leaders)] += worth
        - emit(prize_won, winner = first(leaders), worth)
    - if: count(leaders) == 1 or not options.carry_ties
      then: move(prize, past_prizes)
phases:
  bidding:
    turn: all
    enter: deal(prizes, prize, 1)
    actions:
      bid:
        choose:
          card: hand[me]
        do: move(card, bids[me])
        refuse: Bid a card that is still in your hand.
        prompt: Bid a card for the prize.
    exit: award_prize()
score: points[me]
end:
  hands_spent:
    when: all(s in seats, not any(hand[s]))
    win: highest score
    reason: The last bids are made, and the points are counted.
invariants:
  all_have_bid_equally_often: min(s in seats, count(bids[s])) == max(s in seats, count(bids[s]))
  points_come_from_prizes: sum(s in seats, points[s]) <= sum(c in past_prizes, c.rank)
voice:
  start: '{seats} fan out their cards as the first prize is turned up.'
  action.bid:
    - '{seat} turns over {a card}.'
    - '{seat} stakes the {card}.'
  prize_won:
    - '{winner} rakes in {worth} {worth|point|points} and stands on {points[winner]}.'
    - 'The prize of {worth} slides across to {winner}, who now has {points[winner]}.'
  card to=prize: The next prize comes up as {a card}.
  card to=past_prizes: ''
  card to=past_prizes prize_won=0: Nobody outbids the rest, and the {card} is swept aside.
  end.hands_spent: The last cards are spent, and {winner} {winner|comes|come} out ahead, {scores}.
look:
  zones:
    past_prizes: { small: true, row: 2 }
examples:
  the_higher_bid_scores:
    deals: [7]
    moves: bid 3; bid 12
    expect: { variables: { points: [0, 7] } }
  a_tied_prize_is_discarded:
    deals: [7, 2]
    moves: bid 5; bid 5; bid 9; bid 1
    expect: { variables: { points: [2, 0] } }
  a_tied_prize_may_carry_over:
    options: { carry_ties: true }
    deals: [7, 2]
    moves: bid 5; bid 5; bid 9; bid 1
    expect: { variables: { points: [9, 0] } }
  a_tie_at_the_top_gives_the_third_seat_nothing:
    seats: 3
    deals: [7]
    moves: bid 9; bid 9; bid 1
    expect: { variables: { points: [0, 0, 0] } }
  thirteen_rounds:
    about: The second seat outbids the first by one until only its 1 is left.
    deals: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
    moves: >-
      bid 1; bid 2; bid 2; bid 3; bid 3; bid 4; bid 4; bid 5; bid 5; bid 6; bid 6; bid 7; bid 7; bid 8;
      bid 8; bid 9; bid 9; bid 10; bid 10; bid 11; bid 11; bid 12; bid 12; bid 13; bid 13; bid 1
    expect: { ending: hands_spent, scores: [13, 78] }
