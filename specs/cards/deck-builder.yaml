name: Saltmarket
about: |
  Each player starts with a deck of seven Coppers and three Cottages, and draws five cards. On a turn you may play one
  deed and then buy one card with the money in your hand. Deeds give more cards, plays, buys and coins. What you buy goes
  to your discards, which are shuffled into a new deck when the old one runs out. At the end of the turn everything is
  discarded, and you draw five cards.

  The market has money, land and debts, and nine of the thirteen deeds, chosen by lot. The game ends after a turn in
  which the Provinces or any three piles have run out. The most points in the whole deck win.

  Choices: two players use eight of each land. Money is spent without being played, and discards lie open.

  Source: the family of deck-building games that began in 2008. The cards are in deck-builder.csv.
seats: { min: 2, max: 4 }
options:
  deeds: { about: How many piles of deeds are in the market., default: 9, range: 0..13 }
topology: { type: tableau }
decks:
  market: { file: ./deck-builder.csv }
zones:
  supply: { holds: market, piles: name }
  hand: { per: seat, visible: owner }
  deck: { per: seat, ordered: true, visible: nobody }
  played: { per: seat, ordered: true }
  discards: { per: seat, ordered: true }
  ashes: {}
use:
  market-piles: { market: supply, among: deed in card.type, keep: options.deeds }
  deck-building: { supply: supply, money: card.money, playable: deed in card.type }
setup:
  do:
    - for: s in seats
      do:
        - deal(supply[copper], discards[s], 7)
        - deal(supply[cottage], discards[s], 3)
        - draw(s, 5)
    - for: card in [cottage, manor, province]
      do: remove(top(supply[card], count(supply[card]) - (if count(seats) == 2 then 8 else 12)))
define:
  attack(victim): true
  take_up_to(limit):
    - ask: { take: supply where price(it) <= limit }
      prompt: Take a card that costs up to {limit}.
    - acquire(take, me)
cards:
  sifter:
    - plays += 1
    - ask: { cards: { from: 'hand[me]', size: any } }
      as: discard
      prompt: Discard any number of cards.
    - discard(cards)
    - draw(me, count(cards))
  bonfire:
    - ask: { burn: { from: 'hand[me]', size: 0..4 } }
      prompt: Burn up to four cards.
    - move(burn, ashes)
  sea_wall:
    react:
      attack: { if: victim == me, do: cancel, prompt: 'Show a Sea Wall to escape the attack, or pass.' }
  lookout:
    - plays += 1
    - restock(me)
    - reveal(top(deck[me], 1), me)
    - - ask: { card: { from: 'top(deck[me], 1)', optional: true } }
        as: discard
        prompt: Discard your top card, or keep it.
      - discard(set(card))
    - draw(me, 1)
  raiders:
    - coins += 2
    - for: s in rivals
      do:
        if: attack(s) and count(hand[s]) > 3
        then:
          - ask: { cards: { from: 'hand[s]', size: 'count(hand[s]) - 3' } }
            by: s
            as: discard
            prompt: Discard down to three cards.
          - discard(cards)
  ferry:
    in: played
    modify: { price: 'max(0, price - 1)' }
  refit:
    - ask: { burn: 'hand[me]' }
      prompt: Burn a card.
    - move(burn, ashes)
    - take_up_to(price(burn) + 2)
  echo:
    - ask: { card: { from: 'hand[me] where deed in it.type', optional: true } }
      as: repeat
      prompt: Choose a deed to play twice.
    - move(set(card), played[me])
    - perform(card)
    - perform(card)
  tax_collector:
    - draw(me, 2)
    - for: s in rivals
      do:
        if: attack(s)
        then: acquire(top(supply[debt]), s)
score: sum(c in owned(me), c.points)
end:
  sold_out:
    when: not any(played[me]) and (not any(supply[province]) or empty_piles >= 3)
    win: highest score
    reason: The market has sold out, and the land is counted.
strategies:
  big_money:
    - buy province
    - { take: buy, if: card.money > 1, best: card.money }
    - end_turn
