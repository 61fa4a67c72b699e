about: >
  With `chain-capture`, jumped pieces stay on the board, and in the way, until the turn ends. Have the capturing
  rays pass over `prey`, so that no piece is jumped twice.
state:
  jumped: { type: set of cell }
define:
  prey: enemy - jumped
  take_jumped(victims): jumped += victims
on:
  lift_jumped:
    event: turn_end
    if: any(jumped)
    do:
      - capture(jumped)
      - jumped = []
