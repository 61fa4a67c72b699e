extends: chess
state:
  pond: { type: cell }
amend:
  move:
    choose: { at: empty }
    do: pond = at
examples:
  each_opening_move_with_each_empty_cell:
    expect: { actions: 640 }
  the_kind_and_the_ray_are_still_known:
    position: 4k3/3p4/8/4P3/8/8/8/4K3 b - - 7 1
    moves: move d7 d5 h4
    expect: { position: 4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2 pond=h4, legal: [move e5 d6 a1] }
