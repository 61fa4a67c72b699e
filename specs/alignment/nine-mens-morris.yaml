name: Nine men's morris
about: |
  White and Black take turns to place their nine men on empty points, White first. Afterwards a turn slides a man
  along a line to an empty neighbour, and a player who is down to three men may fly to any empty point. Three of
  your men on one line make a mill. Closing a mill removes an enemy man, which may come from a mill only when they
  all stand in mills. A player who is down to two men, or who cannot move, loses.

  Choices: the removal is an action of its own, as in `place d2` and then `remove a7`. Two mills at once remove one
  man, and a mill may be opened and closed freely. Repetition does not draw, but 100 moves each with no man
  removed do.

  Source: the moves and counts are those of OpenSpiel's nine_mens_morris (commit 112b7770), which has another
  draw rule.
seats: [white, black]
topology: { type: graph, structure: concentric-rings, params: { rings: 3, midpoints: true } }
cell_names: |
  a7       d7       g7
     b6    d6    f6
        c5 d5 e5
  a4 b4 c4    e4 f4 g4
        c3 d3 e3
     b2    d2    f2
  a1       d1       g1
pieces:
  man: { symbol: [W, B] }
use:
  quiet-moves: { limit: 200 }
state:
  in_hand: { per: seat, range: 0..9, initial: 9 }
  milled: { type: boolean, lasts: turn }
define:
  men(seat): in_hand[seat] + count(pieces(seat))
  in_mill(point): line(point) >= 3
  check_mill(point):
    if: in_mill(point) and any(enemy)
    then:
      - milled = true
      - emit(mill, at = point)
      - again
actions:
  place:
    if: in_hand[me] > 0 and not milled
    choose: { to: empty }
    do:
      - in_hand[me] -= 1
      - put(man, to)
      - check_mill(to)
    refuse: Place a man from your hand on an empty point, unless you have a man to remove.
  move:
    if: in_hand[me] == 0 and not milled
    choose:
      from: friend
      to: if count(friend) == 3 then empty else neighbours(from) and empty
    do:
      - move(from, to)
      - check_mill(to)
    refuse: Once all your men are placed, slide one along a line to an empty neighbour.
  remove:
    if: milled
    choose:
      at: enemy where not in_mill(it) or all(c in enemy, in_mill(c))
    do: capture(at)
    refuse: After closing a mill, remove an enemy man. Those in mills are safe while there is any other.
    prompt: You have closed a mill, so take an enemy piece.
end:
  two_men:
    when: men(me) < 3
    lose: me
    reason: One side is down to two men.
  no_move:
    when: stuck
    lose: me
    reason: The player to move has no man that can move.
invariants:
  nine_men_at_most: all(s in seats, men(s) <= 9)
bot: men(me) - men(rival)
notation:
  seats: [w, b]
  fields:
    in_hand: { variable: in_hand }
  order: [board, turn, in_hand, clock, move_number]
voice:
  start: '{seats} take up nine men each.'
  action.place: '{seat} sets a man on {to}, with {in_hand} left in hand.'
  action.move: '{seat} shifts a man from {from} to {to}.'
  mill: A mill closes through {at}.
  action.remove: "The mill grinds {rival}'s man off {capture.at}."
  end.two_men: '{loser} is down to two men, too few for a mill, and {winner} wins.'
  end.no_move: '{loser} is hemmed in on every line, and {winner} wins.'
  end.no_progress: No mill has turned for a hundred moves each, and it is a draw.
look:
  palette: wood
  fixed: true
  variables:
    in_hand: { art: disc, label: In hand }
    milled: none
examples:
  opening:
    about: Counts of whole turns from OpenSpiel.
    expect: { perft_turns: [24, 552, 12144] }
  a_mill_removes_a_man:
    moves: a1; b2; d1; d2; g1
    expect: { turn: white, actions: [remove b2, remove d2] }
  no_line_crosses_the_middle:
    moves: b4; a1; c4; a7; e4
    expect: { turn: black }
  a_mill_protects_its_men:
    position: BBB/3/3/B5/3/3/WW1 w 5+5
    moves: place g1
    expect: { actions: [remove a4] }
  unless_every_man_is_in_one:
    position: BBB/3/3/6/3/3/WW1 w 5+5
    moves: place g1
    expect: { actions: [remove a7, remove d7, remove g7] }
  two_mills_remove_one_man:
    position: WBB/3/3/W5/3/3/1WW w 4+4
    moves: place a1; remove d7
    expect: { turn: black }
  the_last_placement_still_removes:
    position: BB1/3/BB1/6/3/WW1/WW1 b 0+1
    moves: place g7; remove a1
    expect: { turn: white, illegal: [place g1], legal: [move d1 g1] }
  four_men_slide:
    position: BB1/3/BB1/6/3/WW1/WW1 w 0+0
    expect: { actions: [a1a4, d1g1, b2b4, d2d3, d2f2] }
  three_men_fly:
    position: BB1/3/BB1/6/3/W2/WW1 w 0+0
    expect: { actions: 51 }
  a_mill_may_be_opened_and_closed_again:
    position: BB1/3/BB1/6/3/W2/WWW w 0+0
    moves: g1g4; d5e5; g4g1
    expect: { turn: white, actions: 4 }
  two_men_lose:
    position: BB1/3/B2/5W/3/W2/WW1 w 0+0
    moves: move g4 g1; remove c5
    expect: { ending: two_men, winners: [white] }
  a_blocked_player_loses:
    position: BWB/3/3/W3W1/3/3/BWB w 0+0
    moves: move f4 g4
    expect: { ending: no_move, winners: [white] }
  a_hundred_moves_each:
    position: BB1/3/BB1/6/3/WW1/WW1 w 0+0 199 120
    moves: move a1 a4
    expect: { ending: no_progress, winners: [] }
