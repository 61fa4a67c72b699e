about: >
  Each seat in turn plays a card to the trick, and must follow the suit led if it can. The highest trump takes the
  trick, or else the highest card of that suit, and its player leads next. Trumps count as a suit of their own. Cards
  need a `suit` and a `rank`. Give the hands `lacks: shown_to_lack(owner)` so that bots remember who could not follow,
  and call `start_tricks(leader)` after each deal. A seat that has resigned adds its weakest card to each trick,
  following suit if it can, and that card cannot take the trick.
params:
  hand:
    about: The hand of the seat `me`.
    type: zone
  trick:
    about: The ordered zone where the trick is played.
    type: zone
  won:
    about: Where the tricks of the seat `me` go.
    type: zone
  trumps:
    about: The cards that are trumps.
    type: set of card
    default: []
  strength:
    about: How high a card is within its suit. Of equal cards the first played wins.
    type: number
    given: { card: card }
    default: card.rank
  enabled:
    about: Whether tricks are being played now.
    type: boolean
    default: true
state:
  leader: { type: seat }
  tricks_won: { per: seat, range: 0..1000 }
  not_followed: { per: seat, type: set of card, compared: false }
define:
  card_led: first(params.trick)
  follows(card, led): if led in params.trumps then card in params.trumps else card.suit == led.suit and card not in params.trumps
  follows_if_it_can(card): follows(card, card_led) or not any(c in params.hand, follows(c, card_led))
  shown_to_lack(seat): cards where any(led in not_followed[seat], follows(it, led))
  seat_at(place): seats[(leader.index + place) % count(seats)]
  played_by(card): seat_at(first(0..count(params.trick) - 1 where params.trick[it] == card))
  in_contention: params.trick where not has_forfeited(played_by(it)) or it == card_led
  rivals_for_the_trick: if any(in_contention and params.trumps) then in_contention and params.trumps else in_contention where follows(it, card_led)
  seat_due: seat_at(count(params.trick))
  is_leaver_due: has_forfeited(seat_due) and count(params.trick) in 1..count(seats) - 1 and any(as_seat(seat_due, params.hand))
  weakest(held): first(best(c in held, 0 - strength(c)))
  start_tricks(first_to_lead):
    - turn_to(first_to_lead)
    - for: s in seats
      do:
        - tricks_won[s] = 0
        - not_followed[s] = []
  take_trick():
    - let card = first(best(c in rivals_for_the_trick, strength(c)))
    - let winner = played_by(card)
    - emit(trick_taken, winner, card, seen_by = seats)
    - move(params.trick, as_seat(winner, params.won))
    - tricks_won[winner] += 1
    - turn_to(winner)
actions:
  play:
    # A card's power may change the hand, so in a game with powers the suit is tested beforehand.
    if: params.enabled and (not has_questions or not any(params.trick) or follows_if_it_can(card))
    choose:
      card: params.hand
    do:
      - if: not any(params.trick)
        then: leader = me
      - move(card, params.trick)
      - if: not follows(card, card_led)
        then: not_followed[me] += card_led
    ensure: has_questions or follows_if_it_can(card)
    refuse:
      choose: Play a card from your hand when it is your turn in a trick, and follow suit if you can.
      ensure: You must follow the suit that was led.
on:
  play_for_the_leavers:
    event: turn_end
    if: has_forfeited(seat_due)
    do:
      while: is_leaver_due
      do:
        - let held = as_seat(seat_due, params.hand)
        - let card = weakest(held where follows(it, card_led) or not any(c in held, follows(c, card_led)))
        - move(card, params.trick)
  close_trick:
    event: turn_end
    if: count(params.trick) == count(seats)
    do: take_trick()
voice:
  action.play: '{seat} plays the {card}.'
  trick_taken: '{winner} takes the trick with the {card}.'
