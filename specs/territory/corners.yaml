name: Corners
about: |
  Each seat has the 21 polyominoes of one to five squares, and lays one a turn on a board of 14 by 14, turned or
  flipped at will. A seat's first piece covers its starting cell, e10 for Purple and j5 for Orange. Each later piece
  must touch one of its own at a corner, and none along a side. A seat that cannot lay a piece is out, and the game
  ends when all are. Each square left in hand costs a point. Laying all 21 gains 15, or 20 if the single square came last.

  Source: these are the rules of Bernard Tavitian's game, as played by two. The counts are from a separate,
  model-written program.
seats: [purple, orange]
topology: { type: grid, rows: 14, cols: 14 }
frame: rotate
regions: { start: [e10] }
pieces:
  mono: { symbol: A, shape: X }
  duo: { symbol: B, shape: XX, turns: true }
  tri_i: { symbol: C, shape: XXX, turns: true }
  tri_v: { symbol: D, shape: X./XX, turns: true }
  tet_i: { symbol: E, shape: XXXX, turns: true }
  tet_o: { symbol: O, shape: XX/XX }
  tet_t: { symbol: G, shape: XXX/.X., turns: true }
  tet_l: { symbol: J, shape: X../XXX, turns: true, flips: true }
  tet_s: { symbol: S, shape: .XX/XX., turns: true, flips: true }
  pent_i: { symbol: I, shape: XXXXX, turns: true }
  pent_x: { symbol: X, shape: .X./XXX/.X. }
  pent_t: { symbol: T, shape: XXX/.X./.X., turns: true }
  pent_u: { symbol: U, shape: X.X/XXX, turns: true }
  pent_v: { symbol: V, shape: X../X../XXX, turns: true }
  pent_w: { symbol: W, shape: X../XX./.XX, turns: true }
  pent_z: { symbol: Z, shape: XX./.X./.XX, turns: true, flips: true }
  pent_f: { symbol: F, shape: .XX/XX./.X., turns: true, flips: true }
  pent_l: { symbol: L, shape: X.../XXXX, turns: true, flips: true }
  pent_n: { symbol: N, shape: XX../.XXX, turns: true, flips: true }
  pent_p: { symbol: P, shape: XX./XXX, turns: true, flips: true }
  pent_y: { symbol: Y, shape: .X../XXXX, turns: true, flips: true }
state:
  hand: { per: [seat, kind], range: 0..1, initial: 1 }
  bonus: { per: seat, range: 0..20 }
define:
  room: empty - neighbours(friend)
  seeds: neighbours(friend, diagonal) or start
actions:
  place:
    choose:
      piece: kinds where hand[me][it] > 0
      at: placements(piece, within = room, covering = seeds)
    do:
      - put(piece, at)
      - hand[me][piece] = 0
      - if: all(k in kinds, hand[me][k] == 0)
        then: bonus[me] = if piece == mono then 20 else 15
    refuse: A piece must cover your starting cell or touch one of yours at a corner, and touch none of yours along a side.
  stop: { priority: -1, do: eliminate(me) }
score: count(friend) - 89 + bonus[me]
end:
  all_out: { when: not any(playing), win: highest score }
show: { squares: { number: count(friend) } }
notation:
  fields:
    hand: { variable: hand, brackets: true }
voice:
  start: '{seats} spread out their pieces, and {seat} begins.'
  action.place:
    - '{seat} lays a piece over {at}.'
    - '{seat} fits a piece in on {at}.'
  action.stop: '{seat} has no piece that fits, and is out.'
  end.all_out: No more pieces fit, and the squares are counted.
look:
  palette: slate
  fixed: true
  marks:
    starts: { cells: start, each_seat: true, fill: seat }
  variables: { bonus: none }
examples:
  opening:
    about: Counts from a separate, model-written program.
    expect: { perft: [414, 171396] }
  the_first_piece_covers_the_start:
    expect:
      {
        legal: ['place duo e10,e11', 'place pent_x e11,d10,e10,f10,e9'],
        illegal: ['place duo e11,e12', place mono j5],
      }
  later_pieces_touch_at_corners_only:
    moves: place mono e10; place mono j5
    expect:
      legal: ['place duo f11,g11']
      illegal: ['place duo f10,g10', 'place tri_v f11,f10,g11', 'place duo a1,a2', place mono f11]
  squares_in_hand_count_against:
    position: 14/14/14/14/3AB9/4B9/14/14/14/9a4/14/14/14/14[] p
    moves: stop; stop
    expect: { ending: all_out, scores: [-86, -88], winners: [purple] }
  the_last_piece_earns_a_bonus:
    position: 14/14/14/14/14/14/14/14/14/14/14/14/14/14[Ab] p
    moves: place mono e10; place duo j5,j4
    expect: { variables: { bonus: [20, 15] } }
