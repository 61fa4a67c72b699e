name: Surakarta
about: |
  Each side has twelve pieces on a board of 6 by 6 points, whose lines are joined round the corners by eight loops.
  A piece steps to an empty neighbour in any of the eight directions, or captures. To capture, it runs along a line
  over empty points, straight on at every crossing and round at least one loop, and takes the place of the first
  piece that it meets, which must be an enemy. Its own starting point counts as empty. Capturing is optional, and
  the corners lie on no circuit. Taking every enemy piece wins.

  Choices: White starts. Captures with the same two ends are one move. A player with no move loses. After 100
  moves in a row without a capture, counting both sides, more pieces wins and equal numbers draw.

  Sources: the moves and counts are those of surakarta.rbg in Regular Boardgames. The other rules follow Ludii and
  Moddable Games.
seats: [white, black]
topology:
  type: grid
  rows: 6
  cols: 6
  layout: intersections
  arcs:
    - [[0, 1], [1, 0]]
    - [[0, 2], [2, 0]]
    - [[0, 4], [1, 5]]
    - [[0, 3], [2, 5]]
    - [[5, 1], [4, 0]]
    - [[5, 2], [3, 0]]
    - [[5, 4], [4, 5]]
    - [[5, 3], [3, 5]]
pieces:
  stone:
    symbol: [W, B]
    moves:
      walk: { step: all, to: empty }
      take: { rail: orthogonal, loops: true, to: enemy }
use:
  quiet-moves: { limit: 100 }
setup:
  board: BBBBBB/BBBBBB/6/6/WWWWWW/WWWWWW
actions:
  move:
    refuse: Step to an empty neighbour, or capture along a line that goes round a loop.
score: count(friend)
end:
  no_move:
    when: stuck
    lose: me
    reason: The player to move has no piece that can move.
  fifty_moves:
    win: highest score
    reason: Fifty moves each have passed without a capture, and the pieces are counted.
bot: count(friend) - count(enemy)
notation:
  seats: [w, b]
voice:
  start: '{seats} line up their stones between the loops.'
  action.move: '{seat} steps from {from} to {to}.'
  action.move capture:
    - "{seat}'s stone sweeps from {from} round the loop and strikes on {capture.at}."
    - '{seat} races round the circuit from {from} and takes the stone on {capture.at}.'
  end.no_move: '{loser} has no stone left that can move, and {winner} wins.'
  end.fifty_moves: The loops have been quiet for fifty moves each, and the stones stand at {scores}.
look:
  palette: sand
  pieces: { stone: stone }
examples:
  opening:
    about: Counts from Regular Boardgames.
    expect: { perft: [16, 256, 5382] }
  a_capture_goes_round_a_loop:
    position: 6/3B2/6/1W4/6/6 w
    moves: move b3 d5
    expect: { ending: no_move, winners: [white], board: { d5: W, b3: none } }
  a_straight_line_takes_nothing:
    about: The men on a2, b1 and b3 close every other way from b2.
    position: 6/6/6/1W4/WW1B2/1W4 w
    expect: { illegal: [move b2 d2] }
  a_piece_may_cross_its_own_starting_point:
    about: From b2 by b1, round to a2, and through b2 again.
    position: 6/6/6/1W4/1WB3/6 w
    expect: { legal: [move b2 c2] }
  a_step_never_uses_a_loop:
    position: 5B/6/6/6/W5/6 w
    expect: { actions: [a2a1, a2b1, a2b2, a2b3, a2a3] }
  a_corner_neither_takes_nor_is_taken:
    position: 6/6/6/2B3/6/W5 b
    expect: { actions: 8 }
  routes_with_the_same_ends_are_one_move:
    position: 6/4B1/6/6/1W4/6 w
    expect: { actions: 9 }
  a_blocked_player_loses:
    position: 6/6/6/2W3/W5/BW4 w
    moves: move c3 b2
    expect: { ending: no_move, winners: [white] }
  without_progress_more_pieces_wins:
    position: B4B/6/6/6/6/W5 w 99 60
    moves: move a1 b2
    expect: { ending: fifty_moves, winners: [black] }
  without_progress_equal_numbers_draw:
    position: B5/6/6/6/6/W5 w 99 60
    moves: move a1 b2
    expect: { ending: fifty_moves, winners: [] }
