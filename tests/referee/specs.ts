/** Small specs to plant faults in. */

/** Seats add to a total until it is 10. */
export function race({ choose = '1..2', range = '0..11', more = '', ends = 'total >= 10' } = {}): string {
  return `name: Race
seats: [ada, ben]
topology: { type: tableau }
state:
  total: { range: ${range} }
end:
  done:
    when: ${ends}
    win: mover
actions:
  add:
    choose: { n: ${choose} }
    do: total += n
${more}`;
}

/** Each seat holds a secret number from 0 to 3, and then they take turns until the clock runs out. */
export function secretive(actions: string, turn = 'one'): string {
  return `name: Secretive
seats: [ada, ben]
topology: { type: tableau }
dice:
  die: { faces: 0..3, visible: nobody }
state:
  secret: { per: seat, range: 0..3, visible: owner }
  clock: { range: 0..20 }
setup:
  do:
    - for: s in seats
      do: secret[s] = roll(die)
end:
  late:
    when: clock >= 6
    draw: true
phases:
  play:
    turn: ${turn}
    actions:
${actions.replace(/^/gm, '      ')}
`;
}

/** The line, from 1, on which some text first stands. */
export function lineOf(spec: string, text: string): number {
  const index = spec.split('\n').findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`The spec has no ${text}.`);
  return index + 1;
}
