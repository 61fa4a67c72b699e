name: Roads and Towns
about: |
  Draw a tile from the bag, and lay it beside those on the table so that road meets road, town meets town and field
  meets field. Then you may put one of your six markers on that tile: on a road, town or field that has no marker yet
  anywhere along it, or on its mill.

  A road or a town scores when it has no open end, for whoever has most markers on it, and those markers go home. A road
  pays 1 for each tile. A town pays 2 for each tile and 2 for each banner. A mill pays 9 once it has eight tiles round it.

  When the bag is empty, each unfinished road, town and mill pays 1 for each tile and banner. A field pays 3 for each
  finished town that it touches. The highest score wins.

  Choices: seats that tie for most markers each score in full. A tile that fits nowhere is put aside, and another is drawn.

  Sources: the way of playing follows Klaus-Jürgen Wrede's Carcassonne. The names and the set of 64 tiles are this game's own.
seats: { min: 2, max: 5, names: [red, blue, yellow, black, purple] }
topology: { type: grid, grows: true }

pieces:
  highway:
    symbol: S
    sides: [field, field road field2, field2, field2 road field]
    turns: true
    attributes: { copies: 8 }
  dogleg:
    symbol: B
    sides: [field, field, field road field2, field2 road field]
    turns: true
    attributes: { copies: 8 }
  three_ways:
    symbol: Y
    sides: [field, field road field2, field2 road2 field3, field3 road3 field]
    turns: true
    attributes: { copies: 4 }
  crossroads:
    symbol: X
    sides: [field road field2, field2 road2 field3, field3 road3 field4, field4 road4 field]
    attributes: { copies: 2 }
  lone_mill: { symbol: M, sides: [field, field, field, field], middle: mill, attributes: { copies: 3 } }
  mill_lane:
    symbol: L
    sides: [field, field, field road field, field]
    middle: mill
    turns: true
    attributes: { copies: 2 }
  outskirts: { symbol: O, sides: [town, field, field, field], turns: true, attributes: { copies: 5 } }
  bypass:
    symbol: P
    sides: [town, field road field2, field2, field2 road field]
    turns: true
    attributes: { copies: 4 }
  east_lane:
    symbol: E
    sides: [town, field road field2, field2 road field, field]
    turns: true
    attributes: { copies: 3 }
  west_lane:
    symbol: W
    sides: [town, field, field road field2, field2 road field]
    turns: true
    attributes: { copies: 3 }
  market_cross:
    symbol: K
    sides: [town, field road field2, field2 road2 field3, field3 road3 field]
    turns: true
    attributes: { copies: 2 }
  facing_towns: { symbol: F, sides: [town, field, town2, field], turns: true, attributes: { copies: 3 } }
  twin_towns: { symbol: T, sides: [town, town2, field, field], turns: true, attributes: { copies: 2 } }
  old_ward: { symbol: Q, sides: [town, town, field, field], turns: true, attributes: { copies: 3 } }
  proud_ward:
    { symbol: U, sides: [town, town, field, field], turns: true, attributes: { copies: 2, banners: 1 } }
  ring_road:
    symbol: R
    sides: [town, town, field road field2, field2 road field]
    turns: true
    attributes: { copies: 3 }
  high_street:
    { symbol: H, sides: [town, field, town, field2], turns: true, attributes: { copies: 2, banners: 1 } }
  borough: { symbol: C, sides: [town, town, field, town], turns: true, attributes: { copies: 2 } }
  town_gate:
    symbol: G
    sides: [town, town, field road field2, town]
    turns: true
    attributes: { copies: 2, banners: 1 }
  citadel: { symbol: D, sides: [town, town, town, town], attributes: { copies: 1, banners: 1 } }

state:
  used: { per: kind, range: 0..8 }
  in_the_bag: { range: 0..63, initial: 63 }
  drawn: { type: kind }
  laid: { type: cell, lasts: turn }
  markers_left: { per: seat, range: 0..6, initial: 6 }
  points: { per: seat, range: 0..999 }

setup:
  do:
    - lay(bypass, origin, 0)
    - used[bypass] = 1

define:
  touches(c): any(neighbours(c) and occupied)
  has_room(k): any(c in empty, touches(c) and fits(k, c))
  draw:
    - drawn = pick(k in kinds, k.copies - used[k])
    - if: drawn != none
      then:
        - used[drawn] += 1
        - in_the_bag -= 1
        - if: not has_room(drawn)
          then: ['emit(put_aside, tile = drawn)', draw]
  unclaimed(c): features(c) where not any(markers(c, it))
  around(c): count(neighbours(c, all) and occupied)
  is_done(c, f): if f == mill then around(c) == 8 else f.sort != field and is_complete(c, f)
  worth(c, f): >
    if f == mill then 1 + around(c)
    else if f.sort == road then count(group(c, f))
    else if f.sort == field then 3 * complete_beside(c, f, town)
    else sum(t in group(c, f), 1 + t.banners) * (if is_complete(c, f) then 2 else 1)
  # Pays those with most markers on a feature, and sends all its markers home.
  settle(c, f):
    - let claims = markers(c, f)
    - if: any(claims)
      then:
        - let prize = worth(c, f)
        - for: owner in best(s in seats, count(claims where it.marker == s))
          do:
            - points[owner] += prize
            - emit(scored, scorer = owner, feature = f.sort, prize)
        - { for: t in claims, do: 'markers_left[t.marker] += 1' }
        - unmark(claims)

