name: Bao la Kiswahili
about: |
  Each player sows round their own two rows of eight pits, in either direction, and starts with 10 seeds on the
  board and 22 in reserve. The end pits of the inner row are the kichwa, those beside them the kimbi, and the fifth
  is the house. The house is lost once it is emptied, and until then it works whenever it holds six or more. A
  marker is an inner pit of yours that has seeds and faces a pit that has seeds.

  While you have a reserve (namua), a turn starts by adding a seed to an inner pit that has some. It must be a
  marker if you have one, and then it captures. Afterwards (mtaji), a turn starts by sowing a pit of two or more,
  and it captures if that pit held at most 15 and the sowing ends in a marker. You must capture if you can. To
  capture, empty the facing pit and sow its seeds inwards from a kichwa: the nearer one after a capture at a kichwa
  or kimbi, and otherwise the one that keeps your direction.

  A sowing that ends in an empty pit ends the turn. One that ends in a marker captures again, if the turn began
  with a capture. In namua, one that ends in your working house ends the turn, but after a capture you may instead
  lift the house and go on (safari). Anywhere else you lift the pit and sow on.

  A turn with no capture is a takasa. In namua it may not start from a working house, unless that is your only
  inner pit with seeds, when just two are sown from it. Without a working house it may start from a single seed
  only if no inner pit has more. In mtaji it starts from the inner row if it can. A kichwa that is your only inner
  pit with seeds must be sown towards the middle.

  Takasia: if your mtaji takasa leaves your opponent no capture and threatens exactly one pit, that pit is blocked.
  They may not start from it, a sowing that ends there stops, and you must then capture it if you can. A working
  house is never blocked, nor is their only inner pit with seeds, or their only one with two or more.

  A player whose inner row is empty, or who has no move, loses.

  Choices: these are the Zanzibar rules as AbstractPlay has them, less its exception to takasia for a sowing lifted
  from the house. A move names its direction, `next` or `previous`, and `pass` declines a safari. The rule of the
  lone kichwa holds in namua too. Emptying the other inner row wins as soon as those seeds are sown, and your own
  row is judged after the turn. A turn that would never end is illegal, and one of 2,000 sowings is taken to be such.

  Sources: bao.ts in AbstractPlay's gameslib, Bao Kiswahili (East Africa).lud in Ludii, and Moddable Games.
seats: [south, north]
topology: { type: pit, cols: 8, rows: 4, stores: false }
use:
  sowing: { start: 0 }
state:
  reserve: { per: seat, range: 0..22 }
  has_house: { type: boolean, per: seat }
  blocked: { type: cell, per: seat }
  heading: { type: direction, lasts: turn }
  at_house: { type: boolean, lasts: turn }
  sowings: { range: 0..2000, lasts: turn, compared: false }
setup:
  position: 0,0,0,0,6,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,6,2,2,0,0,0,0,0,0,0,0,0 s 22+22 true+true
