seats: [a, b, c]
#      ^^^^^^^^^ shared-side: share_sides
topology: { type: pit, cols: 6 }
use:
  sowing: { start: 4 }
actions:
  sow:
    choose: { pit: 'side where seeds[it] > 0' }
    do: let at = sow(pit, stores - store)
end:
  done: { when: stuck, draw: true }
