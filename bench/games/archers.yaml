name: Archers
about: Amazons with the move and the arrow as one action, which ends as soon as the two sides are walled apart.
seats: [white, black]
topology: { type: grid, rows: 10, cols: 10 }
pieces:
  archer: { symbol: A }
  fire: { symbol: X, neutral: true }
setup:
  board: 3a2a3/10/10/a8a/10/10/A8A/10/10/3A2A3
define:
  range_of(s): each(c in pieces(s), group(c, empty or c, all))
actions:
  shoot:
    choose:
      from: friend
      to: each(d in all, run(from, d, empty))
      at: each(d in all, run(to, d, empty or from))
    do: ['move(from, to)', 'put(fire, at)']
score: count(range_of(me))
end:
  apart: { when: not any(range_of(white) and range_of(black)), win: highest score }
  shut_in: { when: stuck, lose: me }
