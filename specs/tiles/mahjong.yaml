name: Hong Kong mahjong
about: |
  Four players draw and discard from a wall of 144 tiles, to make four sets and a pair, or the thirteen orphans. A set
  is a chow (three numbers in a row in one suit), a pung (three alike) or a kong (four alike, declared, which earns a
  replacement). Flowers and seasons are laid out and replaced. The dealer starts with fourteen tiles.

  After drawing you may win, declare a kong, or discard. The other three then decide in secret whether to claim the
  discard. A win comes first, and among several the nearest after the discarder. Then comes a pung or kong by anyone,
  and last a chow by the next player. A tile added to a pung may be claimed to win, which robs the kong.

  A win needs three faan, bonus tiles aside. One faan each: self-drawn; no set claimed; the last tile or the discard
  after it; a kong's replacement or a robbed kong; four chows; a pung of a dragon, of your wind, of the round's wind.
  Three: four pungs; one suit with honours. Five: two dragon pungs and a pair of the third. Six: three wind pungs and
  a pair of the fourth. Seven: one suit. Eight: three dragon pungs. Ten: honours only, four wind pungs, ones and nines
  only, four kongs, thirteen orphans. The larger dragon and wind hands replace the faan that they contain. Bonus: one
  for no bonus tile, one for each with your number, or two for all four of a series. From three faan to the limit of
  ten, a hand is worth 8, 16, 24, 32, 48, 64, 96 or 128 points. Each other player pays for a self-drawn win, and
  otherwise the discarder alone pays double.

  Choices: the wall is one sequence with no dead wall, and replacements come from its back. Seven pairs is no hand.
  Once the wall is empty, a discard can be claimed only to win, and the hand is drawn when a tile is needed. The
  dealer's payments are not doubled. The dealer stays after a win or a drawn hand. A game is one East round, and the
  highest total wins.

  Sources: the flow of play follows Moddable-Games/moddable-rules, and the faan and payments follow Kimeiga/hkos.
seats: { names: [east, south, west, north], order: anticlockwise }
options:
  hands:
    about: The most hands to play. With 0 the whole East round is played.
    default: 0
    range: 0..100
endless: true
topology: { type: tableau }
decks:
  tiles:
    - suit: [dots, bamboo, characters]
      rank: 1..9
      named: '{rank}-{suit}'
      copies: 4
      derive:
        is_orphan: rank == 1 or rank == 9
    - rank: { east: 1, south: 2, west: 3, north: 4 }
      suit: wind
      copies: 4
      derive: { is_honour: true, is_orphan: true }
    - rank: { red: 1, green: 2, white: 3 }
      suit: dragon
      copies: 4
      derive: { is_honour: true, is_orphan: true }
    - rank: 1..4
      suit: [flower, season]
      derive: { is_bonus: true }
zones:
  wall: { holds: tiles, visible: nobody }
  offered: {}
  discards: {}
  hand:
    per: seat
    visible: owner
    lacks: cards where it.is_bonus
  chows: { per: seat, ordered: true }
  pungs: { per: seat }
  kongs: { per: seat }
  bonus: { per: seat }
state:
  points: { per: seat, range: -1000000000..1000000000 }
  dealer: { type: seat, initial: first(seats) }
  is_round_over: { type: boolean }
  hands_played: { range: 0..1000000000, compared: false }
  has_claimed: { per: seat, type: boolean }
  offerer: { type: seat }
  latest:
    about: Where the tile in play came from.
    values: [drawn, replaced, claimed, discarded, added]
    initial: drawn
  chow_from: { range: 0..7, lasts: turn }
use:
  melds:
    max: 3
    alike: one == other
    may_run: not card.is_honour
  claims:
    enabled: phase == claiming
    from: offerer
