name: Fireworks
about: >
  Two to five players put on one display together, and each holds a hand that only the others see: five cards, or four
  with four or five players. There are five colours, each with three 1s, two each of 2, 3 and 4, and one 5. On a turn
  you launch a card, discard one, or give a hint. A launched card joins its colour's firework if it is the next number,
  and otherwise misfires and burns one of three fuses. A finished firework returns a hint. A discard returns a hint too,
  and is not allowed while all eight are in hand. A hint costs one, names a colour or a number that another player
  holds, and points out every such card. After a launch or a discard you draw. Once the last card is drawn, everyone has
  one more turn. The score is the number of cards in the fireworks, or nothing if the last fuse burns. The table wins
  with 21 or more. The rules follow the co-operative game by Antoine Bauza, and the winning score is our own choice.
seats: { min: 2, max: 5, teams: 0 }
topology: { type: tableau }
names:
  colour: [red, yellow, green, blue, white]
decks:
  shells:
    colour: names.colour
    rank: 1..5
    copies: '[3, 2, 2, 2, 1][rank - 1]'
zones:
  stock: { holds: shells, shuffled: true, visible: nobody }
  sky: { per: colour }
  spent: { ordered: false }
  hand: { per: seat, visible: others }
state:
  hints: { range: 0..8, initial: 8 }
  fuses: { range: 0..3, initial: 3 }
  last_turns: { range: 0..5 }
setup:
  do: { for: s in seats, do: 'deal(stock, hand[s], if count(seats) < 4 then 5 else 4)' }
define:
  height: sum(c in colour, count(sky[c]))
  draw():
    if: any(stock)
    then: deal(stock, hand[me])
    else: last_turns += 1
  hinted():
    - hints -= 1
    - { if: not any(stock), then: last_turns += 1 }
actions:
  launch:
    choose: { card: 'hand[me]' }
    do:
      - if: card.rank == count(sky[card.colour]) + 1
        then:
          - move(card, sky[card.colour])
          - { if: card.rank == 5 and hints < 8, then: hints += 1 }
        else: ['move(card, spent)', fuses -= 1, emit(misfire)]
      - draw()
  discard:
    if: hints < 8
    choose: { card: 'hand[me]' }
    do: ['move(card, spent)', hints += 1, draw()]
    refuse: You cannot discard while all eight hints are in hand.
  hint_colour:
    if: hints > 0
    choose: { to: seats - me, hue: 'each(c in hand[to], c.colour)' }
    do: ['tell(hand[to], colour == hue)', hinted()]
    refuse: A hint costs a token, and names a colour that another player holds.
  hint_number:
    if: hints > 0
    choose: { to: seats - me, number: '1..5 where any(c in hand[to], c.rank == it)' }
    do: ['tell(hand[to], rank == number)', hinted()]
    refuse: A hint costs a token, and names a number that another player holds.
score: if fuses == 0 then 0 else height
bot: height + 3 * fuses
end:
  blown: { when: fuses == 0, lose: seats, reason: the last fuse burns }
  splendid: { when: height == 25 or (last_turns == count(seats) and height >= 21), win: seats }
  modest: { when: last_turns == count(seats), lose: seats, reason: the display falls short of 21 }
voice:
  start: 'Dusk falls, and {seats} {seats|takes|take} up the rockets.'
  action.launch: '{seat} lights the {card}.'
  action.discard: '{seat} lets go of the {card}.'
  action.hint_colour: '{seat} tells {to} about {hue}.'
  action.hint_number: '{seat} tells {to} about the number {number}.'
  card to=sky: 'The {card} bursts in the sky.'
  card to=spent: 'It was the {card}.'
  card to=hand: ''
  clue holds=false: ''
  misfire: It misfires, and a fuse burns.
  end.splendid: 'The crowd cheers {winners} for a splendid display.'
look:
  palette: blue
  zones: { sky: pile, spent: { as: fan, small: true, row: 2 } }
  variables: { last_turns: none }
  cards:
    faces:
      red: { art: star, colour: red }
      yellow: { art: flame, colour: '#b98a00' }
      green: { art: flower, colour: green }
      blue: { art: rosette, colour: blue }
      white: { art: ring, colour: '#6b7280' }
examples:
  a_hand_is_chosen_by_place_and_seen_by_the_others:
    position: hand[0]=red-1,red-1 hand[1]=blue-2 stock=*
    expect:
      actions: ['launch hand[0]:1', 'launch hand[0]:2', hint_colour 1 blue, hint_number 1 2]
      views: { 0: { zones: { hand: [[hidden, hidden], [blue-2]] } } }
  a_hint_also_tells_what_a_card_is_not:
    position: hand[0]=red-1 hand[1]=blue-2,red-4 stock=*
    moves: hint_colour 1 blue
    expect:
      variables: { hints: 7 }
      views: { 1: { clues: { 'hand[1]': [{ colour: [blue] }, { colour: [red, yellow, green, white] }] } } }
  a_clue_stays_with_its_card:
    position: hints=7 hand[0]=red-1,blue-2(rank:2) hand[1]=red-4 stock=*
    moves: discard 1
    expect:
      variables: { hints: 8 }
      views: { 0: { clues: { 'hand[0]': [{ rank: [2] }, {}] } } }
  a_finished_firework_returns_a_hint:
    position: hints=0 sky[red]=red-1,red-2,red-3,red-4 hand[0]=red-5 hand[1]=blue-1 stock=*
    moves: launch 1
    expect: { variables: { hints: 1, fuses: 3 } }
  the_third_misfire_loses:
    position: fuses=1 sky[red]=red-1 hand[0]=red-3 hand[1]=blue-1 stock=*
    moves: launch 1
    expect: { ending: blown, scores: [0, 0] }
  everyone_has_a_turn_after_the_last_draw:
    position: hand[0]=red-1,red-3 hand[1]=red-2 stock=blue-1
    moves: launch 1; launch 1; launch 1
    expect: { ending: modest, scores: [3, 3] }
  twenty_one_wins:
    position: >-
      last_turns=1 sky[red]=red-1,red-2,red-3,red-4,red-5 sky[yellow]=yellow-1,yellow-2,yellow-3,yellow-4,yellow-5
      sky[green]=green-1,green-2,green-3,green-4,green-5 sky[blue]=blue-1,blue-2,blue-3,blue-4,blue-5
      hand[0]=white-1 hand[1]=white-2
    moves: launch 1
    expect: { ending: splendid, scores: [21, 21] }
