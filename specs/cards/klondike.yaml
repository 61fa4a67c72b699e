name: Klondike
about: |
  A patience for one, also called solitaire.
  Seven piles are dealt with one to seven cards, each with its top card face up, and the other 24
  are the stock. Build the four foundations up in suit from ace to king. On the piles, build down in alternating
  colours, moving any face-up card together with those on top of it. Only a king may fill an empty pile. An uncovered
  card is turned up. Cards are drawn from the stock to the waste, whose top card may be played, and an empty stock is
  made again by turning the waste over.

  Choices: one card is drawn at a time, or three by option, and the stock may be gone through three times. The top
  card of a foundation may come back to a pile. A king that is alone at the foot of a pile stays there. The game is
  lost when no move is left, or after 40 moves in a row that neither draw, use the waste, turn up a card nor bring
  the foundations to a new height. The score is the number of cards on the foundations.

  Source: the common rules, written down without a reference engine.
seats: [player]
options:
  draw:
    about: How many cards are drawn at a time.
    default: 1
    values: [1, 3]
  passes:
    about: How often the stock may be gone through.
    default: 3
    range: 1..12
topology: { type: tableau }
decks:
  pack:
    suit: { C: clubs, D: diamonds, H: hearts, S: spades }
    rank: [A, 2..9, T, J, Q, K]
    named: '{rank}{suit}'
    derive:
      is_red: suit == diamonds or suit == hearts
      home: if suit == clubs then 1 else if suit == diamonds then 2 else if suit == hearts then 3 else 4
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  waste: {}
  foundation: { per: 1..4 }
  pile: { per: 1..7, visible: nobody }
state:
  pass: { range: 1..12 }
  best_height: { range: 0..52, compared: false }
  idle_moves: { range: 0..1000, compared: false }
use:
  resign: {}
define:
  height: sum(n in 1..4, count(foundation[n]))
  is_on_top(card): card == top(card.zone)
  loose_cards: set(top(waste)) or each(n in 1..4, top(foundation[n])) or each(n in 1..7, pile[n] where it.face_up)
  goes_on(card, under): >-
    if under == none then card.rank == 13 and (card.zone == waste or card != first(card.zone))
    else under.rank == card.rank + 1 and under.is_red != card.is_red
  # The cards on top of a face-up card in a pile are the face-up ones of lower rank.
  run_from(card): if is_on_top(card) then set(card) else card.zone where it.face_up and it.rank <= card.rank
  shift(card, to):
    - let from = card.zone
    - idle_moves = if from == waste then 0 else idle_moves + 1
    - if: not card.face_up
      then: turn_up(card)
    - move(run_from(card), to)
    - if: from != waste and any(from) and not top(from).face_up
      then:
        - turn_up(top(from))
        - emit(uncovered, card = top(from))
        - idle_moves = 0
    - if: height > best_height
      then:
        - best_height = height
        - idle_moves = 0
setup:
  do:
    for: row in 1..7
    do:
      - for: n in row..7
        do: deal(stock, pile[n])
      - turn_up(top(pile[row]))
actions:
  found:
    choose:
      card: loose_cards where is_on_top(it) and it.rank == count(foundation[it.home]) + 1
    do: shift(card, foundation[card.home])
    refuse: A foundation takes the next card of its suit, from the top of the waste or of a pile.
    prompt: Build on the piles, or send a card up to its foundation.
  build:
    choose:
      card: loose_cards
      to: 1..7 where goes_on(card, top(pile[it]))
    do: shift(card, pile[to])
    refuse: A card goes on one of the other colour and the next higher rank, and only a king goes on an empty pile.
    prompt: Build on the piles, or send a card up to its foundation.
  draw:
    if: any(stock)
    do:
      - deal(stock, waste, min(options.draw, count(stock)))
      - idle_moves = 0
    refuse: The stock is empty.
    prompt: Turn the stock for more.
  redeal:
    if: not any(stock) and any(waste) and pass < options.passes
    do:
      - deal(waste, stock, count(waste))
      - pass += 1
    refuse: The waste is turned over only when the stock is empty and a pass is left.
    prompt: Turn the waste over for another pass.
score: height
bot: 2 * height - 3 * sum(n in 1..7, count(pile[n] where not it.face_up)) - count(stock) - count(waste)
end:
  out:
    when: height == 52
    win: me
    reason: All four foundations are complete.
  blocked:
    when: stuck
    lose: me
    reason: No move is left.
  idle:
    when: idle_moves >= 40
    lose: me
    adjudicated: true
    reason: Forty moves have made no progress.
