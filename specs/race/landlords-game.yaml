name: The Landlord's Game
about: |
  Lizzie Magie's game of 1904. Each player starts with 500 on Mother Earth and goes round a loop of 40 spaces by two dice.
  First twelve of the 22 lot tickets are drawn in turn, and whoever draws one may buy that lot. Lot k costs 10k and rents
  for k. Each of a player's first five laps pays wages of 100. With a double, a player who passes a railroad may jump to the
  next one and count on from there.

  On an unowned lot, buy it or pay its rent to the bank, and on another's lot pay the owner. A marker that is there already
  gets half the rent, rounded up, and two markers make you stop one space short. Necessities and railroads cost 5. The first
  to stop on a franchise owns it, and collects 5 from the others. A luxury costs 50 and is worth 60 at the end, and a player
  who declines it loses the move. The legacy pays 100. No Trespassing sends you to jail, which you leave by paying 50 or
  throwing a double.

  The bank lends in units of 100 against 110 of lots, at 5 interest whenever you draw wages. A player who cannot pay even by
  borrowing goes to the poorhouse. After five laps a player who is free of debt may move either way. When the last player
  completes the fifth lap the richest wins, counting cash, lots and luxuries.

  Choices: there is one bottomless bank, and no loans between players. Seat order is fixed, and each ticket is decided as it
  is drawn. Reaching 0 completes a lap. The railroad jump is free, and never backward. The rest of a shared rent goes to the
  owner or the bank. A player who stops short obeys that space. A declined luxury undoes the move with its wages and lap.
  Going to jail changes no lap, just visiting costs nothing, and the double that frees a player is also the move. A player
  borrows or repays before throwing, may borrow for a purchase, and borrows at once when a payment needs it. Interest never
  takes more than the player's cash. A pauper's cash goes to the creditors and the rest is forgiven, and later throws are
  added up until they reach 20, which completes the lap. Each unit still owed counts 100 against wealth, and ties are shared.

  Sources: US patent 748,626, as transcribed in hoelzl/L3, and the 1904 board in Moddable-Games/moddable-engine, on which
  alone the order of the spaces rests.
seats:
  names: [red, blue, green, yellow]
  min: 2
  max: 4
topology: { type: track, positions: 40, circuit: true }
frame: shared
routes:
  lots: [1, 3, 6, 7, 9, 11, 13, 14, 16, 18, 19, 21, 23, 24, 26, 28, 29, 31, 33, 34, 36, 38]
regions:
  necessities: [2, 12, 22, 32]
  railroads: [5, 15, 25, 35]
  franchises: [17, 27]
  luxuries: [8, 39]
  no_trespassing: [4, 30]
dice:
  die: { faces: 1..6 }
decks:
  ticket: { lot: 1..22 }
zones:
  tickets: { holds: ticket, shuffled: true, visible: nobody }
  tickets_drawn: { visible: everyone }
state:
  marker: { per: seat, type: cell, initial: mother_earth }
  landlord: { per: cell, type: seat }
  cash: { per: seat, range: 0..1000000, initial: 500 }
  bank: { range: -1000000..1000000 }
  laps: { per: seat, range: 0..5 }
  loans: { per: seat, range: 0..23 }
  luxury_tickets: { per: seat, range: 0..10000 }
  in_jail: { per: seat, type: boolean }
  in_poorhouse: { per: seat, type: boolean }
  poorhouse_total: { per: seat, range: 0..31 }
  thrown: { per: 1..2, range: 0..6, lasts: turn }
  is_choosing_a_way: { type: boolean, lasts: turn }
  on_offer: { type: cell, lasts: turn }
  # What a declined luxury undoes.
  came_from: { type: cell, lasts: turn }
  laps_gained: { range: 0..1, lasts: turn }
  wages_drawn: { range: -100..100, lasts: turn }
