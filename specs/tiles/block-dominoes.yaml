name: Block dominoes
about: |
  The 28 tiles from double blank to double six are shuffled. Two players take seven each, and three or four take five.
  The rest are never drawn. The holder of the highest double leads it, or with no double dealt, the holder of the
  heaviest tile. Each turn adds a tile to either end of the line, matching the open number there. A double opens no
  branch. A player who can play must, and one who cannot passes. Playing your last tile wins, and scores the pips in
  the other hands. If nobody can play, the hand with the fewest pips wins, and scores the others' pips less its own.

  Choices: of two tiles with the same pips, the one with the higher half is heavier. When the two ends show the same
  number, playing a tile there is one move. A tie for the fewest pips is a draw with no score. One deal is a game.

  Source: Moddable-Games/moddable-rules, double-six-dominoes, "block".
seats: { min: 2, max: 4 }
topology: { type: tableau }
decks:
  double_six:
    low: 0..6
    high: 0..6
    where: low <= high
zones:
  boneyard: { holds: double_six, shuffled: true, visible: nobody }
  line: {}
  hand:
    per: seat
    visible: owner
    lacks: cards where has_passed_on[owner][it.low] or has_passed_on[owner][it.high] or (any(line) and weight(it) > weight_led and not has_forfeited(owner))
state:
  left_end: { range: 0..6 }
  right_end: { range: 0..6 }
  points: { per: seat, range: 0..168 }
  weight_led: { range: 0..106, initial: 106, compared: false }
  has_passed_on: { per: [seat, 0..6], type: boolean, compared: false }
define:
  pips(tile): tile.low + tile.high
  pips_held(seat): sum(tile in hand[seat], pips(tile))
  weight(tile): if tile.low == tile.high then 100 + tile.high else 7 * pips(tile) + tile.high
  ends_for(tile): set(left_end, right_end) where it == tile.low or it == tile.high
  playable(seat): if any(line) then hand[seat] where any(ends_for(it)) else best(tile in hand[seat], weight(tile))
  is_blocked: all(s in seats, not any(playable(s)))
  first_to_lead: first(highest max(tile in hand[me], weight(tile)))
  lightest: lowest pips_held(me)
  show_hands():
    for: s in seats
    do: turn_up(hand[s])
  settle_with(winner):
    - show_hands()
    - points[winner] = sum(s in rivals(winner), pips_held(s)) - pips_held(winner)
setup:
  do:
    - for: s in seats
      do: deal(boneyard, hand[s], if count(seats) == 2 then 7 else 5)
    - turn_to(first_to_lead)
actions:
  play:
    choose:
      tile: playable(me)
      end:
        about: The open number is named only when the tile fits two different ones.
        from: 0..6 where it in ends_for(tile)
        if: any(line) and count(ends_for(tile)) == 2
    do:
      - let matched = if count(ends_for(tile)) == 2 then end else first(ends_for(tile))
      - if: not any(line)
        then:
          - move(tile, line)
          - left_end = tile.low
          - right_end = tile.high
          - weight_led = weight(tile)
        else:
          if: matched == right_end
          then:
            - move(tile, line)
            - right_end = pips(tile) - matched
          else:
            - move_under(tile, line)
            - left_end = pips(tile) - matched
    refuse: Lead your highest double or heaviest tile, and later match an open number. Name the number if two fit.
    prompt: Play a tile that fits an open end.
  pass:
    if: not any(playable(me))
    do:
      - has_passed_on[me][left_end] = true
      - has_passed_on[me][right_end] = true
    refuse: You hold a tile that fits, so you must play.
    prompt: None of your tiles fits, so you must pass.
on:
  hand_on_the_lead:
    event: turn_end
    if: has_forfeited(seat) and not any(line)
    do: turn_to(first_to_lead)
score: points[me]
bot: 10 * points[me] - pips_held(me)
end:
  domino:
    when: any(s in seats, not any(hand[s]))
    do: settle_with(mover)
    win: mover
    reason: The last tile of a hand is played.
  blocked:
    when: is_blocked and count(lightest) == 1
    do: settle_with(first(lightest))
    win: lightest
    reason: Nobody can play, and the lightest hand wins.
  tied:
    when: is_blocked
    do: show_hands()
    draw: true
    reason: Nobody can play, and the lightest hands are tied.
