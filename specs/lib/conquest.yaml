about: >
  Mate among three or more seats. No action may leave your royal piece attacked by anyone. Mate is judged when the
  victim's turn comes, so a seat in between may break it. The royal piece is then removed, and its army passes to the
  seat that gave check first and still does. A royal piece that a third seat has uncovered may be captured, and its
  army passes to the captor. Inherited pieces keep the directions and regions of the seat that they came from. The last
  seat playing wins. Each conquest is a `conquered` event, with the `loser` and the `heir`. A seat that resigns loses its
  royal piece, and its army stays on the board and attacks nothing.
params:
  royal:
    about: The kind whose fall puts a seat out. Each seat has one.
    type: kind
  stalemate_loses:
    about: Whether a seat with no action and not in check falls to the seat that moved last. Otherwise the game is drawn.
    type: boolean
    default: false
state:
  origin: { per: piece, type: seat, frame: true }
  checker: { per: seat, type: seat }
define:
  threatens(seat, cell): attacked(cell, seat)
  exposed(cell, seat): any(s in rivals(seat), threatens(s, cell))
  in_check(seat): any(c in pieces(seat, params.royal), exposed(c, seat))
  checks(seat, victim): any(c in pieces(victim, params.royal), threatens(seat, c))
  first_to_check(victim): first((set(checker[victim], mover) or seats) where it != victim and not has_forfeited(it) and checks(it, victim))
  conquer(loser, heir):
    - remove(pieces(loser, params.royal))
    - for: c in pieces(loser)
      do:
        - if: c.origin == none
          then: c.origin = loser
        - c.owner = heir
    - eliminate(loser)
    - emit(conquered, loser = loser, heir = heir)
amend:
  all:
    ensure: not in_check(me)
    refuse: That move would leave you in check.
on:
  note_checks:
    event: turn_end
    do:
      for: s in seats
      do: checker[s] = first_to_check(s)
  judge_mate:
    event: turn_start
    if: (params.stalemate_loses or in_check(me)) and stuck
    do:
      - conquer(me, if in_check(me) then first_to_check(me) else mover)
      - skip
  lay_down_arms:
    event: seat_left
    do: remove(pieces(seat, params.royal))
  seize_army:
    event: capture
    if: victim == params.royal
    do: conquer(owner, seat)
end:
  conquest:
    when: count(playing) == 1
    win: playing
    reason: One army is left on the board.
  stalemate:
    when: stuck and not in_check(me)
    draw: true
    reason: The game is drawn by stalemate.
invariants:
  only_the_fallen_have_no_royal_piece: all(s in seats, any(pieces(s, params.royal)) == (s in playing))
show:
  check:
    alarm: pieces(me, params.royal) where exposed(it, me) and in_check(me)
voice:
  conquered: '{loser} has fallen, and the whole army goes over to {heir}.'
