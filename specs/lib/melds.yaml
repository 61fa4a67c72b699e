about: >
  Sets and runs of cards, which need a `suit` and a `rank`. A set is cards that are alike, and a run is rising ranks
  of one suit, with no wrapping. `is_meld(cards)` tests one group. `splits(cards)` says whether a hand falls wholly
  into melds, `splits_into_runs(cards)` allows no sets, and `deadwood(cards)` is the least value that must be left out.
params:
  min:
    about: The fewest cards in a meld.
    type: number
    default: 3
  max:
    about: The most cards in a meld.
    type: number
    default: 13
  alike:
    about: Whether two cards can be in one set.
    type: boolean
    given: { one: card, other: card }
    default: one.rank == other.rank
  may_run:
    about: Whether a card can be in a run.
    type: boolean
    given: { card: card }
    default: true
  value:
    about: What a card counts as deadwood.
    type: number
    given: { card: card }
    default: card.rank
define:
  lowest_of(group): first(best(c in group, -c.rank))
  has_meld_size(group): count(group) in params.min..params.max
  is_set(group): has_meld_size(group) and all(c in group, alike(c, first(group)))
  is_run(group): >-
    has_meld_size(group)
    and all(c in group, may_run(c) and c.suit == first(group).suit)
    and count(each(c in group, c.rank)) == count(group)
    and max(c in group, c.rank) - min(c in group, c.rank) == count(group) - 1
  is_meld(group): is_set(group) or is_run(group)
  # A split grows a meld from the lowest card left, one card at a time. `end` is its latest card.
  can_join(card, end, as_run): >-
    if as_run then card.suit == end.suit and card.rank == end.rank + 1 and may_run(card) and may_run(end)
    else alike(card, end)
  splits(group): splits_with(group where true, true)
  splits_into_runs(group): splits_with(group where true, false)
  splits_with(group, sets_count):
    - let low = lowest_of(group)
    - if: low == none
      then: return true
    - let rest = group - low
    - return closes(rest, low, 1, true, sets_count) or (sets_count and closes(rest, low, 1, false, sets_count))
  closes(rest, end, size, as_run, sets_count): >-
    (size >= params.min and splits_with(rest, sets_count))
    or (size < params.max and any(c in rest, can_join(c, end, as_run) and closes(rest - c, c, size + 1, as_run, sets_count)))
  deadwood(group): sum(c in group, value(c)) - most_melded(group where true)
  most_melded(group):
    - let low = lowest_of(group)
    - if: low == none
      then: return 0
    - let rest = group - low
    - let worth = value(low)
    - return max(most_melded(rest), most_with(rest, low, 1, true, worth), most_with(rest, low, 1, false, worth))
  most_with(rest, end, size, as_run, worth):
    - let if_closed = if size >= params.min then worth + most_melded(rest) else 0
    - let joiners = rest where size < params.max and can_join(it, end, as_run)
    - return max(if_closed, max(c in joiners, most_with(rest - c, c, size + 1, as_run, worth + value(c))))
