name: Yalta chess
about: |
  Chess for three on 96 cells. Red, Green and Blue sit clockwise at sectors A, B and C, each half a chess board, and
  move in that order. Files a to d run on into the left neighbour's sector, and e to h into the right one's. A
  diagonal through the centre forks to both other cells of its colour. A knight may take its two legs in either
  order. A pawn goes up the ranks at home and down them abroad, and promotes on rank 1. Castling and the double
  step are as in chess. No move may leave your king attacked by anyone.

  Mate is judged when the victim's turn comes, so the player in between may break it. The mated king is removed,
  its army passes to the player who gave check first, and the turn goes on to the next seat. Inherited pawns keep
  their direction. The last player with a king wins.

  Choices: cells that face each other across the centre are not neighbours. Each opponent may take en passant on
  their own next turn, while the skipped cell is empty. A check counts as first only while it lasts, and of two that
  one move gives, the mover's is first. A king that a third player uncovers may be captured, and the captor takes
  its army. Inherited rooks cannot castle. Stalemate, the third occurrence of a position and bare kings
  draw at once.

  A position string lists sectors A, B and C, each from rank 4 down. A piece has its seat's initial in front. ' marks
  a rook that may castle, and * a pawn that may be taken en passant.

  Sources: the Yalta page of Moddable Games' rules (moddable-rules, yalta-chess.md), and chessvariants.com.
endless: true
seats: [red, green, blue]
topology: { type: hexagonal-trisection, size: 4 }
pieces:
  king: { symbol: [rK, gK, bK], moves: { step: all } }
  queen: { symbol: [rQ, gQ, bQ], value: 9, moves: { slide: all } }
  rook: { symbol: [rR, gR, bR], value: 5, moves: { slide: orthogonal } }
  bishop: { symbol: [rB, gB, bB], value: 3, moves: { slide: diagonal } }
  knight: { symbol: [rN, gN, bN], value: 3, moves: { leap: [1, 2] } }
  pawn:
    symbol: [rP, gP, bP]
    value: 1
    moves:
      push: { step: forward, to: empty }
      double: { slide: forward, exactly: 2, from: home and rank(2), to: empty }
      take: { step: forward_diagonal, to: enemy }
use:
  conquest: { royal: king }
  castling: { king: king, partner: rook, lands: [[Ag1, Af1], [Ac1, Ad1]] }
  promotion: { piece: pawn, in: rank(1), to: [queen, rook, bishop, knight] }
  repetition: { times: 3 }
state:
  passing: { per: piece, type: boolean }
setup:
  board: |
    8/8/rPrPrPrPrPrPrPrP/rRrNrBrQrKrBrNrR
    8/8/gPgPgPgPgPgPgPgP/gRgNgBgQgKgBgNgR
    8/8/bPbPbPbPbPbPbPbP/bRbNbBbQbKbBbNbR
actions:
  move:
    refuse: Each piece moves in its own way, and never onto a piece of its own side.
  take_in_passing:
    as: move
    attacks: false
    choose:
      from: pieces(me, pawn)
      to: (reach(from, take) and empty and rank(3)) where north(it) in enemy and north(it).passing
    do:
      - capture(north(to))
      - move(from, to)
amend:
  move:
    do:
      if: ray == double and attacked(south(to), rivals, take)
      then: to.passing = true
on:
  turn_start:
    for: c in pieces(me, pawn) where it.passing
    do: c.passing = false
  conquered:
    for: c in occupied where it.origin == loser
    do:
      - c.may_castle = false
      - c.passing = false
end:
  bare_kings:
    assumes:
      - wins_only_by(conquest) and unchanged(in_check, exposed, threatens)
      - all(c in cells, not any(could_reach(king, c) - neighbours(c, all)))
    when: all(c in occupied, c.kind == king)
    draw: true
    adjudicated: true
    reason: The game is drawn because only kings are left.
bot: 2 * sum(c in friend, c.value) - sum(c in enemy, c.value)
notation:
  seats: [r, g, b]
  fields:
    castling: { letters: null, variable: may_castle, mark: "'" }
    passing: { variable: passing, mark: '*' }
voice:
  start: '{seats} take the three sides of the hexagon, and {seat} moves first.'
  action.move:
    - "{seat}'s {piece} goes from {from} to {to}."
    - '{seat} brings the {piece} from {from} to {to}.'
  action.move capture: "{seat}'s {piece} sweeps from {from} to {to} and takes {capture.owner}'s {capture.victim}."
  action.move promotion: "{seat}'s pawn goes from {from} to {to}, deep in foreign land, and becomes {a promotion}."
  conquered: "{loser}'s king is toppled, and the whole army changes its colours for {heir}'s."
  end.conquest: One king is left standing, and {winner} rules the hexagon.
look:
  palette: wood
  chequer: true
