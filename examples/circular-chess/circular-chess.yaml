name: Circular chess
about: |
  Chess on four rings of sixteen squares. The usual board is cut between the d and e files, and the halves are
  bent round to meet, so d1 joins e1 and a8 joins h8. The kings and queens start on the inner ring. A rook or
  queen may go any distance round a ring short of a full lap, and nothing crosses the middle. Pawns keep their
  direction and promote on the far player's starting squares. There is no castling and no en passant.
extends: chess
topology: { type: ring, rings: 4, ranks: 8 }
use:
  castling: null
  en-passant: null
  # The list of dead positions is worked out for a board with corners.
  dead-material: null
notation:
  order: [board, turn, clock, move_number]
look: { coordinates: false }
examples:
  opening:
    expect: { perft: [20, 400] }
  a_rook_goes_round:
    about: Fifteen squares on its ring and three across it. The king has five steps.
    position: 4k3/8/8/8/R7/8/8/4K3 w 0 1
    expect: { actions: 23, legal: [move a4 h4], illegal: [move a4 e4] }
  a_bishop_crosses_the_join:
    position: 4k3/8/8/8/8/4K3/8/1B6 w 0 1
    expect: { legal: [move b1 h1, move b1 f1, move b1 e2], illegal: [move b1 g1] }
  a_check_comes_both_ways:
    position: 4k3/8/8/8/7r/8/6R1/7K w 0 1
    expect: { illegal: [move g2 h2, move h1 a1], legal: [move h1 g1] }
