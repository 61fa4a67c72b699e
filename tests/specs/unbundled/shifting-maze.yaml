name: Shifting maze
about: Push the spare tile into a row, and then walk as far as the corridors lead. A pawn rides on its tile.
seats: [red, blue]
topology: { type: grid, rows: 5, cols: 5 }
frame: rotate
pieces:
  straight: { symbol: I, sides: [path, wall, path, wall], turns: true }
  corner: { symbol: L, sides: [path, path, wall, wall], turns: true }
  junction: { symbol: T, sides: [wall, path, path, path], turns: true }
regions: { home: [a1], goal: [e5] }
state:
  spare: { type: kind, initial: junction }
  pawn: { per: seat, type: cell, initial: first(home) }
  pushed: { type: boolean, lasts: turn }
  turns: { range: 0..60 }
setup:
  board: |
    L>  I  T   L  L>>
    T   L> I>  T> I
    T>>> I T   L  T>
    L   T  I>  L> I
    L   I> T>> T  L>>>
actions:
  push:
    if: not pushed
    choose: { tile: spare, at: [b1, d1, b5, d5, a2, a4, e2, e4], facing: facings(tile) }
    do:
      - let way = first(orthogonal where step(at, reverse(it)) == none)
      - let row = at or run(at, way, cells)
      - shift(row, way)
      - { for: s in seats, do: 'pawn[s] = shifted(pawn[s], row, way)' }
      - spare = at.kind
      - lay(tile, at, facing)
      - pushed = true
      - again
  walk:
    if: pushed
    choose: { to: 'group(pawn[me], path)' }
    do: ['pawn[me] = to', turns += 1]
end:
  arrived: { when: 'pawn[mover] in goal(mover)', win: mover }
  time: { when: turns == 60, draw: true }
examples:
  a_row_slides_with_its_facings_and_pawns:
    position: L>ITLL>>/TL>I>T>I/T>>>ITLT>/LTI>L>I/LI>T>>TL>>> r pawn=e2+b2
    moves: push junction a2 3
    expect:
      {
        position: 'L>ITLL>>/TL>I>T>I/T>>>ITLT>/T>>>LTI>L>/LI>T>>TL>>> r spare=straight pawn=a2+c2 pushed=true',
      }
  a_pawn_follows_the_corridors:
    position: IIIII/IIIII/IIIII/L>I>L>>II/LI>I>II r pushed=true
    expect: { actions: [walk a1, walk b1, walk c1, walk a2, walk b2, walk c2] }
