name: Pig
about: |
  On your turn, roll the die as often as you dare. A 2 to 6 adds to your turn total, and a 1 loses that total
  and ends the turn. Holding banks the total and ends the turn. The first player to bank 100 wins.

  Choices: you may hold before your first roll. Once holding would win, you must hold. Up to six may play.

  Source: the rules are those of OpenSpiel's pig (commit 112b7770).
seats: { min: 2, max: 6 }
options:
  target:
    about: The banked score that wins.
    default: 100
    range: 1..1000
endless: true
topology: { type: tableau }
dice:
  die: { faces: 1..6 }
state:
  banked: { per: seat, range: 0..2000 }
  turn_total: { range: 0..2000, lasts: turn }
actions:
  roll:
    if: banked[me] + turn_total < options.target
    do:
      - let face = roll(die)
      - if: face != 1
        then:
          - turn_total += face
          - again
    refuse: You have enough to win, so hold.
    prompt:
      turn_total=0: Roll the die.
      else: Roll again, and risk a 1.
  hold:
    do: banked[me] += turn_total
    prompt:
      turn_total=0: ''
      else: Hold to bank {turn_total}.
score: banked[me]
end:
  target_reached:
    when: any(s in seats, banked[s] >= options.target)
    win: highest score
    reason: The target score is banked.
voice:
  start: '{seats} clear a space on the table, and {seat} picks up the die.'
  roll:
    - '{seat} rolls {a value}, which makes {turn_total} at stake.'
    - 'The die tumbles to {a value}, and {seat} has {turn_total} riding on it.'
  roll value=1:
    - '{seat} rolls a 1, and the turn goes for nothing.'
    - 'The die stops on 1, and {seat} is left with the {banked} in the bank.'
  action.hold:
    - '{seat} stops there, with {banked} in the bank.'
    - '{seat} passes the die on and sits on {banked}.'
  end.target_reached: '{winner} {winner|reaches|reach} the target of {options.target} and {winner|wins|win}, {scores}.'
examples:
  a_good_roll_keeps_the_turn:
    rolls: [4, 5]
    moves: roll; roll
    expect: { variables: { turn_total: 9, banked: [0, 0] } }
  holding_banks_the_total:
    rolls: [4, 5, 3]
    moves: roll; roll; hold; roll; hold
    expect: { variables: { turn_total: 0, banked: [9, 3] } }
  a_one_loses_the_total:
    rolls: [6, 1, 2]
    moves: roll; roll; roll; hold
    expect: { variables: { banked: [0, 2] } }
  a_winning_total_must_be_held:
    options: { target: 10 }
    rolls: [6, 4]
    moves: roll; roll
    expect: { over: false, actions: [hold] }
  banking_the_target_wins:
    options: { target: 10 }
    rolls: [6, 5]
    moves: roll; roll; hold
    expect: { ending: target_reached, scores: [11, 0] }
