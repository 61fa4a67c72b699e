about: >
  A king and a partner on its home rank move together, if neither has moved and every cell that they cross or land
  on is free. The king may not start on or cross an exposed cell. Players give the king's move. In a position string
  K is the right to castle to the right, and Q to the left. A spec whose setup places the pieces by effects calls
  `grant_castling()` after them. Without the check module no cell is exposed. Any move of a king ends all its seat's
  rights, and a letter whose king or partner is missing is refused. Where the king could also reach its goal by a plain
  move, players give the partner's cell as the goal.
params:
  king:
    about: The kind that castles.
    type: kind
  partner:
    about: The kinds that it castles with. The outermost on each side starts with the right.
    type: set of kind
  lands:
    about: >-
      Where the king and then the partner land, first for the right wing and then for the left, as in
      `[[g1, f1], [c1, d1]]`. Give `[]` for a wing on which nobody may castle.
    type: set of set of cell
  onto_partner:
    about: Whether players always give the partner's cell as the king's goal.
    type: boolean
    default: false
fallbacks:
  exposed(cell, seat): false
state:
  may_castle: { per: piece, type: boolean }
define:
  home_rank: max(rank(lands[0][0]), rank(lands[1][0]))
  home_king: first(pieces(me, params.king) where rank(it) == home_rank)
  # On a board that wraps, a run comes round to the other wing.
  partners_to(direction): >-
    run(home_king, direction, cells)
    where it in pieces(me, params.partner) and (wing(home_king, it) == 0) == (direction == right)
  # The piece that has the right, or else the one that would be given it.
  partner_to(direction): last(best(c in partners_to(direction), if c.may_castle then 1 else 0))
  partner_on(number): first(each(d in sideways, partners_to(d)) where it.file == number)
  wing(start, partner): if file(partner) > file(start) then 0 else 1
  landing(start, partner, which): lands[wing(start, partner)][which]
  goal(start, partner, given): if given == partner then landing(start, partner, 0) else given
  could_step(start, stop): >-
    stop in can_always_reach(params.king, start)
    or abs(file(stop) - file(start)) == 1 and stop in could_reach(params.king, start)
  way_is_free(start, stop, other): all(c in between(start, stop) or set(stop), c in empty or c == start or c == other)
  forfeit_castling(seat):
    for: c in pieces(seat, params.partner)
    do: c.may_castle = false
  grant_castling():
    for: seat in seats
    do:
      for: c in as_seat(seat, set(partner_to(right), partner_to(left)))
      do: c.may_castle = true
setup:
  do: grant_castling()
actions:
  castle:
    as: move
    attacks: false
    choose:
      from: pieces(me, params.king)
      partner:
        from: each(d in sideways, beyond(from, d, empty)) where it.may_castle and it in friend
        omitted: true
      to:
        from: if params.onto_partner or could_step(from, landing(from, partner, 0)) then partner else landing(from, partner, 0)
    if: >-
      rank(from) == rank(goal(from, partner, to))
      and way_is_free(from, goal(from, partner, to), partner)
      and way_is_free(partner, landing(from, partner, 1), from)
      and not exposed(from, me)
      and not any(c in between(from, goal(from, partner, to)), suppose(swap(from, c), exposed(c, me)))
    do:
      - let stop = goal(from, partner, to)
      - let post = landing(from, partner, 1)
      - let start = partner
      - forfeit_castling(me)
      # From a shuffled start either piece may stay where it is, or the king may land on its partner's cell.
      - if: stop == partner
        then:
          - swap(from, partner)
          - start = from
        else:
          if: stop != from
          then: move(from, stop)
      - if: post != start
        then: move(start, post)
      - emit(castled, king = stop, partner = post)
on:
  lose_castling:
    event: move
    do:
      - if: piece == params.king
        then: forfeit_castling(seat)
      - if: to.may_castle
        then: to.may_castle = false
voice:
  action.move castled: '{seat} castles, with the king sheltering on {castled.king} and its partner on {castled.partner}.'
  move castled: ''
notation:
  fields:
    castling:
      letters:
        K: partner_to(right).may_castle
        Q: partner_to(left).may_castle
