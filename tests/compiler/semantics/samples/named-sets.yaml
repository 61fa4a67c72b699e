seats: [ann, bob]
endless: true
topology: { type: tableau }
params: { price: 3 }
names:
  resource: [wood, clay, ore]
  heavy: [ore, wood]
decks:
  pack:
    - { named: hut, cost: { wood: 1, clay: 2 }, wood: 2, points: params.price }
    - { named: mill, cost: Ore x2 + wood, ore: 1 }
    - { named: well, cost: { ore: params.price } }
  tokens: { sort: names.resource, named: 'a_{sort}' }
pieces:
  wall: { value: params.price, attributes: { cost: { clay: 1 } } }
zones:
  market: { holds: pack }
  box: { holds: tokens }
  heap: { per: resource }
  built: { per: seat }
state:
  goods: { per: [seat, resource], range: 0..9, initial: 2 }
  bank: { per: resource, range: 0..30, initial: 10 }
  load: { per: heavy, range: 0..9 }
  liked: { type: resource }
  banned: { type: set of heavy }
  total: { range: -99..99 }
use:
  barter: { module: ./parts/barter.yaml, goods: goods, fee: ore }
define:
  road_cost: wood + clay
  toll(r):
    match: r
    cases: { wood: 2 * clay, 'clay, ore': road_cost }
  worth(n):
    match: n
    cases: { 1: 11, 11..13: 10 }
    else: n
  weight(r):
    match: r
    cases: { heavy: 5, clay: 1 }
actions:
  build:
    choose: { card: market }
    cost: card.cost
    do: ['move(card, built[me])', gain(card), total = card.points]
  road:
    cost: { wood: 1, clay: count(seats) }
  cheap_wall:
    cost: wall.cost - 2 * clay + ore
    do: total = wall.value
  toll:
    choose: { r: resource }
    if: affords(toll(r))
    do: ['pay(toll(r), me, rival)', 'total = amount(toll(r)) * 10 + amount(toll(r), clay)']
  hoard:
    do: ['pay(goods[rival], rival, bank)', 'total = sum(bank) + sum(goods[me])']
  like:
    choose: { r: resource }
    do:
      - liked = r
      - 'move(box where it.sort == r, heap[r])'
      - match: r
        cases:
          heavy: ['load[r] += 1', banned += r]
        else: total = worth(1) + worth(12) + worth(4) + weight(ore) + weight(r)
examples:
  a_cost_is_required_and_paid:
    moves: build hut
    expect:
      variables: { goods: [{ wood: 3, clay: 0, ore: 2 }, { wood: 2, clay: 2, ore: 2 }], total: 3 }
  a_cost_may_be_written_in_words:
    moves: build mill
    expect:
      variables: { goods: [{ wood: 1, clay: 2, ore: 1 }, { wood: 2, clay: 2, ore: 2 }] }
  what_is_too_dear_is_not_offered:
    expect: { illegal: [build well] }
  a_position_gives_goods:
    position: goods[0][ore]=3 market=well
    expect: { legal: [build well] }
  a_map_is_amounts:
    moves: road
    expect:
      variables: { goods: [{ wood: 1, clay: 0, ore: 2 }, { wood: 2, clay: 2, ore: 2 }] }
  a_discount_stops_at_nothing:
    moves: cheap_wall
    expect:
      variables: { goods: [{ wood: 2, clay: 2, ore: 1 }, { wood: 2, clay: 2, ore: 2 }], total: 3 }
  a_definition_gives_amounts:
    moves: toll ore
    expect:
      variables: { goods: [{ wood: 1, clay: 1, ore: 2 }, { wood: 3, clay: 3, ore: 2 }], total: 21 }
  a_row_is_amounts:
    moves: hoard
    expect:
      variables: { bank: { wood: 12, clay: 12, ore: 12 }, total: 42 }
  sets_may_overlap:
    moves: like wood
    expect:
      variables: { liked: wood, load: { ore: 0, wood: 1 }, banned: [wood] }
      views: { ann: { zones: { heap: { wood: [a_wood] } } } }
  match_gives_values:
    moves: like clay
    expect: { variables: { total: 31, banned: [] } }
  a_module_is_given_a_variable:
    moves: barter wood clay
    expect:
      variables:
        goods: [{ wood: 0, clay: 3, ore: 1 }, { wood: 2, clay: 2, ore: 2 }]
        given: [{ wood: 2, clay: 0, ore: 0 }, { wood: 0, clay: 0, ore: 0 }]
        latest: wood
  the_fee_counts_too:
    expect: { illegal: [barter ore clay] }
