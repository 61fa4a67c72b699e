about: A seat may always pass. Enough passes in a row end the game, and the highest score wins.
params:
  limit:
    about: The passes in a row that end the game.
    type: number
    default: count(s in seats, not has_forfeited(s))
state:
  passes: { range: 0..99 }
actions:
  pass:
    do: passes = min(passes + 1, params.limit)
on:
  count_afresh:
    event: seat_left
    do: passes = 0
  break_passes:
    event: turn_end
    if: last.action != pass
    do: passes = 0
end:
  all_passed:
    when: passes >= params.limit
    win: highest score
    reason: Play ends with passes, and the board is counted.
