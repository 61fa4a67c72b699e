about: >
  Seeds in the pits of a mancala board. `sow(from, skip)` lifts a pit's seeds, drops one in each following cell that
  is not in `skip`, and gives the cell of the last. `gather(cells, to)` moves all the seeds of some cells into one.
  `seeds[cell]` holds up to 9999, and a position string lists the pits in order and then the stores.
params:
  start:
    about: The seeds in each pit at the start. Stores start empty.
    type: number
state:
  seeds: { per: cell, range: 0..9999 }
setup:
  do:
    for: pit in pits
    do: seeds[pit] = params.start
define:
  sow(from, skip):
    - let lifted = seeds[from]
    - let held = lifted
    - let at = from
    - seeds[from] = 0
    - while: held > 0
      do:
        - at = next(at)
        - if: at not in skip
          then:
            - seeds[at] += 1
            - held -= 1
    - emit(sown, from, to = at, count = lifted)
    - return at
  gather(cells, to):
    for: pit in cells
    do:
      if: pit != to and seeds[pit] > 0
      then:
        - emit(gathered, from = pit, to, count = seeds[pit])
        - seeds[to] += seeds[pit]
        - seeds[pit] = 0
notation:
  fields:
    seeds: { variable: seeds }
voice:
  sown: '{seat} sows {count} {count|seed|seeds} from {from} as far as {to}.'
  gathered: '{total count} {count|seed goes|seeds go} from {from} into {to}.'
