name: Last in a choice
about: A choice may read the same argument of the last action, or one of an action that is declared later.
seats: 2
topology: { type: grid, rows: 3, cols: 3 }
pieces:
  mark: { symbol: X }
define:
  beside: neighbours(last.to) and empty
actions:
  place:
    choose:
      to: if last.to == none then rank(1..2) and file([1, 3]) else beside
    do: put(mark, to)
  echo:
    choose:
      heard: 1..3 where it == last.number
  bid:
    choose:
      number: last.number + 1..3
end:
  blocked: { when: stuck, draw: true }
examples:
  the_position_string_has_what_decides:
    moves: place a1
    expect: { position: 3/3/X2 1 last.to=a1 }
  and_gives_it_back:
    position: 3/3/3 seat_1 last.to=b2 last.number=2
    expect: { actions: [place b1, place a2, place c2, place b3, echo 2, bid 3] }
  the_start:
    expect: { actions: [place a1, place c1, place a2, place c2, bid 1, bid 2, bid 3] }
  after_a_mark:
    moves: place a1
    expect: { actions: [place b1, place a2, bid 1, bid 2, bid 3] }
  after_a_bid:
    moves: bid 2
    expect: { actions: [place a3, place c3, place a2, place c2, echo 2, bid 3] }