define:
  to_chow: 1
  to_pung: 2
  to_kong: 3
  to_win: 4
  wind_of(seat): (seat.index - dealer.index) % 4 + 1
  from_the_dealer: each(n in 0..3, seats[(dealer.index + n) % 4])
  like(tile, tiles): tiles where it == tile
  held(seat): hand[seat] or offered
  whole_hand(seat): held(seat) or chows[seat] or pungs[seat] or kongs[seat]

  # Complete hands. The tile on offer counts as the seat's own.
  without_pair(tiles, tile): tiles - tile - first(like(tile, tiles - tile))
  paired(tiles): tiles where count(like(it, tiles)) > 1
  is_orphans(tiles): count(tiles) == 14 and all(t in tiles, t.is_orphan) and count(paired(tiles)) == 2
  is_alone(tile, tiles): count(like(tile, tiles)) == 1 and (tile.is_honour or not any(t in tiles, t.suit == tile.suit and abs(t.rank - tile.rank) == 1))
  is_complete(seat):
    - let tiles = held(seat)
    - if: any(t in tiles, is_alone(t, tiles))
      then: return is_orphans(tiles)
    - return any(t in paired(tiles), splits(without_pair(tiles, t)))

  # Faan.
  honour_pungs(tiles, suit): each(t in tiles where it.suit == suit and count(like(it, tiles)) > 2, t.rank)
  has_honour_pair(tiles, suit): any(t in tiles, t.suit == suit and count(like(t, tiles)) == 2)
  is_limit_hand(seat, tiles): >-
    is_orphans(held(seat))
    or all(t in tiles, t.is_honour)
    or count(honour_pungs(tiles, wind)) == 4
    or all(t in tiles, t.is_orphan and not t.is_honour)
    or count(kongs[seat]) == 16
  faan_for_the_way(seat): >-
    (if any(offered) then 0 else 1)
    + (if has_claimed[seat] then 0 else 1)
    + (if any(wall) or latest == added then 0 else 1)
    + (if latest == replaced or latest == added then 1 else 0)
  faan_for_sets(seat):
    - let tiles = held(seat)
    - let rest = tiles where count(like(it, tiles)) != 3
    - if: not any(chows[seat]) and count(rest) == 2 and first(rest) == last(rest)
      then: return 3
    - let has_pung = any(pungs[seat]) or any(kongs[seat])
    - return if not has_pung and any(t in paired(tiles), splits_into_runs(without_pair(tiles, t))) then 1 else 0
  faan_for_dragons(tiles):
    - let sets = count(honour_pungs(tiles, dragon))
    - return if sets == 3 then 8 else if sets == 2 and has_honour_pair(tiles, dragon) then 5 else sets
  faan_for_winds_and_suits(seat, tiles):
    - let winds = honour_pungs(tiles, wind)
    - if: count(winds) == 3 and has_honour_pair(tiles, wind)
      then: return 6
    - let suits = count(each(t in tiles where not it.is_honour, t.suit))
    - let for_suit = if suits > 1 then 0 else if any(t in tiles, t.is_honour) then 3 else 7
    - return for_suit + (if wind_of(seat) in winds then 1 else 0) + (if 1 in winds then 1 else 0)
  faan_for_series(seat, suit):
    - let series = bonus[seat] where it.suit == suit
    - return if count(series) == 4 then 2 else count(t in series, t.rank == wind_of(seat))
  bonus_faan(seat): if any(bonus[seat]) then faan_for_series(seat, flower) + faan_for_series(seat, season) else 1
  faan_of(seat):
    - let tiles = whole_hand(seat)
    - if: is_limit_hand(seat, tiles)
      then: return 10
    - return faan_for_the_way(seat) + faan_for_sets(seat) + faan_for_dragons(tiles) + faan_for_winds_and_suits(seat, tiles)
  can_win: is_complete(me) and faan_of(me) >= 3

  # What bots aim at: one suit with honours, which is three faan.
  of_suit(tiles, suit): tiles where it.is_honour or it.suit == suit
  near(tile, tiles, gap): tiles where not it.is_honour and it.suit == tile.suit and it.rank == tile.rank + gap
  # Takes the lowest tile's sets out first, and counts a pair or a part of a run for less.
  shape(tiles):
    - if: count(tiles) < 2
      then: return 0
    - let tile = first(tiles)
    - let rest = tiles - tile
    - let twins = like(tile, rest)
    - let second = first(near(tile, rest, 1))
    - let third = first(near(tile, rest, 2))
    - if: count(twins) > 1
      then: return 8 + shape(rest - twins[0] - twins[1])
    - let as_pair = if any(twins) then 4 + shape(rest - twins) else 0
    - if: second != none and third != none
      then: return max(as_pair, 8 + shape(rest - second - third), shape(rest))
    - let partner = if second != none then second else third
    - return max(as_pair, if partner == none then shape(rest) else max(2 + shape(rest - partner), shape(rest)))
  promise(seat, suit):
    - let kept = of_suit(hand[seat], suit)
    - let melded = chows[seat] or pungs[seat] or kongs[seat]
    - let fitting = count(of_suit(melded, suit)) - count(kongs[seat]) / 4
    - return 3 * count(kept) + shape(kept) + 6 * fitting - 6 * count(melded - of_suit(melded, suit))

  # The flow of a hand.
  following(seat): if has_forfeited(next(seat)) then following(next(seat)) else next(seat)
  pass_the_deal():
    - is_round_over = following(dealer).index <= dealer.index
    - dealer = following(dealer)
  end_hand():
    - if: has_forfeited(dealer)
      then: pass_the_deal()
    - hands_played += 1
    - go(dealing)
  win_hand(winner):
    - let faan = min(10, faan_of(winner) + bonus_faan(winner))
    - let worth = [8, 16, 24, 32, 48, 64, 96, 128][faan - 3]
    - turn_up(hand[winner])
    - emit(mahjong, winner, faan, payer = if any(offered) then offerer else none, seen_by = seats)
    - for: s in rivals(winner)
      do:
        - let payment = if not any(offered) then worth else if s == offerer then 2 * worth else 0
        - points[s] -= payment
        - points[winner] += payment
    - if: winner != dealer
      then: pass_the_deal()
    - end_hand()
  # Gives whether the wall had a tile for the hand.
  take_tile(seat, from_back):
    - let tile = if from_back then first(wall) else top(wall)
    - if: tile == none
      then:
        - emit(wall_spent)
        - end_hand()
        - return false
    - move(tile, if tile.is_bonus then bonus[seat] else hand[seat])
    - return not tile.is_bonus or take_tile(seat, true)
  start_turn(seat, how):
    - if: has_forfeited(seat)
      then:
        - start_turn(following(seat), drawn)
        - return
    - latest = how
    - turn_to(seat)
    - if: how != claimed
      then: take_tile(seat, how == replaced)
  offer(tile, how):
    - move(tile, offered)
    - offerer = me
    - latest = how
    - go(claiming)
  expose(seat, tiles, zone):
    - move(tiles, zone)
    - has_claimed[seat] = true
  grant_claim(seat, tile):
    - let wish = claims[seat]
    - let twins = like(tile, hand[seat])
    - if: wish == to_win
      then:
        - win_hand(seat)
        - return
    - emit(claimed, claimer = seat, tile, size = if wish == to_kong then 4 else 3, is_chow = wish == to_chow, seen_by = seats)
    - if: wish == to_chow
      then:
        for: rank in chow_from..chow_from + 2
        do: expose(seat, if rank == tile.rank then tile else first(hand[seat] where it.suit == tile.suit and it.rank == rank), chows[seat])
    - if: wish == to_pung
      then: expose(seat, set(tile, twins[0], twins[1]), pungs[seat])
    - if: wish == to_kong
      then: expose(seat, twins or tile, kongs[seat])
    - start_turn(seat, if wish == to_kong then replaced else claimed)
  may_take_for_a_set: may_claim and latest == discarded and any(wall)
