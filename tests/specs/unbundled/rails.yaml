name: Rails
seats: { min: 2, max: 4 }
topology: { type: hex, radius: 3 }
cell_names: { letters: rank, numbers: file }
pieces:
  track: { on: edge }
  depot: { on: corner }
  train: { on: corner, symbol: N, moves: { step: along, to: empty, if: 'edge_between(from, to) in friend' } }
state:
  town: { per: corner, dealt: { true: 8 } }
phases:
  founding:
    until: count(pieces(depot)) == count(seats)
    actions:
      found:
        choose: { at: 'corners and empty where not town[it]' }
        do: put(depot, at)
  building:
    actions:
      lay:
        choose:
          at: edges(joined(first(pieces(me, depot)), pieces(track))) and empty
        do: put(track, at)
      launch:
        if: not any(pieces(me, train))
        choose: { at: 'corners(pieces(me, track)) and empty' }
        do: put(train, at)
      move: {}
score: count(c in joined(first(pieces(me, depot)), pieces(track), pieces(rivals, depot)), town[c]) * 3 + longest_route(pieces(me, track))
end:
  done: { when: count(pieces(track)) >= 45, win: highest score }
  jam: { when: stuck, win: highest score }
examples:
  track_grows_from_a_depot:
    moves: found d4_n; found g1_n
    expect: { actions: 3 }
