about: >
  With `sowing`, a game of several rounds. When a round is over, each seat stores its own row and then refills its
  pits from its store, in sowing order, as far as the seeds go. The other pits are `closed` for that round, and the
  spec sows past them. A seat that cannot fill one pit loses. `opener` is the seat that started the round.
params:
  fill:
    about: The seeds that a pit needs.
    type: number
  when:
    about: Whether the round is over, asked at the end of each turn.
    type: boolean
  opens:
    about: The seat that starts the next round, asked once the pits are refilled.
    type: seat
state:
  closed: { type: set of cell }
  opener: { type: seat, initial: first(seats) }
define:
  is_ruined(seat): seeds[store(seat)] < params.fill
  refill(seat):
    for: pit in side(seat)
    do:
      if: is_ruined(seat)
      then: closed += pit
      else:
        - seeds[store(seat)] -= params.fill
        - seeds[pit] = params.fill
on:
  next_round:
    event: turn_end
    if: params.when
    do:
      - for: s in seats
        do: gather(side(s), store(s))
      - if: not any(s in seats, is_ruined(s))
        then:
          - closed = []
          - for: s in seats
            do: refill(s)
          - opener = params.opens
          - turn_to(opener)
          - emit(refilled, opener, closed = count(closed))
end:
  ruined:
    when: sum(seeds, pits) == 0
    lose: seats where is_ruined(it)
    reason: One player has too few seeds left to fill a pit.
invariants:
  closed_pits_stay_empty: sum(seeds, closed) == 0
