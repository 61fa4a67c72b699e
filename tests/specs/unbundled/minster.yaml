name: Minster
seats: [light, dark]
topology: { type: hex, radius: 4 }
cell_names: { letters: rank, numbers: file }
pieces:
  church: { symbol: C, shape: .X.X./X.X.X, neutral: true, turns: true }
  inn: { symbol: I, shape: X }
  barn: { symbol: B, shape: X.X, turns: true }
  hall: { symbol: H, shape: X.X/.X., turns: true }
  arcade: { symbol: A, shape: X.X../...X./....X, turns: true, flips: true }
state:
  hand: { per: [seat, kind], range: 0..9, initial: 3 }
  claim: { per: cell, type: seat }
  founded: { type: boolean }
define:
  yard(c): group(c, cells - friend)
actions:
  found:
    if: not founded
    choose:
      piece: '[church]'
      at: placements(piece)
    do: ['put(piece, at)', founded = true]
  build:
    if: founded
    choose:
      piece: kinds where it != church and hand[me][it] > 0
      at: placements(piece, within = empty where claim[it] != rival)
    do:
      - put(piece, at)
      - hand[me][piece] -= 1
      - for: c in border(at) - friend
        do:
          - let area = yard(c)
          - if: count(area) < 12 and count(area and occupied where it.anchor == it) <= 1
            then:
              - capture(area and occupied)
              - { for: x in area, do: 'claim[x] = me' }
  pass: { priority: -1, if: 'can(build, rival)' }
on:
  capture: { if: owner != none, do: 'hand[owner][victim] += 1' }
score: count(friend)
end:
  done: { when: stuck, win: highest score }
invariants:
  church_is_nobodys: all(c in pieces(church), c.owner == none)
examples:
  a_lone_building_is_taken:
    moves: found church d5,d6,c4,c5,b4; build inn i1; build inn i2; build inn a1; build barn h1,h2
    expect: { board: { i1: none }, variables: { claim: { i1: light } } }
