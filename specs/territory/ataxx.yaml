name: Ataxx
about: |
  Each side starts with two stones in opposite corners of a 7 by 7 board. On your turn either clone, by adding a
  stone next to one of yours, or jump a stone to an empty square exactly two king's steps away. Every enemy stone
  next to the new square turns to your colour. If you can do neither, you must pass. The game ends when the board
  is full or a side has no stones, and more stones wins.

  Choices: the board has no gaps, and White moves first. A clone is one move however many stones could make it.
  The game is drawn at once when a position occurs for the third time, or after fifty moves each with no clone.

  Source: the moves and counts are those of Fairy-Stockfish (commit c19b5f6c) and libataxx (commit 4226c26d).
seats: [white, black]
topology: { type: grid, rows: 7, cols: 7 }
pieces:
  stone:
    symbol: P
    moves:
      straight: { leap: [0, 2], to: empty }
      crooked: { leap: [1, 2], to: empty }
      slant: { leap: [2, 2], to: empty }
use:
  repetition: { times: 3 }
  quiet-moves: { limit: 100 }
setup:
  board: P5p/7/7/7/7/7/p5P
define:
  convert_around(cell):
    for: c in neighbours(cell, all) and enemy
    do:
      - c.owner = me
      - emit(flipped, at = c)
actions:
  clone:
    choose:
      to: empty where any(c in neighbours(it, all), c in friend)
    do:
      - put(stone, to)
      - convert_around(to)
    refuse: Clone onto an empty square next to one of your stones.
  move:
    do:
      - move(from, to)
      - convert_around(to)
    refuse: Jump to an empty square exactly two steps away.
  pass:
    if: not can(clone) and not can(move)
    refuse: You may pass only when you cannot clone or jump.
on:
  reset_on_capture: null
  reset_on_clone:
    event: put
    do: clock = 0
score: count(friend)
end:
  wiped_out:
    when: any(s in seats, not any(pieces(s)))
    win: highest score
    reason: One side has no stones left.
  full:
    when: not any(empty)
    win: highest score
    reason: The board is full, and the stones are counted.
notation:
  seats: [w, b]
  order: [board, turn, castling, en_passant, clock, move_number]
show:
  pieces: { number: count(friend) }
voice:
  start: '{seats} seed the corners of the dish, and {seat} grows first.'
  action.clone:
    - "{seat}'s colony buds onto {to}."
    - '{seat} spreads to {to}.'
  action.move:
    - "{seat}'s {piece} springs from {from} to {to}."
    - '{seat} gives up {from} to land on {to}.'
  action.pass: '{seat} has no room to grow and passes.'
  flipped: "The {times|stone|stones} on {at} {times|takes|take} on {seat}'s colour."
  end.wiped_out: One colony has been swallowed whole.
  end.full: The dish is full, and the colonies are counted.
look:
  palette: slate
examples:
  opening:
    about: Counts from Fairy-Stockfish.
    expect: { perft: [16, 256, 6460] }
  a_clone_converts_its_neighbours:
    position: 6p/7/7/7/p1p4/7/P6 w - - 9 20
    moves: clone b2
    expect: { position: 6p/7/7/7/P1P4/1P5/P6 b - - 0 20 }
  a_jump_leaves_its_square:
    position: 6p/7/7/7/p1p4/7/P6 w - - 9 20
    moves: move a1 c2
    expect: { position: 6p/7/7/7/p1P4/2P4/7 b - - 10 20 }
  a_forced_pass:
    position: 7/7/7/7/ppppppp/ppppppp/PPPPPPP w
    expect: { actions: [pass] }
  play_goes_on_after_a_pass:
    position: 7/7/7/7/ppppppp/ppppppp/PPPPPPP w
    moves: pass
    expect: { turn: black, actions: 75 }
  a_wipe_out:
    position: 7/7/7/7/2p4/7/P6 w
    moves: clone b2
    expect: { ending: wiped_out, winners: [white], scores: [3, 0] }
  a_full_board:
    position: ppppppp/ppppppp/ppppppp/ppppppp/PPPPPPP/PPPPPPP/PPPPPP1 w
    moves: clone g1
    expect: { ending: full, winners: [black], scores: [21, 28] }
  repetition:
    moves: a7a5; g7g5; a5a7; g5g7; a7a5; g7g5; a5a7; g5g7
    expect: { ending: repetition, winners: [] }
  fifty_moves_each:
    position: P5p/7/7/7/7/7/p5P w - - 99 60
    moves: move a7 a5
    expect: { ending: fifty_moves, winners: [] }
