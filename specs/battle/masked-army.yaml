name: Masked army
about: >
  Two armies of 40 face each other across two lakes, and each player sees only where the other's pieces stand. Each army
  is laid out by lot on its four home ranks, with the ensign on the back rank and no petard on the front one. Before the battle
  both players swap any of their own pieces in secret, as often as they like, and then say that they are ready.

  A piece steps to a neighbouring square along a rank or a file, and a runner slides any distance. Petards and the ensign
  never move, and nothing enters a lake. Moving onto an enemy is an attack. Both pieces are unmasked for good, the lower
  rank falls, and equal ranks fall together. A petard destroys any attacker but a sapper, who clears it. The assassin wins
  when it attacks the warlord. Whoever takes the ensign wins, and a player who cannot move loses. A piece may not move
  between the same two squares more than three times running.

  The rules are those of the old French game L'Attaque as they are played today, with 40 pieces a side. The names are our
  own. Choices: a runner may slide and attack in one move, and 200 moves without an attack are a draw.
seats: [red, blue]
topology: { type: grid, rows: 10, cols: 10 }
frame: rotate
regions:
  lakes: [c5, d5, c6, d6, g5, h5, g6, h6]
  camp: cells where it.own_rank <= 4
pieces:
  warlord: { symbol: W, value: 10, count: 1, masked: true, moves: &march { step: orthogonal } }
  general: { symbol: G, value: 9, count: 1, masked: true, moves: *march }
  champion: { symbol: C, value: 8, count: 2, masked: true, moves: *march }
  hussar: { symbol: H, value: 7, count: 3, masked: true, moves: *march }
  dragoon: { symbol: D, value: 6, count: 4, masked: true, moves: *march }
  fusilier: { symbol: F, value: 5, count: 4, masked: true, moves: *march }
  pikeman: { symbol: P, value: 4, count: 4, masked: true, moves: *march }
  sapper: { symbol: S, value: 3, count: 5, masked: true, moves: *march }
  runner: { value: 2, count: 8, masked: true, moves: { path: 'orthogonal ([empty - lakes] ahead)*' } }
  assassin: { symbol: A, value: 1, count: 1, masked: true, moves: *march }
  petard: { symbol: M, value: 11, count: 6, masked: true }
  ensign: { symbol: X, value: 0, count: 1, masked: true }
state:
  came_from: { per: seat, type: cell }
  went_to: { per: seat, type: cell }
  shuttles: { per: seat, range: 0..3 }
  quiet: { range: 0..200 }
setup:
  do:
    for: s in seats
    do:
      - deploy(camp(s) where as_seat(s, it.own_rank) == 1, s, ensign)
      - deploy(camp(s) where as_seat(s, it.own_rank) < 4, s, petard)
      - deploy(camp(s), s)
define:
  is_return(from, to): from == went_to[me] and to == came_from[me]
  beats(one, other): one.value > other.value or (one == sapper and other == petard) or (one == assassin and other == warlord)
phases:
  muster:
    turn: all
    next: battle
    until: last.action == ready
    exit: turn_to(red)
    actions:
      ready: { prompt: 'Tap two pieces to swap them, then press Ready.' }
      swap: { free: true, choose: { a: friend, b: friend - a }, do: ['swap(a, b)', unseen] }
  battle:
    actions:
      move:
        if: to not in lakes and (shuttles[me] < 3 or not is_return(from, to))
        do:
          - shuttles[me] = if is_return(from, to) then shuttles[me] + 1 else 1
          - ['came_from[me] = from', 'went_to[me] = to', quiet = if to in empty then quiet + 1 else 0]
          - { if: to in enemy, then: 'unmask([from, to])' }
          - if: to in empty or beats(piece, to.kind)
            then: move(from, to)
            else: capture(if piece == to.kind then [from, to] else from)
        refuse: That piece cannot go there.
end:
  ensign_taken: { when: 'not any(pieces(me, ensign))', lose: me, reason: the ensign is taken }
  no_move: { when: stuck, lose: me, reason: no piece can move }
  stand_off: { when: quiet == 200, draw: true, reason: 200 moves have passed without an attack }
