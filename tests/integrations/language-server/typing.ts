/** Texts in which `§` marks the cursor. */
import type { Document } from '../../../integrations/language-server/service/index.js';

export const GAME = `seats: [ann, bob]
topology: { type: grid, rows: 3, cols: 3 }
options:
  goal: { default: 3, range: 2..3 }
pieces:
  stone: { about: A flat pebble. }
state:
  tally: { range: 0..9 }
  moved: { type: boolean, per: piece }
end:
  full: { when: stuck, draw: true }
actions:
  place:
    choose: { to: empty }
`;

export const CARDS = `seats: 2
topology: { type: tableau }
decks:
  pack: [{ title: Grey Wolf, text: It bites., copies: 2 }, { named: fox }]
zones: { stock: { holds: pack }, field: { per: seat } }
define:
  price(card): 3
actions:
  play: { choose: { card: stock }, do: perform(card) }
cards:
`;

export const CHILD = 'extends: tic-tac-toe\n';
export const MODULE = 'params:\n  size: { about: How many., type: number }\ndefine:\n';

export function at(marked: string, more: Partial<Document> = {}): [Document, number] {
  return [{ text: marked.replace('§', ''), ...more }, marked.indexOf('§')];
}
