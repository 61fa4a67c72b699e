extends: ../support/base.yaml
name: Puzzle #1
#            ^ cut-by-comment: double quotes
about: A comment is welcome. # Like this one.
look:
  shape: #ff0000
#        ^ cut-by-comment
score: total + # the rest is lost
#              ^ cut-by-comment
bot: count(cell('pit #a'))
#                    ^ cut-by-comment
