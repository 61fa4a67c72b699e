extends: ../support/base.yaml
voice:
  plcae: A stone falls.
# ^^^^^ voice-unknown-subject: Did you mean `place`?
  end.ful: It is over.
# ^^^^^^^ voice-unknown-subject: Did you mean `end.full`?
  put: 'It''s {seat} with a {peice}.'
#                            ^^^^^ voice-unknown-name: Did you mean `piece`?
  put piece=stoen: A stone falls.
#           ^^^^^ voice-unknown-name: Did you mean `stone`?
  put =3: A stone falls.
#     ^^ voice-syntax: not a condition
  place:
    - A stone falls on {put.att}.
#                           ^^^ voice-unknown-name: Did you mean `at`?
    - The sum is {total to}.
#                       ^^ voice-wrong-type: `to` is a cell, where a number is needed
    - It falls {piece|once|twice}.
#               ^^^^^ voice-wrong-type: something to count
    - The sum is {total[to]}.
#                 ^^^^^^^^^ voice-wrong-type: Write it as `total`
    - A stone falls on {to
#                      ^^^ voice-syntax: not a placeholder
