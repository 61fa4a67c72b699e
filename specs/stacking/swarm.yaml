name: Swarm
about: |
  Two sides of eleven creatures make one swarm, with no board. On a turn, place a creature from your hand or move one.
  A new one touches your own side and not the other, once each side has placed its first. Your mother comes in on your
  second, third or fourth turn, and nothing of yours moves before that. Surround the other mother on all six sides to win.

  A move may never split the swarm, even on the way, and a creature must fit through each gap that it slides through.
  The mother slides one cell, a weaver exactly three and a forager any number. A cricket jumps a straight line of creatures.
  A scarab goes one cell and may climb on others, which pins them and gives the stack its colour.

  Choices: a seat with nothing to do passes. If one move surrounds both mothers, the game is drawn. No repetition ends it.

  Sources: these are the base rules of John Yianni's Hive, under other names. The counts are those that Mzinga publishes.
seats: [white, black]
topology: { type: hex, grows: true }
stacks: 5
endless: true

pieces:
  mother: { symbol: M, attributes: { copies: 1 } }
  weaver: { symbol: W, attributes: { copies: 2 } }
  scarab: { symbol: S, attributes: { copies: 2 } }
  cricket: { symbol: C, attributes: { copies: 3 } }
  forager: { symbol: F, attributes: { copies: 3 } }

state:
  hand: { per: [seat, kind], range: 0..3 }

setup:
  do: { for: s in seats, do: { for: k in kinds, do: 'hand[s][k] = k.copies' } }

define:
  placed: sum(k in kinds, k.copies - hand[me][k])
  may_place(k): if k == mother then placed > 0 else hand[me][mother] == 0 or placed < 3
  # The cell that a creature has left is empty while it moves.
  blocks(c, start): c in occupied and c != start
  flank(c, d, way): step(c, turn(d, 2 * way))
  # A slide keeps touching the swarm on one hand, and has room on the other.
  slides(c, d, start): blocks(flank(c, d, 1), start) != blocks(flank(c, d, -1), start)
  slide(c, start): each(d in adjacent where step(c, it) in empty and slides(c, it, start), step(c, d))
  # Going round with the swarm on one hand leads to every cell that any slides do.
  hugs(c, d, start): blocks(flank(c, d, 1), start) and not blocks(flank(c, d, -1), start)
  follow(c, start): each(d in adjacent where step(c, it) in empty and hugs(c, it, start), step(c, d))
  climbs(c, d):
    - let level = max(height(c) - 1, height(step(c, d)))
    - let gate = min(height(flank(c, d, 1)), height(flank(c, d, -1)))
    - return if level == 0 then slides(c, d, c) else gate <= level
  landings(c): >
    if c.kind == forager then closure(x in c, follow(x, c)) - c
    else if c.kind == weaver then each(a in slide(c, c), each(b in slide(a, c), slide(b, c) - a))
    else if c.kind == cricket then each(d in adjacent where step(c, it) in occupied, beyond(c, d, occupied))
    else if c.kind == scarab then each(d in adjacent where climbs(c, it), step(c, d))
    else slide(c, c)
  surrounded: occupied where kind_at(it, 1) == mother and not any(neighbours(it) and empty)

actions:
  place:
    choose:
      piece: kinds where hand[me][it] > 0 and may_place(it)
      at: empty
    if: not any(neighbours(at) and enemy) or placed == 0
    do:
      - hand[me][piece] -= 1
      - put(piece, at)
    refuse: A new creature touches your side alone, and your mother comes in on your second, third or fourth turn.
  move:
    if: hand[me][mother] == 0
    choose:
      from: friend where height(it) > 1 or not holds_together(it)
      to: landings(from)
    do: stack(from, to, 1)
    refuse: A creature moves in its own way once its mother is in, and never splits the swarm.
  pass: { priority: -1 }

end:
  surrounded:
    when: any(surrounded)
    lose: each(c in surrounded, owner_at(c, 1))
    reason: A mother is surrounded.

bot: sum(c in occupied where kind_at(it, 1) == mother, count(neighbours(c) and occupied) * (if owner_at(c, 1) == me then -1 else 1))

invariants:
  one_swarm: count(group(first(occupied), occupied)) == count(occupied)

notation:
  fields: { hand: { variable: hand, brackets: true } }

voice:
  start: '{seats} have eleven creatures each, and a bare table.'
  action.place: '{seat} adds {a piece} to the swarm at {at}.'
  action.move: "{seat}'s {piece} goes from {from} to {to}."
  action.pass: '{seat} is hemmed in, and passes.'
  end.surrounded: The swarm closes round a mother.
look:
  palette: green
  pieces:
    all: { base: hexagon, size: 1.16 }
    mother: bee
    weaver: spider
    scarab: beetle
    cricket: cricket
    forager: ant
examples:
  opening:
    about: Counts from Mzinga.
    expect: { position: '-[MWWSSCCCFFFmwwsscccfff] w', perft: [4, 96, 1440, 21600, 516240] }
  the_mother_comes_in_by_the_fourth_turn:
    position: 0,0:FFCcff[MWWSSCCFmwwssccf] w
    expect: { actions: 7, legal: ['place mother -1,0'] }
  the_swarm_is_never_split:
    position: 0,0:FMm[] w
    expect: { legal: ['move 0,0 3,0'], illegal: ['move 1,0 1,1'] }
  a_weaver_slides_exactly_three:
    position: 0,0:WMm[] w
    expect: { actions: ['move 0,0 3,-1', 'move 0,0 2,1'] }
  a_cricket_jumps_the_line:
    position: 0,0:CMmf[] w
    expect: { actions: ['move 0,0 4,0'] }
  a_forager_cannot_squeeze_into_a_pocket:
    position: 0,-1:cc/-2,0:FM/-1,1:mc/1,0:w[] w
    expect: { legal: ['move -2,0 1,1'], illegal: ['move -2,0 0,0'] }
  a_scarab_climbs_and_pins:
    position: 0,0:MmS[] w
    moves: move 2,0 1,0
    expect: { position: '0,0:M{mS}[] b', actions: [pass] }
  a_seat_that_is_hemmed_in_passes:
    position: 0,0:M{mS}[] b
    moves: pass
    expect: { position: '0,0:M{mS}[] w' }
  a_scarab_cannot_pass_between_higher_stacks:
    position: 1,-1:{cs}/-1,0:M{mS}/0,1:{cs}[] w
    expect: { legal: ['move 0,0 1,-1'], illegal: ['move 0,0 1,0'] }
  a_surrounded_mother_loses:
    position: 0,-1:cc/-2,0:CMm/-1,1:cw[] w
    moves: move -2,0 1,0
    expect: { ending: surrounded, winners: [white] }
  both_surrounded_is_a_draw:
    position: 0,-1:ccf/-1,0:wMmf/-1,1:w/1,1:fC[] w
    moves: move 2,1 0,1
    expect: { ending: surrounded, winners: [] }