define:
  house(seat): side(seat)[4]
  is_working_house(pit, seat): pit == house(seat) and has_house[seat] and seeds[pit] >= 6
  holding(seat, least): inner(seat) where seeds[it] >= least
  is_bare(seat): not any(holding(seat, 1))
  is_marker(pit): pit in inner(me) and seeds[pit] > 0 and seeds[opposite(pit)] > 0
  inwards(pit): if pit.place <= 4 then next else previous
  is_flank(pit): pit.place <= 2 or pit.place >= 7
  takasa_ways(pit): if pit.place in [1, 8] and count(holding(me, 1)) == 1 then set(inwards(pit)) else all
  namua_starts: >-
    if count(holding(me, 1)) == 1 then holding(me, 1)
    else if is_working_house(house(me), me) then holding(me, 1) - house(me)
    else holding(me, if any(holding(me, 2)) then 2 else 1)
  in_mtaji: reserve[me] == 0 and not at_house
  landing(pit, way): side(me)[(pit.place - 1 + (if way == next then seeds[pit] else -seeds[pit])) % 16]
  captures(pit, way): seeds[pit] in 2..15 and is_marker(landing(pit, way))
  threats_going(way): each(pit in side(me) where captures(it, way), opposite(landing(pit, way)))
  threats: threats_going(next) or threats_going(previous)
  may_block(pit): >-
    not is_working_house(pit, rival) and any(holding(rival, 1) - pit)
    and (seeds[pit] < 2 or any(holding(rival, 2) - pit))
  lift(pit, owner):
    - let held = seeds[pit]
    - seeds[pit] = 0
    - if: pit == house(owner)
      then: has_house[owner] = false
    - return held
  spread(held, from, start):
    - if: sowings == 2000
      then: reject
    - sowings += 1
    - let at = start
    - seeds[at] += 1
    - let left = held - 1
    - while: left > 0
      do:
        - at = step(at, heading)
        - seeds[at] += 1
        - left -= 1
    - emit(sown, from, to = at, count = held)
    - return at
  sow_on(pit):
    - return spread(lift(pit, me), pit, step(pit, heading))
  capture_at(marker):
    - let victim = opposite(marker)
    - if: is_flank(marker)
      then: heading = inwards(marker)
    - emit(taken, from = victim, count = seeds[victim])
    - return spread(lift(victim, rival), victim, if heading == next then first(inner(me)) else last(inner(me)))
  enter_seed(pit):
    - reserve[me] -= 1
    - seeds[pit] += 1
    - emit(entered, at = pit)
  play_out(end, capturing, namua):
    - let at = end
    - while: seeds[at] > 1 and not is_bare(rival) and (capturing or at != blocked[me])
      cycle: reject
      do:
        if: capturing and is_marker(at)
        then: at = capture_at(at)
        else:
          - if: namua and is_working_house(at, me)
            then:
              - at_house = capturing
              - if: at_house
                then: again
              - return
          - at = sow_on(at)
actions:
  namua_capture:
    as: sow
    priority: 3
    if: reserve[me] > 0 and not at_house
    choose:
      from: inner(me) where is_marker(it)
      way: if is_flank(from) then set(inwards(from)) else all
    do:
      - heading = way
      - enter_seed(from)
      - play_out(capture_at(from), true, true)
    refuse:
      choose: You cannot start from that pit in that direction.
      priority: You must capture when you can.
  namua_takasa:
    as: sow
    if: reserve[me] > 0 and not at_house
    choose:
      from: namua_starts
      way: takasa_ways(from)
    do:
      - heading = way
      - let is_taxed = is_working_house(from, me)
      - enter_seed(from)
      - if: is_taxed
        then:
          - seeds[from] -= 2
          - play_out(spread(2, from, step(from, way)), false, true)
        else: play_out(sow_on(from), false, true)
  safari:
    if: at_house
    do:
      - at_house = false
      - play_out(sow_on(house(me)), true, true)
    refuse: You may lift the house only when a capturing turn in namua stops there.
  pass:
    if: at_house
    refuse: You may stop only when a capturing turn in namua reaches your house.
  mtaji_capture:
    as: sow
    priority: 2
    if: in_mtaji and (blocked[rival] not in threats or opposite(landing(from, way)) == blocked[rival])
    choose:
      from: side(me)
      way: all where captures(from, it)
    do:
      - heading = way
      - play_out(sow_on(from), true, false)
    refuse:
      priority: You must capture when you can, and take the pit that you have blocked.
  inner_takasa:
    as: sow
    priority: 1
    if: in_mtaji
    choose:
      from: holding(me, 2) - blocked[me]
      way: takasa_ways(from)
    do:
      - heading = way
      - play_out(sow_on(from), false, false)
    refuse:
      priority: A takasa must start from your inner row when it can.
  outer_takasa:
    as: sow
    if: in_mtaji
    choose:
      from: outer(me) where seeds[it] >= 2
      way: all
    do:
      - heading = way
      - play_out(sow_on(from), false, false)
on:
  takasia:
    event: turn_end
    do:
      - blocked[rival] = none
      - if: last.action in [inner_takasa, outer_takasa] and reserve[rival] == 0 and count(threats) == 1
        then:
          if: may_block(first(threats)) and not any(as_seat(rival, threats))
          then:
            - blocked[rival] = first(threats)
            - emit(takasia, at = blocked[rival])