invariants:
  no_card_is_lost: all(c in cards, c.zone != none)
  every_pile_shows_its_top: all(n in 1..7, not any(pile[n]) or top(pile[n]).face_up)
show:
  cards_home: { number: height }
voice:
  start: '{seat} lays out seven piles and squares the stock.'
  action.found:
    - '{seat} sends the {card} home to its foundation.'
    - 'The {card} goes up to its foundation.'
  action.build: '{seat} slides the {card} onto pile {to}.'
  action.draw: '{seat} turns the {card.card} onto the waste.'
  action.redeal: '{seat} turns the waste over for pass {pass}.'
  action.resign: '{seat} sweeps the cards together and gives up.'
  uncovered: 'The {card} comes to light beneath it.'
  reveal: ''
  card: ''
  end.out: 'The last king goes home, and {winner} has got the patience out.'
look:
  palette: green
  zones:
    stock: { as: pile, row: 1 }
    waste: { as: pile, row: 1 }
    foundation: { as: pile, row: 1 }
    pile: column
examples:
  the_deal_goes_row_by_row:
    about: The top cards are the 1st, 8th, 14th, 19th, 23rd, 26th and 28th dealt. The ace of spades is buried.
    deals:
      [
        AC,
        AS,
        2C,
        3C,
        4C,
        5C,
        6C,
        7C,
        8C,
        9C,
        TC,
        JC,
        QC,
        6D,
        2D,
        3D,
        4D,
        5D,
        KD,
        7D,
        8D,
        9D,
        KH,
        TD,
        JD,
        KS,
        QD,
        KC,
      ]
    expect: { actions: [found AC, build 6D 2, draw] }
  down_in_alternating_colours:
    position: pile[1]=8S^ pile[2]=7H^ pile[3]=7C^ pile[4]=6H^ stock=*
    expect: { actions: [build 7H 1, build 6H 3, draw] }
  a_run_moves_whole_and_uncovers_a_card:
    position: pile[1]=8S^ pile[2]=AD,7H^,6C^ pile[3]=5D^ stock=*
    moves: build 7H 1
    expect:
      actions: [found AD, build 5D 1, draw]
      views:
        player: { zones: { pile: { 1: [8S, 7H, 6C], 2: [AD] } } }
  part_of_a_run_may_move:
    position: pile[1]=8S^,7H^,6C^ pile[2]=7D^ stock=*
    expect: { actions: [build 6C 2, draw] }
  only_a_king_fills_a_gap:
    position: pile[1]=KS^ pile[2]=2C,KH^ pile[3]=5S^ pile[4]=5C^ pile[5]=9S^ pile[6]=9C^ stock=*
    expect: { actions: [build KH 7, draw] }
  a_card_comes_back_from_a_foundation:
    position: foundation[3]=AH^,2H^ pile[1]=3S^ stock=*
    moves: build 2H 1
    expect: { legal: [found 2H] }
  three_are_drawn_and_only_the_last_is_free:
    options: { draw: 3 }
    position: stock=*,AC,AD,AH
    moves: draw
    expect: { actions: [found AC, draw] }
  the_waste_turns_over_in_its_order:
    position: waste=AC,5D pile[1]=*,9S^
    moves: redeal; draw
    expect: { actions: [found AC, draw], variables: { pass: 2 } }
  the_last_pass_can_block_the_game:
    position: pass=3 stock=5D pile[1]=*,9S^
    moves: draw
    expect: { ending: blocked, winners: [], scores: [0] }
  moving_to_and_fro_loses:
    position: idle_moves=38 pile[1]=8S^,7H^ pile[2]=8C^ stock=*
    moves: build 7H 2; build 7H 1
    expect: { ending: idle }
  giving_up:
    moves: resign
    expect: { ending: resignation, winners: [] }
  the_last_king_wins:
    position: >-
      pile[1]=KS^ foundation[1]=AC,2C,3C,4C,5C,6C,7C,8C,9C,TC,JC,QC,KC foundation[2]=AD,2D,3D,4D,5D,6D,7D,8D,9D,TD,JD,QD,KD
      foundation[3]=AH,2H,3H,4H,5H,6H,7H,8H,9H,TH,JH,QH,KH foundation[4]=*
    moves: found KS
    expect: { ending: out, winners: [player], scores: [52] }
