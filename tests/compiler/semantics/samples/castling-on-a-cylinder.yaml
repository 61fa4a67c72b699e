extends: chess
topology: { wrap: files }
examples:
  short:
    position: 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1
    moves: e1g1
    expect: { position: 4k3/8/8/8/8/8/8/R4RK1 b - - 1 1 }
  long:
    position: r3k2r/8/8/8/8/8/8/4K3 b kq - 0 1
    moves: e8c8
    expect: { position: 2kr3r/8/8/8/8/8/8/4K3 w - - 1 2 }
  one_right_serves_one_wing:
    position: 4k3/8/8/8/8/8/8/R3K2R w K - 0 1
    expect: { legal: [move e1 g1], illegal: [move e1 c1] }
  a_rook_loses_its_own_right:
    moves: a2a3; a7a6; a1a2
    expect: { position: rnbqkbnr/1ppppppp/p7/8/8/P7/RPPPPPPP/1NBQKBNR b Kkq - 1 2 }
