# `repetitions(seat)` lets an `ensure` ask about the position that the next seat would face.
name: No going back
seats: [first, second]
topology: { type: tableau }
state:
  lamp: { type: boolean }
actions:
  wait:
    ensure: repetitions(rival) == 1
  switch:
    do: lamp = not lamp
    ensure: repetitions(rival) == 1
end:
  cornered: { when: stuck, lose: me }
examples:
  the_same_lamp_with_another_seat_to_act_is_new:
    expect: { actions: [wait, switch] }
  the_start_may_not_return:
    moves: wait
    expect: { actions: [switch] }
  every_position_has_stood:
    moves: switch; wait; switch
    expect: { winners: [first] }
