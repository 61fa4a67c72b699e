name: San-kwo-k'i
about: |
  The Game of the Three Kingdoms is xiangqi for three. Wei, Shu and Wu sit clockwise at sectors A, B and C, each
  half a xiangqi board, and move in that order. Across the river, files a to d run on into the left neighbour's
  sector and f to i into the right one's. The e file forks into both.

  The chariot slides along a rank or file. So does the cannon, which captures only by jumping one piece. The general
  steps orthogonally and the guard diagonally, within the palace. The elephant goes two points diagonally over an
  empty one, and stays in its sector. The horse takes one orthogonal step to an empty point and then one diagonally
  outward, and the bannerman two such steps and then one outward. The soldier steps forward, and across the river
  also sideways. No move may leave your general attacked, or facing another along an open file.

  Mate is judged when the victim's turn comes. The mated general is removed, and its army passes to the player who
  gave check first. The last player with a general wins.

  Choices: the bannermen start on the palace's front corners, and can be blocked. A piece on the e file follows one
  branch, and either branch counts for facing generals. At the river, "diagonally outward" is one more step ahead
  and one at right angles. A check counts as first only while it lasts. A general that a third player uncovers may
  be captured, though never by another general, and the captor takes its army. Inherited guards, elephants and
  soldiers keep their palace, sector and direction. A player with no move who is not in check falls to whoever
  moved last. The third occurrence of a position draws at once.

  A position string lists sectors A, B and C, each from rank 5 down. A piece has its sector's letter in front.

  Sources: Moddable Games' rules (moddable-rules, san-kwo-ki.md), and Wikipedia, "Game of the Three Kingdoms". No
  source gives the exact moves at the centre.
endless: true
seats: [wei, shu, wu]
topology: { type: hexagonal-trisection, size: 4, layout: intersections }
regions:
  palace: [Ad1, Ae1, Af1, Ad2, Ae2, Af2, Ad3, Ae3, Af3]
pieces:
  general: { symbol: [aK, bK, cK], moves: { step: orthogonal, to: palace and not friend } }
  guard: { symbol: [aA, bA, cA], value: 4, moves: { step: diagonal, to: palace and not friend } }
  elephant:
    { symbol: [aE, bE, cE], value: 4, moves: { slide: diagonal, exactly: 2, to: home and not friend } }
  horse:
    symbol: [aH, bH, cH]
    value: 8
    moves:
      path: orthogonal [empty] ahead veer(2)
  bannerman:
    symbol: [aF, bF, cF]
    value: 6
    moves:
      path: orthogonal [empty] ahead [empty] ahead veer(2)
  chariot: { symbol: [aR, bR, cR], value: 18, moves: { slide: orthogonal } }
  cannon:
    symbol: [aC, bC, cC]
    value: 9
    moves:
      roll: { slide: orthogonal, to: empty }
      fire: { hop: orthogonal, to: enemy }
  soldier:
    symbol: [aS, bS, cS]
    value: 2
    moves:
      advance: { step: forward }
      sidestep: { step: sideways, from: abroad }
use:
  conquest: { royal: general, stalemate_loses: true }
  repetition: { times: 3 }
define:
  open_file: { slide: north }
  threatens(seat, cell): inherited(seat, cell) or any(g in pieces(seat, general), cell in reach(g, open_file))
setup:
  board: |
    9/aS1aS1aS1aS1aS/1aC1aF1aF1aC1/9/aRaHaEaAaKaAaEaHaR
    9/bS1bS1bS1bS1bS/1bC1bF1bF1bC1/9/bRbHbEbAbKbAbEbHbR
    9/cS1cS1cS1cS1cS/1cC1cF1cF1cC1/9/cRcHcEcAcKcAcEcHcR
actions:
  move:
    refuse: None of your pieces can make that move now.
end:
  stalemate: null
bot: 2 * sum(c in friend, c.value) - sum(c in enemy, c.value)
notation:
  seats: [a, b, c]
voice:
  start: '{seats} muster the three kingdoms, and {seat} marches first.'
  action.move:
    - "{seat}'s {piece} marches from {from} to {to}."
    - '{seat} orders the {piece} from {from} to {to}.'
  action.move capture: "{seat}'s {piece} charges from {from} to {to} and cuts down {capture.owner}'s {capture.victim}."
  action.move capture piece=cannon: "{seat}'s cannon fires from {from} and takes {capture.owner}'s {capture.victim} on {to}."
  conquered: "{loser}'s general has fallen, and the army of {side loser} swears loyalty to {heir}."
  end.conquest: The three kingdoms are one again under {winner}.
