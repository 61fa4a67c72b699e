/** Two seats take 1 or 2 from a heap in turn, and whoever takes the last wins. */
export const HEAP = `name: Heap
seats: [ann, bob]
params: { size: 5 }
options:
  most: { default: 2, range: 1..3 }
topology: { type: tableau }
state:
  taken: { range: 0..20 }
actions:
  take:
    choose: { n: 1..3 }
    if: n <= options.most and taken + n <= params.size
    do: taken += n
end:
  emptied:
    when: taken == params.size
    win: mover
`;

export const BROKEN_HEAP = HEAP.replace('do: taken += n', 'do: takne += n');

/** A game whose cards are in `cards.csv`. */
export const STALL = `seats: 2
topology: { type: tableau }
decks: { pack: { file: ./cards.csv } }
zones: { stall: { holds: pack } }
actions:
  take: { choose: { card: stall where it.cost > 0 }, do: [perform(card), remove(card)] }
end: { done: { when: stuck, draw: true } }
`;
