extends: ../support/base.yaml
topology: { rows: null, cols: null, grows: true }
state:
  height_map: { per: cell, range: 0..3, initial: 2 }
#                                                ^ needs-size
