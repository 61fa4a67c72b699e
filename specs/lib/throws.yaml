about: >
  A turn begins with `roll`, which fills a pool of throws that are then spent in any order. `throws` is the set of
  values in the pool. An action that uses one has `if: not must_roll`, calls `spend(value)`, and ends with
  `carry_on()`, which keeps the turn while another roll is due or `may_play` holds. Setting `roll_again` earns a roll,
  which is made at once. Throws that cannot be played are lost, each with an `unplayed` event. The `race` module
  defines `may_play`, and any other game defines its own.
params:
  die:
    about: What is thrown. A throw of 0 is worth nothing.
    type: die
  highest:
    about: The die's highest face. A higher throw is a fault.
    type: number
    default: 6
  dice:
    about: How many throws one roll makes.
    type: number
    default: 1
  doubles:
    about: How often each throw counts when a roll's throws are all alike.
    type: number
    default: 1
  again_on:
    about: The throws after which the seat rolls again before it moves.
    type: set of number
    default: []
  optional:
    about: Whether a seat may pass when it could play.
    type: boolean
    default: false
fallbacks:
  may_play: any(throws)
state:
  pool: { per: 1..params.highest, range: 0..99, lasts: turn }
  roll_again: { type: boolean, lasts: turn }
define:
  throws: 1..params.highest where pool[it] > 0
  unspent: sum(throw in throws, throw * pool[throw])
  must_roll: roll_again or not any(throws)
  spend(throw):
    - pool[throw] -= 1
  # The pool empties as the turn ends, so `prefer` can still see what was left.
  give_up():
    for: throw in throws
    do: emit(unplayed, value = throw)
  carry_on():
    if: roll_again or (any(throws) and may_play)
    then: again
    else: give_up()
actions:
  roll:
    if: must_roll
    do:
      - roll_again = false
      - let previous_throw = 0
      - let alike = 0
      - for: nth in 1..params.dice
        do:
          - let throw = roll(params.die)
          - if: nth == 1 or throw == previous_throw
            then: alike += 1
          - previous_throw = throw
          - if: throw > 0
            then: pool[throw] += 1
          - if: throw in params.again_on
            then: roll_again = true
      - if: alike == params.dice and previous_throw > 0
        then: pool[previous_throw] += alike * (params.doubles - 1)
      - carry_on()
    refuse: You have a throw to play first.
  pass:
    if: not must_roll and (params.optional or not may_play)
    do: give_up()
    refuse: You can pass only with a throw in hand that you need not play.
voice:
  action.roll: '{seat} throws {roll.value}.'
  unplayed: '{seat} leaves the {value} unplayed.'
