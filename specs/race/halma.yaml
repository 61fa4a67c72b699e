name: Halma
about: |
  Two players have 19 pieces each, or four have 13, in the corner camps of a 16 by 16 board. A turn moves one
  piece in any of the eight directions, by a step to an empty square or by a chain of hops, each over one adjacent
  piece of any colour to the empty square behind it. A chain may turn and may stop after any hop. Nothing is
  captured. A piece that is in the opposite camp may not leave it, even in the middle of a chain, and the first
  player to fill that camp wins.

  Choices: the large camps have rows of 5, 5, 4, 3 and 2, and White starts from the p1 corner. With four players
  White starts from a1 and play goes clockwise. Against blocking, a full goal also wins when only some of its
  pieces are yours, and at least one must be. A player with no move passes. Chains with the same two ends are one
  move. There is no draw.

  Sources: Halma.lud in Ludii, and the Halma rules of Moddable Games.
endless: true
seats:
  names: [white, black, red, green]
  counts: [2, 4]
topology: { type: grid, rows: 16, cols: 16 }
frame: rotate
regions:
  large_camp: [l1, m1, n1, o1, p1, l2, m2, n2, o2, p2, m3, n3, o3, p3, n4, o4, p4, o5, p5]
  small_camp: [a1, b1, c1, d1, a2, b2, c2, d2, a3, b3, c3, a4, b4]
pieces:
  man: { symbol: [W, B, R, G] }
define:
  camp(seat): if count(seats) == 2 then large_camp(seat) else small_camp(seat)
  across: if count(seats) == 2 then next(me) else next(next(me))
  distance(a, b): abs(a.file - b.file) + abs(a.rank - b.rank)
  far_corner: first(camp(across) and corners)
use:
  hopping-race: { goal: camp(across) }
setup:
  do:
    for: seat in seats
    do:
      for: cell in camp(seat)
      do: put(man, cell, seat)
bot: -sum(c in friend, distance(c, far_corner))
voice:
  start: '{seats} crowd their corners, and {seat} sets out first.'
  action.move:
    - "{seat}'s {piece} picks its way from {from} to {to}."
    - '{seat} brings {a piece} from {from} to {to}.'
    - "{seat}'s {piece} leaves {from} and comes to rest on {to}."
  action.pass: '{seat} is hemmed in and has to wait.'
  end.home: The far camp is full, and the crossing is over.
look:
  palette: sand
  chequer: true
  marks:
    camps: { cells: camp(me), each_seat: true, fill: seat }
  pieces: { man: peg }
examples:
  opening:
    expect:
      actions: 40
      board: { p1: W, l2: W, o5: W, a16: B, e15: B, b12: B, n5: none }
  four_players_go_clockwise_from_a1:
    seats: 4
    moves: move b4 b5
    expect:
      turn: black
      board: { a1: W, a16: B, p16: R, p1: G, l1: none }
  a_chain_turns_and_may_stop_anywhere:
    about: Hops pass over either colour and take nothing.
    position: 16/16/16/16/16/16/16/16/16/16/16/3B12/16/1W14/1B14/W15 white seats=2
    moves: move a1 c3
    expect: { board: { c3: W, b2: B } }
  chains_with_the_same_ends_are_one_move:
    position: 16/16/16/16/16/16/16/16/16/16/16/3B12/1B14/B1B13/WB14/16 white seats=2
    expect:
      actions: [a2a1, a2b1, a2b3, a2c2, a2a4, a2c4, a2e6]
  a_piece_stays_in_its_goal:
    position: 16/4WB10/16/16/16/16/16/16/16/16/16/16/16/16/16/16 white seats=2
    expect:
      actions: [move e15 d14, move e15 d15, move e15 d16, move e15 e16]
  a_chain_may_not_pass_through_the_goal:
    position: 16/5BW9/4B11/16/16/16/16/16/16/16/16/16/16/16/16/16 white seats=2
    expect:
      legal: [move g15 e15]
      illegal: [move g15 e13]
  filling_the_goal_wins:
    position: WWWWW11/WWWW1W10/WWWW12/WWW13/WW14/16/16/16/7B8/16/16/16/16/16/16/16 white seats=2
    moves: move f15 e15
    expect: { ending: home, winners: [white] }
  a_blocker_does_not_stop_the_win:
    position: BWWWW11/WWWW1W10/WWWW12/WWW13/WW14/16/16/16/7W8/16/16/16/16/16/16/16 white seats=2
    moves: move f15 e15
    expect: { ending: home, winners: [white] }
  a_player_with_no_move_passes:
    position: 16/16/16/16/16/16/16/16/16/16/16/16/16/B1B13/BB14/WBB13 white seats=2
    expect: { actions: [pass] }
  play_goes_on_after_a_pass:
    position: 16/16/16/16/16/16/16/16/16/16/16/16/16/B1B13/BB14/WBB13 white seats=2
    moves: pass
    expect: { turn: black, illegal: [pass] }
