name: Heap
seats: { min: 2, max: 3 }
options:
  size: { default: 7, range: 1..1000 }
  stalls: { default: false }
topology: { type: tableau }
use:
  resign: {}
state:
  taken: { range: 0..2000 }
  spin: { range: 0..9 }
actions:
  take:
    choose: { n: 1..2 }
    do: taken += n
    warn:
      if: n == 2
      reason: That is greedy.
  stall:
    if: options.stalls
    do:
      while: spin < 5
      do: spin = 1 - spin
end:
  emptied:
    when: taken >= options.size
    win: mover
    reason: The heap is gone.
bot: taken
voice:
  bot.start: '{seat} is ready.'
  bot.action.take: I take {n}.
  bot.end: Good game, {winner}.