define:
  space(number): cells[number % 40]
  mother_earth: cell('0')
  jail: cell('10')
  poorhouse: cell('20')
  legacy: cell('37')
  rent(lot): count(lots where it.place <= lot.place)
  price(at): if at in luxuries then 50 else 10 * rent(at)
  estate(seat): sum(lot in lots where landlord[it] == seat, price(lot))
  has_credit: estate(me) >= 110 * (loans[me] + 1)
  others_on(at): rivals where marker[it] == at
  is_before_throw: phase == touring and thrown[1] == 0
  total: thrown[1] + thrown[2]
  is_double: thrown[1] == thrown[2]
  ahead_by(distance): space(marker[me].place + distance)
  may_jump: is_double and any(distance in 1..total - 1, ahead_by(distance) in railroads)
  may_reverse: laps[me] == 5 and loans[me] == 0
  distances: set(total, total + 10, -total) where it == total or (if it > 0 then may_jump else may_reverse)
  # The bank is the payee `none`.
  pay(payee, amount):
    - cash[me] -= amount
    - if: payee == none
      then: bank += amount
      else: cash[payee] += amount
  take_loan():
    - loans[me] += 1
    - pay(none, -100)
    - emit(borrowed)
  charge(at):
    - let payee = landlord[at]
    - let due = if at in lots then rent(at) else 5
    - let lodger = if at in lots then first(others_on(at)) else none
    - if: cash[me] < due and has_credit
      then: take_loan()
    - let amount = min(due, cash[me])
    - if: lodger != none
      then:
        - let share = min(amount, (due + 1) / 2)
        - pay(lodger, share)
        - pay(payee, amount - share)
        - emit(rent_shared, lodger, amount, share)
      else:
        - pay(payee, amount)
        - emit(paid, payee, amount)
    - if: amount < due
      then:
        - marker[me] = poorhouse
        - in_poorhouse[me] = true
        - emit(ruined)
  complete_lap():
    if: laps[me] < 5
    then:
      - laps[me] += 1
      - laps_gained = 1
      - wages_drawn = max(100 - 5 * loans[me], -cash[me])
      - pay(none, -wages_drawn)
      - emit(wages, amount = wages_drawn)
  travel(distance):
    - let is_full = ahead_by(distance) in lots and count(others_on(ahead_by(distance))) > 1
    - let walked = if not is_full then distance else if distance > 0 then distance - 1 else distance + 1
    - came_from = marker[me]
    - marker[me] = ahead_by(walked)
    - emit(arrived, at = marker[me])
    - if: came_from.place + walked >= 40
      then: complete_lap()
    - obey(marker[me])
  obey(at):
    - if: at in luxuries or (at in lots and landlord[at] == none)
      then:
        - on_offer = at
        - again
    - if: at in franchises and landlord[at] == none
      then:
        - landlord[at] = me
        - emit(franchise_claimed)
    - if: at in necessities or at in railroads or landlord[at] in rivals
      then: charge(at)
    - if: at == legacy
      then:
        - pay(none, -100)
        - emit(inherited_legacy)
    - if: at in no_trespassing
      then:
        - marker[me] = jail
        - in_jail[me] = true
        - emit(jailed)
  trudge():
    - poorhouse_total[me] += total
    - if: poorhouse_total[me] >= 20
      then:
        - poorhouse_total[me] = 0
        - in_poorhouse[me] = false
        - marker[me] = mother_earth
        - emit(arrived, at = mother_earth)
        - complete_lap()
  lose_the_move():
    - marker[me] = came_from
    - laps[me] -= laps_gained
    - pay(none, wages_drawn)
phases:
  drawing:
    until: count(tickets_drawn) == 12
  touring:
    actions:
      roll:
        if: is_before_throw
        do:
          - thrown[1] = roll(die)
          - thrown[2] = roll(die)
          - in_jail[me] = in_jail[me] and not is_double
          - if: in_poorhouse[me]
            then: trudge()
            else:
              if: not in_jail[me]
              then:
                if: count(distances) == 1
                then: travel(total)
                else:
                  - is_choosing_a_way = true
                  - again
        refuse: You have thrown already.
        prompt: Throw the dice.
      move:
        if: is_choosing_a_way
        choose:
          to: each(distance in distances, ahead_by(distance))
        do:
          - is_choosing_a_way = false
          - travel(first(distances where ahead_by(it) == to))
        refuse: Your throw does not lead there.
        prompt: Choose where your throw takes you.
      pay_fine:
        if: is_before_throw and in_jail[me] and cash[me] >= 50
        do:
          - pay(none, 50)
          - in_jail[me] = false
          - again
        refuse: The fine is 50, paid from jail before you throw.
      repay:
        if: is_before_throw and loans[me] > 0 and cash[me] >= 100
        do:
          - loans[me] -= 1
          - pay(none, 100)
          - again
        refuse: You repay a loan with 100, before you throw.
