extends: sungka
name: Congkak
about: |
  Each player has seven pits of seven shells and a store, and South starts. Lift the shells from one of your pits
  and sow them clockwise, into your own store but past the other and past any closed pit. If the last falls in a
  pit of either row that already held some, lift them all and sow on. If it falls in your store, you move again. If
  it falls in an empty pit, your turn ends, and if that pit is yours the shells of the facing pit go to your store.

  A round ends when a row is empty, and the other player stores what is left. A player with fewer than seven
  shells then loses. Otherwise each refills their pits in sowing order with seven each, as far as the shells go,
  and keeps the rest in the store. The unfilled pits are closed, or burnt, for that round.

  Choices: the shell that makes a capture stays in its pit. An empty row is looked for once the relays are over.
  The player with no closed pit starts the next round, and at 49 each the one who did not start the last. Relays
  and closed pits follow Ludii. The players do not make their first moves at the same time.

  Sources: Main Chongkak.lud in Ludii, and the Congkak rules of Moddable Games.
endless: true
use:
  refilling:
    fill: 7
    when: not plays_on
    opens: if any(closed) then first(seats where not any(side(it) and closed)) else rival(opener)
define:
  passed_over: set(store(rival)) or closed
  plays_on: has_seeds(me) and has_seeds(rival)
actions:
  pass: null
score: seeds[store(me)] + sum(seeds, side(me))
bot: seeds[store(me)] + sum(seeds, side(me)) - seeds[store(rival)]
end:
  bare: null
voice:
  refilled: The pits are filled for a new round with {closed} burnt, and {opener} starts.
  refilled closed=0: Every pit is filled again, and {opener} starts the new round.
  end.ruined: '{loser} cannot fill a single pit, and {winner} wins.'
look:
  palette: clay
  variables:
    closed: { as: text, label: Burnt }
examples:
  the_store_earns_another_move:
    moves: sow pit-0
    expect: { turn: south, actions: 6 }
  a_capture_leaves_the_last_shell:
    about: A position lists South's pits, North's pits and the two stores.
    position: 1,0,0,0,0,0,0,1,0,0,0,0,5,0,45,46 s
    moves: sow pit-0
    expect:
      position: 0,1,0,0,0,0,0,1,0,0,0,0,0,0,50,46 n
  a_row_may_be_empty_in_the_middle_of_a_relay:
    position: 0,0,0,0,0,0,2,6,0,0,0,0,0,0,45,45 s
    moves: sow pit-6
    expect:
      position: 1,0,0,0,0,0,0,0,1,1,1,1,1,0,47,45 n
  the_next_round_burns_pits_and_the_leader_starts:
    position: 0,0,0,0,0,0,1,3,0,0,0,0,0,0,36,58 s
    moves: sow pit-6
    expect:
      turn: north
      variables:
        closed: [pit-5, pit-6]
        seeds: { pit-4: 7, pit-5: 0, pit-13: 7, store-0: 2, store-1: 12 }
  the_leader_starts_even_after_moving_last:
    position: 0,0,0,0,0,0,1,3,0,0,0,0,0,0,58,36 s
    moves: sow pit-6
    expect: { turn: south, actions: 7 }
  closed_pits_are_passed_over:
    position: 1,0,0,0,1,0,0,1,0,0,0,0,0,0,40,55 s closed=pit-5|pit-6
    moves: sow pit-4
    expect: { turn: south, variables: { seeds: { pit-5: 0, store-0: 41 } } }
  at_49_each_the_pits_open_and_the_other_player_starts:
    position: 0,0,0,0,1,0,0,3,0,0,0,0,0,0,48,46 s closed=pit-5|pit-6 opener=north
    moves: sow pit-4
    expect:
      position: 7,7,7,7,7,7,7,7,7,7,7,7,7,7,0,0 s
  too_few_for_one_pit_loses:
    position: 0,0,0,0,0,0,1,3,0,0,0,0,0,0,5,89 s
    moves: sow pit-6
    expect: { ending: ruined, winners: [north], scores: [6, 92] }