score: sum(seeds, side(me)) + reserve[me]
end:
  bare:
    when: any(s in seats, is_bare(s))
    lose: seats where is_bare(it)
    reason: An inner row is empty.
  no_move:
    when: stuck
    lose: me
    reason: The player to move has no pit that they may sow.
invariants:
  no_seed_is_lost: sum(s in seats, score(s)) == 64
notation:
  fields:
    reserve: { variable: reserve }
    has_house: { variable: has_house }
  order: [seeds, turn, reserve, has_house]
voice:
  start: '{seats} sit down to the four rows, each with a house of six and 22 seeds in reserve.'
  action.sow: ''
  entered: '{seat} brings a seed from the reserve into {at}.'
  taken: '{seat} reaches across and seizes {count} {count|seed|seeds} from {from}.'
  sown: '{seat} sows {count} {count|seed|seeds} from {from} as far as {to}.'
  action.safari: '{seat} lifts the house and sets out on safari.'
  action.pass: '{seat} stops at the house and keeps it standing.'
  takasia: '{seat} pins down {at}, which {rival} may not lift.'
  end.bare: "{loser}'s inner row is swept bare, and {winner} wins."
  end.no_move: '{loser} has no pit left to sow, and {winner} wins.'
look:
  palette: wood
  marks:
    houses: { cells: [pit-4], each_seat: true, fill: red }
  variables:
    reserve: { as: text, label: Reserve }
    has_house: { as: text, label: House }
    blocked: { as: text, label: Blocked }
    heading: none
    at_house: none
