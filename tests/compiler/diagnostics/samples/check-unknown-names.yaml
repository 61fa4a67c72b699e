extends: ../support/base.yaml
options:
  komi: { default: 1, range: 0..9 }
invariants:
  variable: totl >= 0
#           ^^^^ unknown-name: "total"
  kind: any(pieces(Stone))
#                  ^^^^^ unknown-name: "stone"
  option: options.kom >= 0
#                 ^^^ unknown-name: "komi"
  property: a1.ownr == me
#              ^^^^ unknown-name: "owner"
  argument: last.too == a1
#                ^^^ unknown-name: "to"
  inherited_by_every_object: constructor == 1
#                            ^^^^^^^^^^^ unknown-name
on:
  captuer: total = 0
# ^^^^^^^ unknown-name: "capture"
amend:
  plcae: { if: total < 9 }
# ^^^^^ unknown-name: "place"
