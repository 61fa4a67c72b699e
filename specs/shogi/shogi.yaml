name: Shogi
about: |
  Japanese chess. Sente moves first. The king, rook and bishop move as in chess. The gold steps along a rank or
  file or diagonally forward, and the silver diagonally or straight forward. The knight leaps two forward and one
  aside, the lance slides forward and the pawn steps forward. Every piece captures as it moves.

  A move that starts or ends in the far three ranks may promote, and must if the piece could never move again.
  The rook becomes a dragon and the bishop a horse, and each gains the king's steps. The silver, knight, lance
  and pawn then move as a gold. A captured piece goes unpromoted to its captor's hand, and may be dropped on an
  empty square in place of a move. No piece is dropped where it could never move. A pawn is not dropped on a
  file that has an unpromoted pawn of its side, or so as to give mate. No move may leave your own king attacked.

  Choices: a player with no move loses, whether in check or not. The fourth occurrence of a position draws,
  unless one player has checked with every move since the first, and that player loses. An impasse is settled by
  the 27-point rule, with no declaration: you win at your turn if your king is in the far three ranks and not in
  check, ten more of your pieces are there, and those and your hand make 28 points for Sente or 27 for Gote.
  Rooks and bishops count 5, promoted or not, and the others 1. Squares are named as in chess, from Sente's left.
  A position string is FEN with Sente as `w`, `+` before a promoted piece and the hands in brackets. SFEN
  is read too, if it has its move number.

  Sources: the moves are the standard ones. The counts were printed by shogiops 0.18.0.
seats: [sente, gote]
endless: true
params: { ranks: 9, zone_depth: 3 }
topology: { type: grid, rows: params.ranks, cols: params.ranks }
frame: rotate
regions:
  promotion_zone: cells where rank(it) > params.ranks - params.zone_depth
pieces:
  king: { symbol: K, moves: { step: all } }
  rook: { symbol: R, value: 10, moves: { slide: orthogonal } }
  bishop: { symbol: B, value: 8, moves: { slide: diagonal } }
  gold: { symbol: G, value: 6, moves: { step: [orthogonal, forward_diagonal] } }
  silver: { symbol: S, value: 5, moves: { step: [diagonal, forward] } }
  knight:
    symbol: N
    value: 4
    moves:
      path: forward veer(1)
  lance:
    symbol: L
    value: 3
    moves: { slide: forward }
  pawn:
    symbol: P
    value: 1
    moves: { step: forward }
  dragon:
    symbol: +R
    value: 12
    moves:
      range: { slide: orthogonal }
      walk: { step: diagonal }
  horse:
    symbol: +B
    value: 10
    moves:
      range: { slide: diagonal }
      walk: { step: orthogonal }
  promoted_silver: { symbol: +S, value: 6, moves: { step: [orthogonal, forward_diagonal] } }
  promoted_knight: { symbol: +N, value: 6, moves: { step: [orthogonal, forward_diagonal] } }
  promoted_lance: { symbol: +L, value: 6, moves: { step: [orthogonal, forward_diagonal] } }
  tokin: { symbol: +P, value: 7, moves: { step: [orthogonal, forward_diagonal] } }
use:
  check: { royal: king }
  shogi-promotion:
    in: promotion_zone
    pairs:
      - [rook, dragon]
      - [bishop, horse]
      - [silver, promoted_silver]
      - [knight, promoted_knight]
      - [lance, promoted_lance]
      - [pawn, tokin]
    dead_ends: cells where not any(could_reach(piece, it))
  drops:
    barred: cells where piece == pawn and has_pawn_on(it.file)
  perpetual-check: { times: 4 }
  repetition: { times: 4 }
  quiet-moves: { limit: 0 }
setup:
  board: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL
define:
  has_pawn_on(number): any(c in pieces(me, pawn), c.file == number)
  points(kind): if unpromoted(kind) in [rook, bishop] then 5 else 1
  invaders: friend and promotion_zone where it.kind != king
  impasse_points: sum(c in invaders, points(c.kind)) + sum(k in kinds, hand[me][k] * points(k))
  material(seat): sum(c in pieces(seat), c.value) + sum(k in kinds, hand[seat][k] * k.value)
actions:
  move:
    refuse: None of your pieces can make that move now. A piece that could never move again must promote.
amend:
  drop:
    ensure: piece != pawn or not (in_check(rival) and stuck(rival))
    refuse: A pawn may not be dropped to give mate.
end:
  stalemate:
    lose: me
    reason: The game is lost by having no move.
  impasse:
    when: >-
      any(pieces(me, king) and promotion_zone)
      and count(invaders) >= 10
      and impasse_points >= (if me == sente then 28 else 27)
      and not in_check(me)
    win: me
    adjudicated: true
    reason: The game is won by entering the far camp with enough points.
bot: material(me) - material(rival)
invariants:
  no_piece_is_stranded: all(c in occupied, not as_seat(c.owner, stranded(c.kind, c)))
notation:
  seats: [w, b]
  order: [board, turn, castling, en_passant, clock, move_number]
  dialects:
    sfen:
      seats: [b, w]
      order: [board, turn, hand, move_number]
      counts: { move_number: turns }
