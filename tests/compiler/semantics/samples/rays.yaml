name: Rays and what they attack
seats: [a, b]
topology: { type: grid, rows: 5, cols: 5 }
pieces:
  double:
    symbol: D
    moves:
      near: { step: orthogonal }
      far: { slide: orthogonal, max: 2 }
  shy: { symbol: S, moves: { slide: orthogonal, to: empty } }
  jumper: { symbol: J, moves: { jump: orthogonal, action: leap_over } }
  hunter:
    symbol: H
    moves:
      step: diagonal
      to: enemy where it.kind != double
state:
  crossed: { range: 0..9 }
  far_moves: { range: 0..9 }
amend:
  move:
    do:
      - crossed = count(passed)
      - if: ray == far and piece == double
        then: far_moves += 1
actions:
  move: { ensure: to != a3 }
  threat:
    choose:
      at: cells where attacked(it, me)
examples:
  two_rays_with_different_effects_and_attacks_obey_ensure:
    position: 5/5/5/5/D4 a
    expect:
      actions:
        [move a1 a2, move a1 a2 far, move a1 b1, move a1 b1 far, move a1 c1, threat a2, threat b1, threat c1]
  the_first_ray_is_bound:
    position: 5/5/5/5/D4 a
    moves: move a1 b1
    expect: { variables: { crossed: 0, far_moves: 0 } }
  the_cells_passed:
    position: 5/5/5/5/D4 a
    moves: move a1 c1
    expect: { variables: { crossed: 1, far_moves: 1 } }
  a_ray_that_cannot_capture_attacks_nothing:
    position: 5/5/5/5/S4 a
    expect: { actions: 7 }
  a_jump_attacks_what_it_would_take:
    position: 5/5/s4/5/Js3 a
    expect: { actions: [leap_over a1 c1, threat b1] }
  and_takes_it:
    position: 5/5/5/5/Js3 a
    moves: leap_over a1 c1
    expect: { board: { b1: none, c1: J } }
  the_victim_may_matter:
    position: 5/5/d1s2/1H3/5 a
    expect: { actions: [move b2 c3, threat c3, threat a1, threat c1] }
