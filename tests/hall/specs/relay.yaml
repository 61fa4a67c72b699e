name: Relay
seats: 2
endless: true
topology: { type: tableau }
state:
  latest: { range: 0..9 }
actions:
  call:
    choose: { n: 1..9 }
    do: latest = n
  stop:
    do: latest = 0
end:
  stopped:
    when: mover != none and latest == 0
    win: mover
