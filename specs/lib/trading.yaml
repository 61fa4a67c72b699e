about: >
  On its turn a seat may `exchange` goods with the bank, or `offer` some of one sort for some of another. Every rival
  answers an offer at once, and if several accept it the seat picks its partner. Trading keeps the turn.
params:
  goods:
    about: A variable that is kept per seat and named set.
    type: variable
  bank:
    about: How many of a good the bank wants for one of any other. With 0 it does not trade.
    type: number
    given: { good: name }
    default: 0
  most:
    about: The most goods on either side of an offer.
    type: number
    default: 2
  offers:
    about: How many offers a seat may make in one turn.
    type: number
    default: 2
  enabled:
    about: Whether the seat may trade now.
    type: boolean
    default: true
state:
  offers_made: { range: 0..1000, lasts: turn }
define:
  hand_over(giver, taker, good, amount):
    - goods[giver][good] -= amount
    - goods[taker][good] += amount
  trade(partner, give, amount_given, get, amount_wanted):
    - hand_over(me, partner, give, amount_given)
    - hand_over(partner, me, get, amount_wanted)
    - emit(traded, partner)
actions:
  exchange:
    if: enabled
    choose:
      give: names_of(goods) where bank(it) > 0 and goods[me][it] >= bank(it)
      get: names_of(goods) - give
    do:
      - goods[me][give] -= bank(give)
      - goods[me][get] += 1
      - again
  offer:
    if: enabled and offers_made < offers
    choose:
      give: names_of(goods)
      amount_given: 1..min(most, goods[me][give])
      want: names_of(goods) - give
      amount_wanted: 1..most
    do:
      - offers_made += 1
      - again
      - ask: { accept: [true, false] }
        by: seat in rivals
        if: not accept or goods[seat][want] >= amount_wanted
        as: reply
        prompt: '{me} offers {amount_given} {give} for {amount_wanted} {want}.'
      - let takers = rivals where accept[it]
      - if: count(takers) == 1
        then: trade(first(takers), give, amount_given, want, amount_wanted)
      - if: count(takers) > 1
        then:
          - ask: { partner: takers }
            prompt: Choose whom to trade with.
          - trade(partner, give, amount_given, want, amount_wanted)
voice:
  action.exchange: '{seat} takes {give} to the bank, and comes away with one {get}.'
  action.offer: '{seat} offers {amount_given} {give} for {amount_wanted} {want}.'
  action.reply: '{seat} declines.'
  action.reply accept: '{seat} accepts.'
  action.partner: ''
  traded: '{seat} and {partner} shake hands on it.'
