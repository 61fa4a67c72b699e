extends: ../support/base.yaml
pieces:
  both: { symbol: B, moves: { step: north, slide: south } }
#                                          ^^^^^ conflicting-keys
  neither: { symbol: N, moves: { to: empty } }
#                       ^^^^^ missing-choice: `step`
  misnamed:
    symbol: M
    moves:
      walk: { step: north }
      jump: { jump: diagonal }
#     ^^^^ keyword-as-ray-name
