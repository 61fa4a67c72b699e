about: >
  A seat that can capture must. With the check module, a capture that would leave you in check does not count.
  It tries a capture as a plain move onto the victim, so it does not suit `explosion`.
  It restricts `move` alone, so amend any other action, such as `castle` or `drop`, with `if: not can_capture`.
params:
  other_capture:
    about: Whether a capture is on offer that does not land on its victim, as in `can(take_in_passing)`.
    type: boolean
    default: false
fallbacks:
  in_check(seat): false
define:
  is_safe: not in_check(me)
  can_capture: >-
    any(victim in enemy, any(captor in attackers(victim, me), suppose(move(captor, victim), is_safe)))
    or params.other_capture
amend:
  move:
    if: to in enemy or any(taken) or not can_capture
