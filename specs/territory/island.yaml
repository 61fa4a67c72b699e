name: Tidewater Isle
about: |
  The island's nineteen hexes and their numbers are dealt at random. Each player places a hut on a corner and a road
  beside it, and then does so again in reverse order, taking one of each good that the second hut touches.

  A turn starts with a roll of two dice. Each hex with that number gives one of its good to every hut on it, and two to
  every town. On a 7, players with over seven goods give up half, and the roller moves the robber, who stops a hex from
  producing and steals a good from a player there. Then you may trade and build. A road costs wood and clay. A hut costs
  wood, clay, wool and corn, and needs your road and no neighbouring hut or town. A town replaces a hut, for two corn and
  three ore. The bank trades four goods for one, a harbour three for one, and a harbour of one good two for one.

  A hut is a point and a town two. The longest road of five or more is two points until another is longer. The first to
  ten points on their own turn wins.

  Choices: goods lie open, the bank never runs out, and there are no cards. After 300 turns the most points win.

  Source: the family of trading and building games that began in 1995.
seats: { names: [red, blue, orange, white], min: 3, max: 4 }
options:
  target: { about: The points that win., default: 10, range: 3..15 }
topology: { type: hex, radius: 2 }
cell_names: { letters: rank, numbers: file }
frame: shared
names:
  resource: [wood, clay, wool, corn, ore]
pieces:
  road: { on: edge }
  hut: { on: corner, value: 1 }
  town: { on: corner, value: 2 }
  robber: { neutral: true, symbol: X }
dice:
  die: { faces: 1..6 }
state:
  terrain: { per: cell, dealt: { wood: 4, wool: 4, corn: 4, clay: 3, ore: 3, desert: 1 } }
  number:
    per: cell
    dealt: [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]
    to: cells where terrain[it] != desert
    until: not any(c in cells where number[it] in [6, 8], any(n in neighbours(c), number[n] in [6, 8]))
  harbour:
    per: edge
    dealt: { any: 4, wood: 1, clay: 1, wool: 1, corn: 1, ore: 1 }
    to: [a1_sw, a2_se, b4_se, c5_e, d4_ne, e2_ne, e1_nw, d1_w, b1_w]
  goods: { per: [seat, resource], range: 0..9999 }
  rate: { per: [seat, resource], range: 2..4, initial: 4, compared: false }
  route: { per: seat, range: 0..15 }
  pathfinder: { type: seat }
  thrown: { per: 1..2, range: 0..6 }
  turns: { range: 0..300 }
use:
  trading: { goods: goods, bank: 'rate[me][good]', enabled: phase == building }
setup:
  do: put(robber, cells where terrain[it] == desert)
define:
  homes(s): pieces(s, [hut, town])
  is_clear(site): site in empty and not any(corners(site) and occupied)
  holding(s): sum(good in resource, goods[s][good])
  measure_roads(measured):
    - for: s in measured
      do: route[s] = longest_route(pieces(s, road), homes(rivals(s)))
    - if: route[pathfinder] < max(5, max(route))
      then: pathfinder = if count(highest route[me]) == 1 and max(route) >= 5 then first(highest route[me]) else none
  found(site):
    - put(hut, site)
    - for: good in resource
      do:
        for: quay in edges(site) where harbour[it] == good or harbour[it] == any
        do: rate[me][good] = min(rate[me][good], if harbour[quay] == good then 2 else 3)
  produce(total):
    for: hex in cells and empty where number[it] == total
    do:
      for: site in corners(hex) and occupied
      do: goods[site.owner][terrain[hex]] += site.value
  give_up_half(s):
    for: given in 1..holding(s) / 2
    do:
      - ask: { good: 'resource where goods[s][it] > 0' }
        by: s
        as: give_up
        prompt: The robber is here. Give up a good.
      - goods[s][good] -= 1
  steal_from(victim):
    - let drawn = pick(1..holding(victim))
    - for: good in resource
      do:
        - drawn -= goods[victim][good]
        - if: drawn <= 0
          then: ['pay(good, victim, me)', 'emit(stolen, victim, good)', return]
  rob():
    - for: s in seats where holding(it) > 7
      do: give_up_half(s)
    - ask: { to: cells and empty }
      as: send_robber
      prompt: Move the robber to another hex.
    - move(first(pieces(robber)), to)
    - ask: { victim: 'rivals where holding(it) > 0 and any(corners(to) and homes(it))' }
      as: rob
      prompt: Choose whom to rob.
    - steal_from(victim)
