name: Toguz Korgool
about: |
  Each player has nine pits of nine balls, and South starts. Lift the balls from one of your pits and sow them one
  by one anticlockwise, passing over the stores. The first goes back into the same pit, unless it is the only one.
  If the last makes the count of a pit in the other row even, you capture that pit. If it makes exactly three, you
  capture them and the pit becomes your tuzduk, from which every ball goes at once to your store for the rest of
  the game. You may have only one tuzduk. It may not be the ninth pit, nor have the same number as your opponent's.

  A store of 82 wins. If the player to move has an empty row, the other stores all that is left and the larger
  store wins. There is no duty to feed.

  Choices: both limits on a tuzduk apply, though each source gives only one, and making it is compulsory. The first
  ball goes back into its pit as in Ludii.

  Sources: Toguz Kumalak.lud in Ludii, and the Toguz Korgool rules of Moddable Games.
seats: [south, north]
topology: { type: pit, cols: 9 }
use:
  sowing: { start: 9 }
state:
  tuzduk: { type: cell, per: seat }
define:
  all_balls: count(pits) * sowing.start
  may_claim(pit): tuzduk[me] == none and pit.place != 9 and pit.place != tuzduk[rival].place
actions:
  sow:
    choose:
      from: side(me) where seeds[it] > 0
    do:
      - let kept = if seeds[from] > 1 then 1 else 0
      - seeds[from] -= kept
      - let end = sow(from, stores)
      - seeds[from] += kept
      - if: end in side(rival) and seeds[end] == 3 and may_claim(end)
        then:
          - tuzduk[me] = end
          - emit(claimed, at = end)
      - for: s in seats
        do: gather(tuzduk[s], store(s))
      - if: end in side(rival) and seeds[end] % 2 == 0
        then: gather(end, store(me))
    refuse: Choose one of your own pits that has balls in it.
score: seeds[store(me)]
end:
  majority:
    when: any(s in seats, 2 * score(s) > all_balls)
    win: highest score
    reason: More than half of the balls are captured.
  bare:
    when: stuck
    do: gather(pits, store(rival))
    win: highest score
    reason: The player to move has an empty row, so the other stores what is left.
invariants:
  no_ball_is_lost: sum(seeds, cells) == all_balls
  a_tuzduk_stays_empty: all(s in seats, seeds[tuzduk[s]] == 0)
notation:
  fields:
    tuzduk: { variable: tuzduk }
  order: [seeds, turn, tuzduk]
voice:
  start: '{seats} count nine balls into each of the eighteen pits.'
  sown: '{seat} rolls {count} {count|ball|balls} out of {from}, as far as {to}.'
  gathered: '{count} {count|ball goes|balls go} from {from} into {to}.'
  claimed: '{seat} marks {at} as a tuzduk for the rest of the game.'
  end.majority: '{winner} has more than half of the balls, and wins by {scores}.'
  end.bare: One row is bare, and the stores hold {scores}.
look:
  palette: wood
  variables:
    tuzduk: { as: counter, art: star, label: Tuzduk }
examples:
  opening:
    expect: { actions: 9 }
  the_first_pit_takes_nothing:
    about: A position lists South's pits, North's pits, the two stores, the seat to move and each seat's tuzduk.
    moves: sow pit-0
    expect:
      position: 1,10,10,10,10,10,10,10,10,9,9,9,9,9,9,9,9,9,0,0 n -+-
  the_second_takes_ten:
    moves: sow pit-1
    expect: { variables: { seeds: { pit-1: 1, pit-9: 0, store-0: 10 } } }
  so_does_the_last:
    moves: sow pit-8
    expect: { variables: { seeds: { pit-16: 0, store-0: 10 } } }
  a_lone_ball_moves_on_and_makes_a_tuzduk:
    position: 1,0,0,0,0,0,0,0,1,2,1,0,0,0,0,0,0,0,78,79 s
    moves: sow pit-8
    expect:
      position: 1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,81,79 n pit-9+-
  a_tuzduk_collects_from_either_player:
    position: 1,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,79,79 n pit-10+-
    moves: sow pit-9
    expect:
      position: 1,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,80,79 s pit-10+-
  there_is_no_second_tuzduk:
    position: 0,0,0,0,0,0,0,0,1,2,0,0,0,0,0,0,0,0,79,80 s pit-12+-
    moves: sow pit-8
    expect: { variables: { seeds: { pit-9: 3 } } }
  the_ninth_pit_is_no_tuzduk:
    position: 0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,0,2,75,75 s
    moves: sow pit-8
    expect: { variables: { seeds: { pit-17: 3 } } }
  two_tuzduks_never_share_a_number:
    position: 0,0,0,0,0,0,0,0,1,2,0,0,0,0,0,0,0,0,79,80 s -+pit-0
    moves: sow pit-8
    expect: { variables: { seeds: { pit-9: 3 } } }
  eighty_two_wins_at_once:
    position: 1,0,0,0,0,0,0,0,1,1,5,0,0,0,0,0,0,0,80,74 s
    moves: sow pit-8
    expect: { ending: majority, winners: [south], scores: [82, 74] }
  an_empty_row_need_not_be_fed:
    position: 1,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,78,81 s
    moves: sow pit-0
    expect: { ending: bare, winners: [], scores: [81, 81] }
