about: The game is drawn when the same position has stood often enough. Nobody has to claim the draw.
params:
  times:
    about: The occurrence that draws.
    type: number
    default: 3
fallbacks:
  perpetual: false
end:
  repetition:
    when: repetitions >= params.times and not perpetual
    draw: true
    adjudicated: true
    reason: The game is drawn by repetition.