look:
  palette: sand
  seats: [blue, red, green]
  marks:
    palace: { line: [[Ad1, Ae2, Af3], [Af1, Ae2, Ad3]], each_seat: true }
  pieces:
    all: token
    general: { text: [魏, 蜀, 吳] }
    guard: { text: 士 }
    elephant: { text: 象 }
    horse: { text: 馬 }
    bannerman: { text: [旗, 火, 風] }
    chariot: { text: 車 }
    cannon: { text: 砲 }
    soldier: { text: 卒 }
examples:
  opening:
    about: Soldiers 5, cannons 16, chariots 4, horses 4, elephants 4, bannermen 4, guards 2 and the general 1.
    expect: { actions: 40 }
  the_middle_file_forks:
    position: 9/4aR4/9/9/3aK5/9/9/9/9/3bK5/9/9/9/9/3cK5 a
    expect: { legal: [move Ae4 Be1, move Ae4 Ce1] }
  no_line_joins_all_three_centre_points:
    position: 9/4aC4/9/9/3aK5/4aS4/9/4bH4/9/3bK5/4cS4/9/9/9/3cK5 a
    expect:
      legal: [move Ae4 Be3]
      illegal: [move Ae4 Ce5]
  a_horse_turns_into_either_branch:
    position: 2aH1bS4/9/9/9/3aK5/9/9/9/9/3bK5/9/9/9/9/3cK5 a
    expect: { legal: [move Ac5 Be5, move Ac5 Ce5, move Ac5 Bf4, move Ac5 Bh4] }
  a_bannerman_can_be_blocked:
    position: 3aS5/9/3aF5/9/3aK5/9/9/9/9/3bK5/9/9/9/9/3cK5 a
    expect:
      legal: [move Ad3 Ag2, move Ad3 Ag4]
      illegal: [move Ad3 Be5, move Ad3 Bg5]
  an_elephant_stays_in_its_sector:
    position: 2aE6/9/9/9/3aK5/9/9/9/9/3bK5/9/9/9/9/3cK5 a
    expect:
      legal: [move Ac5 Aa3, move Ac5 Ae3]
      illegal: [move Ac5 Be4, move Ac5 Bi4]
  soldiers_step_sideways_only_abroad:
    position: 4aS4/9/9/9/3aK5/2aS6/9/9/9/3bK5/9/9/9/9/3cK5 a
    expect:
      legal: [move Ae5 Be5, move Ae5 Ce5, move Bc5 Bc4, move Bc5 Bb5]
      illegal: [move Ae5 Ad5, move Bc5 Cg5]
  generals_may_not_face_along_either_branch:
    position: 9/9/9/9/3aK5/9/9/9/9/3bK5/9/9/9/9/4cK4 a
    expect: { actions: [move Ad1 Ad2] }
  an_uncovered_general_steps_aside:
    position: 9/9/9/9/4aK4/9/9/4cH4/9/4bK4/9/9/9/9/3cK5 c
    moves: move Be3 Bc4
    expect: { actions: [move Ae1 Ad1] }
  inherited_pieces_keep_their_ground:
    position: 9/9/9/9/3aK5/9/8bS/aR3aR4/9/3bK1bAbE2/9/9/9/9/3cK5 a
    moves: move Ba3 Bd3; move Cd1 Cd2
    expect:
      legal: [move Bf1 Be2, move Bg1 Bi3, move Bi4 Bi5]
      illegal: [move Bi4 Bi3, move Bi4 Bh4]
  no_move_loses_the_army:
    position: 9/9/9/9/3aK5/9/9/4aR2aR1/9/3bK4bE/9/9/9/9/3cK5 a
    moves: move Bh3 Bh2
    expect:
      turn: wu
      board: { Bd1: none, Bi1: aE }
  the_last_general_wins:
    about: Shu's general is captured, and Wu is left with no move.
    position: 9/9/9/9/3aK5/9/9/3aR5/9/3bK5/9/9/4aR4/7aR1/3cK5 a
    moves: move Bd3 Bd1
    expect:
      ending: conquest
      winners: [wei]
  repetition:
    moves: Aa1Aa2; Ba1Ba2; Ca1Ca2; Aa2Aa1; Ba2Ba1; Ca2Ca1; Aa1Aa2; Ba1Ba2; Ca1Ca2; Aa2Aa1; Ba2Ba1; Ca2Ca1
    expect:
      ending: repetition
      winners: []
