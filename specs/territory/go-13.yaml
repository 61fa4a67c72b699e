extends: go-9
name: Go 13 by 13
about: |
  Black and White take turns to place a stone on an empty point of a 13 by 13 board or to pass, Black first. A
  group with no empty point beside it is captured. You may not leave your own group without one, nor retake a ko
  at once. Two passes in a row end the game. Each player scores their stones and the empty regions that touch
  only their colour, and White adds the komi.

  Choices: scoring is by area as in the Tromp-Taylor rules, so dead stones must be captured before passing.
  There is no handicap and no move limit. `superko` also forbids bringing back any earlier board. The files run
  from a to m, with no letter left out.

  Source: the rules are those of `go-9`.
params:
  size: 13
voice:
  start: '{seats} wipe down the middle-sized board, and {seat} plays first.'
look:
  marks:
    star_points: { cells: [d4, j4, g7, d10, j10] }
examples:
  opening:
    about: Every point or a pass, and then every other point or a pass.
    expect: { perft: [170, 28731] }
  capture_in_the_far_corner:
    moves: l13; m13; m12
    expect: { board: { m13: none } }
  no_suicide:
    moves: place b1; pass; place a2
    expect: { illegal: [place a1] }
  ko:
    moves: b1; b2; a2; c1; e5; a1
    expect: { board: { a1: W, b1: none }, illegal: [place b1] }
  superko:
    options: { superko: true }
    moves: a2; b1; b2; d1; e5; c2; e6; a1; c1
    expect: { legal: [pass], illegal: [place b1] }
  one_stone_owns_the_board:
    moves: place e5; pass; pass
    expect: { ending: all_passed, winners: [black], scores: [169, 7.5] }
