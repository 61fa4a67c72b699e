name: Pallanguzhi
about: |
  Each player has seven pits of twelve seeds, and South starts. Lift the seeds from one of your pits and sow them
  one by one anticlockwise, passing over the stores. Then look at the next pit, in either row. If it holds seeds,
  lift them and sow on. If it is empty, your turn ends and you capture the pit beyond it. You go on capturing for as
  long as an empty pit and then a full one follow.

  A round ends when the player to move has an empty row, and the other stores what is left. A player with fewer
  than twelve seeds then loses. Otherwise each refills their pits in sowing order with twelve each, as far as the
  seeds go, and keeps the rest in the store. The unfilled pits are closed for that round, and count for nothing.
  The players take turns to start a round.

  Choices: regional forms differ widely. This is the form of Moddable Games, with the rounds of Ludii. A relay that
  comes back to the same counts with the same pit to lift ends there, and captures nothing.

  Sources: the Pallanguzhi rules of Moddable Games, and Pallankuli.lud in Ludii.
endless: true
seats: [south, north]
topology: { type: pit, cols: 7 }
use:
  sowing: { start: 12 }
  refilling:
    fill: 12
    when: sum(seeds, side(rival)) == 0
    opens: rival(opener)
define:
  passed_over: stores or closed
  following(pit): beyond(pit, next, passed_over)
actions:
  sow:
    choose:
      from: side(me) where seeds[it] > 0
    do:
      - let pit = from
      - while: seeds[pit] > 0
        do: pit = following(sow(pit, passed_over))
        cycle: emit(circled, at = pit)
      - while: seeds[pit] == 0 and seeds[following(pit)] > 0
        do:
          - gather(following(pit), store(me))
          - pit = following(following(pit))
    refuse: Choose one of your own pits that has seeds in it.
score: seeds[store(me)] + sum(seeds, side(me))
bot: seeds[store(me)] - seeds[store(rival)]
invariants:
  no_seed_is_lost: sum(seeds, cells) == 168
notation:
  order: [seeds, turn]
voice:
  start: '{seats} open the board and count twelve tamarind seeds into each pit.'
  sown:
    - '{seat} lifts {count} {count|seed|seeds} from {from} and sows as far as {to}.'
    - '{seat} empties {from} of {count}, and the last falls in {to}.'
  gathered: '{count} {count|seed goes|seeds go} from {from} into {to}.'
  circled: The seeds have come full circle to {at}, so the turn ends there.
  refilled: The pits are filled for a new round with {closed} closed, and {opener} starts.
  refilled closed=0: Every pit is filled again, and {opener} starts the new round.
  end.ruined: '{loser} cannot fill a single pit, and {winner} wins.'
look:
  palette: clay
  variables:
    closed: { as: text, label: Closed }
examples:
  opening:
    expect: { actions: 7 }
  the_next_pit_is_lifted_and_sown_on:
    about: A position lists South's pits, North's pits and the two stores.
    position: 0,0,0,0,1,0,2,0,0,0,0,1,0,0,82,82 s
    moves: sow pit-4
    expect:
      position: 0,0,0,0,0,1,0,1,1,0,0,1,0,0,82,82 n
  captures_go_on_while_empty_and_full_pits_alternate:
    position: 1,0,0,4,0,5,0,6,2,3,0,0,0,0,74,73 s
    moves: sow pit-0
    expect:
      position: 0,1,0,0,0,0,0,0,2,3,0,0,0,0,89,73 n
  closed_pits_count_for_nothing:
    position: 0,0,1,0,0,0,0,4,1,1,0,0,0,0,61,100 s closed=pit-5|pit-6
    moves: sow pit-2
    expect: { variables: { seeds: { pit-3: 1, pit-7: 0, pit-8: 1, store-0: 65 } } }
  a_relay_that_comes_full_circle_takes_nothing:
    about: It takes 32 sowings to come back to these counts.
    position: 1,0,0,0,0,0,0,0,1,0,1,0,2,1,17,145 s closed=pit-1|pit-2|pit-3|pit-4|pit-5|pit-6
    moves: sow pit-0
    expect:
      position: 1,0,0,0,0,0,0,0,1,0,1,0,2,1,17,145 n closed=pit-1|pit-2|pit-3|pit-4|pit-5|pit-6
  an_empty_row_ends_the_round_only_on_its_turn:
    position: 0,0,0,0,0,0,1,0,0,0,0,0,0,0,84,83 s
    moves: sow pit-6
    expect: { actions: [sow pit-7] }
  the_next_round_closes_pits_and_the_other_player_starts:
    position: 1,0,0,0,0,0,0,0,0,0,0,0,0,0,64,103 s opener=north
    moves: sow pit-0
    expect:
      turn: south
      variables:
        closed: [pit-5, pit-6]
        seeds: { pit-4: 12, pit-5: 0, store-0: 5, store-1: 19 }
  too_few_for_one_pit_loses:
    position: 1,0,0,0,0,0,0,0,0,0,0,0,0,0,10,157 s
    moves: sow pit-0
    expect: { ending: ruined, winners: [north] }