phases:
  founding:
    until: count(pieces(road)) == 2 * count(seats)
    actions:
      settle:
        choose: { site: corners where is_clear(it) }
        do:
          - found(site)
          - for: hex in cells(site) where terrain[it] != desert and count(homes(me)) == 2
            do: goods[me][terrain[hex]] += 1
          - ask: { edge: edges(site) and empty }
            as: pave
            prompt: Lay a road from your hut.
          - put(road, edge)
          - measure_roads(me)
          - let laid = count(pieces(road))
          - turn_to(seats[if laid < count(seats) then laid else max(0, 2 * count(seats) - 1 - laid)])
        prompt: Place a hut on a corner.
  rolling:
    actions:
      roll:
        do:
          - thrown[1] = roll(die)
          - thrown[2] = roll(die)
          - if: sum(thrown) == 7
            then: rob()
            else: produce(sum(thrown))
          - go(building)
          - turn_to(me)
  building:
    actions:
      pave:
        if: count(pieces(me, road)) < 15
        cost: wood + clay
        choose:
          edge: edges(homes(me) or (corners(pieces(me, road)) and empty)) and empty
        do: ['put(road, edge)', measure_roads(me), again]
      settle:
        if: count(pieces(me, hut)) < 5
        cost: wood + clay + wool + corn
        choose: { site: 'corners(pieces(me, road)) where is_clear(it)' }
        do: [found(site), measure_roads(rivals), again]
      upgrade:
        if: count(pieces(me, town)) < 4
        cost: 2 * corn + 3 * ore
        choose: { site: 'pieces(me, hut)' }
        do: [site.kind = town, again]
      end_turn:
        do: [turns += 1, go(rolling)]
score: sum(site in homes(me), site.value) + (if pathfinder == me then 2 else 0)
end:
  settled:
    when: score >= options.target
    win: me
    reason: The island has its governor.
  long_winter:
    when: turns == 300
    win: highest score
    reason: Winter has come, and the points are counted.
    adjudicated: true
voice:
  start: '{seats} wade ashore on Tidewater Isle.'
  action.settle: '{seat} raises a hut.'
  action.pave: '{seat} lays a road.'
  action.upgrade: "One of {seat}'s huts grows into a town."
  action.roll: '{seat} rolls {total roll.value}.'
  action.give_up: '{seat} gives up one {good}.'
  action.send_robber: '{seat} sends the robber to {to}.'
  action.rob: ''
  action.end_turn: '{seat} passes the dice.'
  stolen: '{seat} takes one {good} from {victim}.'
  put: ''
  move: ''
  end.settled: '{winner} is made governor of the isle, {scores}.'
look:
  palette: blue
  coordinates: false
  pieces: { robber: { art: peg, colour: black, size: 0.7 } }
  variables:
    harbour: { values: { any: { text: '3:1', colour: ivory } } }
    rate: none
    turns: none
    route: { label: Longest road }
    pathfinder: { label: Road prize }
examples:
  the_second_huts_go_in_reverse_order:
    moves: >-
      settle c2_ese; pave c2_se; settle b3_ese; pave b3_e; settle c4_ese; pave c4_e; settle e2_ene; pave e2_ne
    expect: { turn: blue, phase: founding }
  a_hut_keeps_its_distance:
    moves: settle c3_ese; pave c3_e
    expect: { illegal: [settle c3_ene, settle c3_s], legal: [settle c3_n] }
  huts_and_towns_produce_unless_robbed:
    position: >-
      3/4/2X2/4/3 r phase=rolling corners=H:c3_ese+(town:blue):c4_n terrain[c4]=ore number[c4]=8 terrain[c3]=wood
      number[c3]=8
    rolls: [4, 4]
    moves: roll
    expect:
      turn: red
      phase: building
      views: { red: { variables: { goods: [{ ore: 1, wood: 0 }, { ore: 2 }, { ore: 0 }] } } }
  a_seven_halves_a_large_hand_and_robs:
    position: 3/4/2X2/4/3 r phase=rolling corners=h:c4_n goods[1][wool]=9
    rolls: [3, 4]
    moves: roll; give_up wool; give_up wool; give_up wool; give_up wool; send_robber c4; rob 1
    expect: { turn: red, views: { red: { variables: { goods: [{ wool: 1 }, { wool: 4 }, { wool: 0 }] } } } }
  rivals_answer_an_offer_at_once:
    position: 3/4/2X2/4/3 r phase=building goods[0][wood]=2 goods[1][ore]=1 goods[2][ore]=1
    moves: offer wood 2 ore 1; reply true; reply true; partner 2
    expect:
      turn: red
      views:
        { red: { variables: { goods: [{ wood: 0, ore: 1 }, { wood: 0, ore: 1 }, { wood: 2, ore: 0 }] } } }
  a_harbour_improves_the_rate:
    position: >-
      3/4/2X2/4/3 r phase=building edges=R:c5_e harbour[c5_e]=wool goods[0][wood]=1 goods[0][clay]=1
      goods[0][wool]=3 goods[0][corn]=1
    moves: settle c5_ese
    expect: { legal: [exchange wool ore] }
  a_rivals_hut_ends_a_road:
    position: 3/4/2X2/4/3 r phase=building edges=R:c3_e corners=h:c3_ese goods[0][wood]=1 goods[0][clay]=1
    expect: { legal: [pave c3_ne], illegal: [pave c3_se] }
  the_longest_road_can_win:
    options: { target: 3 }
    position: >-
      3/4/2X2/4/3 r phase=building edges=R:c3_e|c3_ne|c3_nw|c3_w corners=H:c3_ese goods[0][wood]=1 goods[0][clay]=1
    moves: pave c3_sw
    expect: { ending: settled, scores: [3, 0, 0] }
  winter_ends_a_long_game:
    position: 3/4/2X2/4/3 r phase=building corners=h:c3_ese turns=299
    moves: end_turn
    expect: { ending: long_winter, winners: [blue] }
