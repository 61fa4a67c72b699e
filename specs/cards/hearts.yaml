name: Hearts
about: |
  Four players are dealt thirteen cards each. Each in turn chooses three to pass, and they change hands once all
  twelve are chosen. The holder of the two of clubs leads it. Players follow suit if they can, and the highest card
  of the suit led takes the trick and leads next. Aces are high and there are no trumps. Each heart taken costs one
  point and the queen of spades thirteen, but a player who takes all 26 scores nothing and the others 26 each.
  Fewest points wins.

  Choices: no heart or queen of spades may be played to the first trick, unless the hand holds nothing else. Hearts
  may not be led until a heart or the queen has been played, unless the hand is all hearts. One deal is a game. With
  a `target`, deals go on until someone has that many points, and the pass goes left, right, across and then not
  at all. Tricks that were taken lie face up, so nobody has to remember them.

  Source: the rules are those of OpenSpiel's hearts (commit 112b7770).
seats: [south, west, north, east]
options:
  pass_to:
    about: How many seats on the cards of the first deal are passed. With 0 they are not.
    default: 1
    values: [0, 1, 2, 3]
  target:
    about: The penalty that ends a match. With 0 one deal is played.
    default: 0
    range: 0..200
topology: { type: tableau }
decks:
  pack:
    suit: { C: clubs, D: diamonds, H: hearts, S: spades }
    rank: [2..9, T, J, Q, K, A]
    named: '{rank}{suit}'
    derive:
      cost: if suit == hearts then 1 else if suit == spades and rank == 12 then 13 else 0
zones:
  deck: { holds: pack, visible: nobody }
  hand:
    per: seat
    visible: owner
    lacks: shown_to_lack(owner)
  passed: { per: seat, visible: owner }
  trick: {}
  taken: { per: seat }
state:
  penalty: { per: seat, range: 0..226 }
  passing_to: { range: 0..3, initial: options.pass_to }
use:
  trick-taking:
    hand: hand[me]
    trick: trick
    won: taken[me]
    enabled: phase == tricks
define:
  cost_taken(seat): sum(c in taken[seat], c.cost)
  is_first_trick: sum(s in seats, count(taken[s])) == 0
  are_hearts_broken: any(seats where cost_taken(it) > 0)
  is_lead: count(trick) == 1
  score_deal():
    - let shooter = first(seats where cost_taken(it) == 26)
    - if: shooter != none
      then: emit(moon_shot, shooter)
    - for: s in seats
      do:
        - let points = if shooter == none then cost_taken(s) else 26 - cost_taken(s)
        - penalty[s] += points
        - emit(charged, player = s, points, seen_by = seats)
    - passing_to = [1, 3, 0, 2][passing_to]
phases:
  dealing:
    enter:
      - for: s in seats
        do: move(taken[s], deck)
      - shuffle(deck)
      - for: s in seats
        do: deal(deck, hand[s], 13)
      - start_tricks(south)
      - go(if passing_to == 0 then tricks else passing)
  passing:
    actions:
      give:
        choose:
          card: hand[me]
        do:
          - move(card, passed[me])
          - if: count(passed[me]) < 3
            then: again
        refuse: Before the first trick, choose three cards from your hand to pass.
        prompt:
          passing_to=1: Pass three cards to the left.
          passing_to=2: Pass three cards across the table.
          passing_to=3: Pass three cards to the right.
        label: Pass the {card}
    until: all(s in seats, count(passed[s]) == 3)
    exit:
      for: s in seats
      do:
        - if: has_forfeited(s)
          then: deal(hand[s], passed[s], 3 - count(passed[s]))
        - reveal(passed[s], s)
        - move(passed[s], hand[seats[(s.index + passing_to) % 4]])
  tricks:
    enter: turn_to(first(seats where card('2C') in hand[it]))
    until: all(s in seats, not any(hand[s]))
    exit: score_deal()
amend:
  opening_lead:
    action: play
    ensure: not (is_first_trick and is_lead) or card('2C') not in hand[me]
    refuse: The two of clubs leads to the first trick.
  clean_first_trick:
    action: play
    ensure: not is_first_trick or card.cost == 0 or all(c in hand[me], c.cost > 0)
    refuse: Hearts and the queen of spades stay out of the first trick while you hold anything else.
  unbroken_hearts:
    action: play
    ensure: not is_lead or card.suit != hearts or are_hearts_broken or all(c in hand[me], c.suit == hearts)
    refuse: Hearts cannot be led until a heart or the queen of spades has been played.
score: penalty[me]
bot: -penalty[me] - (if phase == tricks then cost_taken(me) else 0)
end:
  counted:
    when: phase == dealing and max(penalty, seats) >= max(1, options.target)
    win: lowest score
    reason: The last trick is taken, and the fewest points win.
invariants:
  no_card_is_lost: all(c in cards, c.zone != none)
  hands_are_level: max(s in seats, count(hand[s] or passed[s])) - min(s in seats, count(hand[s] or passed[s])) <= 1
show:
  this_deal: { number: cost_taken(me) }
