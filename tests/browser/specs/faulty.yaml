extends: ./base.yaml
invariants:
  a2_stays_empty: any(empty and [a2])
