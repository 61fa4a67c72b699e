name: Dou Shou Qi
about: |
  Also called Jungle. Each side has eight animals, from the strongest: elephant, lion, tiger, leopard, wolf, dog,
  cat and rat. White moves first. An animal steps one square along a rank or file, never into its own den, and
  only the rat may enter the two lakes. The lion and tiger may also leap straight across a lake, unless a rat of
  either colour swims in the way. An animal captures one of equal or lower strength by moving onto it, except that
  the rat takes the elephant and the elephant does not take the rat. Any animal takes an enemy that stands on one
  of the three traps around its own den. Entering the enemy den wins, and a player with no move loses.

  Choices: the wolf outranks the dog. No capture crosses the shore in either direction. An animal may stand on its
  own traps unharmed. A trapped animal is weak only as a target, so it attacks at full strength, and the elephant
  takes a trapped rat. The third occurrence of a position is a draw.

  Sources: Jungle.lud in Ludii, and the rules of Moddable Games. The counts are those of bbDSQ (commit 92b31cfa).
seats: [white, black]
topology: { type: grid, rows: 9, cols: 7 }
frame: rotate
regions:
  den: [d1]
  traps: [c1, e1, d2]
  water: [b4, c4, b5, c5, b6, c6, e4, f4, e5, f5, e6, f6]
pieces:
  elephant: { symbol: E, value: 8, moves: { step: orthogonal } }
  lion:
    symbol: L
    value: 7
    moves:
      walk: { step: orthogonal }
      bound:
        path: orthogonal ([water and empty] ahead)+ [not water]
  tiger:
    symbol: T
    value: 6
    moves:
      walk: { step: orthogonal }
      bound:
        path: orthogonal ([water and empty] ahead)+ [not water]
  leopard: { symbol: P, value: 5, moves: { step: orthogonal } }
  wolf: { symbol: W, value: 4, moves: { step: orthogonal } }
  dog: { symbol: D, value: 3, moves: { step: orthogonal } }
  cat: { symbol: C, value: 2, moves: { step: orthogonal } }
  rat: { symbol: R, value: 1, moves: { step: orthogonal } }
use:
  repetition: { times: 3 }
setup:
  board: l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L
define:
  may_enter(animal, cell): cell not in den and (animal == rat or cell not in water)
  outranks(hunter, prey): >-
    if hunter == elephant then prey != rat
    else hunter.value >= prey.value or (hunter == rat and prey == elephant)
  may_take(from, to): (from in water) == (to in water) and (to in traps or outranks(from.kind, to.kind))
actions:
  move:
    if: may_enter(piece, to) and (to in empty or may_take(from, to))
    refuse: That animal cannot go there, or cannot take what stands there.
end:
  den_entered:
    when: any(den and enemy)
    lose: me
    reason: An animal has entered the enemy den.
  no_move:
    when: stuck
    lose: me
    reason: The player to move has no animal that can move.
bot: sum(c in friend, 10 * c.value + rank(c)) - sum(c in enemy, 10 * c.value)
notation:
  seats: [w, b]
voice:
  start: "The animals of {seats} gather on the two banks, and {seat}'s stir first."
  action.move:
    - "{seat}'s {piece} pads from {from} to {to}."
    - "{seat}'s {piece} leaves {from} and prowls to {to}."
  action.move piece=rat: "{seat}'s rat scurries from {from} to {to}."
  action.move piece=elephant: "{seat}'s elephant lumbers from {from} to {to}."
  action.move capture:
    - "{seat}'s {piece} springs from {from} and brings down the {capture.victim} on {to}."
    - "{seat}'s {piece} comes out of {from} and drives the {capture.victim} from {to}."
  action.move piece=rat capture.victim=elephant: "{seat}'s rat darts from {from} and into the ear of the elephant on {to}."
  end.den_entered: "{seat}'s {piece} has the run of the den."
  end.no_move: "Not one of {rival}'s animals can stir."
look:
  palette: sand
  marks:
    lakes: { cells: water, fill: water, art: waves, colour: white }
    traps: { cells: traps, each_seat: true, fill: orange, art: saltire, size: 0.6 }
    dens: { cells: den, each_seat: true, fill: green, art: house, size: 0.8 }
examples:
  opening:
    about: Counts from bbDSQ.
    expect: { perft: [24, 576, 12240] }
  a_rat_blocks_the_leap:
    position: l6/7/2t4/7/1r2R2/3L3/1T5/7/6E w
    expect:
      legal: [move d4 a4, move d4 g4]
      illegal: [move b3 b7, move b3 b4]
  a_friendly_rat_blocks_it_too:
    position: l6/7/7/7/3LR2/7/7/7/7 w
    expect: { legal: [move d5 a5], illegal: [move d5 g5] }
  a_leap_captures:
    position: l6/7/1t5/7/7/7/1L5/7/7 w
    moves: move b3 b7
    expect: { board: { b7: L } }
  the_rat_takes_the_elephant:
    position: 7/7/7/7/7/7/3rE2/7/7 b
    moves: move d3 e3
    expect: { ending: no_move, winners: [black] }
  the_elephant_does_not_take_the_rat:
    position: 7/7/7/7/7/7/3rE2/7/7 w
    expect: { actions: [move e3 e2, move e3 f3] }
  no_capture_from_the_water:
    position: 7/7/7/1r5/eR5/7/7/7/7 w
    expect: { legal: [move b5 b6], illegal: [move b5 a5] }
  no_capture_into_the_water:
    position: 7/7/7/7/Rr5/7/7/7/7 w
    expect: { actions: [move a5 a4, move a5 a6] }
  the_wolf_outranks_the_dog:
    position: 7/7/3d3/3W3/3w3/3D3/7/7/7 w
    expect: { actions: [move d4 d3, move d6 d5, move d6 d7] }
  the_elephant_takes_a_trapped_rat:
    position: 7/7/7/7/7/7/7/2Er3/7 w
    expect: { legal: [move c2 d2] }
  a_trapped_animal_attacks_at_full_strength:
    position: 7/7/7/7/7/7/7/2Tl3/7 b
    expect: { legal: [move d2 c2] }
  your_own_trap_is_harmless_and_your_den_is_closed:
    position: 7/7/7/7/7/7/3c3/2L4/7 w
    moves: move c2 d2; move d3 c3
    expect: { legal: [move d2 d3], illegal: [move d2 d1] }
  a_cat_cannot_take_a_lion_on_its_own_trap:
    position: 7/7/7/7/7/7/3c3/3L3/7 b
    expect: { illegal: [move d3 d2] }
  entering_the_den_wins:
    position: l1C4/7/7/7/7/7/7/7/7 w
    moves: move c9 d9
    expect: { ending: den_entered, winners: [white] }
  a_cornered_animal_loses:
    position: c1L4/T6/7/7/7/7/7/7/7 w
    moves: move c9 b9
    expect: { ending: no_move, winners: [white] }
  repetition:
    moves: a1a2; a9a8; a2a1; a8a9; a1a2; a9a8; a2a1; a8a9
    expect: { ending: repetition, winners: [] }
