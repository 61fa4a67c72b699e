about: >
  Claims out of turn, for a phase with `turn: all`. Every seat but the one that made the offer may `pass`, so each is
  asked and the wait gives nothing away. The spec's own claiming actions call `claim(priority)` and say
  `visible: nobody`. The phase's `exit` reads `claimant`, the seat with the highest priority, and `claims[claimant]`.
  Among equal claims the first in turn order after the offer wins.
params:
  enabled:
    about: Whether claims are being made now.
    type: boolean
  from:
    about: The seat that made the offer.
    type: seat
state:
  claims: { per: seat, range: 0..1000, lasts: turn }
define:
  may_claim: params.enabled and me != params.from
  claim(priority): claims[me] = priority
  places_after_the_offer(seat): (seat.index - params.from.index) % count(seats)
  claimant: first(best(s in seats where claims[it] > 0, claims[s] * count(seats) - places_after_the_offer(s)))
actions:
  pass:
    if: may_claim
    visible: nobody
    refuse: There is nothing for you to claim or pass now.
