name: Chess960
about: |
  Chess from one of 960 arrays. The pieces are shuffled on the first rank so that the bishops stand on opposite
  shades and the king between the rooks, and Black's array mirrors White's. Castling puts the king and the rook
  where they would stand in chess. Every square that either crosses or lands on must be empty but for those two,
  and the king may not start on, cross or land on an attacked square.

  Choices: the array is drawn by lot unless the `array` option gives its standard number, in which 518 is the
  array of chess. To castle, move the king onto its rook, as in `g1h1`. A position string gives castling rights as
  the rooks' files, and KQkq is read too. The draws are those of chess.

  Sources: the counts were printed by Fairy-Stockfish (commit c19b5f6c).
extends: chess
options:
  array:
    about: The array's number from 0 to 959, or -1 to draw it by lot.
    default: -1
    range: -1..959
dice:
  lot: { faces: 0..959 }
use:
  castling: { onto_partner: true }
define:
  vacant: rank(1) and empty
  station(kind, cell):
    - put(kind, cell, white)
    - put(kind, first(rank(8) where it.file == cell.file), black)
  # The ten ways to set two knights on five squares are numbered from the left.
  station_knights(way):
    - let skipped = if way < 4 then 0 else if way < 7 then 1 else if way < 9 then 2 else 3
    - station(knight, vacant[skipped])
    - station(knight, vacant[way - skipped * (7 - skipped) / 2])
setup:
  board: 8/pppppppp/8/8/8/8/PPPPPPPP/8
  do:
    - let number = options.array
    - if: number < 0
      then: number = roll(lot)
    - station(bishop, (rank(1) where it.shade == 1)[number % 4])
    - station(bishop, (rank(1) where it.shade == 0)[number / 4 % 4])
    - station(queen, vacant[number / 16 % 6])
    - station_knights(number / 96)
    - station(rook, first(vacant))
    - station(king, first(vacant))
    - station(rook, first(vacant))
    - grant_castling()
notation:
  fields:
    castling:
      files: partner_on(it).may_castle
voice:
  start: '{seats} study an unfamiliar first rank, and {seat} has the first move.'
look: { palette: blue }
examples:
  array_518_is_chess:
    options: { array: 518 }
    expect:
      position: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1
      perft: [20, 400]
  the_first_array:
    options: { array: 0 }
    expect: { position: bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1 }
  the_last_array_by_lot:
    rolls: [959]
    expect: { position: rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w CAca - 0 1 }
  king_and_rook_change_places:
    position: qbbrnkrn/pppppppp/8/8/8/8/PPPPPPPP/QBBRNKRN w KQkq - 0 1
    moves: f1g1
    expect: { position: qbbrnkrn/pppppppp/8/8/8/8/PPPPPPPP/QBBRNRKN b gd - 1 1 }
  the_king_may_stay_where_it_is:
    position: 4k3/8/8/8/8/8/8/1R4KR w HB - 0 1
    moves: g1h1
    expect: { position: 4k3/8/8/8/8/8/8/1R3RK1 b - - 1 1 }
  a_step_to_the_same_square_is_no_castling:
    position: 4k3/8/8/8/8/8/8/5K1R w H - 0 1
    moves: f1g1
    expect: { position: 4k3/8/8/8/8/8/8/6KR b - - 1 1 }
  the_rook_may_not_uncover_the_king:
    position: 4k3/8/8/8/8/8/8/rR2K3 w B - 0 1
    expect: { illegal: [move e1 b1] }
  checkmate:
    options: { array: 518 }
    moves: f2f3; e7e5; g2g4; d8h4
    expect: { ending: checkmate, winners: [black] }
  en_passant:
    position: 4k3/3p4/8/4P3/8/8/8/4K3 b
    moves: d7d5; e5d6
    expect: { board: { d5: none, d6: P } }
  stalemate:
    position: 7k/8/8/6Q1/8/8/8/K7 w - - 0 1
    moves: g5g6
    expect: { ending: stalemate, winners: [] }
  repetition:
    position: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha
    moves: g1f3; g8f6; f3g1; f6g8; g1f3; g8f6; f3g1; f6g8
    expect: { ending: repetition, winners: [] }
  fifty_moves:
    position: 7k/8/8/8/8/8/8/RK6 w - - 99 80
    moves: a1a2
    expect: { ending: fifty_moves, winners: [] }
  bare_kings:
    position: 7k/8/8/8/8/8/p7/K7 w
    moves: a1a2
    expect: { ending: dead_material, winners: [] }
