about: Counts actions.
params:
  stride: { about: How much each action adds., type: number }
state:
  total: { range: 0..1000 }
define:
  gain: params.stride
amend:
  all: { do: total += gain }
end:
  modules:
    when: total >= 2
    win: mover
