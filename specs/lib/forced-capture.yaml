about: >
  A seat that can capture must. Every action counts, and only captures that the other rules allow, so one that would
  leave you in check compels nothing. `can_capture` says whether a seat is bound.
params:
  other_capture:
    about: Whether some other duty bars the moves that capture nothing, as in `can(shoot)` for a shot that only removes.
    type: boolean
    default: false
define:
  can_capture: params.other_capture or is_compelled
amend:
  all:
    compulsory: is_capture
    refuse:
      priority: You must capture when you can.
  move:
    if: not params.other_capture or is_capture
