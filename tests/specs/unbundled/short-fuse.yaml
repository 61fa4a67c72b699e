name: Short Fuse
about: Play cards, then draw. Whoever draws a bomb is out, unless snips put it back. A veto stops a card, and another veto stops that.
seats: 2..4
topology: { type: tableau }
decks:
  pack:
    - { title: Veto, copies: 5, text: Stop a card that a rival has played. }
    - { title: Duck, copies: 4, text: End your turn without drawing. }
    - { title: Peek, copies: 4, text: Look at the top three cards. }
    - { title: Favour, copies: 4, text: A rival gives you a card. }
    - { title: Rummage, copies: 2, text: Look at a rival's hand and take a card. }
    - { title: Snips, copies: 5, text: Put a bomb back wherever you like. }
  bombs: { title: Bomb, copies: 3 }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  box: { holds: bombs }
  # Nobody can draw a bomb unnoticed, which a bot's guess should know.
  hand: { per: seat, visible: owner, lacks: cards where it == bomb }
  discards: {}
setup:
  do:
    - { for: s in seats, do: 'deal(stock, hand[s], 4)' }
    - deal(box, stock, count(seats) - 1)
    - shuffle(stock)
define:
  goes_ahead(): true
cards:
  veto:
    react:
      goes_ahead:
        if: seat != me
        do:
          - move(this, discards)
          - { if: goes_ahead(), then: cancel }
  peek: reveal(top(stock, 3), me)
  favour:
    - ask: { giver: rivals and playing }
    - ask: { gift: 'hand[giver]' }
      by: giver
    - move(gift, hand[me])
  rummage:
    - ask: { victim: rivals and playing }
    - ask: { take: { from: 'hand[victim]', optional: true } }
    - move(take, hand[me])
  bomb:
    in: hand
    on:
      enters:
        - reveal(this)
        - if: snips in hand[me]
          then:
            - move(first(hand[me] where it == snips), discards)
            - ask: { depth: 0..count(stock) }
              prompt: Choose how many cards lie on the bomb.
            - move_into(this, stock, depth)
          else: ['move(hand[me], discards)', eliminate(me)]
actions:
  play:
    choose: { card: 'hand[me] where it not in [veto, snips]' }
    do:
      - move(card, discards)
      - let stands = goes_ahead()
      - { if: stands, then: perform(card) }
      - { if: not stands or card != duck, then: again }
  draw:
    do: deal(stock, hand[me])
end:
  survivor: { when: count(playing) == 1, win: playing }
examples:
  a_veto_stops_a_duck:
    position: hand[0]=duck hand[1]=veto stock=*
    moves: play duck; react veto
    expect: { turn: 0, legal: [draw] }
  a_second_veto_stops_the_first:
    position: hand[0]=duck,veto hand[1]=veto stock=*
    moves: play duck; react veto; react veto
    expect: { turn: 1, legal: [draw], zones: { discards: [duck, veto, veto] } }
  snips_put_the_bomb_back:
    position: hand[0]=snips hand[1]=snips stock=duck,peek,favour,bomb
    moves: draw; depth 2
    expect: { zones: { stock: [duck, bomb, peek, favour], hand: [[], [snips]] } }
  a_bomb_without_snips_ends_the_game:
    position: hand[0]=duck stock=bomb
    moves: draw
    expect: { winners: [1] }
  a_rummage_shows_the_hand:
    position: hand[0]=rummage hand[1]=duck,peek stock=*
    moves: play rummage; react; victim 1; take
    expect: { views: { 0: { zones: { hand: [[], [duck, peek]] } } } }
