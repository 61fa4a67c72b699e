name: Look
seats: 2
topology: { type: grid, rows: 2, cols: 2 }
pieces: { mark: {} }
state: { total: { range: 0..9 } }
actions: { pass: {} }
look:
  seats: [red, bleu]
#              ^^^^ bad-colour
  pieces:
    mark: knigt
#         ^^^^^ unknown-name
    mrak: disc
#   ^^^^ unknown-name
  marks:
    far: { cells: [a1, z9], art: dot }
#                      ^^ unknown-name
    typed: { cells: total, fill: red }
#                   ^^^^^ wrong-type
    nowhere: { fill: red }
#   ^^^^^^^ bad-look
  variables:
    total: seeds
#          ^^^^^ bad-look
