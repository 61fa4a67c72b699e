about: >
  When a lone stone captures a lone stone and could be taken straight back, the next action may not `place` on that
  point. Under superko no placement may bring back any earlier board. The action needs an argument named `to`. A
  position string keeps the closed point, but holds no earlier boards.
params:
  superko:
    about: Whether positional superko applies too.
    type: boolean
    default: false
state:
  ko_point: { type: cell }
define:
  is_ko(stone, hole): >-
    all(n in neighbours(hole), n in occupied) and all(n in neighbours(stone), n == hole or n in enemy)
amend:
  simple_ko:
    action: place
    ensure: to != ko_point
    refuse: You must play elsewhere before you retake the ko.
  superko:
    action: place
    ensure: not params.superko or board_repetitions == 1
    refuse: That would repeat an earlier board.
on:
  close_ko:
    about: A retake leaves the point as it is, so that `ensure` still sees it.
    event: capture
    if: last.to != ko_point and is_ko(last.to, at)
    do: ko_point = at
  open_ko:
    about: Only the stone that has just made the ko can lie beside its point.
    event: turn_end
    if: ko_point != none and ko_point not in neighbours(last.to)
    do: ko_point = none
