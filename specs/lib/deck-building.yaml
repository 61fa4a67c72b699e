about: >
  Each seat draws from a deck of its own, plays cards for what `perform` says that they do, and buys more. A turn has
  so many `plays` and `buys`, and cards may add to those and to `coins`. The first purchase spends the money in hand
  and ends the playing. At the turn's end the hand and the cards in play are discarded, and a new hand is drawn. Call
  `draw(seat, count)`, `discard(cards)`, `acquire(card, seat)` and `shuffle_in(seat)` from cards and the setup, and
  let cards `modify` the `price`. The spec declares the zones `hand`, `deck`, `played` and `discards`, each `per: seat`.
params:
  supply:
    about: The cards that are for sale.
    type: set of card
  cost:
    about: What a card costs before any modifier.
    type: number
    given: { card: card }
    default: card.cost
  money:
    about: The coins that a card in hand gives without being played.
    type: number
    given: { card: card }
    default: 0
  playable:
    about: Whether a card can be played.
    type: boolean
    given: { card: card }
    default: true
  hand_size:
    about: How many cards a new hand has.
    type: number
    default: 5
  plays_a_turn:
    about: How many cards a turn may play, before cards add to that.
    type: number
    default: 1
  buys_a_turn:
    about: How many it may buy.
    type: number
    default: 1
state:
  plays: { range: 0..999, initial: plays_a_turn, lasts: turn }
  buys: { range: 0..999, initial: buys_a_turn, lasts: turn }
  coins: { range: 0..9999, lasts: turn }
define:
  price(card): cost(card)
  funds: coins + sum(c in hand[me], money(c))
  owned(seat): deck[seat] or hand[seat] or played[seat] or discards[seat]
  shuffle_in(seat):
    - move(discards[seat], deck[seat])
    - shuffle(deck[seat])
  restock(seat):
    if: not any(deck[seat]) and any(discards[seat])
    then: shuffle_in(seat)
  draw(seat, count):
    for: drawn in 1..count
    do:
      - restock(seat)
      - if: any(deck[seat])
        then: deal(deck[seat], hand[seat])
  discard(cards):
    for: card in cards
    do: move(card, discards[card.holder])
  acquire(card, seat):
    if: card != none
    then: move(card, discards[seat])
  clean_up():
    - move(played[me], discards[me])
    - move(hand[me], discards[me])
    - draw(me, hand_size)
actions:
  play:
    if: plays > 0
    choose:
      card: hand[me] where playable(it)
    do: [plays -= 1, 'move(card, played[me])', perform(card), again]
  buy:
    if: buys > 0
    choose:
      card: params.supply where price(it) <= funds
    do:
      - coins = funds - price(card)
      - move(hand[me] where money(it) > 0, played[me])
      - plays = 0
      - buys -= 1
      - acquire(card, me)
      - if: buys > 0
        then: again
  end_turn: {}
on:
  turn_end: clean_up()
