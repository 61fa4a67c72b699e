name: Sankaku Shogi
about: |
  L. Lynn Smith's game (2004) on 44 triangles. Black moves first. Each cell lies on three strips, and its second
  cells are those two steps along one. Pieces have no forward direction and capture by replacement. There are no drops.

  The emperor leaps to any cell, but takes the other emperor only if no piece could then capture there. The general
  moves to a cell that touches its own by a side or a corner. The chariot slides along a strip, and having taken a
  soldier may slide on to an empty cell or a second capture. The cavalry leaps to a second cell, and if a friend
  stands there leaps once more from it. The soldier steps across a side, or captures on a second cell over an empty
  one, and never takes a chariot. A soldier or cavalry that captures becomes a general. Capturing the emperor wins.
  There is no check and no passing.

  Choices: only enemy soldiers are run down, and a second capture ends the move. A soldier may capture across a
  side. Routes with the same result are one move. In place of the source's ban on repeating to escape capture, no
  move may bring about a position for the third time. A player with no move would lose, which cannot happen: the
  emperor can always capture something.

  Source: Moddable Games' rules (moddable-rules, sankaku-shogi.md), a summary of the inventor's page.
seats: [black, white]
topology:
  type: triangular
  shape:
    - ..AVA..
    - .AVAVA.
    - AVAVAVA
    - VAVAVAV
    - AVAVAVA
    - VAVAVAV
    - .VAVAV.
    - ..VAV..
pieces:
  emperor: { symbol: E }
  general: { symbol: G, value: 5, moves: { step: touching } }
  chariot:
    symbol: R
    value: 6
    moves:
      drive: { slide: orthogonal }
      run_down:
        path: orthogonal ([empty] ahead)* [enemy and pieces(soldier)] take ahead ([empty] ahead)*
  cavalry:
    symbol: N
    value: 3
    moves:
      path: second ([friend] second)?
  soldier:
    symbol: S
    value: 1
    moves:
      march:
        step: adjacent
        to: not friend and not pieces(chariot)
      lunge:
        slide: orthogonal
        exactly: 2
        to: enemy and not pieces(chariot)
setup:
  board: rer/nngnn/1sssss1/7/7/1SSSSS1/NNGNN/RER
actions:
  move:
    refuse: None of your pieces can make that move.
  imperial_leap:
    as: move
    attacks: false
    choose:
      from: pieces(me, emperor)
      to: not friend
    do: move(from, to)
    ensure: any(pieces(rival, emperor)) or not attacked(to, rival)
    refuse: That emperor is defended.
amend:
  all:
    ensure: repetitions(rival) < 3
    refuse: That move would bring about a position for the third time.
on:
  promote:
    event: capture
    if: at.kind in [soldier, cavalry]
    do: at.kind = general
end:
  emperor_taken:
    when: not any(pieces(me, emperor))
    lose: me
    reason: The emperor is captured.
bot: sum(c in friend, c.value) - sum(c in enemy, c.value)
notation:
  seats: [b, w]
voice:
  start: '{seats} set out the triangles, and {seat} moves first.'
  action.move: "{seat}'s {piece} goes from {from} to {to}."
  action.move piece=emperor: "{seat}'s emperor leaves {from} and appears on {to}."
  action.move capture: "{seat}'s {piece} strikes from {from} to {to} and takes {a capture.victim}."
  action.move capture piece=chariot: "{seat}'s chariot thunders from {from} to {to} over {a capture.victim}."
  action.move capture piece=soldier: "{seat}'s soldier from {from} fells {a capture.victim} on {to} and is made a general."
  action.move capture piece=cavalry: "{seat}'s cavalry from {from} rides down {a capture.victim} on {to} and is made a general."
  end.emperor_taken: An emperor is led away captive, and {winner} wins.
look:
  palette: sand
  chequer: true
  pieces:
    all: { art: disc, size: 0.9 }
    emperor: { text: 帝 }
    general: { text: 将 }
    chariot: { text: 車 }
    cavalry: { text: 馬 }
    soldier: { text: 兵 }
examples:
  opening:
    about: The emperor has 30 moves, the cavalry 12 and the soldiers 4.
    expect: { actions: 46 }
  a_general_reaches_twelve_cells:
    about: The emperor has the other 42.
    position: 1e1/5/7/3G3/7/7/5/1E1 b
    expect:
      actions: 54
      legal: [move d5 b4, move d5 f4, move d5 b5, move d5 c6]
      illegal: [move d5 b6]
  a_chariot_runs_down_one_soldier:
    position: 1e1/5/7/7/Rs1s1n1/7/5/1E1 b
    expect:
      legal: [move a4 b4, move a4 c4, move a4 d4]
      illegal: [move a4 e4, move a4 f4]
  a_chariot_takes_two:
    position: 1e1/5/7/R1s2n1/7/7/5/1E1 b
    moves: move a5 f5
    expect: { board: { c5: none, f5: R } }
  a_chariot_stops_at_anything_else:
    position: 1e1/5/S6/R1n4/7/7/5/1E1 b
    expect:
      legal: [move a5 c5]
      illegal: [move a5 d5, move a5 b6]
  cavalry_leaps_on_from_a_friend:
    position: 1e1/5/7/N1S1S2/7/7/5/1E1 b
    expect:
      legal: [move a5 b4, move a5 b6, move a5 d4, move a5 d6]
      illegal: [move a5 c5, move a5 e5, move a5 g5]
  a_soldier_lunges_only_to_capture:
    position: 1e1/5/7/1nsS1n1/7/7/5/1E1 b
    expect:
      legal: [move d5 c5, move d5 f5, move d5 d4]
      illegal: [move d5 b5, move d5 c4]
  a_lunge_promotes:
    position: 1e1/5/7/3S1n1/7/7/5/1E1 b
    moves: move d5 f5
    expect: { board: { f5: G } }
  a_soldier_never_takes_a_chariot:
    position: 1e1/5/7/2rS1r1/7/7/5/1E1 b
    expect: { illegal: [move d5 c5, move d5 f5] }
  a_capture_promotes:
    position: 1e1/5/7/n1sS3/7/7/5/1E1 b
    moves: move d5 c5; move a5 c5
    expect: { board: { c5: g } }
  a_defended_emperor_is_safe_from_the_other:
    position: 1e1/2g2/7/7/7/7/5/1E1 b
    expect:
      legal: [move d1 d7]
      illegal: [move d1 d8]
  an_undefended_emperor_is_taken:
    position: 1e1/5/7/7/7/g6/5/1E1 b
    moves: move d1 d8
    expect:
      ending: emperor_taken
      winners: [black]
  no_position_a_third_time:
    moves: c3c4; c6c5; c4c3; c5c6; c3c4; c6c5; c4c3
    expect:
      legal: [move c5 b5]
      illegal: [move c5 c6]
