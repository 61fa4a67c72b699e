about: >
  A row of cards on offer. It is filled from a pile at setup and whenever a card leaves it, as far as the pile lasts.
  In an ordered row the new cards come last, so that the older ones slide along.
params:
  row:
    about: The zone with the cards on offer.
    type: zone
  from:
    about: The pile that fills it.
    type: zone
  size:
    about: How many cards a full row has.
    type: number
define:
  refill(): deal(params.from, row, min(size - count(row), count(params.from)))
setup:
  do: refill()
on:
  refilling:
    event: card
    if: from == row
    do: refill()