voice:
  start: '{seats} open their purses at Saltmarket.'
  action.play: '{seat} plays {a card}.'
  action.buy: '{seat} buys {a card}.'
  action.end_turn: '{seat} ends the turn.'
  action.take: '{seat} takes {a take}.'
  action.repeat: '{seat} finds no deed to repeat.'
  action.repeat card: '{seat} plays {a card.card} twice over.'
  action.react: '{seat} braces for the blow.'
  action.react card: '{seat} shelters behind {a card}.'
  action.discard: '{seat} discards nothing.'
  action.discard cards: '{seat} discards {a cards}.'
  action.discard card: '{seat} discards {a card}.'
  action.burn: ''
  card: ''
  card to=ashes: '{seat} burns {a card}.'
  card from=supply card=debt: '{a card} lands on {to}.'
  shuffle: ''
  reveal: ''
  end.sold_out: The market has sold out, and {winner} {winner|holds|hold} the most land, {scores}.
look:
  cards: { figures: none }
  zones: { ashes: pile }
  variables: { plays: text, buys: text, coins: text }
examples:
  money_in_hand_buys_one_card:
    position: hand[0]=copper,copper,silver,cottage deck[0]=gold supply=* piles_at_start=20
    expect: { legal: [buy shipyard], illegal: [buy manor] }
  buying_ends_the_playing:
    position: hand[0]=copper,copper,ferry buys=2 supply=* piles_at_start=20
    moves: buy cottage
    expect: { turn: 0, legal: [buy copper], illegal: [play ferry, buy cottage] }
  a_ferry_lowers_every_price:
    position: hand[0]=ferry,silver supply=* piles_at_start=20
    moves: play ferry
    expect: { legal: [buy shipyard], illegal: [buy manor] }
  a_sifter_discards_any_number:
    position: hand[0]=sifter,cottage,cottage,copper deck[0]=gold,gold supply=* piles_at_start=20
    moves: play sifter
    expect: { actions: 6, legal: [discard none, 'discard cottage,cottage'] }
  a_refit_burns_one_card_and_takes_another:
    position: hand[0]=refit,cottage supply=* piles_at_start=20
    moves: play refit; burn cottage
    expect:
      legal: [take ferry]
      illegal: [take manor]
      views: { spectator: { question: { prompt: Take a card that costs up to 4. } } }
  an_echo_plays_a_card_twice:
    position: hand[0]=echo,chandler supply=* piles_at_start=20
    moves: play echo; repeat chandler; take silver; take quay
    expect: { turn: 0, views: { spectator: { zones: { discards: [[silver, quay], []] } } } }
  raiders_ask_the_rival_to_discard:
    position: hand[0]=raiders hand[1]=copper,copper,copper,gold,cottage supply=* piles_at_start=20
    moves: play raiders
    expect:
      {
        turn: 1,
        actions:
          ['discard copper,copper', 'discard copper,gold', 'discard copper,cottage', 'discard gold,cottage'],
      }
  a_sea_wall_stops_an_attack:
    position: hand[0]=tax_collector hand[1]=sea_wall supply=* piles_at_start=20
    moves: play tax_collector; react sea_wall
    expect: { turn: 0, views: { spectator: { zones: { discards: [[], []] } } } }
  being_asked_does_not_show_a_sea_wall:
    position: hand[0]=tax_collector hand[1]=copper deck[1]=sea_wall supply=* piles_at_start=20
    moves: play tax_collector
    expect: { turn: 1, actions: [react] }
  a_lookout_sees_the_top_card:
    position: hand[0]=lookout deck[0]=gold,debt supply=* piles_at_start=20
    moves: play lookout; discard debt
    expect: { views: { 0: { zones: { hand: [[gold], []] } } } }
  the_last_province_ends_the_game:
    position: hand[0]=gold,gold,silver deck[1]=manor supply=province,copper piles_at_start=2
    moves: buy province
    expect: { ending: sold_out, scores: [6, 3] }
