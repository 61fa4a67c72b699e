about: >
  At setup, only so many of a market's piles are kept, chosen by lot. The cards of the others leave the game.
  `piles_at_start` is how many piles the whole market then has, so that an ending can count the empty ones.
params:
  market:
    about: The top cards of a zone with `piles`.
    type: set of card
  among:
    about: Whether the pile with this top card may be left out.
    type: boolean
    given: { card: card }
    default: true
  keep:
    about: How many of those piles stay.
    type: number
state:
  piles_at_start: { range: 0..1024, compared: false }
define:
  empty_piles: piles_at_start - count(market)
setup:
  do:
    - while: count(market where among(it)) > keep
      do:
        - let card = pick(market where among(it))
        - remove(card.zone)
    - piles_at_start = count(market)
