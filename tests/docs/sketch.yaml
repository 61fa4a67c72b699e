name: Sketch
about: The least that is a game, for the manual's fragments that need no particular one.
seats: 2
topology: { type: tableau }
actions:
  wait: {}
end:
  no_way_on:
    when: stuck
    draw: true
