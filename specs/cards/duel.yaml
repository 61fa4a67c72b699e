name: Beast Duel
about: |
  Each player has the same deck, 15 life and four cards. On your turn you draw a card, except on the very first, and your
  mana grows by one and is refilled. Cast cards by paying their cost. A creature comes to the field tapped, and untaps at
  the start of your turn. Tap a creature to attack, and your rival may block with one that is untapped. Two that fight
  deal their power to each other, and one that is not blocked deals it to the rival. Wounds stay, and a creature dies when
  they reach its health.

  A card that is cast waits on the stack, with its target named. The other player may answer it, or an attack, with a
  trick, which may be answered in turn. The last card cast resolves first. Mana left from your own turn pays for tricks.
  A player loses at no life, or on having to draw from an empty deck.

  Source: the family of duelling card games that began in 1993. The cards are in duel.csv.
seats: 2
topology: { type: tableau }
decks:
  beasts: { file: ./duel.csv }
zones:
  deck: { per: seat, holds: beasts, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  field: { per: seat, ordered: true }
  stack: {}
  grave: { per: seat, ordered: true }
state:
  life: { per: seat, range: 0..99, initial: 15 }
  mana: { per: seat, range: 0..10 }
  turns: { per: seat, range: 0..99 }
  wounds: { per: card, range: 0..99, lasts: zone }
  warded: { per: card, range: 0..99, lasts: zone }
  tapped: { per: card, type: boolean, lasts: zone }
  target: { per: card, type: card, lasts: zone }
  host: { per: card, type: card, lasts: zone }
setup:
  do: { for: s in seats, do: 'draw(s, 4)' }
define:
  creatures(s): field[s] where it.type == creature
  all_creatures: creatures(me) or creatures(rival)
  power(beast): beast.power
  is_in_play(beast): beast.zone == field[beast.owner]
  targets(card):
    match: card
    cases:
      firebolt: all_creatures
      thick_hide, iron_claws: creatures(me)
    else: field[me] where false
  needs_target(card): card in [firebolt, thick_hide, iron_claws]
  can_cast(card): card.cost <= mana[me] and (any(targets(card)) or not needs_target(card))
  draw(s, count):
    for: drawn in 1..count
    do:
      if: any(deck[s])
      then: deal(deck[s], hand[s])
      else: ['life[s] = 0', finish(slain)]
  hurt(s, amount): ['life[s] = max(0, life[s] - amount)', 'emit(hurt, who = s, amount)']
  wound(beast, amount):
    if: is_in_play(beast) and amount > 0
    then: [beast.wounds += amount, 'emit(wounded, beast, amount)']
  bury_the_dead():
    for: beast in all_creatures where it.wounds >= it.health + it.warded
    do:
      - move(field[beast.owner] where same(it.host, beast), grave[beast.owner])
      - move(beast, grave[beast.owner])
  cast(card):
    - mana[me] -= card.cost
    - move(card, stack)
    - - ask: { aim: targets(card) }
        prompt: Choose a target for {card}.
      - card.target = aim
    - resolve(card)
  resolve(card):
    - if: card.zone != stack
      then: return
    - perform(card)
    - if: card.zone == stack
      then: move(card, grave[me])
    - bury_the_dead()
  strike(attacker):
    - if: not is_in_play(attacker)
      then: return
    - ask: { blocker: { from: creatures(rival) where not it.tapped, optional: true } }
      by: rival
      as: block
      prompt: Block {attacker}, or let it through.
    - if: blocker == none
      then: hurt(rival, power(attacker))
      else: ['wound(blocker, power(attacker))', 'wound(attacker, power(blocker))', bury_the_dead()]
cards:
  creatures:
    where: it.type == creature
    do: ['move(this, field[me])', this.tapped = true]
  tricks:
    where: it.type == trick
    react:
      resolve:
        if: me != seat and card.zone == stack and can_cast(this)
        do: cast(this)
        prompt: Answer {card} with a trick, or pass.
      strike:
        if: me != seat and this != veto and can_cast(this)
        do: cast(this)
        prompt: Answer the attack with a trick, or pass.
  watch_goose:
    in: field
    on: { enters: 'draw(me, 1)' }
  ember_fox:
    in: field
    on: { leaves: 'hurt(rival, 2)' }
  pack_leader:
    in: field
    modify:
      power: { if: 'beast.owner == me and not same(beast, this)', to: power + 1 }
  war_elephant:
    in: field
    before:
      wound: { if: 'same(beast, this)', do: amount -= 1 }
  unicorn:
    in: field
    on:
      turn_start: { if: seat == me, do: 'life[me] = min(99, life[me] + 2)' }
  iron_claws:
    do:
      - let beast = this.target
      - if: is_in_play(beast)
        then: ['move(this, field[me])', this.host = beast]
    in: field
    modify:
      power: { if: 'same(beast, this.host)', to: power + 2 }
  firebolt: wound(this.target, 3)
  thick_hide: { if: is_in_play(this.target), then: this.target.warded += 3 }
  veto:
    - let answered = stack[count(stack) - 2]
    - move(answered, grave[answered.owner])
  wildfire: { for: beast in all_creatures, do: 'wound(beast, 3)' }
  second_sight: draw(me, 2)
actions:
  cast:
    choose: { card: 'hand[me] where it != veto and can_cast(it)' }
    do: [cast(card), again]
  attack:
    choose: { attacker: creatures(me) where not it.tapped }
    do: [attacker.tapped = true, strike(attacker), again]
  end_turn: {}
on:
  turn_start:
    - turns[me] += 1
    - mana[me] = min(10, turns[me])
    - { for: beast in creatures(me), do: beast.tapped = false }
    - { if: sum(turns) > 1, then: 'draw(me, 1)' }
  turn_end:
    - { for: beast in all_creatures, do: beast.warded = 0 }
    - bury_the_dead()
bot: life[me] - life[rival] + sum(c in creatures(me), c.cost) - sum(c in creatures(rival), c.cost)
end:
  slain:
    when: min(life) == 0
    lose: seats where life[it] == 0
    reason: A duellist has fallen.
voice:
  start: '{seats} face each other across the marsh.'
  action.cast: '{seat} casts {card}.'
  action.aim: It is aimed at the {aim}.
  action.react: ''
  action.react card: '{seat} answers with {card}.'
  action.attack: "{seat}'s {attacker} charges."
  action.block: '{seat} lets it through.'
  action.block blocker: "{seat}'s {blocker} stands in the way."
  action.end_turn: '{seat} ends the turn.'
  card: ''
  card from=field to=grave: The {card} leaves the field.
  reveal: ''
  hurt: '{who} takes {amount}, and has {life[who]} life left.'
  wounded: The {beast} takes {amount} {amount|wound|wounds}.
  end.slain: '{loser} falls, and {winner} holds the marsh.'
look:
  zones: { grave: pile, field: row, stack: row }
examples:
  wounds_stay_on_a_blocker:
    position: field[0]=grey_wolf field[1]=pack_leader deck[1]=veto
    moves: attack grey_wolf; block pack_leader
    expect:
      views:
        spectator: { zones: { field: [[], [pack_leader]] }, cardFields: { 'field[1]': [{ wounds: 3 }] } }
  a_creature_arrives_tapped:
    position: hand[0]=watch_goose deck[0]=veto mana[0]=2
    moves: cast watch_goose
    expect: { illegal: [attack watch_goose], views: { 0: { zones: { hand: [[veto], []] } } } }
  the_last_answer_resolves_first:
    about: The hide is on before the bolt lands, so the wolf lives.
    position: hand[0]=firebolt hand[1]=thick_hide field[1]=grey_wolf mana=2+1
    moves: cast firebolt; aim grey_wolf; react thick_hide; aim grey_wolf
    expect: { turn: 0, views: { spectator: { zones: { field: [[], [grey_wolf]], stack: [] } } } }
  a_veto_can_be_vetoed:
    position: hand[0]=unicorn,veto hand[1]=veto mana=8+2
    moves: cast unicorn; react veto; react veto
    expect: { views: { spectator: { zones: { field: [[unicorn], []], grave: [[veto], [veto]] } } } }
  gear_and_a_leader_add_power:
    position: hand[0]=iron_claws field[0]=marsh_rat,pack_leader mana[0]=2
    moves: cast iron_claws; aim marsh_rat; attack marsh_rat; block
    expect: { variables: { life: [15, 11] } }
  an_elephant_lessens_each_wound:
    position: hand[0]=wildfire field[1]=war_elephant,ember_fox mana[0]=5
    moves: cast wildfire
    expect:
      variables: { life: [13, 15] }
      views: { spectator: { cardFields: { 'field[1]': [{ wounds: 2 }] } } }
  an_empty_deck_loses:
    position: turns=1+1 field[1]=unicorn deck[0]=veto
    moves: end_turn
    expect: { ending: slain, winners: [0] }
