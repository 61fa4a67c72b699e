name: Mill Town
about: |
  Each player has two workers, and sends them in turn to free places in town. The forest, the pit and the quarry give
  goods, and the market gives coins. At the yard you pay goods for one of the three buildings on offer. The school gives
  a third worker for 4 coins, and the hall the first turn of the next round. Buildings score points, and some yield goods
  each round.

  When all the workers are out, one charter is auctioned for coins, and the workers come home. After six rounds the most
  points win, and every three coins count as one.

  Source: the family of worker-placement games. The town and its buildings are our own.
seats: { min: 2, max: 4 }
options:
  sealed: { about: 'Bids for charters are sealed, and made at once.', default: false }
topology: { type: grid, rows: 3, cols: 4 }
names:
  resource: [wood, clay, stone, coin]
regions:
  forest: [a3, a2]
  pit: [b3, b2]
  quarry: [c3, c2]
  market: [d3, d2]
  yard: [a1, b1]
  school: [c1]
  hall: [d1]
frame: shared
pieces:
  worker: { symbol: W }
decks:
  buildings:
    - { named: cabin, copies: 4, cost: 3 wood, points: 2 }
    - { named: sawmill, copies: 3, cost: '2 wood, 1 clay', points: 1, text: 1 wood each round }
    - { named: kiln, copies: 3, cost: '1 wood, 2 clay', points: 2, text: 1 clay each round }
    - { named: inn, copies: 3, cost: '2 clay, 1 stone', points: 3, text: 1 coin each round }
    - { named: tower, copies: 3, cost: '1 wood, 3 stone', points: 6 }
    - { named: guildhall, copies: 2, cost: '2 wood, 2 clay, 2 stone', points: 8 }
  charters: { named: 'charter_{points}', title: Charter, points: [2, 3, 4], copies: 2 }
zones:
  plans: { holds: buildings, shuffled: true, visible: nobody }
  offer: {}
  archive: { holds: charters, shuffled: true, visible: nobody }
  lot: {}
  built: { per: seat }
state:
  goods: { per: [seat, resource], range: 0..99 }
  crew: { per: seat, range: 2..3 }
use:
  worker-placement: { worker: worker, spaces: cells where is_open(it), workers: 'crew[me]' }
  market-row: { row: offer, from: plans, size: 3 }
  auction: { purse: 'goods[seat][coin]', sealed: options.sealed }
setup:
  do:
    - { for: s in seats, do: 'gain((2 + s.index) * coin, s)' }
    - deal(archive, lot)
define:
  haul(space): if space in quarry then space.rank - 1 else space.rank
  is_open(space):
    match: space
    cases:
      yard: any(c in offer, affords(c.cost))
      school: crew[me] < 3 and affords(4 * coin)
    else: true
  visit(space):
    match: space
    cases:
      forest: gain(haul(space) * wood)
      pit: gain(haul(space) * clay)
      quarry: gain(haul(space) * stone)
      market: gain(haul(space) * coin)
      yard:
        - ask: { building: offer where affords(it.cost) }
          as: build
          prompt: Choose what to build.
        - pay(building.cost)
        - move(building, built[me])
      school: [pay(4 * coin), 'crew[me] += 1']
      hall: [starter = me, gain(coin)]
cards:
  sawmill: { in: built, on: { round_end: gain(wood) } }
  kiln: { in: built, on: { round_end: gain(clay) } }
  inn: { in: built, on: { round_end: gain(coin) } }
on:
  round_end:
    - let buyer = auction(starter)
    - if: buyer == none
      then: remove(lot)
      else: ['pay(high_bid * coin, buyer)', 'move(lot, built[buyer])']
    - deal(archive, lot, min(1, count(archive)))
score: sum(c in built[me], c.points) + goods[me][coin] / 3
end:
  sixth_round:
    when: rounds_done == 6
    win: highest score
    reason: Six rounds are over, and the town is surveyed.
voice:
  start: '{seats} come down the valley to Mill Town.'
  action.place: '{seat} sends a worker to the {space}.'
  action.build: '{seat} builds {a building}.'
  gained good=coin: '{seat} gains {count} {count|coin|coins}.'
  paid good=coin: ''
  card: ''
  card to=lot: A charter worth {card.points} comes up for auction.
  remove: ''
  put: ''
  end.sixth_round: The surveyor walks the town, and {winner} {winner|has|have} built the most of it, {scores}.
look:
  coordinates: false
  pieces: { worker: pawn }
  marks:
    forest: { cells: forest, text: Forest, figures: { wood: haul(it) }, fill: green, names: true }
    pit: { cells: pit, text: Clay pit, figures: { clay: haul(it) }, fill: orange, names: true }
    quarry: { cells: quarry, text: Quarry, figures: { stone: haul(it) }, fill: grey, names: true }
    market: { cells: market, text: Market, figures: { coins: haul(it) }, fill: gold, names: true }
    yard: { cells: yard, text: Yard, names: true }
    school: { cells: school, text: School, names: true }
    hall: { cells: hall, text: Hall, names: true }
  zones: { offer: row, lot: row, built: row, plans: none, archive: none }
  variables: { rounds_done: text, high_bid: text }
examples:
  a_worker_blocks_its_space:
    moves: place a3
    expect:
      {
        illegal: [place a3],
        legal: [place a2],
        variables:
          { goods: [{ wood: 3, clay: 0, stone: 0, coin: 2 }, { wood: 0, clay: 0, stone: 0, coin: 3 }] },
      }
  the_yard_needs_the_goods:
    position: offer=cabin,tower goods[0][wood]=3
    moves: place a1
    expect: { actions: [build cabin] }
  the_row_is_refilled:
    position: offer=cabin,tower,inn plans=kiln goods[0][wood]=3
    moves: place a1; build cabin
    expect: { zones: { offer: [tower, inn, kiln] } }
  a_third_worker_places_last:
    position: goods[0][coin]=4
    moves: place c1; place a3; place a2; place b3
    expect: { turn: 0, legal: [place b2] }
  the_highest_bidder_pays:
    position: lot=charter_3 goods[0][coin]=2 goods[1][coin]=3
    moves: place a3; place a2; place b3; place b2; bid 1; bid 2; bid
    expect: { zones: { built: [[], [charter_3]] }, turn: 0, variables: { high_bid: 2, rounds_done: 1 } }
  a_tie_of_sealed_bids_goes_to_the_starter:
    options: { sealed: true }
    position: lot=charter_3 goods[0][coin]=2 goods[1][coin]=1
    moves: place a3; place d1; place b3; place b2; bid 2; bid 2
    expect: { zones: { built: [[], [charter_3]] }, turn: 1 }
  buildings_yield_each_round:
    position: built[1]=inn,inn,inn rounds_done=5
    moves: place a3; place a2; place b3; place b2; bid; bid
    expect: { ending: sixth_round, scores: [0, 10] }
