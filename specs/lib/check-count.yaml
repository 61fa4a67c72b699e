about: >
  A seat wins by giving check often enough. The checks that each has still to give join the position string, as in
  `3+3`. It needs the check module.
params:
  checks:
    about: The checks that win.
    type: number
    default: 3
state:
  checks_to_go: { per: seat, range: 0..99, initial: params.checks }
on:
  count_check:
    event: turn_end
    if: any(s in rivals(seat), in_check(s))
    do: checks_to_go[seat] -= 1
end:
  last_check:
    when: any(s in seats, checks_to_go[s] == 0)
    win: seats where checks_to_go[it] == 0
    reason: The game ends with the last of the checks.
notation:
  fields:
    checks_to_go: { variable: checks_to_go }
