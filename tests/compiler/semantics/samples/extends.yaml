name: A child changes its parent and its modules
extends: parts/parent.yaml
pieces:
  man:
    moves:
      up: { step: forward_diagonal }
      down: null
  tower: { moves: { slide: diagonal } }
use:
  second: { module: parts/counter.yaml, stride: 0 }
define:
  rules.gain: inherited() + 5
  total: rules.total
amend:
  move: { if: to != c3 }
end:
  childs:
    when: last.to == a3
    win: b
examples:
  named_rays_merge_and_a_single_ray_replaces_and_amendments_add_up:
    expect: { actions: [move b2 a3, move b2 c2] }
  the_childs_ending_comes_first:
    moves: move b2 a3
    expect: { ending: childs, winners: [b] }
  then_the_parents_and_the_override_binds_late:
    moves: move b2 c2
    expect: { ending: parents, variables: { rules.total: 7, second.total: 0 } }