actions:
  buy:
    if: on_offer != none and cash[me] >= price(on_offer)
    do:
      - pay(none, price(on_offer))
      - emit(bought, at = on_offer, amount = price(on_offer))
      - if: on_offer in luxuries
        then: luxury_tickets[me] += 1
        else: landlord[on_offer] = me
    refuse: Nothing that you can afford is on offer.
    prompt: '{on_offer} is for sale.'
  decline:
    if: on_offer != none
    do:
      - if: on_offer in luxuries
        then: lose_the_move()
      - if: on_offer in lots and phase == touring
        then: charge(on_offer)
    refuse: Nothing is on offer.
    prompt: '{on_offer} is for sale.'
  borrow:
    if: has_credit and (is_before_throw or (on_offer != none and cash[me] < price(on_offer)))
    do:
      - take_loan()
      - again
    refuse: You can borrow before you throw or to meet a price, with 110 of lots for each 100.
on:
  seat_left: marker[seat] = mother_earth
  draw_a_ticket:
    event: turn_start
    if: phase == drawing
    do:
      - deal(tickets, tickets_drawn)
      - on_offer = lots[top(tickets_drawn).lot - 1]
      - emit(ticket_drawn, lot = top(tickets_drawn).lot, amount = price(on_offer), seen_by = seats)
score: cash[me] + estate(me) + 60 * luxury_tickets[me] - 100 * loans[me]
# A lot is worth its price at the end, and earns rent until then.
bot: score + estate(me) / 10 - 15 * loans[me]
end:
  five_laps:
    when: all(s in seats, laps[s] == 5) and on_offer == none
    win: highest score
    reason: The last player completes the fifth lap.
invariants:
  no_money_is_lost: sum(cash, seats) + bank == 500 * count(seats)
  no_ticket_is_lost: all(c in cards, c.zone != none)
  every_loan_is_secured: all(s in seats, estate(s) >= 110 * loans[s])
  no_lot_holds_three: all(s in seats, marker[s] not in lots or count(seats where marker[it] == marker[s]) <= 2)
show:
  worth: { number: score }
voice:
  start: '{seats} set out from Mother Earth with 500 apiece, and {seat} draws the ticket for {on_offer}.'
  card: ''
  ticket_drawn: '{seat} draws the ticket for lot {lot}, priced at {amount}.'
  action.roll:
    - '{seat} throws {roll.value}.'
    - 'The dice give {seat} {roll.value}.'
  action.move: '{seat} picks the way to {to}.'
  arrived: '{seat} comes to {at}.'
  action.buy: '{seat} counts out {bought.amount} and buys {bought.at}.'
  action.decline: '{seat} keeps the purse shut.'
  paid:
    - '{seat} hands {amount} to {payee}.'
  paid payee=none: '{seat} pays {amount} to the bank.'
  rent_shared: '{seat} pays {amount} in rent, and {lodger}, who was there first, takes {share} of it.'
  wages: 'Labour upon Mother Earth brings {seat} {amount} in wages.'
  franchise_claimed: '{seat} gets there first and takes the franchise for nothing.'
  inherited_legacy: 'A legacy of 100 falls to {seat}.'
  jailed: '{seat} is caught trespassing and marched to jail.'
  action.pay_fine: '{seat} pays the fine of 50, and the cell door opens.'
  action.borrow: ''
  borrowed: '{seat} mortgages land for 100.'
  action.repay: '{seat} pays back 100 to the bank.'
  ruined: '{seat} has nothing left and goes to the poorhouse.'
  end.five_laps: 'The last wages are drawn, and {winner} {winner|is|are} the richest, {scores}.'