voice:
  start: '{seats} line up their wedges, and {seat} moves first.'
  action.move:
    - "{seat}'s {piece} goes from {from} to {to}."
    - '{seat} slides the {piece} from {from} to {to}.'
  action.move capture: "{seat}'s {piece} strikes from {from} to {to} and carries off {a capture.victim}."
  action.move promotion: "{seat}'s {piece} goes from {from} to {to} and turns over as {a promotion}."
  action.move promotion capture: >-
    {seat}'s {piece} strikes from {from} to {to}, carries off {a capture.victim} and turns over as {a promotion}.
  action.drop: '{seat} snaps {a piece} down on {to}.'
  end.checkmate: "{loser}'s king has nowhere left to go, and {winner} wins by checkmate."
  end.stalemate: '{loser} has no move left, and {winner} wins.'
  end.perpetual_check: '{loser} has checked round and round without pause, and {winner} wins.'
  end.impasse: "{winner}'s king has marched into the far camp with points enough to win."
look:
  palette: sand
  coordinates: { from: top_right, rows: [一, 二, 三, 四, 五, 六, 七, 八, 九] }
  pieces:
    all: wedge
    king: { text: [玉, 王] }
    rook: { text: 飛 }
    bishop: { text: 角 }
    gold: { text: 金 }
    silver: { text: 銀 }
    knight: { text: 桂 }
    lance: { text: 香 }
    pawn: { text: 歩 }
    dragon: { text: 龍, ink: red }
    horse: { text: 馬, ink: red }
    promoted_silver: { text: 全, ink: red }
    promoted_knight: { text: 圭, ink: red }
    promoted_lance: { text: 杏, ink: red }
    tokin: { text: と, ink: red }
examples:
  opening:
    about: Counts from shogiops.
    expect:
      position: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1
      perft: [30, 900]
  a_captured_piece_goes_to_the_hand_unpromoted:
    moves: c3c4; g7g6; b2h8+; g9h8; B@e5
    expect:
      position: lnsgkg1nl/1r5s1/pppppp1pp/6p2/4B4/2P6/PP1PPPPPP/7R1/LNSGKGSNL[b] b - - 1 3
  sfen_is_read:
    position: lnsgkg1nl/1r5s1/pppppp1pp/6p2/4B4/2P6/PP1PPPPPP/7R1/LNSGKGSNL w b 6
    expect:
      position: lnsgkg1nl/1r5s1/pppppp1pp/6p2/4B4/2P6/PP1PPPPPP/7R1/LNSGKGSNL[b] b - - 0 3
  promotion_is_offered_into_and_out_of_the_zone:
    position: 4k4/9/S8/8P/9/9/9/9/4K4[] w - - 0 1
    expect:
      legal: [move a7 b6, move a7 b6 promoted_silver, move i6 i7, move i6 i7 tokin]
  a_piece_with_no_move_ahead_must_promote:
    position: 4k4/P8/1L7/8N/9/9/9/9/9[] w - - 0 1
    expect:
      actions:
        - move a8 a9 tokin
        - move b7 b8
        - move b7 b8 promoted_lance
        - move b7 b9 promoted_lance
        - move i6 h8 promoted_knight
  no_drop_without_a_move_ahead:
    position: 4k4/9/9/9/9/9/9/9/4K4[nlp] b - - 0 1
    expect:
      legal: [drop pawn a2, drop lance a2, drop knight a3]
      illegal: [drop pawn a1, drop lance a1, drop knight a2]
  one_unpromoted_pawn_to_a_file:
    position: 4k4/9/1p7/2+P6/9/9/P8/9/4K4[P] w - - 0 1
    expect: { legal: [drop pawn b4, drop pawn c4], illegal: [drop pawn a5] }
  a_pawn_drop_may_not_mate:
    position: 7nk/9/7G1/9/9/9/9/9/K8[LP] w - - 0 1
    expect: { legal: [drop lance i8], illegal: [drop pawn i8] }
  a_pawn_drop_may_check:
    position: 8k/9/7G1/9/9/9/9/9/K8[P] w - - 0 1
    expect: { legal: [drop pawn i8] }
  a_pawn_push_may_mate:
    position: 7nk/9/7GP/9/9/9/9/9/K8[] w - - 0 1
    moves: i7i8
    expect: { ending: checkmate, winners: [sente] }
  stalemate_loses:
    position: 8k/9/9/7G1/9/9/9/9/K6L1[] w - - 0 1
    moves: h6i7
    expect: { ending: stalemate, winners: [sente] }
  the_fourth_occurrence_draws:
    moves: h2g2; b8c8; g2h2; c8b8; h2g2; b8c8; g2h2; c8b8; h2g2; b8c8; g2h2; c8b8
    expect: { ending: repetition, winners: [] }
  perpetual_check_loses:
    position: 8k/9/9/9/7R1/9/9/9/K8[] w - - 0 1
    moves: h5i5; i9h9; i5h5; h9i9; h5i5; i9h9; i5h5; h9i9; h5i5; i9h9; i5h5; h9i9
    expect: { ending: perpetual_check, winners: [gote] }
  sente_wins_an_impasse_with_28_points:
    position: K8/RRBB5/GGGGSS3/9/9/9/9/9/8k[PP] b - - 0 1
    moves: i1i2
    expect: { ending: impasse, winners: [sente] }
  sente_plays_on_with_27_points:
    position: K8/RRBB5/GGGGSS3/9/9/9/9/9/8k[P] b - - 0 1
    moves: i1i2
    expect: { over: false }
  gote_wins_an_impasse_with_27_points:
    position: K8/9/9/9/9/9/3ssgggg/5bbrr/8k[p] w - - 0 1
    moves: a9a8
    expect: { ending: impasse, winners: [gote] }
