about: >
  `auction(opener)` asks the seats for their bids, and gives the winner, or `none` if nobody bid. `high_bid` is then what
  it must pay. In an open auction the seats raise in turn, and one that passes is out. Sealed bids are made at once, and
  a tie goes to the opener or the nearest seat after it.
params:
  purse:
    about: The most that a seat can bid.
    type: number
    given: { seat: seat }
  minimum:
    about: The lowest bid, which is at least 1.
    type: number
    default: 1
  sealed:
    about: Whether bids are sealed.
    type: boolean
    default: false
state:
  high_bid: { range: 0..9999 }
  high_bidder: { type: seat }
define:
  lowest_bid: max(minimum, high_bid + 1, 1)
  take_bid(seat, amount):
    if: amount >= lowest_bid
    then: [high_bid = amount, high_bidder = seat]
  open_bidding(opener):
    - let bidders = playing
    - let seat = opener
    - while: any(bidders - high_bidder)
      do:
        - if: seat in bidders and seat != high_bidder
          then:
            - ask: { bid: { from: 'lowest_bid..min(purse(seat), 9999)', optional: true } }
              by: seat
              prompt: Bid at least {lowest_bid}, or drop out.
              else: bidders -= seat
            - take_bid(seat, bid)
            - if: bid == 0
              then: bidders -= seat
        - seat = next(seat)
  sealed_bidding(opener):
    - ask: { bid: { from: 'lowest_bid..min(purse(seat), 9999)', optional: true } }
      by: seat in playing
      prompt: Make a sealed bid, or pass.
    - for: later in 0..count(seats) - 1
      do:
        - let seat = seats[(opener.index + later) % count(seats)]
        - take_bid(seat, bid[seat])
  auction(opener):
    - high_bid = 0
    - high_bidder = none
    - if: sealed
      then: sealed_bidding(opener)
      else: open_bidding(opener)
    - if: high_bidder != none
      then: emit(sold, buyer = high_bidder, price = high_bid)
    - return high_bidder
voice:
  action.bid: '{seat} does not bid.'
  action.bid bid: '{seat} bids {bid}.'
  sold: The hammer falls, and {buyer} pays {price}.
