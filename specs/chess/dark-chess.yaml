name: Dark chess
about: |
  Chess in which you see only your own pieces and the squares that they can move to. There is no check. A king may
  step into attack, stay there, and castle out of it or through it, and the game is won by capturing the king. A pawn
  sees the square ahead only while it is empty, and its diagonals only while it can capture there.

  Choices: a pawn that can be taken en passant is seen, with the square that it crossed. You learn which of your pieces
  was captured, but see the captor only if you can take it. A player with no move draws. Repetition and fifty moves
  draw as in chess, though the count is secret, and lack of material does not.

  Source: the variant also known as fog of war chess, written down without a reference engine.
extends: chess
use:
  check: null
  dead-material: null
cells:
  visible: is_in_sight(cell)
  census: believed(owner, kind)
  fits: kind != pawn or cell.rank in 2..7
state:
  target: { type: cell, visible: viewer != mover }
  clock: { range: 0..1000000, compared: false, visible: nobody }
  roster:
    about: The pieces of the first position less those captured, which both players know. Promotions are left out.
    per: [seat, kind]
    range: -64..64
    compared: false
  has_roster: { type: boolean, compared: false }
define:
  is_in_sight(square): >-
    square in friend
    or any(c in attackers(square, me), c.kind != pawn or square in enemy)
    or (square in empty and pawn_can_advance_to(square))
    or (me != mover and target != none and square in set(target, backward(target)))
  pawn_can_advance_to(square): >-
    backward(square) in pieces(me, pawn)
    or (square in rank(4) and backward(square) in empty and backward(backward(square)) in pieces(me, pawn))
  # A piece in sight beyond those on the roster must once have been a pawn.
  promoted(seat, kind): max(0, count(c in pieces(seat, kind), is_in_sight(c)) - roster[seat][kind])
  believed(seat, kind): >-
    if not has_roster then count(pieces(seat, kind))
    else if kind == pawn then roster[seat][pawn] - sum(k in kinds - pawn, promoted(seat, k))
    else roster[seat][kind] + promoted(seat, kind)
on:
  strike_from_roster:
    event: capture
    if: has_roster
    do: roster[owner][victim] -= 1
  draw_up_roster:
    event: turn_end
    if: not has_roster
    do:
      - has_roster = true
      - for: s in seats
        do:
          for: k in kinds
          do: roster[s][k] = count(pieces(s, k))
end:
  king_taken:
    when: not any(pieces(me, king))
    lose: me
    reason: The king is captured.
  no_move:
    when: stuck
    draw: true
    reason: The game is drawn, as there is no move to make.
invariants:
  the_clock_stops_at_fifty_moves: clock <= 100
  a_pawn_has_just_crossed_the_target: target == none or (target in rank(6) and passer == backward(target) and can(take_in_passing))
notation:
  fields:
    roster: { variable: roster, omitted: true }
    has_roster: { variable: has_roster, omitted: true }
voice:
  start: 'Fog settles on the board between {seats}, and {seat} has the first move.'
  action: '{seat} moves in the fog.'
  move from=hidden: "{seat}'s {piece} looms out of the fog on {to}."
  move to=hidden: "{seat}'s {piece} slips away from {from} into the fog."
  capture: "{seat} takes {owner}'s {victim} on {at}."
  end.king_taken: '{winner} finds the king in the fog and captures it.'
  end.no_move draw: The side to play has no move, and the game is drawn.
look:
  variables: { roster: none }
examples:
  opening:
    about: No king can be attacked in the first three moves, so the counts are those of chess.
    expect:
      position: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
      perft: [20, 400, 8902]
  a_king_may_walk_into_attack_and_be_taken:
    position: 3rk3/8/8/8/8/8/8/4K3 w - - 0 1
    moves: e1d1; d8d1
    expect: { ending: king_taken, winners: [black] }
  castling_out_of_and_through_attack:
    position: k3rr2/8/8/8/8/8/8/4K2R w K - 0 1
    moves: e1g1
    expect: { board: { g1: K, f1: R } }
  a_pawn_sees_only_where_it_can_go:
    position: 7k/8/8/2pp4/3P4/8/6P1/K7 w - - 0 1
    expect:
      views:
        white:
          board: { c5: p, d5: hidden, e5: hidden, g3: none, g4: none, g5: hidden, h3: hidden, h8: hidden }
  a_pawn_that_can_be_taken_in_passing_is_seen:
    position: 4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1
    moves: d7d5
    expect:
      views:
        white: { board: { d5: p, d6: none }, variables: { target: d6 } }
        black: { board: { e5: hidden }, variables: { target: hidden, clock: hidden } }
  the_captor_stays_in_the_fog:
    position: r3k3/8/8/8/P7/8/8/4K3 b - - 0 1
    moves: a8a4
    expect:
      views:
        white: { board: { a4: hidden } }
  en_passant:
    position: 4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1
    moves: d7d5; e5d6
    expect: { board: { d5: none, d6: P } }
  promotion:
    position: 4k3/P7/8/8/8/8/8/4K3 w - - 0 1
    moves: a7a8n
    expect: { board: { a8: N } }
  bare_kings_play_on:
    position: 4k3/8/8/8/8/8/4p3/4K3 w - - 0 1
    moves: e1e2
    expect: { over: false }
  fifty_moves:
    position: 4k3/8/8/8/8/8/8/4K3 w - - 99 80
    moves: e1e2
    expect: { ending: fifty_moves }
  repetition:
    moves: g1f3; g8f6; f3g1; f6g8; g1f3; g8f6; f3g1; f6g8
    expect: { ending: repetition }
  a_player_with_no_move_draws:
    about: White's pieces wall each other in.
    position: KBBBBBBB/PPPPPPPP/8/8/8/8/8/7k b - - 0 1
    moves: h1h2
    expect: { ending: no_move, winners: [] }
