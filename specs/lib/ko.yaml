about: >
  When a lone stone captures a lone stone and could be taken straight back, the next action may not `place` on
  that point. Under superko no placement may bring back any earlier board.
params:
  superko:
    about: Whether positional superko applies too.
    type: boolean
    default: false
state:
  ko_point: { type: cell }
define:
  is_ko(stone, hole): >-
    all(n in neighbours(hole), n in friend) and all(n in neighbours(stone), n == hole or n in enemy)
amend:
  simple_ko:
    action: place
    do:
      if: to == ko_point
      then: reject
    refuse: You must play elsewhere before you retake the ko.
  all:
    do: ko_point = none
  superko:
    action: place
    ensure: not params.superko or board_repetitions == 1
    refuse: That would repeat an earlier board.
on:
  mark_ko:
    event: capture
    if: is_ko(last.to, at)
    do: ko_point = at