invariants:
  no_tile_is_lost: all(tile in cards, tile.zone != none)
voice:
  start: '{seats} draw their tiles and stand them on edge, and {seat} has the lead.'
  action.play:
    - '{seat} clicks the {tile} into the line, which now ends in {left_end} and {right_end}.'
    - '{seat} sets down the {tile}, and leaves {left_end} and {right_end} open.'
  action.pass: '{seat} knocks on the table, with no {left_end} or {right_end} to play.'
  card: ''
  reveal: 'The {card} {times|is|are} left over.'
  end.domino: '{winner} calls domino and scores {points[winner]}.'
  end.blocked: 'The line is blocked, and {winner} scores {points[winner]} for the lightest hand.'
  end.tied: The line is blocked, and the lightest hands tie for a draw.
look:
  palette: green
  cards: { shape: domino }
  zones: { line: chain, boneyard: pile }
  variables: { left_end: none, right_end: none, has_passed_on: none }
examples:
  the_highest_double_leads:
    deals: [5-6, 0-0, 0-1, 0-2, 0-3, 0-4, 0-5, 1-1, 1-2, 1-3, 1-4, 1-5, 1-6, 4-6]
    expect: { turn: seat_1, actions: [play 1-1] }
  with_no_double_the_higher_half_breaks_a_tie:
    about: The tiles 4-5 and 3-6 have nine pips each.
    deals: [4-5, 0-1, 0-2, 0-3, 0-4, 0-5, 0-6, 3-6, 1-2, 1-3, 1-4, 1-5, 1-6, 2-3]
    moves: 3-6
    expect: { turn: seat_0, actions: [play 0-3, play 0-6] }
  four_players_take_five_each:
    seats: 4
    deals:
      [
        0-1,
        0-2,
        0-3,
        0-4,
        0-5,
        0-6,
        1-2,
        1-3,
        1-4,
        1-5,
        1-6,
        2-3,
        2-4,
        2-5,
        2-6,
        0-0,
        3-4,
        3-5,
        3-6,
        4-5,
        6-6,
      ]
    expect: { turn: seat_3, actions: [play 0-0] }
  a_tile_that_fits_both_ends_goes_on_either:
    position: line=2-3,3-5 left_end=2 right_end=5 hand[0]=2-5,0-0 hand[1]=5-6 boneyard=*
    expect: { actions: [play 2-5 2, play 2-5 5] }
  the_other_half_becomes_the_open_number:
    position: line=2-3,3-5 left_end=2 right_end=5 hand[0]=2-5,0-0 hand[1]=5-6 boneyard=*
    moves: play 2-5 2
    expect: { variables: { left_end: 5, right_end: 5 } }
  equal_ends_are_one_move:
    position: line=5-5 left_end=5 right_end=5 hand[0]=2-5,0-0 hand[1]=5-6 boneyard=*
    expect: { actions: [play 2-5] }
  a_double_leaves_the_number:
    position: line=3-5 left_end=3 right_end=5 hand[0]=3-3,0-0 hand[1]=5-6 boneyard=*
    moves: 3-3
    expect: { variables: { left_end: 3, right_end: 5 } }
  going_out_scores_the_other_hands:
    position: seats=3 line=3-5 left_end=3 right_end=5 hand[0]=0-1 hand[1]=5-6 hand[2]=4-4 boneyard=*
    moves: pass; 5-6
    expect: { ending: domino, winners: [seat_1], scores: [0, 9, 0] }
  a_blocked_game_goes_to_the_lightest_hand:
    position: line=3-5 left_end=3 right_end=5 hand[0]=2-3,4-6 hand[1]=0-1 boneyard=*
    moves: 2-3
    expect: { ending: blocked, winners: [seat_1], scores: [0, 9] }
  a_tie_for_the_lightest_is_drawn:
    position: seats=3 line=3-5 left_end=3 right_end=5 hand[0]=2-3,1-4 hand[1]=0-4,0-1 hand[2]=6-6 boneyard=*
    moves: 2-3
    expect: { ending: tied, winners: [], scores: [0, 0, 0] }
