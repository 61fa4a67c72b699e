name: Minishogi
about: |
  Shogi on five files and five ranks. Each player has a king, rook, bishop, gold, silver and pawn, which move,
  promote and are dropped as in shogi. Only the last rank promotes. A pawn is not dropped on the last rank, on a
  file that has an unpromoted pawn of its side, or so as to give mate.

  Choices: a player with no move loses, whether in check or not. The fourth occurrence of a position loses for
  Sente, unless Gote alone has checked with every move since the first. There is no impasse rule.

  Sources: the counts were printed by shogiops 0.18.0.
extends: shogi
params: { ranks: 5, zone_depth: 1 }
pieces:
  knight: null
  lance: null
  promoted_knight: null
  promoted_lance: null
use:
  shogi-promotion:
    pairs: [[rook, dragon], [bishop, horse], [silver, promoted_silver], [pawn, tokin]]
setup:
  board: rbsgk/4p/5/P4/KGSBR
end:
  impasse: null
  repetition:
    lose: sente
    reason: Sente loses by repetition.
voice:
  end.repetition: The same position stands for the fourth time, and {winner} wins for having moved second.
examples:
  opening:
    about: Counts from shogiops.
    expect:
      position: rbsgk/4p/5/P4/KGSBR[] w - - 0 1
      perft: [14, 181, 2512]
  only_the_last_rank_promotes:
    position: 4k/P4/1P3/5/5[] w - - 0 1
    expect: { actions: [move a4 a5 tokin, move b3 b4] }
  a_pawn_drop_may_not_mate:
    position: 4k/2G2/4G/5/K4[P] w - - 0 1
    expect: { legal: [drop pawn d4], illegal: [drop pawn e4] }
  checkmate:
    position: 4k/5/4P/5/K4[G] w - - 0 1
    moves: G@e4
    expect: { ending: checkmate, winners: [sente] }
  stalemate_loses:
    position: 4k/2G2/5/4G/K4[] w - - 0 1
    moves: e2e3
    expect: { ending: stalemate, winners: [sente] }
  repetition_loses_for_sente:
    moves: e1e2; a5a4; e2e1; a4a5; e1e2; a5a4; e2e1; a4a5; e1e2; a5a4; e2e1; a4a5
    expect: { ending: repetition, winners: [gote] }
  perpetual_check_loses_for_gote_too:
    position: 4k/1r3/5/5/K4[] b - - 0 1
    moves: b4a4; a1b1; a4b4; b1a1; b4a4; a1b1; a4b4; b1a1; b4a4; a1b1; a4b4; b1a1
    expect: { ending: perpetual_check, winners: [sente] }
  promoted_pieces_gain_the_kings_steps:
    position: +b3k/5/5/5/K1+R2[] w - - 0 1
    moves: c1d2; a5a4
    expect: { board: { d2: +R, a4: +b } }
