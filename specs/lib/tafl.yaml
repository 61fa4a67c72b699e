about: >
  The first seat attacks, and the second defends a king. After a `move`, each enemy beside the piece is captured if
  the cell behind it holds one of the mover's pieces or is hostile. The defenders win when the king escapes, and
  the attackers when he is captured. A seat with no move loses.
params:
  king:
    about: The kind that must escape.
    type: kind
  escape:
    about: The cells where the king wins.
    type: set of cell
  hostile:
    about: The cells that stand in for a capturing piece, against the piece on `victim`.
    type: set of cell
    given: { victim: cell }
  strong:
    about: The cells where the king must be closed in on all four sides. Elsewhere two are enough.
    type: set of cell
    default: []
  ring:
    about: The attackers also win by cutting every defender off from the edge.
    type: boolean
    default: false
define:
  besiegers: pieces(first(seats))
  besieged: pieces(last(seats))
  closes_in(cell, victim): cell in friend or cell in params.hostile
  is_caught(victim, direction): >-
    if victim.kind == params.king and victim in params.strong
    then all(d in orthogonal, closes_in(step(victim, d), victim))
    else closes_in(step(victim, direction), victim)
  # A straight way out is far quicker to find than a winding one, and there nearly always is one.
  reaches_edge(cell): >-
    any(d in orthogonal, beyond(cell, d, not besiegers) == none) or any(group(cell, not besiegers) and edge)
  # A wall stops only pieces that go along the lines and do not leap.
  walls_hold: >-
    all(kind in kinds, all(c in cells, not any(can_always_reach(kind, c) - neighbours(c))
    and not any(could_reach(kind, c) - each(d in orthogonal, run(c, d, cells)))))
amend:
  move:
    do:
      for: direction in orthogonal
      do:
        - let victim = step(to, direction)
        - if: victim in enemy and is_caught(victim, direction)
          then: capture(victim)
end:
  escaped:
    when: any(c in pieces(params.king), c in params.escape)
    win: last(seats)
    reason: The king has escaped.
  king_taken:
    when: not any(pieces(params.king))
    win: first(seats)
    reason: The king has been captured.
  encircled:
    assumes: walls_hold
    when: params.ring and mover == first(seats) and not any(c in besieged, reaches_edge(c))
    win: first(seats)
    reason: The attackers have closed a ring around every defender.
  no_move:
    when: stuck
    lose: me
    reason: The player to move has no piece that can move.
