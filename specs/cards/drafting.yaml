name: Flower Market
about: |
  Each player is dealt a hand. All pick a card to keep at the same time, and pass the rest on, until the hands are empty.
  Then the bouquets are scored as the cards say, and all but the bulbs are cleared away. After three such days the bulbs
  are scored, and the most points win. A Basket that you have kept lets you take a second card, and goes into the hand.

  Choices: two players get ten cards each, and every further player means one fewer. Hands go forwards on the first and
  third day. Players who tie share the points, rounded down, and a tie for the most leaves uses up second place. With two
  players nobody loses points for bulbs.

  Source: the family of pick-and-pass games. The cards are in drafting.csv.
seats: { min: 2, max: 5 }
topology: { type: tableau }
decks:
  flowers: { file: ./drafting.csv }
zones:
  stock: { holds: flowers, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  kept: { per: seat, ordered: true }
  passing: { visible: nobody, ordered: false }
  compost: {}
use:
  drafting: { forwards: day != 2 }
state:
  day: { range: 1..4 }
  points: { per: seat, range: -6..999 }
amend:
  pick:
    choose:
      second: { from: 'hand[me] - card', if: 'basket in kept[me] - card', optional: true }
    do:
      if: second != none
      then: ['move(first(kept[me] where it == basket), hand[me])', 'move(second, kept[me])']
define:
  number_of(s, sort): count(kept[s] where it.sort == sort)
  leaves(s): sum(c in kept[s] where it.sort == greenery, c.worth)
  share(winners, prize): { for: s in winners, do: 'points[s] += prize / count(winners)' }
  score_bouquet(s):
    - let vases = 0
    - for: c in kept[s]
      do:
        - { if: c == vase, then: vases += 1 }
        - if: c.sort == rose
          then: ['points[s] += c.worth * (if vases > 0 then 3 else 1)', 'vases = max(0, vases - 1)']
    - points[s] += number_of(s, tulip) / 2 * 5 + number_of(s, orchid) / 3 * 10
    - points[s] += [0, 1, 3, 6, 10, 15][min(5, number_of(s, daisy))]
phases:
  drafting:
    turn: all
    enter: { for: s in seats, do: 'deal(stock, hand[s], 12 - count(seats))' }
    until: not any(hand[me])
    exit:
      - let leafy = seats where leaves(it) > 0
      - let most = best(s in leafy, leaves(s))
      - share(most, 6)
      - { if: count(most) == 1, then: 'share(best(s in leafy - most, leaves(s)), 3)' }
      - { for: s in seats, do: [score_bouquet(s), 'move(kept[s] where it != bulb, compost)'] }
      - day += 1
score: points[me]
end:
  third_day:
    when: day > 3
    do:
      - share(highest number_of(me, bulb), 6)
      - for: s in lowest number_of(me, bulb)
        do: points[s] -= if count(seats) > 2 then 6 / count(lowest number_of(me, bulb)) else 0
    win: highest score
    reason: The third day is over, and the bulbs are counted.
voice:
  start: '{seats} arrive at the flower market before dawn.'
  action.pick: '{seat} keeps {a card}.'
  action.pick second: '{seat} fills a basket with {a card} and {a second}.'
  card: ''
  reveal: ''
  end.third_day: The stalls close on the third day, and {winner} {winner|has|have} the finest flowers, {scores}.
look:
  cards: { figures: none }
  zones: { passing: none, compost: none }
examples:
  hands_are_passed_on:
    seats: 3
    position: hand[0]=tulip,orchid hand[1]=tulip,daisy hand[2]=tulip,bulb
    moves: pick tulip; pick tulip; pick tulip
    expect: { views: { 0: { zones: { hand: [[bulb], [orchid], [hidden]] } } } }
  the_second_day_passes_backwards:
    seats: 3
    position: hand[0]=tulip,orchid hand[1]=tulip,daisy hand[2]=tulip,bulb day=2
    moves: pick tulip; pick tulip; pick tulip
    expect: { actions: [pick daisy] }
  a_basket_takes_two:
    position: hand[0]=tulip,tulip hand[1]=daisy,bulb kept[0]=basket
    moves: pick tulip tulip; pick daisy
    expect: { views: { 1: { zones: { hand: [[bulb], [basket]], kept: [[tulip, tulip], [daisy]] } } } }
  sets_and_vases_are_scored:
    about: Two pairs of tulips are 10, and a vase makes one of two roses 9. Three orchids and three daisies are 16.
    position: >-
      hand[0]=wild_rose hand[1]=daisy kept[0]=tulip,tulip,tulip,tulip,tulip,vase,damask_rose
      kept[1]=orchid,orchid,orchid,daisy,daisy stock=*
    moves: pick wild_rose; pick daisy
    expect: { variables: { points: [20, 16] } }
  leaves_and_bulbs_go_by_majority:
    about: Leaves give 6, 3 and 0. The most bulbs give 6, and the two with none lose 3 each.
    seats: 3
    position: hand[0]=bough hand[1]=fern hand[2]=bulb day=3 stock=*
    moves: pick bough; pick fern; pick bulb
    expect: { ending: third_day, scores: [3, 0, 6] }
