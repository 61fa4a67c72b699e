about: >
  When a position has stood often enough, a seat that gave check with every move since it first stood loses. If
  every seat did so, or none, the repetition module decides. It needs the check module.
params:
  times:
    about: The occurrence at which the checks are judged.
    type: number
    default: 3
state:
  checks_running: { per: seat, range: 0..1000000, compared: false }
define:
  checkers: seats where checks_running[it] * count(seats) >= cycle_length
  perpetual: repetitions >= params.times and any(checkers) and count(checkers) < count(seats)
on:
  count_checks:
    event: turn_end
    do:
      if: any(s in rivals(seat), in_check(s))
      then: checks_running[seat] += 1
      else: checks_running[seat] = 0
end:
  perpetual_check:
    when: perpetual
    lose: checkers
    adjudicated: true
    reason: The game is lost by perpetual check.
notation:
  fields:
    checks_running: { variable: checks_running, omitted: true }