phases:
  dealing:
    enter:
      - move(offered or discards, wall)
      - for: s in seats
        do:
          - move(hand[s] or chows[s] or pungs[s] or kongs[s] or bonus[s], wall)
          - has_claimed[s] = false
      - shuffle(wall)
      - for: s in from_the_dealer
        do: deal(wall, hand[s], if s == dealer then 14 else 13)
      - for: s in from_the_dealer
        do:
          for: tile in hand[s] where it.is_bonus
          do:
            - move(tile, bonus[s])
            - take_tile(s, true)
      - latest = drawn
      - turn_to(dealer)
      - go(discarding)
  discarding:
    actions:
      discard:
        choose:
          tile: hand[me]
        do: offer(tile, discarded)
        refuse: On your turn, discard a tile from your hand.
        prompt: Discard a tile.
      kong:
        if: latest != claimed
        choose:
          tile: hand[me] where count(like(it, hand[me])) == 4 or it in pungs[me]
        do:
          if: tile in pungs[me]
          then: offer(tile, added)
          else:
            - move(like(tile, hand[me]), kongs[me])
            - start_turn(me, replaced)
        refuse: A kong is four alike from your hand, one added to your pung, or three from your hand with a discard.
        prompt: You can declare a kong.
      win:
        if: latest != claimed and can_win
        do: win_hand(me)
        refuse: A win needs a complete hand of at least three faan.
        prompt: Your hand is complete, so you can win.
  claiming:
    turn: all
    actions:
      chow:
        if: may_take_for_a_set and me == following(offerer) and is_run(tiles or offered)
        choose:
          tiles:
            from: hand[me] where it.suit == top(offered).suit and abs(it.rank - top(offered).rank) in 1..2
            size: 2
        do:
          - claim(to_chow)
          - chow_from = min(t in tiles or offered, t.rank)
        visible: nobody
        refuse: Only the next player may chow, with two tiles that make a run with the discard.
        prompt: You can claim the tile for a chow.
      pung:
        if: may_take_for_a_set and count(like(top(offered), hand[me])) >= 2
        do: claim(to_pung)
        visible: nobody
        refuse: A pung needs two tiles in your hand like the discard, and a tile left in the wall.
        prompt: You can claim the tile for a pung.
      kong:
        if: may_take_for_a_set and count(like(top(offered), hand[me])) == 3
        do: claim(to_kong)
        visible: nobody
        prompt: You can claim the tile for a kong.
      win:
        if: may_claim and can_win
        do: claim(to_win)
        visible: nobody
        prompt: You can win with this tile.
    exit:
      - let tile = top(offered)
      - if: claimant != none
        then: grant_claim(claimant, tile)
        else:
          if: latest == added
          then:
            - move(like(tile, pungs[offerer]) or tile, kongs[offerer])
            - start_turn(offerer, replaced)
          else:
            - move(tile, discards)
            - start_turn(next(offerer), drawn)
    next: discarding
