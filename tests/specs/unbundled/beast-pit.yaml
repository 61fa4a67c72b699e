name: Beast Pit
about: Cast cards with 4 mana a turn, then attack. Your rival may block each attacker. Wounds stay until a creature leaves the field.
seats: 2
topology: { type: tableau }
decks:
  pack: { file: ./beast-pit.csv }
zones:
  deck: { per: seat, holds: pack, shuffled: true, ordered: true, visible: nobody }
  hand: { per: seat, visible: owner }
  field: { per: seat }
  grave: { per: seat }
state:
  life: { per: seat, range: -50..10, initial: 10 }
  mana: { per: seat, range: 0..4, initial: 4 }
  wounds: { per: card, range: 0..20, lasts: zone }
  tapped: { per: card, type: boolean, lasts: zone }
setup:
  do: { for: s in seats, do: 'deal(deck[s], hand[s], 4)' }
define:
  hurt(target, amount):
    - target.wounds += amount
    - { if: target.wounds >= target.toughness, then: die(target) }
  die(target): ['move(target, grave[target.owner])', emit(died)]
cards:
  stone_warden:
    in: field
    before:
      hurt: { if: 'same(target, this)', do: 'amount = max(0, amount - 1)' }
  ember_chick:
    in: field
    before:
      die: { if: 'same(target, this)', do: ['move(this, hand[this.owner])', cancel] }
  stowaway:
    react:
      died: move(this, field[me])
  hush:
    react:
      cast:
        if: seat != me and mana[me] >= 1
        do: ['mana[me] -= 1', 'move(this, grave[me])', 'move(card, grave[seat])', again, cancel]
on:
  turn_end:
    - mana[rival] = 4
    - { for: 'c in field[rival]', do: c.tapped = false }
    - if: any(deck[rival])
      then: deal(deck[rival], hand[rival])
      else: life[rival] -= 2
actions:
  cast:
    choose: { card: 'hand[me] where it.mana <= mana[me] and instant not in it.type' }
    do:
      - mana[me] -= card.mana
      - move(card, if creature in card.type then field[me] else grave[me])
      - perform(card)
      - again
  attack:
    choose:
      attackers: { from: 'field[me] where not it.tapped', size: any }
    do:
      for: a in attackers
      do:
        - a.tapped = true
        - ask: { blocker: { from: 'field[rival] where not it.tapped', optional: true } }
          by: rival
          prompt: '{a} attacks, of {attackers}.'
        - if: blocker == none
          then: life[rival] -= a.power
          else: ['hurt(blocker, a.power)', 'hurt(a, blocker.power)']
score: life[me]
end:
  slain: { when: 'any(s in seats, life[s] <= 0)', win: highest score }
examples:
  a_hush_stops_a_cast:
    position: hand[0]=grey_wolf hand[1]=hush
    moves: cast grey_wolf; react hush
    expect: { turn: 0, zones: { field: [[], []], grave: [[grey_wolf], [hush]] } }
  a_wounded_copy_is_a_choice_of_its_own:
    position: hand[0]=sparks field[0]=grey_wolf,grey_wolf
    moves: cast sparks; x 1; targets grey_wolf
    expect:
      actions: [attack none, attack grey_wolf, 'attack field[0]:2', 'attack grey_wolf,field[0]:2']
  copies_that_are_alike_are_one_choice:
    position: field[0]=grey_wolf,grey_wolf
    expect: { actions: [attack none, attack grey_wolf, 'attack grey_wolf,grey_wolf'] }
  a_warden_takes_less_damage:
    position: hand[0]=sparks field[1]=stone_warden
    moves: cast sparks; x 4; targets stone_warden
    expect: { zones: { field: [[], [stone_warden]] } }
  a_charmed_chick_goes_back_to_its_owner:
    position: hand[0]=charm,sparks deck[0]=ember_chick,ember_chick field[1]=ember_chick
    moves: cast charm; victim ember_chick; cast sparks; x 1; targets ember_chick
    expect: { zones: { field: [[], []], hand: [[], [ember_chick]] } }
