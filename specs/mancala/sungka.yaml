name: Sungka
about: |
  Each player has seven pits of seven shells and a store, and South starts. Lift the shells from one of your pits
  and sow them clockwise, into your own store but past the other. If the last falls in a pit of either row that
  already held some, lift them all and sow on. If it falls in your store, you move again. If it falls in an empty
  pit, your turn ends, and if that pit is yours the shells of the facing pit go to your store. A player whose row
  is empty passes until shells arrive there. When every pit is empty, the larger store wins.

  Choices: the shell that makes a capture stays in its pit. Play goes on while either row has shells, as in Ludii.
  One round is the whole game, and the players do not make their first moves at the same time. A player who earns
  another move and has an empty row need not pass.

  Sources: Sungka.lud in Ludii, and the Sungka rules of Moddable Games.
seats: [south, north]
topology: { type: pit, cols: 7 }
use:
  sowing: { start: 7 }
define:
  passed_over: store(rival)
  has_seeds(seat): any(pit in side(seat), seeds[pit] > 0)
  plays_on: has_seeds(me)
actions:
  sow:
    choose:
      from: side(me) where seeds[it] > 0
    do:
      - let end = sow(from, passed_over)
      - while: end in pits and seeds[end] > 1
        do: end = sow(end, passed_over)
      - if: end in side(me)
        then: gather(opposite(end), store(me))
      - if: end == store(me) and plays_on
        then: again
    refuse: Choose one of your own pits that has shells in it.
  pass:
    if: not has_seeds(me)
    refuse: You may pass only when your row is empty.
score: seeds[store(me)]
end:
  bare:
    when: sum(seeds, pits) == 0
    win: highest score
    reason: Every pit is empty, and the stores are counted.
invariants:
  no_shell_is_lost: sum(seeds, cells) == 98
notation:
  order: [seeds, turn]
voice:
  start: '{seats} fill the boat with shells, seven to a pit.'
  sown:
    - '{seat} scoops {count} {count|shell|shells} from {from} and sows as far as {to}.'
    - '{seat} lifts {count} {count|shell|shells} from {from}, and the last clicks into {to}.'
  gathered: '{count} {count|shell goes|shells go} from {from} into {to}.'
  action.pass: '{seat} has no shells to lift, and waits.'
  end.bare: The last pit is bare, and the stores hold {scores}.
look:
  palette: wood
  layout: |
    .       pit-7 pit-8 pit-9 pit-10 pit-11 pit-12 pit-13 .
    store-0 .     .     .     .      .      .      .      store-1
    .       pit-6 pit-5 pit-4 pit-3  pit-2  pit-1  pit-0  .
examples:
  the_store_earns_another_move:
    moves: sow pit-0
    expect:
      position: 0,8,8,8,8,8,8,7,7,7,7,7,7,7,1,0 s
  a_relay_runs_through_both_rows:
    about: A position lists South's pits, North's pits and the two stores.
    position: 1,0,0,0,2,0,2,0,0,0,0,0,0,1,46,46 s
    moves: sow pit-4
    expect:
      position: 1,0,0,0,0,1,0,1,1,0,0,0,0,1,47,46 n
  the_other_store_is_passed_over:
    position: 0,0,0,0,0,0,9,0,0,0,0,0,0,0,44,45 s
    moves: sow pit-6
    expect:
      position: 1,0,0,0,0,0,0,1,1,1,1,1,1,0,46,45 n
  a_capture_leaves_the_last_shell:
    position: 1,0,0,0,0,0,0,1,0,0,0,0,5,0,45,46 s
    moves: sow pit-0
    expect:
      position: 0,1,0,0,0,0,0,1,0,0,0,0,0,0,50,46 n
  an_empty_row_passes:
    position: 1,0,0,0,0,0,0,0,0,0,0,0,5,0,46,46 s
    moves: sow pit-0
    expect: { over: false, actions: [pass] }
  it_plays_again_once_shells_arrive:
    position: 0,0,0,0,0,0,2,0,0,0,0,0,0,0,48,48 n
    moves: pass; sow pit-6
    expect: { actions: [sow pit-7] }
  the_larger_store_wins:
    position: 0,0,0,0,0,0,1,0,0,0,0,0,0,0,47,50 s
    moves: sow pit-6
    expect: { ending: bare, winners: [north], scores: [48, 50] }
  equal_stores_draw:
    position: 0,0,0,0,0,0,1,0,0,0,0,0,0,0,48,49 s
    moves: sow pit-6
    expect: { ending: bare, winners: [] }
