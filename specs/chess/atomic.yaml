name: Atomic chess
about: |
  Chess in which every capture explodes. The captor and its victim leave the board, with every piece but a pawn
  on the eight squares round the one where the captor lands. You win by checkmate or by exploding the enemy king,
  which you may do even while in check. No move may explode your own king, so a king never captures, and a king
  that touches the other is never in check.

  Choices: castling judges its squares with the rook still in place, as lichess does. Bare kings draw, as does a
  lone knight or bishop. The other draws are those of chess.

  Sources: the counts were printed by Fairy-Stockfish (commit c19b5f6c).
extends: chess
pieces:
  king: { moves: { step: all, to: empty } }
use:
  dead-material: { colour_bound: [] }
define:
  has_king(seat): any(pieces(seat, king))
  exposed(cell, seat): not any(neighbours(cell, all) and pieces(rival(seat), king)) and inherited(cell, seat)
  in_check(seat): has_king(rival(seat)) and inherited(seat)
  # A lone minor piece has nothing to capture, so it sets off no blast, and no step of a king is ever refused for one.
  only_mate_wins: wins_only_by(checkmate, explosion) and unchanged(checkmate)
  flights(kind, cell): could_reach(kind, cell)
amend:
  all:
    ensure: has_king(me)
    refuse: That would blow up your own king.
on:
  explode:
    event: capture
    do:
      - remove(last.to)
      - remove(neighbours(last.to, all) where it in occupied and it.kind != pawn)
end:
  explosion:
    when: not has_king(me)
    lose: me
    reason: The game ends with a king blown up.
voice:
  action.move capture: "{seat}'s {piece} charges from {from} into {a capture.victim} on {to}."
  remove: The blast sweeps {a piece} off {at}.
  end.explosion: "{loser}'s king goes up in the blast, and {winner} wins."
look: { palette: slate }
examples:
  opening:
    about: Counts from Fairy-Stockfish.
    expect: { perft: [20, 400] }
  pawns_survive_a_blast_beside_them:
    moves: g1f3; a7a6; f3g5; a6a5; g5h7
    expect: { position: rnbqkb2/1pppppp1/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQq - 0 3 }
  en_passant_explodes_where_the_captor_lands:
    position: 4k3/2n5/8/3pP3/2b5/8/8/4K2R w K d6 0 2
    moves: e5d6
    expect: { position: 4k3/8/8/8/2b5/8/8/4K2R b K - 0 2 }
  no_blast_beside_your_own_king:
    position: 4k3/8/8/8/8/8/3n3R/4K3 w - - 0 1
    expect: { illegal: [move e1 d2, move h2 d2] }
  touching_kings_are_safe:
    position: 8/8/8/3kK3/8/8/4r3/3Q4 w - - 0 1
    expect: { legal: [move d1 a1, move e5 e4] }
  a_castling_rook_shields_its_king:
    position: r3k2R/4K3/8/8/8/8/8/8 b q - 0 1
    expect: { legal: [move e8 c8] }
  an_explosion_wins_even_in_check:
    position: 3qk3/4r3/8/8/8/8/8/3RK3 w - - 0 1
    moves: d1d8
    expect: { ending: explosion, winners: [white] }
  a_queen_mates_alone:
    position: 7k/8/8/6Q1/8/8/8/K7 w - - 0 1
    moves: g5g7
    expect: { ending: checkmate, winners: [white] }
  stalemate:
    position: 7k/8/8/6Q1/8/8/8/K7 w - - 0 1
    moves: g5g6
    expect: { ending: stalemate, winners: [] }
  bare_kings:
    position: 7k/8/8/3r4/8/8/8/K2R4 w - - 0 1
    moves: d1d5
    expect: { ending: dead_material, winners: [] }
  castling:
    position: r3k3/8/8/8/8/8/8/4K3 b q
    moves: e8c8
    expect: { board: { c8: k, d8: r } }
  repetition:
    moves: g1f3; g8f6; f3g1; f6g8; g1f3; g8f6; f3g1; f6g8
    expect: { ending: repetition, winners: [] }
  fifty_moves:
    position: 7k/8/8/8/8/8/8/RK6 w - - 99 80
    moves: a1a2
    expect: { ending: fifty_moves, winners: [] }
