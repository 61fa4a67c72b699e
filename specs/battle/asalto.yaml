name: Asalto
about: |
  Twenty-four soldiers storm a fortress, the top nine points of a cross of 33, which two officers hold. A soldier
  steps along a line to an empty point in the same row or the row above, and never captures. An officer steps along
  a line in any direction, or jumps an adjacent soldier to the empty point straight behind, removing it at once.
  Jumping is compulsory, and the same officer jumps on for as long as it can, but any sequence will do.

  The soldiers win by holding all nine points of the fortress, or when the officers cannot move. The officers win
  when eight or fewer soldiers are left.

  Choices: the soldiers move first. Diagonals join every second point, as in Fox and Geese. Compulsory jumping
  replaces the old penalty of removing an officer who misses a jump, and each jump is an action of its own. Soldiers
  with no move lose, and the third occurrence of a position is a draw.

  Sources: Asalto.lud in Ludii, and the Asalto rules of Moddable Games.
seats: [soldiers, officers]
topology: { type: graph, structure: grid-cross }
frame: shared
regions:
  fortress: [n1, n2, n3, n4, n5, n6, n9, n10, n11]
pieces:
  soldier:
    symbol: [S, s]
    moves: { step: [forward, forward_diagonal, sideways], to: empty }
  officer:
    symbol: [o, O]
    moves:
      walk: { step: all, to: empty }
      take: { jump: all, action: jump }
use:
  chain-capture: {}
  repetition: { times: 3 }
setup:
  board: 3/O1O/SS3SS/SSSSSSS/SSSSSSS/SSS/SSS
actions:
  move:
    refuse: Step along a line to an empty point. A soldier may not go back.
end:
  stormed:
    when: all(point in fortress, point.kind == soldier)
    win: soldiers
    reason: The soldiers hold the whole fortress.
  too_few:
    assumes: is_plain(soldier) and wins_only_by(stormed, too_few, no_move)
    when: count(pieces(soldiers)) < count(fortress)
    win: officers
    reason: Too few soldiers are left to fill the fortress.
  no_move:
    when: stuck
    lose: me
    reason: The player to move has no piece that can move.
invariants:
  no_officer_falls: count(pieces(officers)) == 2
bot: (if me == soldiers then 1 else -1) * sum(c in pieces(soldiers), 10 + c.rank)
notation:
  seats: [s, o]
voice:
  start: Twenty-four soldiers gather below the fortress, where two officers wait.
  action.move piece=soldier: '{seat} marches a soldier from {from} to {to}.'
  action.move piece=officer: '{seat} sends an officer from {from} to {to}.'
  action.move piece=officer capture: '{seat} vaults an officer from {from} to {to}, cutting down the soldier on {capture.at}.'
  end.stormed: Soldiers stand on every point of the fortress, and {winner} wins.
  end.too_few: Eight soldiers cannot fill the fortress, so the siege lifts and {winner} wins.
  end.no_move: '{loser} has nowhere left to step, and {winner} wins.'
  end.repetition: The siege comes to the same position a third time, and it is a draw.
look:
  palette: sand
  fixed: true
  pieces: { soldier: pawn, officer: crowned-disc }
  marks:
    fortress: { cells: fortress, art: ring, colour: red }
examples:
  opening:
    expect:
      actions: [n8n9, n15n9, n16n9, n17n9, n17n10, n17n11, n18n11, n19n11, n12n11]
  a_soldier_never_goes_back:
    position: SSS/SSS/2SS3/3S3/7/3/O1O s
    expect:
      legal: [move n17 n11, move n17 n16, move n17 n18]
      illegal: [move n17 n24, move n17 n23]
  only_every_second_point_has_diagonals:
    position: SSS/SSS/2SS3/6S/7/3/OO1 o
    expect: { actions: [n31n28, n31n29, n32n29, n32n33] }
  jumping_is_compulsory_and_any_jump_will_do:
    position: O1O/S1S/3S3/7/SSSSSSS/SSS/SSS o
    expect: { actions: [move n1 n9, move n3 n11] }
  the_same_officer_jumps_on_and_may_turn:
    position: O1O/S1S/3S3/7/SSSSSSS/SSS/SSS o
    moves: move n1 n9
    expect: { turn: officers, board: { n4: none }, actions: [move n9 n11] }
  the_soldiers_fill_the_fortress:
    position: SSS/SSS/2SS3/3S3/7/3/O1O s
    moves: move n17 n11
    expect: { ending: stormed, winners: [soldiers] }
  eight_soldiers_are_too_few:
    position: O1O/S2/7/7/S5S/SSS/SSS o
    moves: move n1 n9
    expect: { ending: too_few, winners: [officers] }
  trapped_officers_lose:
    position: OOS/SSS/2SS3/4S2/SSS4/3/3 s
    moves: move n18 n11
    expect: { ending: no_move, winners: [soldiers] }
  soldiers_with_no_move_lose:
    position: SSS/SSS/SSSSO1O/7/7/3/3 o
    moves: move n13 n12
    expect: { ending: no_move, winners: [officers] }
  repetition:
    moves: n8n9; n6n3; n9n8; n3n6; n8n9; n6n3; n9n8; n3n6
    expect: { ending: repetition, winners: [] }
