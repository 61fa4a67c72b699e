about: >
  Any seat may offer a draw at any time. The game is drawn once all the others still playing have accepted. The offer
  lapses when one of them declines it, or plays on without accepting.
state:
  agrees_to_draw: { per: seat, type: boolean, compared: false }
define:
  is_draw_on_offer: any(s in seats, agrees_to_draw[s])
  drop_offer():
    for: s in seats
    do: agrees_to_draw[s] = false
actions:
  offer_draw:
    free: true
    if: not is_draw_on_offer and count(playing) > 1
    do: agrees_to_draw[me] = true
    refuse: A draw is on offer already, or there is nobody to offer it to.
  accept_draw:
    free: true
    if: is_draw_on_offer and not agrees_to_draw[me]
    do:
      - agrees_to_draw[me] = true
      - if: all(s in playing, agrees_to_draw[s])
        then: finish(agreement)
    refuse: No offer of a draw is waiting for your answer.
  decline_draw:
    free: true
    if: is_draw_on_offer and not agrees_to_draw[me]
    do: drop_offer()
    refuse: No offer of a draw is waiting for your answer.
amend:
  all:
    do:
      if: not agrees_to_draw[me]
      then: drop_offer()
on:
  count_without_the_leaver:
    event: seat_left
    do:
      - agrees_to_draw[seat] = false
      - if: all(s in playing, agrees_to_draw[s])
        then: finish(agreement)
end:
  agreement:
    draw: true
    reason: The game is drawn by agreement.
voice:
  action.offer_draw: '{seat} offers a draw.'
  action.accept_draw: '{seat} accepts the draw.'
  action.decline_draw: '{seat} declines the draw.'
