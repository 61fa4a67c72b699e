extends: ../support/base.yaml
pieces:
  stone:
    moves:
      backwards:
        path: north{3,1}
#                  ^^^^^ backward-repeat: {1,3}
      half:
        path: north turn(1.5)
#                        ^^^ unexpected-token: a whole number
      open:
        path: north |
#                   ^ unexpected-end: a direction
define:
  twice(a, a): a
#          ^ duplicate-parameter
  reserved(if): 1
#          ^^ unexpected-token: is a keyword
