extends: chess
use:
  drops: {}
examples:
  a_queen_in_hand_can_still_mate:
    position: '7k/8/8/8/8/8/3q4/4K3[] w - - 0 1'
    moves: 'e1d2'
    expect: { over: false }
