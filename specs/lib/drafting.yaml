about: >
  Every seat picks a card from its hand at the same time, and the rest of each hand is then passed on. Use it in a phase
  with `turn: all`. A spec can amend `pick` to take more than one card, or to do more with it. It declares the zones
  `hand` and `kept`, each `per: seat`, and `passing`, a hidden one with no order where a hand waits while the others move.
params:
  forwards:
    about: Whether hands go to the next seat, or else to the previous one.
    type: boolean
    default: true
  enabled:
    about: Whether cards are being drafted now.
    type: boolean
    default: true
define:
  giver(seat): if forwards then previous(seat) else next(seat)
  pass_hands():
    - for: seat in seats
      do: reveal(hand[seat], seat)
    - let seat = first(seats)
    - move(hand[seat], passing)
    - for: passed in 2..count(seats)
      do:
        - move(hand[giver(seat)], hand[seat])
        - seat = giver(seat)
    - move(passing, hand[seat])
actions:
  pick:
    if: enabled
    choose:
      card: hand[me]
    do: move(card, kept[me])
    prompt: Pick a card to keep.
on:
  passing_on:
    event: turn_end
    if: enabled
    do: pass_hands()