look:
  palette: paper
  fixed: true
  layout: |
    20 21 22 23 24 25 26 27 28 29 30
    19  .  .  .  .  .  .  .  .  . 31
    18  .  .  .  .  .  .  .  .  . 32
    17  .  .  .  .  .  .  .  .  . 33
    16  .  .  .  .  .  .  .  .  . 34
    15  .  .  .  .  .  .  .  .  . 35
    14  .  .  .  .  .  .  .  .  . 36
    13  .  .  .  .  .  .  .  .  . 37
    12  .  .  .  .  .  .  .  .  . 38
    11  .  .  .  .  .  .  .  .  . 39
    10  9  8  7  6  5  4  3  2  1  0
  marks:
    lots:
      cells: [1, 3, 6, 7, 9, 11, 13, 14, 16, 18, 19, 21, 23, 24, 26, 28, 29, 31, 33, 34, 36, 38]
      text:
        [
          Lot 1,
          Lot 2,
          Lot 3,
          Lot 4,
          Lot 5,
          Lot 6,
          Lot 7,
          Lot 8,
          Lot 9,
          Lot 10,
          Lot 11,
          Lot 12,
          Lot 13,
          Lot 14,
          Lot 15,
          Lot 16,
          Lot 17,
          Lot 18,
          Lot 19,
          Lot 20,
          Lot 21,
          Lot 22,
        ]
      names: true
      figures: { price: price(it), rent: rent(it) }
    corners:
      cells: [0, 10, 20, 37]
      text: [Mother Earth, Jail, Poorhouse, Legacy]
      names: true
      fill: teal
    necessities:
      {
        cells: [2, 12, 22, 32],
        text: [Bread, Shelter, Coal, Clothing],
        names: true,
        figures: { charge: 5 },
        fill: orange,
      }
    railroads: { cells: railroads, text: Railroad, names: true, figures: { fare: 5 }, fill: grey }
    franchises: { cells: [17, 27], text: [Light, Water], names: true, figures: { charge: 5 }, fill: water }
    luxuries: { cells: luxuries, text: Luxury, names: true, figures: { price: price(it) }, fill: purple }
    no_trespassing: { cells: no_trespassing, text: Keep off, names: true, fill: brown }
  zones: { tickets: none, tickets_drawn: none }
  variables:
    marker: counter
    on_offer: { as: text, label: For sale }
    bank: none
    is_choosing_a_way: none
    laps_gained: none
    wages_drawn: none
    poorhouse_total: none
