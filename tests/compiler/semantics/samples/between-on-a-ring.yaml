seats: 1
topology: { type: grid, rows: 1, cols: 8, wrap: files }
actions:
  east_of: { choose: { at: 'between(e1, g1)' } }
  west_of: { choose: { at: 'between(e1, c1)' } }
  beside: { choose: { at: 'between(e1, d1)' } }
  over_the_seam: { choose: { at: 'between(b1, h1)' } }
end:
  done: { when: stuck, draw: true }
examples:
  takes_the_shorter_way:
    expect: { actions: 3, legal: [east_of f1, west_of d1, over_the_seam a1] }
