name: Yacht
about: |
  Each turn rolls five dice. Up to twice the player may reroll any of them, or keep them all. The player then fills one
  unused box of the sheet, for 0 if the dice do not fit. After twelve turns each, the highest total wins.

  Ones to sixes score the sum of that face, and choice the sum of all the dice. Four of a kind scores all five dice if at
  least four match, and a full house does for three and two alike. The little straight, 1 to 5, and the big straight,
  2 to 6, score 30 each. A yacht is five alike, for 50.

  Choices: five alike also make a full house, and there are no bonuses. Dice are named by their places, 1 to 5. Up to
  four may play.

  Source: the rules are those of OpenSpiel's yacht (commit 112b7770).
seats: 2..4
topology: { type: track, positions: 12 }
cell_names: |
  ones twos threes fours fives sixes choice four-of-a-kind full-house little-straight big-straight yacht
frame: shared
dice:
  die: { faces: 1..6 }
state:
  shown: { per: 1..5, range: 0..6 }
  rerolls: { range: 0..2, initial: 2, lasts: turn }
  sheet:
    about: The points in each box, or -1 while it is unused.
    per: [seat, cell]
    range: -1..50
    initial: -1
  total: { per: seat, range: 0..400 }
define:
  showing(face): count(1..5 where shown[it] == face)
  pips: sum(i in 1..5, shown[i])
  most_alike: max(face in 1..6, showing(face))
  is_run(lowest_face): all(face in lowest_face..lowest_face + 4, showing(face) == 1)
  unused(seat): cells where sheet[seat][it] < 0
  worth(box): >-
    if box.place < 6 then (box.place + 1) * showing(box.place + 1)
    else if box == choice then pips
    else if box == cell('four-of-a-kind') and most_alike >= 4 then pips
    else if box == cell('full-house') and all(face in 1..6, showing(face) != 1) then pips
    else if box == cell('little-straight') and is_run(1) then 30
    else if box == cell('big-straight') and is_run(2) then 30
    else if box == yacht and most_alike == 5 then 50
    else 0
  # About what an unused box goes on to score, for the bot.
  par(box): if box.place < 6 then 2 * (box.place + 1) else if box == choice then 21 else 10
  throw_dice(places):
    for: i in places
    do: shown[i] = roll(die)
on:
  turn_start: throw_dice(1..5)
actions:
  reroll:
    if: rerolls > 0
    choose:
      dice: { from: 1..5, size: 1..5 }
    do:
      - throw_dice(dice)
      - rerolls -= 1
      - again
    refuse: Name the dice by their places, 1 to 5. You may reroll twice in a turn.
    prompt: Pick the dice to roll again, or keep all five.
  keep:
    if: rerolls > 0
    do:
      - rerolls = 0
      - again
    refuse: The rolling is over, so fill a box.
    prompt: ''
  score:
    if: rerolls == 0
    choose:
      box: unused(me)
    do:
      - sheet[me][box] = worth(box)
      - total[me] += worth(box)
      - emit(scored, points = worth(box))
    refuse: Keep the dice or finish rerolling, and then fill an unused box.
    warn:
      if: worth(box) == 0 and any(other in unused(me), worth(other) > 0)
      reason: These dice score nothing in that box.
    prompt: Choose a box to fill.
score: total[me]
bot: total[me] + sum(box in unused(me), par(box))
end:
  sheets_full:
    when: all(s in seats, not any(unused(s)))
    win: highest score
    reason: Every box is filled.
invariants:
  five_dice_are_on_the_table: all(i in 1..5, shown[i] > 0)
  the_totals_add_up: all(s in seats, total[s] == sum(box in cells, max(0, sheet[s][box])))
show:
  would_score:
    cells: unused(me)
    number: worth(it)
voice:
  start: '{seats} rule up a score sheet, and {seat} tips out five dice.'
  roll: 'The dice show {value}.'
  action.reroll: '{seat} sweeps up {words roll} {roll|die|dice} and rolls {roll.value}.'
  action.keep: '{seat} lets all five dice stand.'
  action.score:
    - '{seat} pencils {scored.points} into {box}, which makes {total}.'
    - '{seat} takes {scored.points} for {box} and stands on {total}.'
  end.sheets_full: 'The columns are added up, and {winner} {winner|wins|win}, {scores}.'
look:
  palette: paper
  fixed: true
  coordinates: false
  layout: |
    ones twos threes fours fives sixes
    choice four-of-a-kind full-house little-straight big-straight yacht
  marks:
    boxes:
      cells: cells
      text:
        [
          Ones,
          Twos,
          Threes,
          Fours,
          Fives,
          Sixes,
          Choice,
          Four of a kind,
          Full house,
          Little straight,
          Big straight,
          Yacht,
        ]
      size: 0.9
      names: true
  variables:
    sheet: figure
    rerolls: { label: Rerolls left }
examples:
  a_box_for_nothing_is_warned_of:
    rolls: [1, 1, 2, 3, 6]
    moves: keep
    expect:
      warnings:
        score fours: These dice score nothing in that box.
        score ones: none
  any_dice_may_be_rerolled_or_all_kept:
    expect: { actions: 32, illegal: [score choice] }
  two_rerolls_end_the_rolling:
    rolls: [5, 4, 4, 4, 2, 1, 2, 2, 2, 2]
    moves: reroll 1,4; reroll 1,4,5
    expect: { actions: 12, illegal: [keep] }
  a_number_box_sums_its_face:
    rolls: [4, 4, 1, 4, 6]
    moves: keep; score fours
    expect: { variables: { total: [12, 0] } }
  four_of_a_kind_and_choice_count_all_five_dice:
    rolls: [3, 3, 3, 3, 6, 1, 2, 2, 5, 6]
    moves: keep; score four-of-a-kind; keep; score choice
    expect: { variables: { total: [18, 16] } }
  five_alike_are_a_full_house_or_a_yacht:
    rolls: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
    moves: keep; score full-house; keep; score yacht
    expect: { variables: { total: [10, 50] } }
  each_straight_has_its_own_box:
    rolls: [5, 4, 3, 2, 1, 5, 4, 3, 2, 1]
    moves: keep; score little-straight; keep; score big-straight
    expect: { variables: { total: [30, 0] } }
  a_box_is_used_once:
    moves: keep; score ones; keep; score twos; keep
    expect: { actions: 11, illegal: [score ones] }
  the_last_box_ends_the_game:
    position: 1 sheet=5,0,0,0,0,0,0,0,0,0,0,0+0,0,0,0,0,0,0,0,0,0,-1,0 total=5+0 shown=2,3,4,5,6 rerolls=0
    moves: score big-straight
    expect: { ending: sheets_full, scores: [5, 30] }
