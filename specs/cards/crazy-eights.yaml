name: Crazy eights
about: |
  Each player is dealt five cards, or seven when two play, and a starter is turned up. The player after the dealer
  begins. A turn plays one card of the suit in force or of the top card's rank, or any eight, whose player then names
  the suit. Before playing you may draw up to five cards, even with a card that fits, and after the fifth you may
  pass. The first player with no cards wins.

  Choices: the dealer is chosen by lot. An eight is never the starter. When the stock is empty, the discards under
  the top one are shuffled into a new stock. With nothing left to draw, a player who cannot play passes. One deal is
  a game, and the winner scores 1.

  Source: the rules for four are those of OpenSpiel's crazy_eights (commit 112b7770), whose recorded games never
  turn up an eight or empty the stock.
seats: { min: 2, max: 5 }
endless: true
topology: { type: tableau }
dice:
  lot: { faces: 0..4 }
decks:
  pack:
    suit: { C: clubs, D: diamonds, H: hearts, S: spades }
    rank: [2..9, T, J, Q, K, A]
    named: '{rank}{suit}'
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  discards: {}
  hand: { per: seat, visible: owner }
state:
  suit_in_force: { values: [clubs, diamonds, hearts, spades] }
  drawn: { range: 0..5, lasts: turn }
  is_naming: { type: boolean, lasts: turn }
define:
  fits(card): card.rank == 8 or card.suit == suit_in_force or card.rank == top(discards).rank
  can_draw: any(stock) or count(discards) > 1
setup:
  do:
    - let dealer = roll(lot)
    - while: dealer >= count(seats)
      do: dealer = roll(lot)
    - let hand_size = if count(seats) == 2 then 7 else 5
    - for: n in 1..hand_size * count(seats)
      do: deal(stock, hand[seats[(dealer + n) % count(seats)]])
    - while: top(stock).rank == 8
      do: shuffle(stock)
    - deal(stock, discards)
    - suit_in_force = top(discards).suit
    - turn_to(next(seats[dealer]))
actions:
  play:
    if: not is_naming
    choose:
      card: hand[me] where fits(it)
    do:
      - move(card, discards)
      - suit_in_force = card.suit
      - if: card.rank == 8 and any(hand[me])
        then:
          - is_naming = true
          - again
    refuse: Play an eight, a card of the suit in force, or one of the top card's rank. After an eight, name a suit.
    prompt: Play an eight, or match {suit_in_force} or the top card's rank.
  suit:
    if: is_naming
    choose:
      suit: [clubs, diamonds, hearts, spades]
    do: suit_in_force = suit
    refuse: A suit is named only after playing an eight.
    prompt: Name the suit that the next player must follow.
  draw:
    if: not is_naming and drawn < 5 and can_draw
    do:
      - if: not any(stock)
        then:
          - move(discards - top(discards), stock)
          - shuffle(stock)
      - deal(stock, hand[me])
      - drawn += 1
      - again
    refuse: You may draw five times in a turn before you play, while there are cards to draw.
  pass:
    if: not is_naming and (drawn == 5 or not (can_draw or can(play)))
    refuse: You may pass after drawing five cards, or when you can neither draw nor play.
on:
  seat_left:
    - move(hand[seat], stock)
    - shuffle(stock)
score: if any(hand[me]) or has_forfeited(me) then 0 else 1
bot: count(c in hand[me], c.rank == 8) - 2 * count(hand[me])
end:
  out:
    when: any(s in seats, not any(hand[s]))
    win: highest score
    reason: The last card of a hand is played.
invariants:
  no_card_is_lost: all(c in cards, c.zone != none)
voice:
  start: 'The starter is turned up between {seats}, and {seat} goes first.'
  action.play:
    - '{seat} slaps down the {card}.'
    - '{seat} sheds the {card}.'
  action.suit: '{seat} turns the game to {suit}.'
  action.draw:
    - '{seat} digs a card out of the stock.'
    - '{seat} takes one more card from the stock.'
  action.pass: '{seat} gives up on this turn and passes.'
  card: ''
  shuffle: The old discards are shuffled into a new stock.
  end.out: '{winner} throws down a last card and wins with an empty hand.'
look:
  palette: blue
  zones:
    stock: { as: pile, row: 1 }
    discards: { as: pile, row: 1 }
  variables:
    suit_in_force: { as: text, label: Suit }
    is_naming: none
examples:
  the_seat_after_the_dealer_gets_the_first_card_and_begins:
    about: Seat 3 is dealt the first card of every four, and only the queen of hearts fits the nine.
    seats: 4
    rolls: [2]
    deals: [QH, 2C, 3C, 4C, 5C, 6C, 7C, TC, JC, QC, KC, AC, 2D, 3D, 4D, 5D, 6D, 7D, TD, JD, 9H]
    expect: { turn: seat_3, actions: [play QH, draw] }
  an_eight_is_never_the_starter:
    rolls: [4, 1]
    deals:
      [
        2C,
        3C,
        4C,
        5C,
        6C,
        7C,
        9C,
        TC,
        JC,
        QC,
        KC,
        AC,
        2D,
        3D,
        8S,
        4D,
        5D,
        6D,
        7D,
        8D,
        9D,
        TD,
        JD,
        QD,
        KD,
        AD,
        2H,
        3H,
        4H,
        5H,
        6H,
        7H,
        8H,
        9H,
        TH,
        JH,
        QH,
        KH,
        AH,
        2S,
        3S,
        4S,
        5S,
        6S,
        7S,
        9S,
        TS,
        JS,
        QS,
        KS,
        AS,
        8C,
        5H,
      ]
    expect: { turn: seat_0, variables: { suit_in_force: hearts } }
  suit_rank_or_eight:
    position: suit_in_force=hearts discards=9H hand[0]=2H,9S,8C,KD hand[1]=3C stock=*
    expect: { actions: [play 2H, play 9S, play 8C, draw] }
  an_eight_names_the_suit:
    position: suit_in_force=hearts discards=9H hand[0]=8C,KD hand[1]=3C,3S stock=*
    moves: 8C; suit spades
    expect: { actions: [play 3S, draw] }
  five_draws_and_then_a_pass:
    position: suit_in_force=hearts discards=9H hand[0]=2H hand[1]=3C stock=*,2C,4C,5C,6C,7C
    moves: draw; draw; draw; draw; draw
    expect: { actions: [play 2H, pass] }
  the_discards_become_the_stock:
    position: suit_in_force=hearts discards=5H,9H hand[0]=2C hand[1]=*
    moves: draw
    expect: { actions: [play 5H] }
  with_nothing_to_draw_a_blocked_seat_passes:
    position: suit_in_force=hearts discards=9H hand[0]=2C hand[1]=*
    moves: pass
    expect: { turn: seat_1, illegal: [pass, draw] }
  a_last_eight_wins_at_once:
    position: suit_in_force=hearts discards=9H hand[0]=8C hand[1]=3C stock=*
    moves: 8C
    expect: { ending: out, winners: [seat_0], scores: [1, 0] }
