name: Squares
about: After Metasquares. Four stones at the corners of any square score a point, and twelve points win.
seats: [a, b]
topology: { type: grid, rows: 8, cols: 8 }
pieces: { stone: { symbol: S } }
define:
  at(x, y): first(cells where it.file == x and it.rank == y)
  is_square(p, q): at(q.file + q.rank - p.rank, q.rank + p.file - q.file) in pieces(p.owner) and at(p.file + q.rank - p.rank, p.rank + p.file - q.file) in pieces(p.owner)
score: sum(p in friend, count(q in friend - p, is_square(p, q))) / 4
actions: { place: { choose: { to: empty }, do: 'put(stone, to)' } }
end: { won: { when: 'score(mover) >= 12', win: mover }, over: { when: stuck, win: highest score } }
