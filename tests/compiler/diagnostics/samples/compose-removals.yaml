extends: ../support/base.yaml
pieces:
  stoen: null
# ^^^^^ removes-nothing: Did you mean `stone`?
end:
  ful: null
# ^^^ removes-nothing: Did you mean `full`?
regions:
  camp: [a1, null]
#            ^^^^ removes-nothing: `none`
