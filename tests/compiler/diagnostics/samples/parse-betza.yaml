name: Betza strings and turns
seats: 2
topology: { type: hex, radius: 3 }
pieces:
  a: { moves: { betza: fmWfceF } }
#                           ^ bad-betza: en-passant module
  b: { moves: { betza: 'WX' } }
#                        ^ bad-betza: The atoms are W F D
  c: { moves: { betza: RzB } }
#                       ^ bad-betza: The modifiers are
  d: { moves: { betza: Nfm } }
#                       ^^ bad-betza: modifies nothing
  e: { moves: { betza: pnD } }
#                       ^ bad-betza: cannot be lame
  f: { moves: { betza: hN } }
#                      ^ bad-betza: needs a direction
  g: { moves: { betza: W F } }
#                       ^ bad-betza: not a supported Betza letter
  h: { moves: { betza: NfW } }
#                       ^^ bad-value: need a square grid
  i: { moves: { betza: R99 } }
#                      ^^^ over-limit
  j: { moves: { betza: W, initial: edge } }
#                                  ^^^^ bad-value: has no "i"
  k: { moves: { betza: W, max: 2 } }
#                         ^^^ bad-value: does not apply
  l: { moves: { path: 'leap(1, 2) turn(1)' } }
#                     ^^^^^^^^^^^^^^^^^^^^ bad-value: cannot turn after a leap
end:
  over: { when: stuck, draw: true }
