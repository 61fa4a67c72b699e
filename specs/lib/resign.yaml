about: >
  Any seat may resign at any time, and its team with it. A seat that has resigned cannot win, and
  [the others play on](language.md#resigning) until the game ends in its usual way or one team is left, which wins.
actions:
  resign:
    free: true
    do: forfeit(me, resignation)
end:
  resignation:
    lose: seats where not any(team(it) and playing)
    reason: The game ends by resignation.
voice:
  action.resign: '{seat} resigns.'
