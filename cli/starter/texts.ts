/** The two specs that `new` writes. */
import { stringify } from 'yaml';
import { keysOf, printable, textAt, valueAt, type Spec } from '../../compiler/index.js';
import { Replay } from '../../referee/index.js';
import type { Game } from '../../runtime/index.js';

const WIDTH = 100;
const SEED = 1;

const inline = (value: unknown): string =>
  stringify(value, {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    lineWidth: 0,
    blockQuote: false,
  }).trim();

export function blankSpec(title: string): string {
  return `# A small, complete game. Change one thing at a time, and run \`rulewright check\` on this file.
name: ${inline(title)}
about: |
  Black and White take turns to place a stone on an empty cell. Four in a row, a column or a diagonal win.
  A full board with no such line is a draw.

# The players, in turn order.
seats: [black, white]

# The board. Its cells run from a1 at the bottom left. Other types are hex, track, pit and graph.
topology: { type: grid, rows: 5, cols: 5 }

# The kinds of piece. A symbol stands for one in a position: S is the first seat's, and s the second's.
# To let a piece move, add a ray such as \`moves: { step: orthogonal }\`.
pieces:
  stone: { symbol: S }

# What a seat may do on its turn.
actions:
  place:
    # Each choice has a name, and the set that it comes from. This action is typed as \`place c3\`.
    choose:
      to: empty
    do: put(stone, to)
    refuse: Choose an empty cell.

# The first ending that holds ends the game.
end:
  four_in_a_row:
    # \`last.to\` is the cell just chosen, and \`mover\` the seat that chose it.
    when: line(last.to) >= 4
    win: mover
  full_board:
    # \`stuck\` holds when the seat due to act has nothing to do.
    when: stuck
    draw: true

# \`rulewright check\` plays each example. Add one for every rule that you write.
examples:
  a_column_wins:
    moves: place a1; place b1; place a2; place b2; place a3; place b3; place a4
    expect: { ending: four_in_a_row, winners: [black] }
`;
}

/** A comment that lists some names, over as many lines as it takes. */
function listing(key: string, names: readonly string[]): string[] {
  const lines = names.length > 0 ? [`#   ${key}:`] : [];
  names.forEach((name, index) => {
    const word = ` ${printable(name)}${index < names.length - 1 ? ',' : ''}`;
    if (lines[lines.length - 1].length + word.length > WIDTH) lines.push('#    ');
    lines[lines.length - 1] += word;
  });
  return lines;
}

function inheritance({ root, rules }: Spec): string[] {
  return [
    ...['params', 'options', 'pieces', 'use', 'phases'].flatMap((key) =>
      listing(key, keysOf(valueAt(root, key))),
    ),
    ...(['actions', 'end'] as const).flatMap((key) =>
      listing(
        key,
        rules[key].map(({ name }) => name),
      ),
    ),
    ...listing('define', keysOf(valueAt(root, 'define'))),
  ];
}

/** What holds at the start of the parent: one of the first actions is legal. */
function opening(game: Game): string {
  const { state } = new Replay(game, { seed: SEED });
  const seat = state.names.findIndex((_, index) => game.needsInput(state, index));
  const first = seat < 0 ? undefined : game.actions(state, { playerId: seat }).find(({ free }) => !free);
  const lines = [
    ...(game.meta.hasChance ? [`seed: ${SEED}`, 'generator: chacha20'] : []),
    'expect:',
    first ? `  legal: ${inline([game.formatAction(first)])}` : `  over: ${game.outcome(state) !== null}`,
  ];
  return lines.map((line) => `    ${line}`).join('\n');
}

export function variantSpec(title: string, reference: string, parent: Spec, game: Game): string {
  const parentTitle = textAt(parent.root, 'name') ?? parent.id;
  return `# A variant holds only its differences. \`rulewright expand\` on this file prints the whole game.
extends: ${inline(reference)}
name: ${inline(title)}
about: ${inline(`A variant of ${parentTitle}.`)}

# Write a key again to change it, a new key to add to the game, or \`null\` to remove one. These are inherited:
${inheritance(parent).join('\n')}

# For instance, take the # off these lines to draw a game when a position comes for the second time:
# end:
#   repeated:
#     when: repetitions >= 2
#     draw: true

# \`rulewright check\` plays each example. Add one for every rule that you change.
examples:
  opening:
${opening(game)}
`;
}
