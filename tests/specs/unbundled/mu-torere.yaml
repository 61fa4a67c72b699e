name: Mū tōrere
about: Move a stone to the empty point. Only a stone beside an enemy may enter the hub. A player who cannot move loses.
seats: [black, white]
topology: { type: wheel, spokes: 8 }
pieces:
  stone:
    symbol: S
    moves:
      round: { step: [clockwise, anticlockwise, outward], to: empty }
      enter:
        step: inward
        to: empty
        if: any(neighbours(from) and enemy)
setup:
  board: SSSSssss/1
use:
  repetition: {}
end:
  blocked:
    when: stuck
    lose: me
examples:
  only_the_end_stones_may_open:
    expect: { actions: [move r1 hub, move r4 hub] }
