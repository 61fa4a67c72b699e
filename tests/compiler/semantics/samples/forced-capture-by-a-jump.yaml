extends: chess
pieces:
  queen:
    moves:
      path: all ([empty] ahead)* [enemy] take ahead
      to: empty
use:
  forced-capture: {}
examples:
  the_capture_is_the_only_move:
    position: '4k3/8/8/8/p7/8/8/Q3K3 w - - 0 1'
    expect: { over: false, actions: [move a1 a5] }
