about: >
  Betting with fixed stakes. A seat that owes nothing may check or bet, and one that faces a bet may fold, call or
  raise. A seat that folds is out until `open_pot()`, and the turn passes over it. The spec ends a round of betting
  on `bets_are_settled`, begins another with `open_betting()`, and pays with `award_pot(winners)`. Nobody may bet
  more than every seat still in can match, so there are no side pots. A seat that resigns has folded for good.
params:
  chips:
    about: What each seat starts with.
    type: number
    default: 100
  ante:
    about: What each seat pays into a new pot.
    type: number
    default: 1
  stake:
    about: The size of a bet and of a raise.
    type: number
    default: 1
  raises:
    about: The most raises in one round of betting.
    type: number
    default: 0
  enabled:
    about: Whether there is betting now.
    type: boolean
    default: true
state:
  purse: { per: seat, range: 0..1000000000, initial: params.chips }
  staked: { per: seat, range: 0..1000000000 }
  folded: { per: seat, type: boolean }
  has_spoken: { per: seat, type: boolean }
  bets_made: { range: 0..1000000 }
define:
  contenders: seats where not folded[it]
  pot: sum(staked, seats)
  owed(seat): max(staked, seats) - staked[seat]
  winnings(seat): purse[seat] + staked[seat] - params.chips
  may_go_higher: all(s in contenders, purse[s] >= owed(s) + params.stake)
  bets_are_settled: count(contenders) == 1 or all(s in contenders, has_spoken[s] and owed(s) == 0)
  pay(seat, amount):
    - purse[seat] -= amount
    - staked[seat] += amount
  open_betting():
    - bets_made = 0
    - for: s in seats
      do: has_spoken[s] = false
  open_pot():
    - open_betting()
    - for: s in seats
      do:
        - folded[s] = has_forfeited(s) or purse[s] < params.ante
        - if: not folded[s]
          then: pay(s, params.ante)
  speak(amount):
    - pay(me, amount)
    - has_spoken[me] = true
  # The odd chips of a split pot go to the first of its winners.
  award_pot(winners):
    - let total = pot
    - for: s in seats
      do: staked[s] = 0
    - for: winner in winners
      do:
        - let chips = total / count(winners) + (if winner == first(winners) then total % count(winners) else 0)
        - purse[winner] += chips
        - emit(pot_won, winner, chips, seen_by = seats)
setup:
  do: open_pot()
actions:
  check:
    if: params.enabled and owed(me) == 0
    do: speak(0)
    refuse: You can check only when you owe nothing to the pot.
  bet:
    if: params.enabled and bets_made == 0 and may_go_higher
    do:
      - speak(owed(me) + params.stake)
      - bets_made += 1
    refuse: You can bet only if nobody has yet, and everyone can match it.
  call:
    if: params.enabled and owed(me) > 0
    do: speak(owed(me))
    refuse: There is no bet to call.
  raise:
    if: params.enabled and bets_made in 1..params.raises and may_go_higher
    do:
      - speak(owed(me) + params.stake)
      - bets_made += 1
    refuse: No raise is allowed now.
  fold:
    if: params.enabled and owed(me) > 0 and count(contenders) > 1
    do: folded[me] = true
    refuse: You owe nothing, so you can check.
on:
  fold_the_leaver:
    event: seat_left
    if: count(contenders) > 1
    do: folded[seat] = true
  pass_over_the_folded:
    event: turn_start
    if: params.enabled and folded[seat]
    do: skip
invariants:
  no_chip_is_lost: sum(purse, seats) + pot == params.chips * count(seats)
