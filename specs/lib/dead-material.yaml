about: >
  The game is drawn when the pieces left cannot give mate: royal pieces alone, or with one minor piece, or with
  colour-bound pieces that all stand on one shade. Any other kind counts as enough to play on. The board needs the
  `shade` coordinate. Each claim is checked against the game's own moves, board and endings when it is compiled, and
  where one cannot be shown play goes on. A game with another way to win, which these pieces cannot reach either,
  overrides `only_mate_wins`.
params:
  royal:
    about: The kinds that are to be mated.
    type: set of kind
  minor:
    about: The kinds of which a single one cannot mate.
    type: set of kind
    default: []
  colour_bound:
    about: The minor kinds that never leave their shade.
    type: set of kind
    default: []
define:
  only_mate_wins: wins_only_by(checkmate) and unchanged(checkmate, in_check, exposed)
  flights(kind, cell): can_always_reach(kind, cell)
  # A royal piece that gave check would be in check itself.
  keeps_apart(kind, other): >-
    all(c in cells, all(t in could_reach(kind, c), all(s in rivals, c in as_seat(s, flights(other, t)))))
  # A check from one shade leaves the flights of the other, and the rival's royal piece cannot guard them all.
  off_shade(kind, cell): flights(kind, cell) where it.shade != cell.shade
  has_way_out(kind, cell): >-
    any(off_shade(kind, cell)) and all(
    guard in each(f in off_shade(kind, cell), flights(kind, f)) - flights(kind, cell) - cell,
    any(off_shade(kind, cell) - flights(kind, guard)))
  has_room: known(count(seats) == 2 and all(kind in params.royal, all(c in cells, has_way_out(kind, c))))
  reaches_one_shade(kind, cell): count(each(t in could_reach(kind, cell), t.shade)) <= 1
  lone_minors: known(params.minor where is_plain(it) and all(c in cells, reaches_one_shade(it, c)))
  bound_minors: known(params.colour_bound where all(c in cells, all(t in could_reach(it, c), t.shade == c.shade)))
  only_minors: all(c in occupied, c.kind in params.royal or has_room and c.kind in lone_minors)
  on_one_shade(minors): all(c in minors, c.kind in bound_minors and c.shade == first(minors).shade)
  cannot_mate(minors): >-
    not any(minors)
    or all(s in seats, count(pieces(s, params.royal)) <= 1) and (count(minors) == 1 or on_one_shade(minors))
end:
  dead_material:
    assumes:
      - only_mate_wins
      - all(kind in params.royal, is_plain(kind) and all(other in params.royal, keeps_apart(kind, other)))
    when: only_minors and cannot_mate(pieces(params.minor))
    draw: true
    adjudicated: true
    reason: The game is drawn by insufficient material.
