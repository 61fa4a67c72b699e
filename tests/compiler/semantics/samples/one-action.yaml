name: The order of one action
seats: [a, b]
topology: { type: tableau }
state:
  log: { range: 0..999999999 }
  steps: { range: 0..9, lasts: turn }
define:
  note(digit): log = log * 10 + digit
phases:
  first:
    actions:
      act:
        do:
          - log = 0
          - note(1)
          - emit(acted)
          - go(second)
      stay:
        do:
          - log = 0
          - steps += 1
          - go(second)
          - again
      stop:
        do: log = 0
      hand_back:
        do: turn_to(me)
    exit: note(4)
  second:
    enter: note(5)
    actions:
      wait: {}
on:
  acted: note(2)
  turn_end: note(3)
  turn_start: note(6)
examples:
  effects_triggers_turn_end_exit_enter_turn_start:
    moves: act
    expect: { variables: { log: 123456 }, phase: second, turn: b }
  again_keeps_the_turn_and_the_phase:
    moves: stay; stay
    expect: { variables: { log: 0, steps: 2 }, phase: first, turn: a }
  the_phase_changes_once_the_turn_ends:
    moves: stay; stop
    expect: { variables: { log: 3456, steps: 0 }, phase: second, turn: b }
  naming_the_next_seat:
    moves: hand_back
    expect: { turn: a }