on:
  draw_after_a_leaver:
    event: turn_end
    if: has_forfeited(seat) and phase == discarding
    do: start_turn(seat, drawn)
score: points[me]
bot: 40 * points[me] + max(s in set(dots, bamboo, characters), promise(me, s))
end:
  round_over:
    when: is_round_over
    win: highest score
    reason: The fourth dealer has lost the deal, and the East round is over.
  hands_played_out:
    when: options.hands > 0 and hands_played >= options.hands
    win: highest score
    reason: The last hand is played.
invariants:
  no_tile_is_lost: all(tile in cards, tile.zone != none)
  no_point_is_lost: sum(points, seats) == 0
  sets_are_whole: all(s in seats, count(chows[s]) % 3 == 0 and count(pungs[s]) % 3 == 0 and count(kongs[s]) % 4 == 0)
voice:
  start: '{seats} wash the tiles and build the wall, and {seat} deals.'
  action.discard:
    - '{seat} discards the {tile}.'
    - '{seat} lets the {tile} go.'
  action.kong: '{seat} declares a kong of the {tile}.'
  action.kong tile=none: '{seat} calls for a kong.'
  action.chow: '{seat} calls for a chow.'
  action.pung: '{seat} calls for a pung.'
  action.win: '{seat} calls mahjong.'
  action.pass: ''
  action: ''
  claimed: '{claimer} snaps up the {tile} for a pung.'
  claimed size=4: '{claimer} snaps up the {tile} for a kong.'
  claimed is_chow: '{claimer} takes the {tile} for a chow.'
  mahjong: '{winner} lays down a hand of {faan} faan, and {payer} pays for it.'
  mahjong payer=none: '{winner} draws the winning tile for {faan} faan, and everyone pays.'
  wall_spent: The wall is used up, and the hand is drawn.
  card: ''
  reveal: ''
  shuffle: The tiles are washed and a new wall is built.
look:
  palette: green
  cards:
    shape: tile
    faces:
      dots: { art: coin, colour: blue }
      bamboo: { art: bamboo, colour: green }
      characters: { caption: 萬, colour: red }
      east-wind: { text: 東 }
      south-wind: { text: 南 }
      west-wind: { text: 西 }
      north-wind: { text: 北 }
      red-dragon: { text: 中, colour: red }
      green-dragon: { text: 發, colour: green }
      white-dragon: { text: 白, colour: blue }
      flower: { art: flower, colour: pink }
      season: { art: star, colour: orange }
  zones:
    wall: { as: pile, row: 1 }
    offered: { as: row, row: 1 }
    discards: { as: row, small: true }
    chows: { as: row, small: true }
    pungs: { as: row, small: true }
    kongs: { as: row, small: true }
    bonus: { as: row, small: true }
  variables: { has_claimed: none, offerer: none, latest: none, chow_from: none, is_round_over: none }
