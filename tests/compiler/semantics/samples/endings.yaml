name: Which ending wins
seats: { min: 2, max: 3 }
topology: { type: tableau }
state:
  points: { per: seat, range: -9..9 }
  done: { type: boolean }
  late: { type: boolean }
actions:
  gain:
    if: not done
    choose: { amount: -2..2 }
    do: points[me] += amount
  close:
    if: not done
    do: [done = true, late = true]
  delay:
    if: not done
    do: late = true
  stop:
    if: not done
    do: [halt(), 'points[me] = 9']
  resign:
    free: true
    do: finish(resigned)
define:
  halt():
    - finish(stopped)
score: points[me] / 2
end:
  timeout:
    when: late
    draw: true
    adjudicated: true
  closed:
    when: stuck
    win: lowest score
  stopped:
    win: highest points[me]
  resigned:
    lose: me
examples:
  stuck_beats_adjudicated_and_division_rounds_down:
    moves: gain -1; close
    expect: { ending: closed, winners: [seat_0], scores: [-1, 0] }
  a_tie_of_all_is_a_draw:
    moves: close
    expect: { winners: [] }
  a_tie_of_some_is_shared:
    seats: 3
    moves: gain 2; close
    expect: { winners: [seat_1, seat_2] }
  adjudicated:
    moves: delay
    expect: { ending: timeout }
  perft_skips_adjudicated_endings_and_free_actions:
    expect: { perft: [8, 48] }
  finish_stops_the_effects:
    moves: gain 1; stop
    expect: { ending: stopped, winners: [seat_0], variables: { points: [1, 0] } }
  a_free_action_comes_out_of_turn:
    seats: 3
    moves: ['seat_2: resign']
    expect: { ending: resigned, winners: [seat_0, seat_1] }
