import { describe, expect, it } from 'vitest';
import { printSpec } from '../../../compiler/1-parse/compose/index.js';
import { analyse } from '../../../compiler/pipeline.js';
import { Replay } from '../../../referee/replay.js';
import { narrate, type Voice } from '../../../exports/chronicle.js';
import { SPECTATOR, type Viewer } from '../../../runtime/contract.js';
import { workspace } from '../../cli/workspace.js';
import { plainGame } from '../../../compiler/runnable.js';

const BOARD = `
name: Raid
seats: [white, black]
topology: { type: grid, rows: 3, cols: 3 }
pieces:
  ox: { symbol: O, moves: { step: all } }
setup: { board: ooo/3/O2 }
state:
  roars: { per: seat, range: 0..99 }
actions:
  roar:
    do:
      - roars[me] += 1
      - emit(echoed, at = b2, loudness = roars[me])
  charge:
    do: capture(enemy)
end:
  alone:
    when: not any(friend)
    win: mover
`;

const CARDS = `
name: Draw
seats: 2
topology: { type: tableau }
decks:
  pack: { rank: [ace, king], suit: [cups] }
zones:
  stock: { holds: pack, visible: nobody }
  hand: { per: seat, visible: owner }
state:
  wish: { per: seat, range: 0..9, visible: owner }
actions:
  draw:
    do: deal(stock, hand[me], 1)
  hope:
    choose: { value: 7..8 }
    do: wish[me] = value
end:
  none_left: { when: stuck, draw: true }
`;

/** Gives the function that plays some moves and tells the last of them. */
async function teller(text: string, path?: string): Promise<(moves: string, viewer?: Viewer) => string[]> {
  const { program, voice, reporter } = await analyse(text, { path });
  expect(reporter.errorsAndWarnings).toEqual([]);
  const game = plainGame(program!);
  return (moves: string, viewer: Viewer = SPECTATOR): string[] => {
    const replay = new Replay(game, { seats: ['Ada', 'Ben'] });
    for (const move of moves.split('; ').filter(Boolean)) replay.play(move);
    return narrate(game, replay.state, viewer, JSON.parse(JSON.stringify(voice)) as Voice);
  };
}

