name: Crossings
seats: [across, down]
topology: { type: grid, rows: 5, cols: 6, layout: intersections }
frame: shared
pieces:
  link: { on: edge }
define:
  inner: edges where any(cells(it) - file(1)) and any(cells(it) - file(6))
  leads_over(ways): any(c in file(1), any(joined(c, ways) and file(6)))
actions:
  claim:
    choose: { at: inner and empty }
    do: put(link, at)
end:
  crossed:
    when: leads_over(pieces(across))
    win: across
  cut:
    when: not leads_over(inner - pieces(down))
    win: down
  full: { when: stuck, draw: true }
invariants:
  somebody_wins: any(inner and empty) or leads_over(pieces(across)) or not leads_over(inner - pieces(down))
examples:
  a_straight_road:
    moves: claim a1_b1; claim a5_b5; claim b1_c1; claim b5_c5; claim c1_d1; claim c5_d5; claim d1_e1; claim d5_e5; claim e1_f1
    expect: { ending: crossed }