actions:
  lay:
    prompt: Turn the tile, and lay it where it fits.
    if: laid == none and fits(tile, at, facing) and touches(at)
    choose: { tile: drawn, at: empty, facing: facings(tile) }
    do:
      - lay(tile, at, facing)
      - laid = at
      - drawn = none
      - if: markers_left[me] > 0 and any(unclaimed(at))
        then: again
    refuse: The tile must touch another, and match each side that it meets.
  claim:
    prompt: Claim a part of the tile with a marker.
    choose: { feature: unclaimed(laid) }
    do:
      - mark(laid, feature)
      - markers_left[me] -= 1
    refuse: A marker goes on the tile just laid, on a feature that has no marker anywhere.
  pass: { if: laid != none }

on:
  turn_start: draw
  turn_end:
    - { for: 'f in features(laid) where is_done(laid, it)', do: 'settle(laid, f)' }
    - {
        for: 'c in neighbours(laid, all) where it.marked == mill and is_done(it, mill)',
        do: 'settle(c, mill)',
      }

score: points[me]

end:
  bag_is_empty:
    when: stuck
    do: { for: c in occupied where it.marker != none, do: 'settle(c, c.marked)' }
    win: highest score
    reason: The bag is empty.

invariants:
  markers_are_kept: all(s in seats, markers_left[s] + count(occupied where it.marker == s) == 6)

voice:
  start: '{seats} look out over a road and the edge of a town.'
  action.lay: '{seat} lays {a tile} at {at}.'
  action.claim: '{seat} puts a marker on the new tile.'
  action.pass: '{seat} leaves the tile unclaimed.'
  scored: '{scorer} scores {prize} for {a feature}.'
  put_aside: The {tile} fits nowhere, and is put aside.
  end.bag_is_empty: The bag is empty, and the land is counted.
look:
  palette: slate
  features: { mill: { colour: ivory } }
  pieces:
    proud_ward: &banner { art: shield, size: 0.32, colour: blue }
    high_street: *banner
    town_gate: *banner
    citadel: *banner
  variables:
    used: none
    markers_left: { art: peg, label: Markers }

examples:
  opening:
    about: A straight road has two facings. It fits at either end of the road, and along the field below.
    rolls: [1]
    expect:
      {
        position: '0,0:P 0 seats=2 used[highway]=1 used[bypass]=1 in_the_bag=62 drawn=highway',
        actions: ['lay highway -1,0 0', 'lay highway 1,0 0', 'lay highway 0,-1 0'],
      }
  a_tile_must_match_on_every_side:
    position: 0,0:P/1,1:O 0 drawn=outskirts
    expect:
      {
        legal: ['lay outskirts 0,1 2'],
        illegal: ['lay outskirts 0,1 1', 'lay outskirts 1,0 0', 'lay outskirts 3,3 0'],
      }
  a_finished_town_pays_double_and_frees_its_marker:
    position: 0,0:P 0 drawn=outskirts
    moves: lay outskirts 0,1 2; claim town
    expect: { variables: { points: [4, 0], markers_left: [6, 6] } }
  a_banner_counts_as_a_tile:
    position: 0,0:O/0,1:H 0 drawn=outskirts
    moves: lay outskirts 0,2 2; claim town
    expect: { variables: { points: [8, 0] } }
  a_road_ends_at_crossings:
    position: 0,0:XS 0 drawn=crossroads marker[1,0]=blue marked[1,0]=road markers_left=6+5
    moves: lay crossroads 2,0 0; pass
    expect: { variables: { points: [0, 3], markers_left: [6, 6] } }
  a_claimed_road_takes_no_second_marker:
    position: 0,0:S 0 drawn=highway marker[0,0]=blue marked[0,0]=road markers_left=6+5
    moves: lay highway 1,0 0
    expect: { actions: [claim field, claim field2, pass] }
  joined_claims_that_tie_both_score:
    position: 0,0:X1X 0 drawn=highway marker[0,0]=red marked[0,0]=road2 marker[2,0]=blue marked[2,0]=road4 markers_left=5+5
    moves: lay highway 1,0 0; pass
    expect: { variables: { points: [3, 3] } }
  two_towns_of_one_tile_are_apart:
    position: 0,0:O 0 drawn=facing_towns
    moves: lay facing_towns 0,1 0; claim town
    expect: { variables: { points: [0, 0], markers_left: [5, 6] } }
  a_mill_pays_nine:
    position: 0,0:MMM/0,1:MMM/0,2:MM 0 drawn=lone_mill marker[1,1]=blue marked[1,1]=mill markers_left=6+5
    moves: lay lone_mill 2,2 0; pass
    expect: { variables: { points: [0, 9] } }
  a_tile_that_fits_nowhere_is_put_aside:
    about: The first lot is a straight road, which has no town side, and the last is a town gate.
    position: 0,0:D 0 drawn=citadel used[citadel]=1
    moves: lay citadel 1,0 0; pass
    rolls: [1, 62]
    expect: { variables: { drawn: town_gate } }
  the_land_is_counted_when_the_bag_is_empty:
    about: Red's field touches one finished town. Blue's road is unfinished.
    position: 0,0:P/0,1:O>> 0 drawn=highway used=8,8,4,2,3,2,5,4,3,3,2,3,2,3,2,3,2,2,2,1 in_the_bag=0 marker[0,0]=blue marked[0,0]=road markers_left=6+5
    moves: lay highway 1,0 0; claim field
    expect: { ending: bag_is_empty, winners: [red], variables: { points: [3, 2] } }