examples:
  opening:
    about: Sixteen pawn moves and four knight moves for each seat.
    expect: { perft: [20, 400] }
  a_diagonal_forks_at_the_centre:
    position: 8/8/8/rB3rK3/8/8/8/4gK3/8/8/8/4bK3 r
    expect:
      legal: [move Aa1 Ba1, move Aa1 Ca1]
      illegal: [move Aa1 Be4, move Aa1 Ce4]
  the_king_cannot_step_straight_across:
    position: 3rK4/8/8/rN7/8/8/8/4gK3/8/8/8/4bK3 r
    expect:
      legal: [move Ad4 Bd4, move Ad4 Be4, move Ad4 Cd4]
      illegal: [move Ad4 Ce4]
  a_knight_takes_its_legs_in_either_order:
    about: Ten leaps, and five steps of the king.
    position: 4rN3/8/8/4rK3/8/8/8/4gK3/8/8/8/4bK3 r
    expect:
      actions: 15
      legal: [move Ae4 Be3, move Ae4 Bf4, move Ae4 Cb4, move Ae4 Cc3, move Ae4 Ce3, move Ae4 Cf4]
  a_pawn_captures_on_the_fork:
    position: 3rP4/8/8/4rK3/3gP1gP2/8/8/4gK3/3bPbP3/8/8/4bK3 r
    expect:
      legal: [move Ad4 Be4, move Ad4 Bf4, move Ad4 Bd4, move Ad4 Cd4]
      illegal: [move Ad4 Ce4]
  a_pawn_promotes_abroad:
    position: 8/8/8/4rK3/8/8/7rP/4gK3/8/8/8/4bK3 r
    moves: move Bh2 Bh1 knight
    expect: { board: { Bh1: rN } }
  either_opponent_gives_check:
    position: 3gR1bR2/8/8/4rK3/8/8/8/4gK3/8/8/8/4bK3 r
    expect: { actions: [move Ae1 Ae2] }
  green_castles:
    position: 8/8/8/4rK3/8/8/8/4gK2gR'/8/8/8/4bK3 g
    moves: move Be1 Bg1
    expect: { board: { Bg1: gK, Bf1: gR } }
  the_first_opponent_takes_en_passant:
    position: 3gP1bPgN1/8/4rP3/4rK3/8/8/8/4gK3/8/8/8/4bK3 r
    moves: move Ae2 Ae4; move Ad4 Ae3
    expect: { board: { Ae3: gP, Ae4: none } }
  the_second_opponent_takes_en_passant:
    position: 3gP1bPgN1/8/4rP3/4rK3/8/8/8/4gK3/8/8/8/4bK3 r
    moves: move Ae2 Ae4; move Be1 Bd1; move Af4 Ae3
    expect: { board: { Ae3: bP, Ae4: none } }
  en_passant_needs_an_empty_cell:
    position: 3gP1bPgN1/8/4rP3/4rK3/8/8/8/4gK3/8/8/8/4bK3 r
    moves: move Ae2 Ae4; move Ag4 Ae3; move Af4 Ae3
    expect: { board: { Ae3: bP, Ae4: rP } }
  en_passant_lapses:
    position: 3gP1bPgN1/8/4rP3/4rK3/8/8/8/4gK3/8/8/8/4bK3 r
    moves: move Ae2 Ae4; move Be1 Bd1; move Ce1 Cd1; move Ae1 Ad1
    expect: { illegal: [move Ad4 Ae3] }
  inherited_pawns_keep_their_direction:
    position: 8/8/8/4rK3/8/8/rR5gPgP/7gK/8/8/8/4bK3 r
    moves: move Ba2 Ba1; move Ce1 Cd1
    expect:
      turn: red
      board: { Bh1: none, Bg2: rP }
      legal: [move Bg2 Bg3, move Bg2 Bg4]
  a_position_that_is_mate_already_is_judged:
    position: 8/8/8/4rK3/8/8/6gPgP/rR6gK/8/8/8/4bK3 g
    expect:
      turn: blue
      board: { Bh1: none, Bg2: rP }
  the_player_between_breaks_a_mate:
    position: 8/8/8/4rK3/8/8/8/4gK3/8/2gB5/rR5bPbP/7bK r
    moves: move Ca2 Ca1; move Cc3 Ca1
    expect:
      turn: blue
      board: { Ch1: bK }
  the_first_check_wins_the_army:
    position: 8/8/8/4rK3/8/8/8/4gK3/8/3gN4/rR5bPbP/7bK r
    moves: move Ca2 Ca1; move Cd3 Cf2
    expect:
      turn: red
      board: { Cg2: rP }
  a_broken_check_wins_nothing:
    position: 8/8/8/4rK3/8/8/8/4gK3/8/gR7/rR5bPbP/7bK r
    moves: move Ca2 Ca1; move Ca3 Ca1
    expect: { board: { Cg2: gP } }
  an_uncovered_king_is_captured:
    position: 8/8/7rP/bR2gN3rK/8/8/8/4gK3/8/8/8/4bK3 g
    moves: move Ad1 Ac3; move Aa1 Ah1
    expect:
      turn: green
      board: { Ah2: bP }
  inherited_rooks_cannot_castle:
    position: 8/8/8/8/8/8/3rK4/4gK2gR'/8/8/8/4bK3 r
    moves: move Bd2 Be1; move Ce1 Cd1
    expect:
      board: { Bh1: rR }
      illegal: [move Be1 Ag1, move Be1 Bg1]
  the_last_king_wins:
    position: 8/8/8/4rK3/8/8/rR5gPgP/7gK/8/8/rR1bP3bPbP/7bK r
    moves: move Ba2 Ba1; move Cc2 Cc3; move Ca2 Ca1
    expect:
      ending: conquest
      winners: [red]
  bare_kings:
    position: 8/8/4gN3/4rK3/8/8/8/4gK3/8/8/8/4bK3 r
    moves: move Ae1 Ae2
    expect:
      ending: bare_kings
      winners: []
  stalemate:
    position: 8/8/8/4rK3/6rQ1/8/8/7gK/8/8/8/4bK3 r
    moves: move Bg4 Bg3
    expect:
      ending: stalemate
      winners: []
  repetition:
    moves: Ab1Ac3; Bb1Bc3; Cb1Cc3; Ac3Ab1; Bc3Bb1; Cc3Cb1; Ab1Ac3; Bb1Bc3; Cb1Cc3; Ac3Ab1; Bc3Bb1; Cc3Cb1
    expect:
      ending: repetition
      winners: []
