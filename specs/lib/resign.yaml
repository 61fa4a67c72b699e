about: >
  Any seat may resign at any time, and its team with it. The others play on without them until one team is left, which
  wins. With more than two teams, the other endings should choose their winners among `playing`, and rules that count the
  seats, such as those of `trick-taking` and `betting`, do not allow for one that has left.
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
