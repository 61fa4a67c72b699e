about: >
  The game is drawn when the pieces left cannot give mate: royal pieces alone, or with one minor piece, or with
  colour-bound pieces that all stand on one shade. Any other kind counts as enough to play on. The board needs the
  `shade` coordinate. Chess fills `minor` and `colour_bound` from the piece attributes of those names, so a variant
  that strengthens a minor piece should set them to `false`. One with another way to win should drop the module.
  With `drops` it draws nothing.
params:
  royal:
    about: The kinds that are to be mated.
    type: set of kind
  minor:
    about: The kinds of which a single one cannot mate.
    type: set of kind
    default: []
  colour_bound:
    about: The minor kinds that never leave their shade.
    type: set of kind
    default: []
fallbacks:
  pieces_return: false
define:
  only_minors: all(c in occupied, c.kind in params.royal or c.kind in params.minor)
  on_one_shade(minors): all(c in minors, c.kind in params.colour_bound and c.shade == first(minors).shade)
end:
  dead_material:
    when: >-
      not pieces_return and only_minors
      and (count(pieces(params.minor)) <= 1 or on_one_shade(pieces(params.minor)))
    draw: true
    adjudicated: true
    reason: The game is drawn by insufficient material.
