name: Reversi
about: |
  Black and White start with two discs each in the centre, and Black moves first. Place a disc so that it and
  another of yours bracket an unbroken line of enemy discs, in any of the eight directions. Every line that it
  brackets turns to your colour. If you cannot place, you must pass. The game ends as soon as nobody can place,
  and more discs wins.

  Choices: the start is the fixed one of Othello. Cells have their usual Othello names, although rank 1 is drawn
  at the bottom. Empty cells count for nobody.

  Source: the rules and counts are those of OpenSpiel's othello (commit 112b7770).
seats: [black, white]
topology: { type: grid, rows: 8, cols: 8 }
pieces:
  disc: { symbol: [B, W] }
setup:
  board: 8/8/8/3BW3/3WB3/8/8/8
define:
  brackets(cell, direction): step(cell, direction) in enemy and beyond(cell, direction, enemy) in friend
  flip(discs):
    for: c in discs
    do:
      - c.owner = me
      - emit(flipped, at = c)
actions:
  place:
    priority: 1
    choose:
      to: empty where any(d in all, brackets(it, d))
    do:
      - put(disc, to)
      - for: d in all
        do:
          if: brackets(to, d)
          then: flip(run(to, d, enemy))
    refuse:
      choose: Place your disc on an empty cell where it turns at least one enemy disc.
      priority: You may pass only when you cannot place a disc.
  pass:
    if: any(s in rivals, can(place, s))
    refuse: You may pass only when you cannot place a disc.
score: count(pieces(me))
end:
  no_placement:
    when: stuck
    win: highest score
    reason: Nobody can place a disc, and the discs are counted.
show:
  discs: { number: count(friend) }
voice:
  start: '{seats} set the first discs in the centre, and {seat} begins.'
  action.place flipped:
    - '{seat} lays a disc on {to}, and {flipped.at} {flipped|turns|turn} over.'
    - "{seat}'s disc on {to} sends a ripple through {flipped.at}."
  action.pass: '{seat} has nothing to turn and passes.'
  end.no_placement: No disc can be laid, and the colours are counted.
look:
  palette: green
examples:
  opening:
    about: Counts from OpenSpiel.
    expect:
      actions: [place c4, place d3, place e6, place f5]
      perft: [4, 12, 56, 244]
  a_bracketed_disc_turns:
    moves: place d3
    expect:
      board: { d3: B, d4: B, d5: B, e5: W }
      illegal: [pass]
  a_forced_pass:
    moves: f5; f6; d3; g5; h5; h4; f7; h6
    expect: { turn: black, actions: [pass] }
  a_wipe_out_ends_the_game_at_once:
    moves: e6; f4; e3; f6; g5; d6; e7; f5; c5
    expect: { ending: no_placement, winners: [black], scores: [13, 0] }
