name: Nine boards
about: Ultimate tic-tac-toe. A mark's place in its small board sends the rival to that board, and three boards in a row win.
seats: [cross, nought]
topology: { type: grid, rows: 9, cols: 9 }
pieces:
  mark: { symbol: X }
state:
  holder: { per: 0..8, type: seat }
define:
  board_of(c): (c.rank - 1) / 3 * 3 + (c.file - 1) / 3
  place_of(c): (c.rank - 1) % 3 * 3 + (c.file - 1) % 3
  board(n): cells where board_of(it) == n
  is_open(n): holder[n] == none and any(board(n) and empty)
  has_three(places): >-
    any(n in 0..2, all(i in 0..2, 3 * n + i in places) or all(i in 0..2, n + 3 * i in places))
    or all(i in [0, 4, 8], i in places) or all(i in [2, 4, 6], i in places)
actions:
  place:
    choose:
      at: empty where is_open(board_of(it))
    if: last.at == none or not is_open(place_of(last.at)) or board_of(at) == place_of(last.at)
    do:
      - put(mark, at)
      - if: has_three(each(c in board(board_of(at)) and friend, place_of(c)))
        then: holder[board_of(at)] = me
end:
  three: { when: 'mover != none and has_three(0..8 where holder[it] == mover)', win: mover }
  full: { when: stuck, draw: true }