invariants:
  ensigns_fly: all(s in seats, any(pieces(s, ensign)) or quiet == 0)
bot: sum(c in friend, 10 * (c.value % 11 + 2) + c.own_rank) - sum(c in enemy, 10 * (c.value % 11 + 2))
voice:
  start: 'The armies of {seats} draw up behind their masks.'
  action.ready: '{seat} is ready.'
  action.swap: '{seat} swaps the pieces on {a} and {b}.'
  action.move: '{seat} marches from {from} to {to}.'
  action.move capture: '{seat} attacks {to} from {from}.'
  move: ''
  unmask: "{owner}'s piece on {at} is {a piece}."
  capture: "{owner}'s {victim} falls."
  end.ensign_taken: '{winner} seizes the ensign and wins the field.'
look:
  palette: green
  marks:
    lakes: { cells: lakes, fill: water, art: waves, colour: white }
  variables: { came_from: none, went_to: none, shuttles: none, quiet: none }
  pieces:
    all: { base: block }
    warlord: { text: 10 }
    general: { text: 9 }
    champion: { text: 8 }
    hussar: { text: 7 }
    dragoon: { text: 6 }
    fusilier: { text: 5 }
    pikeman: { text: 4 }
    sapper: { text: 3 }
    runner: { text: 2 }
    assassin: { text: 1 }
    petard: { art: petard }
    ensign: { art: banner }
examples:
  a_rival_sees_a_piece_and_not_its_kind:
    position: x8g/10/10/10/10/10/10/10/10/XW8 red phase=battle
    expect:
      actions: [move b1 b2, move b1 c1]
      views: { blue: { board: { b1: hidden, j10: g } } }
  a_swap_is_unseen:
    position: x8g/10/10/10/10/10/10/10/10/XW8 red
    moves: swap a1 b1
    expect: { board: { a1: W, b1: X }, phase: muster }
  a_runner_stops_at_a_lake_and_at_an_enemy:
    position: x9/10/10/10/10/10/10/2R1g5/2M7/X9 red phase=battle
    expect: { actions: [move c3 a3, move c3 b3, move c3 d3, move c3 e3, move c3 c4] }
  the_lower_rank_falls_and_the_winner_is_unmasked:
    position: x8g/10/10/10/10/10/10/10/1g8/XS7W red phase=battle
    moves: move b1 b2
    expect:
      board: { b1: none, b2: g }
      views: { red: { board: { b2: g, j10: hidden } } }
  equal_ranks_fall_together:
    position: x8r/10/10/10/10/10/10/10/1g8/XG7W red phase=battle
    moves: move b1 b2
    expect: { board: { b1: none, b2: none } }
  only_a_sapper_clears_a_mine:
    position: x8r/10/10/10/10/10/10/10/1mm7/XWS7 red phase=battle
    moves: move b1 b2; move j10 j9; move c1 c2
    expect: { board: { b1: none, b2: m, c2: S } }
  the_assassin_wins_only_as_the_attacker:
    position: x9/10/10/10/10/10/10/10/1w6a1/XA6W1 red phase=battle
    moves: move b1 b2; move i2 i1
    expect: { board: { b2: A, i1: a } }
  no_fourth_shuttle:
    position: x8r/10/10/10/10/10/10/10/10/XW8 red phase=battle
    moves: move b1 b2; move j10 j9; move b2 b1; move j9 j8; move b1 b2; move j8 j7
    expect: { illegal: [move b2 b1] }
  taking_the_ensign_wins:
    position: x8r/R9/10/10/10/10/10/10/10/X9 red phase=battle
    moves: move a9 a10
    expect: { ending: ensign_taken, winners: [red] }
  a_player_who_cannot_move_loses:
    position: x8m/10/10/10/10/10/10/10/10/XW8 red phase=battle
    moves: move b1 b2
    expect: { ending: no_move, winners: [red] }
  a_long_stand_off_is_drawn:
    position: x8r/10/10/10/10/10/10/10/10/XW8 red phase=battle quiet=199
    moves: move b1 b2
    expect: { ending: stand_off }
