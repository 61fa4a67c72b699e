name: The L Game
about: Lay your L anew, and then perhaps move a neutral disc. A seat whose L has no new place loses.
seats: [red, blue]
topology: { type: grid, rows: 4, cols: 4 }
pieces:
  ell: { symbol: L, shape: X./X./XX, turns: true, flips: true }
  disc: { symbol: O, neutral: true }
setup: { board: OLL1/1lL1/1lL1/1llO }
define:
  mine: covered(first(friend))
phases:
  laying:
    actions:
      lay:
        choose: { at: 'placements(ell, within = empty or friend) where it != mine' }
        do: ['move(mine, at)', go(nudging), turn_to(me)]
  nudging:
    actions:
      nudge: { choose: { from: pieces(disc), to: empty }, do: ['move(from, to)', go(laying)] }
      leave: { do: go(laying) }
endless: true
end:
  boxed_in: { when: stuck, lose: me }
examples:
  opening:
    about: De Bono's opening position has 5 ways to lay the L, each with 13 choices for the discs.
    expect: { perft: [5, 65] }