examples:
  opening:
    expect:
      actions: [sow pit-5 next, sow pit-5 previous, sow pit-6 next, sow pit-6 previous]
  a_marker_must_capture_and_picks_its_kichwa:
    about: A position lists the pits, the seat to move, the reserves, and who still has a house.
    position: 0,0,0,1,0,2,0,0,0,0,0,0,0,0,0,0,1,0,0,0,2,0,0,0,48,0,0,0,0,0,0,0 s 5+5 true+true
    expect:
      actions: [sow pit-3 next, sow pit-3 previous]
  captured_seeds_are_sown_from_the_kichwa:
    position: 0,0,0,1,0,2,0,0,0,0,0,0,0,0,0,0,1,0,0,0,2,0,0,0,48,0,0,0,0,0,0,0 s 5+5 true+true
    moves: sow pit-3 previous
    expect:
      variables:
        seeds: { pit-3: 2, pit-6: 1, pit-7: 1, pit-20: 0 }
        reserve: [4, 5]
        has_house: [true, false]
  a_kimbi_uses_the_nearer_kichwa:
    position: 0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,51,0,0,0,0,0,0,0 s 5+5 false+false
    expect:
      actions: [sow pit-1 next]
  a_second_capture_may_reverse_the_direction:
    position: 0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,2,0,0,7,0,0,1,42,0,0,0,0,0,0,0 s 5+5 false+false
    moves: sow pit-3 next
    expect:
      variables:
        seeds: { pit-7: 1, pit-8: 0, pit-15: 1, pit-17: 0, pit-20: 0 }
  a_capturing_turn_pauses_at_the_house:
    position: 1,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,5,41,0,0,0,0,0,0,0 s 5+5 true+true
    moves: sow pit-0 next
    expect:
      actions: [safari, pass]
  a_safari_gives_up_the_house:
    position: 1,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,5,41,0,0,0,0,0,0,0 s 5+5 true+true
    moves: sow pit-0 next; safari
    expect:
      variables:
        seeds: { pit-4: 0, pit-11: 1 }
        has_house: [false, true]
  stopping_keeps_it:
    position: 1,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,5,41,0,0,0,0,0,0,0 s 5+5 true+true
    moves: sow pit-0 next; pass
    expect:
      turn: north
      variables:
        seeds: { pit-4: 7 }
  a_takasa_stops_at_a_house_that_reaches_six:
    position: 0,2,0,0,5,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,46,0,0,0,0,0,0,0 s 5+5 true+true
    moves: sow pit-1 next
    expect:
      turn: north
      variables:
        seeds: { pit-4: 6 }
  a_lone_house_sows_two:
    position: 0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,47,0,0,0,0,0,0,0 s 5+5 true+true
    moves: sow pit-4 next
    expect:
      variables:
        seeds: { pit-4: 5, pit-5: 1, pit-6: 1 }
        has_house: [true, true]
  without_a_house_a_single_seed_comes_last:
    position: 0,1,2,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,50,0,0,0,0,0,0,0 s 5+5 false+false
    expect:
      actions: [sow pit-2 next, sow pit-2 previous]
  a_lone_kichwa_goes_inwards_in_namua_too:
    position: 2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,51,0,0,0,0,0,0,0 s 5+5 false+false
    expect:
      actions: [sow pit-0 next]
  a_mtaji_capture_may_start_from_the_outer_row:
    position: 0,1,0,0,0,2,0,0,0,0,0,0,0,0,0,2,1,0,0,0,0,0,1,0,57,0,0,0,0,0,0,0 s 0+0 false+false
    expect:
      actions: [sow pit-15 next]
  more_than_fifteen_seeds_never_capture:
    position: 17,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,45,0,0,0,0,0,0,0 s 0+0 false+false
    moves: sow pit-0 next
    expect:
      variables:
        seeds: { pit-22: 1 }
  the_house_does_not_stop_mtaji:
    position: 0,0,2,0,6,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0 s 0+0 true+true
    moves: sow pit-2 next
    expect:
      variables:
        seeds: { pit-4: 0, pit-11: 1 }
        has_house: [false, true]
  a_takasa_starts_from_the_inner_row:
    position: 0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,1,0,0,0,0,0,0,0,59,0,0,0,0,0,0,0 s 0+0 false+false
    expect:
      actions: [sow pit-1 next, sow pit-1 previous]
  or_else_from_the_outer:
    position: 0,1,0,0,0,0,0,0,0,0,2,0,0,0,0,0,1,0,0,0,0,0,0,0,60,0,0,0,0,0,0,0 s 0+0 false+false
    moves: sow pit-10 next
    expect:
      variables:
        seeds: { pit-10: 0, pit-12: 1 }
  takasia_blocks_the_threatened_pit:
    position: 2,0,3,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,1,0,2,0,52,0,0,0,0,0,0,0 s 0+0 false+false
    moves: sow pit-7 previous
    expect:
      actions: [sow pit-22 next, sow pit-22 previous]
  a_sowing_stops_there_and_the_pit_must_be_taken:
    position: 2,0,3,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,1,0,2,0,52,0,0,0,0,0,0,0 s 0+0 false+false
    moves: sow pit-7 previous; sow pit-22 previous
    expect:
      actions: [sow pit-2 next]
      variables:
        seeds: { pit-18: 3 }
  the_only_pit_with_two_is_not_blocked:
    position: 0,0,3,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,1,0,56,0,0,0,0,0,0,0 s 0+0 false+false
    moves: sow pit-7 previous
    expect:
      actions: [sow pit-18 next, sow pit-18 previous]
  an_endless_turn_is_illegal:
    position: 3,0,1,2,1,2,3,3,1,0,1,2,3,2,1,2,0,0,0,0,0,0,2,0,35,0,0,0,0,0,0,0 s 0+0 false+false
    expect:
      legal: [sow pit-7 next]
      illegal: [sow pit-7 previous]
  emptying_the_other_inner_row_wins_in_mid_turn:
    position: 1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,51,0,0,0,0,0,0,0 s 5+5 false+false
    moves: sow pit-3 next
    expect:
      ending: bare
      winners: [south]
      variables:
        seeds: { pit-0: 2 }
  single_seeds_cannot_move:
    position: 0,2,0,0,0,0,0,0,0,0,61,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0 s 0+0 false+false
    moves: sow pit-1 next
    expect:
      ending: no_move
      winners: [south]