examples:
  east_starts_with_fourteen_and_may_win_at_once:
    about: Thirteen orphans is a limit hand, and the dealer is not paid double.
    deals:
      [
        1-dots,
        9-dots,
        1-bamboo,
        9-bamboo,
        1-characters,
        9-characters,
        east-wind,
        south-wind,
        west-wind,
        north-wind,
        red-dragon,
        green-dragon,
        white-dragon,
        white-dragon,
      ]
    moves: win
    expect: { variables: { points: [384, -128, -128, -128] } }
  a_bonus_tile_is_replaced_from_the_back:
    position: >-
      east phase=discarding hand[0]=1-dots hand[1]=2-dots wall=9-characters,*,5-bamboo,1-flower
    moves: discard 1-dots; pass; pass; pass
    expect: { turn: south, actions: [discard 2-dots, discard 9-characters] }
  every_other_seat_is_asked:
    position: >-
      east phase=discarding hand[0]=1-dots wall=*
    moves: discard 1-dots
    expect: { phase: claiming, actions: [pass] }
  only_the_next_seat_may_chow:
    position: >-
      east phase=discarding hand[0]=3-dots hand[1]=1-dots,2-dots,4-dots,5-dots hand[2]=4-dots,5-dots wall=*
    moves: discard 3-dots
    expect:
      {
        actions: [pass, 'chow 1-dots,2-dots', 'chow 2-dots,4-dots', 'chow 4-dots,5-dots'],
        illegal: ['west: chow 4-dots,5-dots'],
      }
  no_run_wraps_or_holds_honours:
    position: >-
      east phase=discarding hand[0]=south-wind hand[1]=east-wind,west-wind wall=*
    moves: discard south-wind
    expect: { actions: [pass] }
  after_a_chow_the_claimer_must_discard:
    position: >-
      east phase=discarding hand[0]=3-dots hand[1]=4-dots,5-dots,7-bamboo,7-bamboo,7-bamboo,7-bamboo wall=*
    moves: discard 3-dots; chow 4-dots,5-dots; pass; pass
    expect: { turn: south, actions: [discard 7-bamboo] }
  a_pung_beats_a_chow:
    position: >-
      east phase=discarding hand[0]=3-dots hand[1]=4-dots,5-dots hand[3]=3-dots,3-dots,9-characters wall=*
    moves: discard 3-dots; chow 4-dots,5-dots; pass; pung
    expect: { turn: north, actions: [discard 9-characters] }
  a_claimed_kong_draws_a_replacement:
    position: >-
      east phase=discarding hand[0]=3-dots hand[2]=3-dots,3-dots,3-dots wall=9-characters,*
    moves: discard 3-dots; pass; kong; pass
    expect: { turn: west, actions: [discard 9-characters] }
  an_added_kong_stands_if_nobody_robs_it:
    position: >-
      east phase=discarding hand[0]=3-dots pungs[0]=3-dots,3-dots,3-dots hand[1]=4-dots,5-dots wall=9-characters,*
    moves: kong 3-dots; pass; pass; pass
    expect: { turn: east, actions: [discard 9-characters] }
  a_kong_is_robbed:
    about: Robbing, no set claimed, four chows and no bonus tile make four faan.
    position: >-
      east phase=discarding hand[0]=3-dots pungs[0]=3-dots,3-dots,3-dots
      hand[1]=4-dots,5-dots,1-bamboo,2-bamboo,3-bamboo,4-bamboo,5-bamboo,6-bamboo,7-characters,8-characters,9-characters,5-characters,5-characters
      wall=*
    moves: kong 3-dots; win; pass; pass
    expect: { variables: { points: [-32, 32, 0, 0] } }
  a_win_on_a_replacement:
    about: Self-drawn, a replacement, no set claimed and no bonus tile make four faan. The dealer stays.
    position: >-
      east phase=discarding
      hand[0]=3-dots,3-dots,3-dots,3-dots,1-bamboo,2-bamboo,3-bamboo,4-bamboo,5-bamboo,6-bamboo,7-characters,8-characters,9-characters,5-characters
      wall=5-characters,*
    moves: kong 3-dots; win
    expect: { variables: { points: [48, -16, -16, -16], dealer: 0 }, turn: east }
  the_nearest_win_beats_another_and_a_pung:
    about: East has two dragon pungs, no set claimed and no bonus tile.
    position: >-
      west phase=discarding hand[2]=3-dots
      hand[0]=4-dots,5-dots,red-dragon,red-dragon,red-dragon,green-dragon,green-dragon,green-dragon,1-bamboo,2-bamboo,3-bamboo,5-characters,5-characters
      hand[1]=1-dots,2-dots,east-wind,east-wind,east-wind,south-wind,south-wind,south-wind,7-bamboo,8-bamboo,9-bamboo,6-characters,6-characters
      hand[3]=3-dots,3-dots wall=*
    moves: discard 3-dots; win; win; pung
    expect: { variables: { points: [32, 0, -32, 0] } }
  bonus_faan_do_not_reach_the_minimum:
    about: Self-drawn and four chows are only two.
    position: >-
      south phase=discarding has_claimed[1]=true bonus[1]=2-flower,2-season chows[1]=1-dots,2-dots,3-dots
      hand[1]=1-bamboo,2-bamboo,3-bamboo,4-bamboo,5-bamboo,6-bamboo,7-characters,8-characters,9-characters,5-characters,5-characters
      wall=*
    expect: { illegal: [win] }
  seven_pairs_is_no_hand:
    position: >-
      south phase=discarding
      hand[1]=1-dots,1-dots,2-dots,2-dots,4-dots,4-dots,5-dots,5-dots,7-dots,7-dots,8-dots,8-dots,red-dragon,red-dragon
      wall=*
    expect: { illegal: [win] }
  the_last_discard_can_only_be_won:
    position: >-
      east phase=discarding hand[0]=3-dots hand[1]=3-dots,3-dots,4-dots,5-dots,9-bamboo discards=*
    moves: discard 3-dots
    expect: { actions: [pass] }
  a_drawn_hand_keeps_the_dealer:
    position: >-
      east phase=discarding dealer=south hand[0]=3-dots discards=*
    moves: discard 3-dots; pass; pass; pass
    expect:
      { turn: south, phase: discarding, variables: { points: [0, 0, 0, 0], dealer: 1, hands_played: 1 } }
  the_discard_after_the_last_tile:
    about: With no set claimed and four chows it makes three faan.
    position: >-
      phase=claiming offerer=east latest=discarded bonus[1]=1-flower offered=3-dots
      hand[1]=4-dots,5-dots,1-bamboo,2-bamboo,3-bamboo,4-bamboo,5-bamboo,6-bamboo,7-characters,8-characters,9-characters,5-characters,5-characters
      discards=*
    moves: win; pass; pass
    expect: { variables: { points: [-16, 16, 0, 0] } }
  four_pungs:
    about: Three faan. The flower is not South's.
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=1-flower offered=3-dots
      pungs[1]=2-bamboo,2-bamboo,2-bamboo
      hand[1]=3-dots,3-dots,7-bamboo,7-bamboo,7-bamboo,8-characters,8-characters,8-characters,5-characters,5-characters
      wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-16, 16, 0, 0] } }
  the_best_split_counts:
    about: As pungs it is three faan, and as chows one.
    position: >-
      phase=claiming offerer=east latest=discarded bonus[1]=1-flower offered=3-dots
      hand[1]=1-dots,1-dots,1-dots,2-dots,2-dots,2-dots,3-dots,3-dots,8-characters,8-characters,8-characters,5-characters,5-characters
      wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-32, 32, 0, 0] } }
  three_alike_may_be_a_pair_and_part_of_a_chow:
    about: This is not four pungs, so it has no faan.
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true offered=3-dots pungs[1]=2-bamboo,2-bamboo,2-bamboo
      hand[1]=1-dots,2-dots,2-dots,2-dots,7-bamboo,7-bamboo,7-bamboo,8-characters,8-characters,8-characters wall=*
    expect: { illegal: [win] }
  one_suit_with_honours:
    about: Three faan, and one each for the flower and the season of South.
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=2-flower,2-season offered=3-dots
      chows[1]=1-dots,2-dots,3-dots
      hand[1]=4-dots,5-dots,7-dots,8-dots,9-dots,9-dots,9-dots,9-dots,north-wind,north-wind wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-48, 48, 0, 0] } }
  the_winds_of_the_seat_and_the_round:
    about: One each, with one for a dragon and two for all the flowers.
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=1-flower,2-flower,3-flower,4-flower
      offered=3-dots pungs[1]=east-wind,east-wind,east-wind
      hand[1]=south-wind,south-wind,south-wind,red-dragon,red-dragon,red-dragon,4-dots,5-dots,5-characters,5-characters
      wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-48, 48, 0, 0] } }
  little_dragons:
    about: Five faan.
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=1-flower offered=3-dots
      pungs[1]=red-dragon,red-dragon,red-dragon
      hand[1]=green-dragon,green-dragon,green-dragon,white-dragon,white-dragon,4-dots,5-dots,7-characters,8-characters,9-characters
      wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-48, 48, 0, 0] } }
  little_winds:
    about: Six faan, with none for the winds or the suit.
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=1-flower offered=3-dots
      pungs[1]=east-wind,east-wind,east-wind
      hand[1]=south-wind,south-wind,south-wind,west-wind,west-wind,west-wind,north-wind,north-wind,4-dots,5-dots
      wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-64, 64, 0, 0] } }
  one_suit:
    about: Seven faan.
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=1-flower offered=3-dots
      pungs[1]=1-dots,1-dots,1-dots hand[1]=4-dots,5-dots,6-dots,7-dots,8-dots,7-dots,8-dots,9-dots,2-dots,2-dots
      wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-96, 96, 0, 0] } }
  great_dragons:
    about: Eight faan.
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=1-flower offered=3-dots
      pungs[1]=red-dragon,red-dragon,red-dragon
      hand[1]=green-dragon,green-dragon,green-dragon,white-dragon,white-dragon,white-dragon,4-dots,5-dots,5-characters,5-characters
      wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-128, 128, 0, 0] } }
  nine_faan:
    about: One suit, four chows and no set claimed.
    position: >-
      phase=claiming offerer=east latest=discarded bonus[1]=1-flower offered=3-dots
      hand[1]=4-dots,5-dots,1-dots,2-dots,3-dots,6-dots,7-dots,8-dots,7-dots,8-dots,9-dots,2-dots,2-dots wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-192, 192, 0, 0] } }
  honours_only:
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=1-flower offered=green-dragon
      pungs[1]=west-wind,west-wind,west-wind
      hand[1]=north-wind,north-wind,north-wind,red-dragon,red-dragon,red-dragon,green-dragon,green-dragon,white-dragon,white-dragon
      wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-256, 256, 0, 0] } }
  great_winds:
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=1-flower offered=3-dots
      pungs[1]=east-wind,east-wind,east-wind
      hand[1]=south-wind,south-wind,south-wind,west-wind,west-wind,west-wind,north-wind,north-wind,north-wind,3-dots
      wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-256, 256, 0, 0] } }
  ones_and_nines:
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=1-flower offered=9-bamboo
      pungs[1]=1-dots,1-dots,1-dots
      hand[1]=9-dots,9-dots,9-dots,1-bamboo,1-bamboo,1-bamboo,9-bamboo,9-bamboo,1-characters,1-characters wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-256, 256, 0, 0] } }
  four_kongs:
    position: >-
      phase=claiming offerer=east latest=discarded has_claimed[1]=true bonus[1]=1-flower offered=3-dots
      kongs[1]=2-dots,2-dots,2-dots,2-dots,4-bamboo,4-bamboo,4-bamboo,4-bamboo,6-bamboo,6-bamboo,6-bamboo,6-bamboo,8-characters,8-characters,8-characters,8-characters
      hand[1]=3-dots wall=*
    moves: win; pass; pass
    expect: { variables: { points: [-256, 256, 0, 0] } }
  the_winds_shift_and_the_round_ends:
    about: North deals, so the second seat is West. Its wind, a dragon and self-drawn make three faan.
    position: >-
      south phase=discarding dealer=north has_claimed[1]=true bonus[1]=1-flower pungs[1]=west-wind,west-wind,west-wind
      hand[1]=red-dragon,red-dragon,red-dragon,3-dots,4-dots,5-dots,7-bamboo,8-bamboo,9-bamboo,5-characters,5-characters
      wall=*
    moves: win
    expect: { ending: round_over, winners: [south], scores: [-8, 24, -8, -8] }
  a_game_of_one_hand:
    options: { hands: 1 }
    position: >-
      east phase=discarding hand[0]=3-dots discards=*
    moves: discard 3-dots; pass; pass; pass
    expect: { ending: hands_played_out, winners: [] }
