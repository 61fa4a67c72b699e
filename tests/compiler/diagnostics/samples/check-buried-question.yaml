extends: ../support/base.yaml
define:
  vote(s):
    - ask: { votes: 0..1 }
      by: s
    - return votes
actions:
  poll:
# ^^^^ buried-question
    do: total = sum(s in seats, vote(s))
