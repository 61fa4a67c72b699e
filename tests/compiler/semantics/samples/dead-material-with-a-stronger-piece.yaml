name: Strong knights
extends: chess
pieces:
  knight: { moves: { betza: QN } }
examples:
  king_and_amazon_play_on:
    position: 7k/8/8/8/8/8/p7/N3K3 w - - 0 1
    moves: move a1 a2
    expect: { over: false }
  a_lone_bishop_is_still_dead:
    position: 7k/8/8/8/8/8/1p6/B3K3 w - - 0 1
    moves: move a1 b2
    expect: { ending: dead_material }
  bare_kings_are_still_dead:
    position: 7k/8/8/8/8/8/4p3/4K3 w - - 0 1
    moves: move e1 e2
    expect: { ending: dead_material }
