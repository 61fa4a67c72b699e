extends: ../support/base.yaml
seats: [white, black, red]
voice:
  place:
    - A stone falls; it rolls; it stops on {to}.
#                  ^^^^^^^^^^^ voice-style: semicolons
    - 'One thing is clear: {seat} has {to}.'
#                        ^ voice-style: colon
    - A stone. A click. Silence.
#     ^^^^^^^^^^^^^^^^^^^^^^^^^^ voice-style: clipped
    - It is a stone, not a pebble.
#                  ^^^^^ voice-style: X, not Y
    - A stone lands on {to}. Fortune favours the bold.
#                            ^^^^^^^^^^^^^^^^^^^^^^^^^ voice-style: aphorism
    - A stone lands — on {to}.
#                   ^ voice-style: em dash
    - A stone lands on {to} ⭐
#                           ^ voice-style: emoji
    - As this line shows, a stone is on {to}.
#        ^^^^^^^^^ voice-style: about itself
    - Certainly, a stone is on {to}.
#     ^^^^^^^^^ voice-style: assistant
    - A stone on {to} troubles both rivals.
#                              ^^^^ voice-two-seats: seats up to 3
    - A stone lands on {to}, and {seat} leans back. The board creaks.
