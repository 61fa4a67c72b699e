name: Traits
about: After Quarto. Each player places the piece that the other picks. Four in a line that share a trait win.
seats: [first, second]
topology: { type: grid, rows: 4, cols: 4 }
state:
  code: { per: cell, range: 0..16 }
  held: { range: 0..16 }
pieces:
  figure: { symbol: F, neutral: true }
define:
  trait(c, bit): (code[c] - 1) / bit % 2
  is_alike(row): >-
    count(row and occupied) == 4
    and any(bit in [1, 2, 4, 8], all(c in row, trait(c, bit) == trait(first(row), bit)))
actions:
  place:
    if: held > 0
    choose: { at: empty }
    do: ['put(figure, at)', 'code[at] = held', held = 0, again]
  give:
    if: held == 0
    choose:
      number: 1..16 where not any(c in occupied, code[c] == it)
    do: held = number
end:
  four_alike:
    when: >-
      any(n in 1..4, is_alike(rank(n)) or is_alike(file(n)))
      or is_alike([a1, b2, c3, d4]) or is_alike([a4, b3, c2, d1])
    win: mover
  full: { when: stuck, draw: true }
