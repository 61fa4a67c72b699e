about: >
  Any seat may resign at any time, and its team with it. The others play on without them until one team is left, which
  wins. With more than two teams, the spec's own endings should choose their winners among `playing`.
actions:
  resign:
    free: true
    do:
      - for: s in team
        do: eliminate(s)
      - if: all(s in playing, s in team(first(playing)))
        then: finish(resignation)
end:
  resignation:
    win: playing
    reason: The game ends by resignation.
voice:
  action.resign: '{seat} resigns.'
