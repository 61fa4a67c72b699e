name: Liar's dice
about: |
  Each player rolls five dice under a cup. A bid claims that all the cups together hold at least so many of one face, and
  each bid must raise the quantity, or keep it and raise the face. Instead of bidding, a player may call the last bidder a
  liar. The cups are lifted, and the bidder wins if the bid is met. Otherwise the caller does.

  Choices: one round is one game. Sixes are wild and count towards any face, and bids on them are ordered like any other.
  Up to six may play.

  Source: the rules are those of OpenSpiel's liars_dice with five dice (commit 112b7770).
seats: { min: 2, max: 6 }
options:
  wild:
    about: The face that counts towards any bid, or 0 for none.
    default: 6
    values: [0, 1, 6]
topology: { type: tableau }
dice:
  die: { faces: 1..6 }
state:
  cup:
    per: [seat, 1..5]
    range: 1..6
    visible: viewer == owner or is_called
  bid_quantity: { range: 0..30 }
  bid_face: { range: 0..6 }
  is_called: { type: boolean }
define:
  matching(seat, face): count(1..5 where cup[seat][it] in set(face, options.wild))
  found: sum(s in seats, matching(s, bid_face))
  # In sixths of a die, what a seat can expect of all the cups from a look under its own.
  expected(face): 6 * matching(me, face) + 5 * count(rivals) * (if options.wild in [0, face] then 1 else 2)
  safety: expected(bid_face) - 6 * bid_quantity + 3
  before(seat): if has_forfeited(previous(seat)) then before(previous(seat)) else previous(seat)
  bidder: if is_called then before(mover) else mover
setup:
  do:
    for: s in seats
    do:
      for: i in 1..5
      do: cup[s][i] = roll(die)
actions:
  bid:
    choose:
      quantity: 1..30 where it >= bid_quantity and it <= 5 * count(seats)
      face: 1..6 where quantity > bid_quantity or it > bid_face
    do:
      - bid_quantity = quantity
      - bid_face = face
    refuse: Raise the quantity, or keep it and raise the face. You cannot bid more dice than there are.
    prompt:
      bid_quantity=0: Bid how many dice of one face lie under all the cups.
      else: Bid more dice, or as many of a higher face.
    label:
      quantity=1: Bid one {words face}
      else: Bid {words quantity} {plural face}
  liar:
    if: bid_quantity > 0
    do:
      - is_called = true
      - emit(cups_lifted, count = found, seen_by = seats)
    refuse: Nobody has bid yet.
    prompt: If you doubt the bid, call it a lie.
on:
  withdraw_the_bid:
    event: seat_left
    if: seat == mover
    do:
      - bid_quantity = 0
      - bid_face = 0
bot: if bid_quantity == 0 then 0 else (if me == bidder then safety else -safety)
end:
  bid_met:
    when: is_called and found >= bid_quantity
    win: bidder
    reason: The dice bear out the bid.
  bluff_caught:
    when: is_called
    win: mover
    reason: The dice fall short of the bid.
invariants:
  every_cup_holds_five_dice: all(s in seats, count(1..5 where cup[s][it] in 1..6) == 5)
voice:
  start: '{seats} slam down their cups and peer underneath.'
  roll: ''
  action.bid:
    - '{seat} bids {words quantity} {plural face}.'
    - '{seat} looks round the table and claims {words quantity} {plural face}.'
  action.bid quantity=1: '{seat} bids one {words face}.'
  action.liar: '{seat} leans forward and calls "Liar!"'
  cups_lifted: 'The cups come up, and the count is {words count} against a bid of {words bid_quantity}.'
  end.bid_met: 'The bid was good, and {winner} wins.'
  end.bluff_caught: 'The bid was a bluff, and {winner} wins.'
look:
  palette: green
  variables:
    bid_quantity:
      says:
        bid_quantity=0: Nobody has bid yet
        bid_quantity=1: The bid is one {words bid_face}
        else: The bid is {words bid_quantity} {plural bid_face}
    bid_face: { as: dice, die: die }
    is_called: none
examples:
  the_first_player_must_bid:
    expect: { actions: 60, illegal: [liar] }
  a_bid_raises_the_quantity_or_the_face:
    moves: bid 3 5
    expect: { actions: 44, legal: [bid 3 6, bid 4 1, liar], illegal: [bid 3 5, bid 2 6] }
  the_highest_bid_must_be_called:
    moves: bid 10 6
    expect: { actions: [liar] }
  sixes_are_wild:
    rolls: [2, 2, 6, 1, 1, 6, 3, 4, 5, 1]
    moves: bid 4 2; liar
    expect: { ending: bid_met, winners: [seat_0] }
  ones_are_not:
    rolls: [2, 2, 6, 1, 1, 6, 3, 4, 5, 1]
    moves: bid 5 2; liar
    expect: { ending: bluff_caught, winners: [seat_1] }
  a_table_may_make_ones_wild:
    options: { wild: 1 }
    rolls: [2, 2, 6, 1, 1, 6, 3, 4, 5, 1]
    moves: bid 5 2; liar
    expect: { ending: bid_met }
  three_cups_hold_fifteen_dice:
    seats: 3
    expect: { actions: 90 }
