about: >
  No action may leave one of your royal pieces attacked. A seat with no action loses if it is in check, and
  otherwise the game is drawn. With several royal pieces all must be safe, and with none there is no check.
  Overriding `exposed` changes check and castling together.
params:
  royal:
    about: The kinds that may not be left under attack.
    type: set of kind
define:
  exposed(cell, seat): attacked(cell, rivals(seat))
  in_check(seat): any(c in pieces(seat, params.royal), exposed(c, seat))
amend:
  all:
    ensure: not in_check(me)
    refuse: That move would leave you in check.
end:
  checkmate:
    when: stuck and in_check(me)
    lose: me
    reason: The game ends in checkmate.
  stalemate:
    when: stuck and not in_check(me)
    draw: true
    reason: The game is drawn by stalemate.
show:
  check:
    alarm: pieces(me, params.royal) where exposed(it, me) and in_check(me)
