name: Go 9 by 9
about: |
  Black and White take turns to place a stone on an empty point or to pass, Black first. A group with no empty
  point beside it is captured. You may not leave your own group without one, nor retake a ko at once. Two passes
  in a row end the game. Each player scores their stones and the empty regions that touch only their colour,
  and White adds the komi.

  Choices: scoring is by area as in the Tromp-Taylor rules, so dead stones must be captured before passing.
  There is no handicap and no move limit. `superko` also forbids bringing back any earlier board. The files run
  from a to i, with no letter left out.

  Source: the rules and counts are those of OpenSpiel's go (commit 112b7770).
seats: [black, white]
params:
  size: 9
options:
  komi:
    about: The points added to White's area.
    default: 7.5
    range: -150..150
  superko:
    about: No placement may bring back an earlier board.
    default: false
topology:
  type: grid
  rows: params.size
  cols: params.size
  layout: intersections
pieces:
  stone: { symbol: [B, W] }
use:
  liberties: {}
  ko: { superko: options.superko }
  passing: {}
  area: {}
actions:
  place:
    choose: { to: empty }
    do: put(stone, to)
    refuse: Choose an empty point.
    warn:
      if: all(n in neighbours(to), n in friend and n in group(first(neighbours(to))))
      reason: That fills an eye of your own group.
score: area(me) + (if me == white then options.komi else 0)
invariants:
  every_group_has_a_liberty: all(c in occupied, breathes(c))
voice:
  start: '{seats} lift the lids from the bowls, and {seat} plays first.'
  action.place:
    - '{seat} clicks a stone down on {to}.'
    - '{seat} plays at {to}.'
    - "{seat}'s stone settles on {to}."
  action.pass:
    - '{seat} passes.'
    - '{seat} leaves the stones in the bowl and passes.'
  capture: '{a victim} on {at} {times|loses its|lose their} last liberty and {times|is|are} lifted off.'
  end.all_passed: The board falls quiet, and the areas are counted.
look:
  marks:
    star_points: { cells: [c3, g3, e5, c7, g7], art: dot }
examples:
  opening:
    about: Counts from OpenSpiel.
    expect: { perft: [82, 6643] }
  capture:
    moves: place b1; place a1; place a2
    expect: { board: { a1: none } }
  no_suicide:
    moves: place b1; pass; place a2
    expect: { illegal: [place a1] }
  filling_an_eye_is_legal_but_wasted:
    about: The stones round a1 are one group. Those round i1 are two, and a stone there would join them.
    moves: a2; e5; b2; e6; b1; e7; h1; e8; i2; e9
    expect:
      warnings:
        place a1: That fills an eye of your own group.
        place i1: none
  ko:
    moves: b1; b2; a2; c1; e5; a1
    expect: { board: { a1: W, b1: none }, illegal: [place b1] }
  the_ko_opens_after_a_threat:
    moves: b1; b2; a2; c1; e5; a1; e6; e7
    expect: { legal: [place b1] }
  the_ko_may_be_filled_after_a_pass:
    moves: b1; b2; a2; c1; e5; a1; pass
    expect: { legal: [place b1] }
  simple_ko_allows_a_longer_cycle:
    about: White gives two stones and takes one back, which restores the board.
    moves: a2; b1; b2; d1; e5; c2; e6; a1; c1
    expect: { legal: [place b1] }
  superko_forbids_it:
    options: { superko: true }
    moves: a2; b1; b2; d1; e5; c2; e6; a1; c1
    expect: { legal: [pass], illegal: [place b1] }
  passes_must_be_in_a_row:
    moves: pass; place e5; pass
    expect: { over: false }
  one_stone_owns_the_board:
    moves: place e5; pass; pass
    expect: { ending: all_passed, winners: [black], scores: [81, 7.5] }
  a_shared_region_counts_for_nobody:
    moves: b1; e5; a2; pass; pass
    expect: { winners: [white], scores: [3, 8.5] }
  a_whole_komi_can_draw:
    options: { komi: 0 }
    moves: pass; pass
    expect: { ending: all_passed, winners: [], scores: [0, 0] }