describe('without a voice', () => {
  it('tells moves, captures, emitted events and the result', async () => {
    const tell = await teller(BOARD);
    expect(tell('')).toEqual(['A game of Raid begins for Ada and Ben.']);
    expect(tell('a1 a2; b3 a2')).toEqual([
      'Ben moves an ox from b3 to a2.',
      'Ben takes an ox on a2.',
      'Alone.',
      'Ben wins.',
    ]);
    expect(tell('roar')).toEqual(['Ada plays "roar".', 'Echoed at b2 (loudness 1).']);
    expect(tell('charge')[1]).toMatch(/^Ada takes 3 \w+ on a3, b3 and c3\.$/);
  });

  it('tells a loss for everyone from a draw', async () => {
    const lost = BOARD.replace('win: mover', 'lose: seats');
    expect((await teller(lost))('charge').at(-1)).toBe('Ada and Ben lose.');
    const voiced = await teller(`${lost}voice: { end.alone: '{losers} {losers|is|are} undone.' }`);
    expect(voiced('charge').at(-1)).toBe('Ada and Ben are undone.');
  });

  it('tells each seat only what it saw', async () => {
    const tell = await teller(CARDS);
    expect(tell('draw', 0)[1]).toMatch(/^The \w+ of cups goes from the stock to Ada's hand\.$/);
    expect(tell('draw', 1)[1]).toBe("1 hidden card goes from the stock to Ada's hand.");
    expect([tell('hope 7', 0), tell('hope 7', 1)]).toEqual([
      ['Ada plays "hope 7".'],
      ['Ada plays "hope" with a secret choice.'],
    ]);
  });
});

describe('with a voice', () => {
  it('fills in placeholders, plurals and conditions', async () => {
    const tell = await teller(`${BOARD}
voice:
  roar: '{seat} ({side seat}) has roared {roars} {roars|time|times} at {rival} {{loudly}}.'
  echoed: ''
  capture: "{seat}'s {piece} bears down on {at} and takes the {victim}."
  action.move capture to=b2: '{seat} wins the centre from {a capture.victim}.'
  end.alone: '{winner} {winner|is|are} left, and {loser} is not.'
`);
    expect(tell('roar')).toEqual(['Ada (white) has roared 1 time at Ben {loudly}.']);
    expect(tell('roar; roar; roar')).toEqual(['Ada (white) has roared 2 times at Ben {loudly}.']);
    expect(tell('a1 a2; b3 a2')[1]).toBe("Ben's ox bears down on a2 and takes the ox.");
    expect(tell('a1 b2; b3 b2')).toEqual(['Ben wins the centre from an ox.', 'Ben is left, and Ada is not.']);
  });

  it('uses every wording, and the same one for the same round', async () => {
    const tell = await teller(`${BOARD}voice: { roar: [One, Two, Three] }`);
    const told = (): string[] =>
      Array.from({ length: 12 }, (_, rounds) => tell(`${'roar; '.repeat(rounds)}roar`)[0]);
    expect(new Set(told())).toEqual(new Set(['One', 'Two', 'Three']));
    expect(told()).toEqual(told());
  });

  it('never fills in a secret', async () => {
    const tell = await teller(`${CARDS}
voice:
  card: '{seat} finds the {card.rank} of {card.suit}.'
  card card=hidden: '{seat} takes a card.'
  hope: '{seat} wishes for {wish}.'
  hope wish=8: '{seat} aims high.'
`);
    expect(tell('draw', 0)[1]).toMatch(/^Ada finds the (ace|king) of cups\.$/);
    expect(tell('draw', 1)[1]).toBe('Ada takes a card.');
    expect([tell('hope 7', 0), tell('hope 8', 0)]).toEqual([['Ada wishes for 7.'], ['Ada aims high.']]);
    for (const viewer of [1, SPECTATOR] as const)
      expect(tell('hope 8', viewer)).toEqual(tell('hope 7', viewer));
  });

  it("merges a module's, a parent's and a child's lines, and drops those that no longer fit", async () => {
    const space = workspace({
      'rest.yaml':
        "actions: { rest: {}, nap: {} }\nvoice: { rest: '{seat} rests.', nap: Zzz, shuffle: Unused }",
      'parent.yaml': `${BOARD}use: { rest: { module: ./rest.yaml } }
voice: { start: Begin, roar: Grr, charge: Crash, end.alone: Old news }`,
    });
    const child = `extends: ./parent.yaml
actions: { roar: null }
end: { alone: { reason: New news } }
voice: { start: null, nap: Snore }`;
    const path = space.path('child.yaml');
    const expanded = printSpec((await analyse(child, { path })).spec!);
    for (const tell of [await teller(child, path), await teller(expanded, path)]) {
      expect([tell(''), tell('rest'), tell('nap')].flat()).toEqual([
        'A game of Raid begins for Ada and Ben.',
        'Ada rests.',
        'Snore',
      ]);
      expect(tell('charge').filter((line) => !line.includes('takes'))).toEqual([
        'Crash',
        'New news.',
        'Ada wins.',
      ]);
    }
  });
});

describe('answers and payments', async () => {
  const tell = await teller(`
name: Fair
seats: 2
topology: { type: tableau }
names: { resource: [wood, coin] }
decks: { pack: [{ title: Old Boot }, { title: Lamp }] }
zones: { stall: { holds: pack }, bin: {} }
state: { goods: { per: [seat, resource], range: 0..9, initial: 3 } }
actions:
  shop:
    do:
      - ask: { discard: { from: stall, optional: true } }
      - remove(discard)
      - ask: { victim: seats }
      - ask: { haggle: [true, false] }
      - pay(2 * wood + coin, me, victim)
end:
  bare: { when: not any(stall) and not any(bin), draw: true }
`);

  it.each([
    ['shop; discard old_boot', ['Ada discards the Old Boot.']],
    ['shop; discard', ['Ada passes.']],
    ['shop; discard; victim 1', ['Ada chooses Ben as victim.']],
    [
      'shop; discard; victim 1; haggle false',
      ['Ada says no to "haggle".', 'Ada pays 2 wood and 1 coin.', 'Ben gains 2 wood and 1 coin.'],
    ],
  ])('tells %s', (moves, lines) => {
    expect(tell(moves)).toEqual(lines);
  });
});
