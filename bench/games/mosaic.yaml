name: Mosaic
about: After Azul. Take all of one colour from a dish to fill a row. A full row sets a tile, which scores the lines that it joins.
seats: 2
topology: { type: tableau }
endless: true
state:
  dish: { per: [0..5, 1..5], range: 0..20 }
  hue: { per: [seat, 1..5], range: 0..5 }
  held: { per: [seat, 1..5], range: 0..5 }
  wall: { per: [seat, 1..5, 1..5], type: boolean }
  points: { per: seat, range: -999..999 }
define:
  column(row, colour): (row + colour) % 5 + 1
  reach_of(s, r, c, dr, dc): if wall[s][r + dr][c + dc] then 1 + reach_of(s, r + dr, c + dc, dr, dc) else 0
  joined_to(s, r, c): 1 + sum(way in [-1, 1], reach_of(s, r, c, way, 0) + reach_of(s, r, c, 0, way))
phases:
  drafting:
    enter:
      for: d in 1..5
      do: { for: n in 1..4, do: 'dish[d][pick(1..5)] += 1' }
    actions:
      take:
        choose:
          source: 0..5
          colour: 1..5 where dish[source][it] > 0
          row: 0..5 where it == 0 or (hue[me][it] in [0, colour] and not wall[me][it][column(it, colour)])
        do:
          - let kept = if row == 0 then 0 else min(dish[source][colour], row - held[me][row])
          - points[me] = max(-999, points[me] - (dish[source][colour] - kept))
          - dish[source][colour] = 0
          - if: row > 0
            then: ['held[me][row] += kept', 'hue[me][row] = colour']
          - for: c in 1..5 where source > 0
            do: ['dish[0][c] += dish[source][c]', 'dish[source][c] = 0']
    until: all(d in 0..5, all(c in 1..5, dish[d][c] == 0))
    exit:
      for: s in seats
      do:
        for: r in 1..5 where held[s][it] == it
        do:
          - wall[s][r][column(r, hue[s][r])] = true
          - points[s] += joined_to(s, r, column(r, hue[s][r]))
          - held[s][r] = 0
          - hue[s][r] = 0
score: points[me]
end:
  row_done: { when: 'any(s in seats, any(r in 1..5, all(c in 1..5, wall[s][r][c])))', win: highest score }
