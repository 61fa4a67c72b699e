name: Court Letters
about: |
  Sixteen courtiers carry letters to the heir. One card is set aside unseen, and each player holds one. On a turn, draw a
  card and play one of your two, and do what it says. A round is won by the last player left, or when the stock runs out
  by the highest card, and its winner starts the next. The first to win three rounds takes the game.

  Choices: a card that finds nobody to choose does nothing. A Herald that finds the stock empty gives the card set aside.
  Players who tie for the highest card each win the round.

  Source: the family of sixteen-card deduction games that began in 2012. The cards are in court-letters.csv.
seats: { min: 2, max: 4 }
options:
  rounds: { about: How many rounds a player must win., default: 3, range: 1..9 }
topology: { type: tableau }
decks:
  court: { file: ./court-letters.csv }
zones:
  stock: { holds: court, visible: nobody }
  aside: { visible: nobody }
  hand: { per: seat, visible: owner }
  played: { per: seat, ordered: true }
state:
  favours: { per: seat, range: 0..9 }
  guarded: { per: seat, type: boolean }
setup: { do: new_round() }
define:
  suitors: playing where any(hand[it])
  held(s): first(hand[s])
  targets: rivals and suitors where not guarded[it]
  send_away(s): ['move(hand[s], played[s])', 'emit(sent_away, who = s, seen_by = seats)']
  new_round():
    - for: s in seats
      do: ['move(hand[s], stock)', 'move(played[s], stock)', 'guarded[s] = false']
    - ['move(aside, stock)', shuffle(stock), 'deal(stock, aside)']
    - { for: s in playing, do: 'deal(stock, hand[s])' }
cards:
  sentry:
    - { ask: { target: targets, rank: 2..8 }, as: accuse, prompt: Choose a rival and name a rank. }
    - { if: held(target).rank == rank, then: send_away(target) }
  confessor:
    - { ask: { target: targets }, as: peek, prompt: Choose whose card to look at. }
    - reveal(hand[target], me)
  duellist:
    - { ask: { target: targets }, as: challenge, prompt: Choose whom to compare cards with. }
    - ['reveal(hand[target], me)', 'reveal(hand[me], target)']
    - if: held(me).rank != held(target).rank
      then: send_away(if held(me).rank < held(target).rank then me else target)
  chaperone: guarded[me] = true
  herald:
    - { ask: { target: targets or me }, as: dismiss, prompt: Choose who discards their card. }
    - if: held(target) == heir
      then: send_away(target)
      else: ['move(hand[target], played[target])', 'deal(if any(stock) then stock else aside, hand[target])']
  regent:
    - { ask: { target: targets }, as: swap, prompt: Choose whom to swap cards with. }
    - let theirs = held(target)
    - ['reveal(theirs, set(me, target))', 'reveal(hand[me], set(me, target))']
    - ['move(hand[me], hand[target])', 'move(theirs, hand[me])']
  heir: send_away(me)
actions:
  play:
    choose: { card: 'hand[me]' }
    if: dowager not in hand[me] or card not in [herald, regent]
    do: ['move(card, played[me])', perform(card)]
    refuse: The Dowager must be played before the Herald or the Regent.
on:
  turn_start: { if: 'any(hand[me])', then: ['guarded[me] = false', 'deal(stock, hand[me])'], else: skip }
  turn_end:
    if: count(suitors) < 2 or not any(stock)
    then:
      - for: s in best(c in suitors, held(c).rank)
        do: ['reveal(hand[s])', 'favours[s] += 1', 'emit(favoured, who = s, seen_by = seats)', turn_to(s)]
      - { if: max(favours) < options.rounds, then: new_round() }
score: favours[me]
end:
  betrothed:
    when: max(favours) >= options.rounds
    win: highest score
    reason: The heir has chosen.
voice:
  start: '{seats} seal their letters to the heir.'
  action.play: '{seat} sends in the {card}.'
  action.accuse: '{seat} asks whether {target} holds a {rank}.'
  action.peek: "{seat} looks at {target}'s card."
  action.challenge: '{seat} and {target} compare cards behind a curtain.'
  action.dismiss: '{seat} has {target} discard and draw again.'
  action.swap: '{seat} swaps cards with {target}.'
  card: ''
  reveal: ''
  shuffle: The court is gathered for a new round.
  sent_away: '{who} is sent away from court.'
  favoured: "{who}'s letter reaches the heir, for {words favours[who]} {favours[who]|favour|favours}."
  end.betrothed: The heir chooses {winner}, {scores}.
examples:
  a_right_guess_puts_a_rival_out:
    seats: 3
    position: hand[0]=sentry,herald hand[1]=regent hand[2]=heir stock=*
    moves: play sentry; accuse 1 6
    expect: { turn: 2, views: { spectator: { zones: { played: [[sentry], [regent], []] } } } }
  a_confessor_shows_one_seat:
    seats: 3
    position: hand[0]=confessor,herald hand[1]=regent hand[2]=heir stock=*
    moves: play confessor; peek 2
    expect:
      views:
        0: { zones: { hand: [[herald], [hidden, hidden], [heir]] } }
        spectator: { zones: { hand: [[hidden], [hidden, hidden], [hidden]] } }
  the_lower_card_loses_a_duel:
    position: hand[0]=duellist,herald hand[1]=regent stock=*
    moves: play duellist; challenge 1
    expect: { variables: { favours: [0, 1] }, turn: 1 }
  a_chaperone_leaves_nobody_to_choose:
    position: hand[0]=sentry,herald hand[1]=regent guarded[1]=true stock=*
    moves: play sentry
    expect: { turn: 1, variables: { guarded: [false, false] } }
  a_herald_must_then_choose_its_own_seat:
    position: hand[0]=heir,herald hand[1]=regent guarded[1]=true stock=*
    moves: play herald
    expect: { actions: [dismiss 0] }
  a_regent_swaps_cards:
    position: hand[0]=regent,sentry hand[1]=heir stock=*
    moves: play regent; swap 1
    expect: { views: { 1: { zones: { hand: [[heir], [sentry, dowager]] } } } }
  the_dowager_goes_first:
    position: hand[0]=dowager,regent hand[1]=heir stock=*
    expect: { actions: [play dowager] }
  the_highest_card_wins_when_the_stock_runs_out:
    position: hand[0]=chaperone,herald hand[1]=duellist favours[0]=2 aside=*
    moves: play chaperone
    expect: { ending: betrothed, winners: [0] }
