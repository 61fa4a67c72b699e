name: Odd cylinder
extends: chess
topology: { cols: 7, wrap: files }
use: { castling: null }
setup: { board: rnbkbnr/ppppppp/7/7/7/7/PPPPPPP/RNBKBNR }
examples:
  bishops_change_shade_here:
    position: 6k/7/7/7/7/4B2/3p3/2B1K2 w - - 0 1
    moves: move c1 d2
    expect: { over: false }
  bare_kings_are_still_dead:
    position: 6k/7/7/7/7/7/4p2/4K2 w - - 0 1
    moves: move e1 e2
    expect: { ending: dead_material }
