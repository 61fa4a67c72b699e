name: Can't Stop
seats: { min: 2, max: 4 }
topology: { type: tableau }
dice:
  die: { faces: 1..6 }
state:
  progress: { per: [seat, 2..12], range: 0..13 }
  runner: { per: 2..12, range: 0..13, lasts: turn }
  shown: { per: 1..4, range: 0..6 }
  rolled: { type: boolean, lasts: turn, initial: false }
define:
  height(column): 13 - 2 * abs(7 - column)
  columns: 2..12
  is_closed(column): any(s in seats, progress[s][column] == height(column))
  running: columns where runner[it] > 0
  can_climb(column): not is_closed(column) and runner[column] < height(column) and (runner[column] > 0 or count(running) < 3)
  total: sum(shown)
  pair_sums: each(i in 2..4, shown[1] + shown[i]) or each(i in 2..4, total - shown[1] - shown[i])
  climb(column):
    - runner[column] = max(runner[column], progress[me][column]) + 1
    - emit(climbed, column)
actions:
  roll:
    if: not rolled
    do:
      - for: i in 1..4
        do: shown[i] = roll(die)
      - if: any(c in pair_sums, can_climb(c))
        then:
          - rolled = true
          - again
        else: emit(bust)
  advance:
    if: rolled
    choose:
      column: pair_sums where can_climb(it)
    do:
      - climb(column)
      - if: can_climb(total - column)
        then: climb(total - column)
      - rolled = false
      - again
  stop:
    if: not rolled and any(running)
    do:
      for: c in running
      do: progress[me][c] = runner[c]
score: count(c in columns, progress[me][c] == height(c))
end:
  three_columns:
    when: score(mover) >= 3
    win: mover
voice:
  bust: '{seat} falls off the mountain.'
  climbed: '{seat} climbs column {column}.'
examples:
  double_seven:
    rolls: [3, 4, 3, 4]
    moves: roll; advance 7; stop
    expect:
      variables: { progress: [{ 7: 2 }, { 7: 0 }] }
      turn: 1