voice:
  start: 'Thirteen cards fall to each of {seats}, and one of them has the queen of spades.'
  action.give: '{seat} sets the {card} aside to pass.'
  action.give card=hidden: '{seat} lays a card face down to pass.'
  action.play:
    - '{seat} plays the {card}.'
    - '{seat} lays down the {card}.'
  action.play card=QS: '{seat} drops the queen of spades, worth 13, into the trick.'
  trick_taken:
    - '{winner} gathers up the trick with the {card}.'
    - 'The {card} holds, and the trick goes to {winner}.'
  moon_shot: '{shooter} has taken every heart and the queen, and shoots the moon.'
  charged: '{player} is charged {points} {points|point|points}.'
  charged points=0: '{player} gets away clean.'
  card: ''
  reveal: ''
  shuffle: The cards are gathered, shuffled and dealt again.
  end.counted: '{winner} {winner|has|have} the lightest penalty, and the scores are {scores}.'
  bot.action.play card=QS: Somebody has to take her.
  bot.end: [Well played., Thank you for the game.]
look:
  palette: green
  zones:
    deck: none
    taken: none
    passed: { as: fan, small: true }
  variables: { passing_to: none, tricks_won: { label: Tricks } }
examples:
  three_cards_are_passed_one_at_a_time:
    expect: { perft: [13, 156, 1716], phase: passing }
  passed_cards_arrive_together:
    about: South passes the two of clubs to West, who cannot pass it on and must lead it.
    deals:
      [
        2C,
        3C,
        4C,
        5C,
        6C,
        7C,
        8C,
        9C,
        TC,
        JC,
        QC,
        KC,
        AC,
        2D,
        3D,
        4D,
        5D,
        6D,
        7D,
        8D,
        9D,
        TD,
        JD,
        QD,
        KD,
        AD,
        2H,
        3H,
        4H,
        5H,
        6H,
        7H,
        8H,
        9H,
        TH,
        JH,
        QH,
        KH,
        AH,
      ]
    moves: give 2C; give 3C; give 4C; give 2D; give 3D; give 4D; give 2H; give 3H; give 4H; give 2S; give 3S; give 4S
    expect: { turn: west, actions: [play 2C] }
  a_passed_card_stays_known_to_its_giver:
    position: east phase=passing passed[0]=2C,2D,2H passed[1]=3C,3D,3H passed[2]=4C,4D,4H passed[3]=5C,5D hand[0]=AC hand[1]=AD hand[2]=AH hand[3]=5H,AS deck=*
    moves: give 5H
    expect:
      views:
        south:
          zones:
            hand:
              [
                [5C, AC, 5D, 5H],
                [2C, 2D, 2H, hidden],
                [hidden, hidden, hidden, hidden],
                [hidden, hidden, hidden, hidden],
              ]
  no_pass:
    options: { pass_to: 0 }
    deals: [2C]
    expect: { turn: south, actions: [play 2C] }
  suit_is_followed:
    position: south phase=tricks hand[0]=2C,2D hand[1]=AC,3D hand[2]=4D,5D hand[3]=6D,7D deck=*
    moves: 2C
    expect: { actions: [play AC] }
  no_points_on_the_first_trick:
    position: south phase=tricks hand[0]=2C,2D,3D hand[1]=QS,2H,4D hand[2]=3H,4H,5H hand[3]=6D,7D,8D deck=*
    moves: 2C
    expect: { actions: [play 4D] }
  unless_there_is_nothing_else:
    position: south phase=tricks hand[0]=2C,2D hand[1]=QS,2H hand[2]=4D,5D hand[3]=6D,7D deck=*
    moves: 2C
    expect: { actions: [play QS, play 2H] }
  the_queen_is_led_before_unbroken_hearts:
    position: south phase=tricks hand[0]=QS,2H hand[1]=2D,3D hand[2]=4D,5D hand[3]=6D,7D taken[0]=2C deck=*
    expect: { actions: [play QS] }
  the_queen_breaks_hearts:
    position: south phase=tricks hand[0]=3C,2H hand[1]=2D,3D hand[2]=4D,5D hand[3]=6D,7D taken[1]=QS deck=*
    expect: { actions: [play 3C, play 2H] }
  the_highest_of_the_suit_led_takes_the_trick:
    position: west phase=tricks hand[0]=AS hand[1]=5D hand[2]=QS hand[3]=6D taken[2]=*
    moves: 5D; QS; 6D; AS
    expect: { ending: counted, scores: [0, 0, 13, 13], winners: [south, west] }
  shooting_the_moon:
    position: south phase=tricks hand[0]=AH hand[1]=2H hand[2]=3C hand[3]=4C taken[0]=*
    moves: AH; 2H; 3C; 4C
    expect: { scores: [0, 26, 26, 26], winners: [south] }
  a_match_deals_again_and_passes_right:
    options: { target: 100 }
    position: south phase=tricks hand[0]=AH hand[1]=2H hand[2]=3C hand[3]=4C taken[1]=*
    moves: AH; 2H; 3C; 4C
    expect: { phase: passing, turn: south, actions: 13, variables: { penalty: [2, 24, 0, 0], passing_to: 3 } }
  a_match_ends_at_its_target:
    options: { target: 100 }
    position: south phase=tricks penalty=98+30+20+60 hand[0]=AH hand[1]=2H hand[2]=3C hand[3]=4C taken[1]=*
    moves: AH; 2H; 3C; 4C
    expect: { scores: [100, 54, 20, 60], winners: [north] }
