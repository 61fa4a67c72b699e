name: Seats that skip, drop out and act together
seats: 3
topology: { type: tableau }
dice:
  coin: { faces: [0, 1, 1] }
state:
  asleep: { per: seat, type: boolean }
  pick: { per: seat, range: 0..2, visible: owner }
  total: { range: 0..99 }
phases:
  turns:
    actions:
      lull: { do: 'asleep[next(me)] = true' }
      oust: { do: eliminate(next(me)) }
      vote: { do: go(voting) }
  voting:
    turn: all
    actions:
      pick:
        choose: { size: 1..2 }
        do: pick[me] = size
  counting:
    enter: total = sum(pick, seats) + roll(coin)
on:
  turn_start:
    if: asleep[me]
    then:
      - asleep[me] = false
      - skip
end:
  alone:
    when: count(playing) == 1
    win: playing
examples:
  skipping:
    moves: lull
    expect: { turn: seat_2 }
  dropping_out:
    moves: oust; oust
    expect: { winners: [seat_2] }
  a_phase_without_actions_passes_on:
    rolls: [1]
    moves: vote; pick 1; pick 2; pick 2
    expect: { phase: turns, turn: seat_1, variables: { total: 6 } }
  joint_inputs_and_chance_branch:
    moves: oust; vote
    expect: { perft: [8] }
