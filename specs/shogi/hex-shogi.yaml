name: Hex Shogi 91
about: |
  Fergus Duniho's shogi on 91 hexagons, with ranks that run straight across. Forward is either of the two sides
  of a cell that face the enemy, and the three corners that do are the forward diagonals. With those, each piece
  moves as in shogi: the rook through the six sides, the bishop through the six corners, the gold one step through
  a side or a forward diagonal, and the silver one step through a corner or forward. The pawn steps forward, the
  lance slides forward, and the knight leaps to the four cells that lie one step forward and one diagonal step on.

  A move that starts or ends in the far four ranks may promote, and must if the piece could never move again.
  Captured pieces are dropped as in shogi, except that any number of pawns may share a line and a pawn may not be
  dropped so as to give check at all.

  Choices: the array has a single source, which puts the rook on the player's left. A player with no move loses.
  The fourth occurrence of a position draws, unless one player has checked with every move since the first, and
  that player loses. There is no impasse rule. Cells are axial `q,r`, with Sente's home rank at r = 5.

  Sources: Moddable Games' rules. The count of first moves was worked out from them.
extends: shogi
params: { ranks: 11, zone_depth: 4 }
topology: { type: hex, shape: hexagonal, radius: 5, orientation: pointy }
use:
  drops:
    barred: neighbours(pieces(rival, king), backward) where piece == pawn
setup:
  board: lnggnl/1bsksr1/8/ppppppppp/10/11/10/PPPPPPPPP/8/1RSKSB1/LNGGNL
define:
  has_pawn_on: null
amend:
  drop: null
end:
  impasse: null
look: { chequer: true }
examples:
  opening:
    expect:
      actions: 45
      board: { '-4,4': R, '-2,4': K, '0,4': B, '4,-4': r, '0,-4': b }
  a_knight_has_four_leaps:
    position: k5/7/8/9/10/11/10/4N4/8/7/6[] w
    expect:
      actions: ['move -1,2 -2,0', 'move -1,2 0,-1', 'move -1,2 1,-1', 'move -1,2 2,0']
  a_gold_has_nine_steps:
    position: k5/7/8/9/10/11/10/4G4/8/7/6[] w
    expect: { actions: 9 }
  a_silver_has_eight_steps:
    position: k5/7/8/9/10/11/10/4S4/8/7/6[] w
    expect: { actions: 8 }
  the_zone_is_four_ranks_deep:
    position: k5/7/8/9/5P4/11/10/9/8/7/6[] w
    expect:
      actions: ['move 1,-1 1,-2', 'move 1,-1 1,-2 tokin', 'move 1,-1 2,-2', 'move 1,-1 2,-2 tokin']
  a_pawn_on_the_last_rank_must_promote:
    position: k5/4P2/8/9/10/11/10/9/8/7/6[] w
    expect:
      actions: ['move 3,-4 3,-5 tokin', 'move 3,-4 4,-5 tokin']
  pawns_may_share_a_line_but_never_drop_with_check:
    position: k5/7/8/9/10/5P5/10/9/8/7/K5[P] w
    expect:
      legal: ['drop pawn 0,1', 'drop pawn 0,2', 'drop pawn 1,-4']
      illegal: ['drop pawn 0,-4', 'drop pawn -1,-4', 'drop pawn 3,-5']
  checkmate:
    position: k5/7/2K5/9/10/11/10/9/8/7/6[G] w
    moves: drop gold 0,-4
    expect: { ending: checkmate, winners: [sente] }
  stalemate_loses:
    position: k5/7/8/3K5/10/11/10/9/8/7/6[] w
    moves: move 0,-2 0,-3
    expect: { ending: stalemate, winners: [sente] }
  the_fourth_occurrence_draws:
    moves: >-
      -2,4 -2,3; 2,-4 2,-3; -2,3 -2,4; 2,-3 2,-4;
      -2,4 -2,3; 2,-4 2,-3; -2,3 -2,4; 2,-3 2,-4;
      -2,4 -2,3; 2,-4 2,-3; -2,3 -2,4; 2,-3 2,-4
    expect: { ending: repetition, winners: [] }
  perpetual_check_loses:
    position: k5/7/8/9/10/6R4/10/9/8/7/K5[] w
    moves: >-
      1,0 0,0; 0,-5 1,-5; 0,0 1,0; 1,-5 0,-5;
      1,0 0,0; 0,-5 1,-5; 0,0 1,0; 1,-5 0,-5;
      1,0 0,0; 0,-5 1,-5; 0,0 1,0; 1,-5 0,-5
    expect: { ending: perpetual_check, winners: [gote] }
