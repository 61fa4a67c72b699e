name: If, choose, ensure, priority, prefer
seats: 1
topology: { type: tableau }
options:
  forced: { default: false }
state:
  total: { range: 0..99 }
  used: { per: 1..3, type: boolean }
actions:
  add:
    choose:
      amount: 1..3 where not used[it]
    do:
      - total += amount
      - used[amount] = true
      - emit(added)
      - if: total < 3
        then: again
    ensure: total != 5
    prefer: total
  forced:
    if: options.forced and size > 1
    choose: { size: 1..4 }
    ensure: size != 2
    priority: 1
    do:
      if: size == 3
      then: reject
  never:
    ensure: false
    priority: 2
on:
  added:
    if: total == 3 and used[3]
    then: total = 5
examples:
  prefer_keeps_the_best_turn:
    about: 1 then 3 gives 4. 2 then 3 is refused, so 2 reaches only 3. The trigger makes a lone 3 illegal.
    expect: { actions: [add 1] }
  and_its_next_step:
    moves: add 1
    expect: { actions: [add 3] }
  priority_hides_only_if_something_passes:
    options: { forced: true }
    expect: { actions: [forced 4] }