examples:
  a_ticket_is_decided_as_it_is_drawn:
    deals: [22, 3]
    moves: buy; decline
    expect: { turn: red, variables: { cash: [280, 500] } }
  twelve_tickets_are_drawn:
    seats: 3
    moves: decline; decline; decline; decline; decline; decline; decline; decline; decline; decline; decline; decline
    expect: { phase: touring, turn: red, actions: [roll] }
  an_unowned_lot_is_bought_or_rented_from_the_bank:
    position: r phase=touring tickets=*
    rolls: [3, 4, 3, 4]
    moves: roll; decline; roll; buy
    expect: { variables: { cash: [496, 460] } }
  rent_goes_to_the_owner_and_an_own_lot_is_free:
    position: r phase=touring tickets=* landlord[7]=1
    rolls: [3, 4, 3, 4]
    moves: roll; roll
    expect: { variables: { cash: [496, 504] } }
  a_marker_on_the_lot_takes_half_the_rent_rounded_up:
    position: r phase=touring tickets=* seats=3 marker=0+9+0 landlord[9]=2
    rolls: [4, 5]
    moves: roll
    expect: { variables: { cash: [495, 503, 502] } }
  a_full_lot_makes_you_stop_short_and_obey_that_space:
    position: r phase=touring tickets=* seats=3 marker=0+6+6
    rolls: [2, 4]
    moves: roll
    expect: { variables: { marker: ['5', '6', '6'], cash: [495, 500, 500] } }
  a_double_gives_no_extra_turn:
    position: r phase=touring tickets=*
    rolls: [1, 1]
    moves: roll
    expect: { turn: blue, variables: { cash: [495, 500] } }
  reaching_mother_earth_pays_the_fifth_wages_less_interest:
    position: r phase=touring tickets=* marker=37+0 laps=4+0 loans=1+0 landlord[38]=0
    rolls: [1, 2]
    moves: roll
    expect: { variables: { laps: [5, 0], cash: [595, 500] } }
  a_double_past_a_railroad_may_jump:
    position: r phase=touring tickets=*
    rolls: [3, 3]
    moves: roll
    expect: { actions: [move 6, move 16] }
  the_jump_is_free:
    position: r phase=touring tickets=* marker=4+0
    rolls: [3, 3]
    moves: roll; move 20
    expect: { variables: { marker: ['20', '0'], cash: [500, 500] } }
  the_first_to_a_franchise_collects_from_the_rest:
    position: r phase=touring tickets=* marker=10+10
    rolls: [3, 4, 3, 4]
    moves: roll; roll
    expect: { variables: { cash: [505, 495] } }
  a_luxury_costs_50:
    position: r phase=touring tickets=*
    rolls: [3, 5]
    moves: roll; buy
    expect: { variables: { cash: [450, 500], luxury_tickets: [1, 0] } }
  a_declined_luxury_undoes_the_last_lap:
    position: r phase=touring tickets=* marker=38+0 laps=4+5
    rolls: [4, 6]
    moves: roll; decline
    expect: { over: false, variables: { marker: ['38', '0'], laps: [4, 5], cash: [500, 500] } }
  the_legacy_pays_and_visiting_jail_is_free:
    position: r phase=touring tickets=* marker=34+7
    rolls: [1, 2, 1, 2]
    moves: roll; roll
    expect: { variables: { cash: [600, 500], in_jail: [false, false] } }
  trespassing_goes_to_jail_with_no_wages:
    position: r phase=touring tickets=* marker=27+0
    rolls: [1, 2]
    moves: roll
    expect: { variables: { marker: ['10', '0'], in_jail: [true, false], laps: [0, 0], cash: [500, 500] } }
  only_a_double_leaves_jail_unpaid_and_it_is_the_move:
    position: r phase=touring tickets=* marker=10+10 in_jail=1+1
    rolls: [1, 2, 1, 1]
    moves: roll; roll
    expect: { variables: { marker: ['10', '12'], in_jail: [true, false] } }
  the_fine_frees_a_player_to_throw:
    position: r phase=touring tickets=* marker=10+0 in_jail=1+0
    rolls: [4, 6]
    moves: pay_fine; roll
    expect: { variables: { marker: ['20', '0'], cash: [450, 500] } }
  each_loan_needs_110_of_lots:
    position: r phase=touring tickets=* landlord[38]=0
    moves: borrow; borrow
    expect: { actions: [roll, repay], variables: { cash: [700, 500] } }
  a_loan_is_repaid_before_throwing:
    position: r phase=touring tickets=* landlord[38]=0 loans=1+0
    moves: repay
    expect: { variables: { cash: [400, 500], loans: [0, 0] } }
  a_payment_that_is_due_is_borrowed:
    position: r phase=touring tickets=* landlord[38]=0 cash=0+500 bank=500
    rolls: [1, 1]
    moves: roll
    expect: { variables: { cash: [95, 500], loans: [1, 0] } }
  a_pauper_gives_up_all_cash:
    position: r phase=touring tickets=* landlord[9]=1 cash=2+500 bank=498
    rolls: [4, 5]
    moves: roll
    expect: { variables: { cash: [0, 502], marker: ['20', '0'], in_poorhouse: [true, false] } }
  throws_add_up_to_leave_the_poorhouse:
    position: r phase=touring tickets=* marker=20+20 in_poorhouse=1+1 poorhouse_total=12+12
    rolls: [3, 4, 3, 5]
    moves: roll; roll
    expect: { variables: { marker: ['20', '0'], laps: [0, 1], cash: [500, 600] } }
  after_five_laps_a_player_may_go_back_but_not_jump_back:
    position: r phase=touring tickets=* marker=20+0 laps=5+0
    rolls: [3, 3]
    moves: roll
    expect: { actions: [move 14, move 26, move 36] }
  a_debtor_goes_forward_and_a_sixth_lap_is_unpaid:
    position: r phase=touring tickets=* marker=37+0 laps=5+0 loans=1+0 landlord[38]=0
    rolls: [1, 2]
    moves: roll
    expect: { turn: blue, variables: { cash: [500, 500] } }
  the_last_fifth_lap_ends_the_game:
    position: r phase=touring tickets=* marker=37+0 laps=4+5 loans=0+1 landlord[38]=1 landlord[17]=1 luxury_tickets=0+1
    rolls: [1, 2]
    moves: roll
    expect: { ending: five_laps, scores: [600, 680] }
  a_tie_is_shared:
    position: r phase=touring tickets=* seats=3 marker=37+0+0 laps=4+5+5 cash=500+600+400
    rolls: [1, 2]
    moves: roll
    expect: { winners: [red, blue] }
