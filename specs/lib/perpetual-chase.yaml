about: >
  When a position has stood often enough, a seat loses that has chased one piece with every move since it first stood,
  unless its rival has too, or either has given perpetual check. A move chases a piece if it makes a new, legal threat to
  capture it. The threat is none if the capturer could be taken back, unless the prey is worth far more, or if the prey is
  of the same kind and could capture first. It is for two seats whose actions move a piece `from` one cell `to` another.
  It looks back 24 moves at most. List it after perpetual-check and before repetition.
params:
  times:
    about: The occurrence at which the chase is judged.
    type: number
    default: 3
  hunter:
    about: Whether the piece on `cell` may not chase for ever.
    type: boolean
    given: { cell: cell }
    default: true
  prey:
    about: Whether the piece on `cell` may not be chased for ever.
    type: boolean
    given: { cell: cell }
    default: true
  dearer:
    about: Whether the piece on `to` is chased by that on `from` even if it is protected.
    type: boolean
    given: { from: cell, to: cell }
    default: false
  enabled:
    about: Whether the rule holds in this game.
    type: boolean
    default: true
fallbacks:
  in_check(seat): false
  checkers: seats where false
state:
  trail_from: { per: 0..23, type: cell, compared: false }
  trail_to: { per: 0..23, type: cell, compared: false }
  trail_end: { range: 0..23, compared: false }
define:
  came_from(back): trail_from[(trail_end + 23 - back) % 24]
  went_to(back): trail_to[(trail_end + 23 - back) % 24]
  take_back(back): move(went_to(back), came_from(back))
  earlier(cell, back): if cell == went_to(back) then came_from(back) else cell
  takers(cell, seat): attackers(cell, seat) where suppose(move(it, cell), not in_check(seat))
  wins_piece(from, to, seat): params.dearer or suppose(move(from, to), not any(takers(to, next(seat))))
  offers_exchange(from, to, seat): from.kind == to.kind and to in takers(from, next(seat))
  is_hunter(cell): params.hunter
  threats(cell, seat): >
    takers(cell, seat) where is_hunter(it) and not offers_exchange(it, cell, seat) and wins_piece(it, cell, seat)
  is_threat_new(from, cell, seat, back): suppose(take_back(back), earlier(from, back) not in threats(cell, seat))
  is_chased(cell, seat, back): >
    went_to(back) != none and params.prey and any(c in threats(cell, seat), is_threat_new(c, cell, seat, back))
  has_fled(cell, seat, back, span): >
    is_chased(cell, seat, back) and (back + 2 >= span or suppose(
      take_back(back), take_back(back + 1), has_fled(earlier(cell, back + 1), seat, back + 2, span)))
  chases(seat, back, span): any(c in pieces(next(seat)), has_fled(c, seat, back, span))
  has_chased(seat, span): if seat == mover then chases(seat, 0, span) else suppose(take_back(0), chases(seat, 1, span))
  chasers: seats where has_chased(it, min(cycle_length, 24))
on:
  keep_trail:
    event: turn_end
    do:
      if: params.enabled
      then:
        - trail_from[trail_end] = last.from
        - trail_to[trail_end] = last.to
        - trail_end = (trail_end + 1) % 24
end:
  perpetual_chase:
    when: repetitions >= params.times and params.enabled and went_to(0) != none and not any(checkers) and count(chasers) == 1
    lose: chasers
    adjudicated: true
    reason: The game is lost by perpetual chase.
notation:
  fields:
    trail_from: { variable: trail_from, omitted: true }
    trail_to: { variable: trail_to, omitted: true }
    trail_end: { variable: trail_end, omitted: true }
