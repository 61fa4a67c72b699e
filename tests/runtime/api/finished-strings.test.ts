import { describe, expect, it } from 'vitest';
import { load } from '../../../exports/index.js';
import { simulate } from '../../../exports/referee.js';
import { Replay, splitMoves } from '../../../referee/replay.js';
import { mendsOfExample } from '../../released/examples.js';

const race = (more: string, { seats = 2, does = 'total += step' } = {}): string => `
seats: [${['ann', 'bo', 'cy', 'di'].slice(0, seats).join(', ')}]
topology: { type: tableau }
state:
  total: { range: 0..9 }
  bonus: { per: seat, range: 0..5 }
actions:
  add:
    choose: { step: 1..3 }
    do: ${does}
${more}
`;

const THERE = 'end: { there: { when: total >= 3, win: mover } }';

function played(game, moves: string, seed = 0) {
  const replay = new Replay(game, { seed });
  for (const { move } of splitMoves(moves)) replay.play(move);
  return replay.state;
}

/** Gives the string, once it has read back under several seeds. */
function surviving(game, state): string {
  const text = game.formatPosition(state);
  expect(state.ending).not.toBeNull();
  for (const seed of [0, 1, 2, 3]) {
    const read = game.parsePosition(text, { seed });
    expect([game.outcome(read), read.variables, game.formatPosition(read)]).toEqual([
      game.outcome(state),
      state.variables,
      text,
    ]);
  }
  return text;
}

describe('a finished game of chess', () => {
  it.each([
    ['f2f3; e7e5; g2g4; d8h4', /^rnb1kbnr\/pppp1ppp\/8\/4p3\/6Pq\/5P2\/PPPPP2P\/RNBQKBNR w KQkq - 1 3$/],
    ['e2e4; white: resign', / ending=resignation:black$/],
    ['white: offer_draw; black: accept_draw', / ending=agreement$/],
    [Array(4).fill('g1f3; g8f6; f3g1; f6g8').join('; '), / ending=repetition$/],
  ])('after %s survives its string', async (moves, text) => {
    const game = await load('extends: chess\nuse: { resign: {}, draw-offer: {} }', { path: 'club.yaml' });
    const replay = new Replay(game, {});
    for (const { move } of splitMoves(moves)) if (!replay.state.ending) replay.play(move);
    expect(surviving(game, replay.state)).toMatch(text);
  });

  it('still meets an example that expects its position without the ending', async () => {
    const moves = Array(2).fill('g1f3; g8f6; f3g1; f6g8').join('; ');
    const position = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 8 5';
    const example = `  again: { moves: "${moves}", expect: { over: true, position: "${position}" } }`;
    expect(await mendsOfExample('chess', example)).toEqual([]);
  });
});

describe('a finished game', () => {
  it.each([
    ['an ending that holds', race(THERE), 'add 3', /^(?!.*ending)/],
    ['finish', race('end: { done: { win: me } }', { does: 'finish(done)' }), 'add 1', /ending=done:ann$/],
    [
      'several winners',
      race('end: { done: { win: rivals } }', { seats: 3, does: 'finish(done)' }),
      'add 1',
      /ending=done:bo\|cy$/,
    ],
    [
      'a loss for everyone',
      race('end: { done: { lose: seats } }', { does: 'finish(done)' }),
      'add 1',
      /ending=done$/,
    ],
    [
      'an ending that reads last',
      race('end: { leap: { when: last.step == 3, win: mover } }'),
      'add 1; add 3',
      /ending=leap:bo$/,
    ],
    [
      'a mover who kept the turn',
      race(THERE, { seats: 3, does: '[total += step, again]' }),
      'add 1; add 2',
      /ending=there:ann$/,
    ],
    [
      'effects',
      race(`score: bonus[me]\nend: { there: { when: total >= 3, do: 'bonus[mover] += 1', win: mover } }`),
      'add 3',
      /ending=there:ann$/,
    ],
    [
      'effects that cannot run twice',
      race(`end: { there: { when: total >= 3, do: 'bonus[mover] += 5', win: mover } }`),
      'add 3',
      /ending=there:ann$/,
    ],
    [
      'effects that undo the condition',
      race('end: { there: { when: total >= 3, do: total = 0, win: mover } }'),
      'add 3',
      /ending=there:ann$/,
    ],
    [
      'a score that reads last and mover',
      race(`score: if me == mover then last.step else 0\n${THERE}`, { does: '[total += step, again]' }),
      'add 1; add 2',
      /last.step=2 mover=ann ending=there:ann$/,
    ],
    [
      'resignations among four',
      race(`use: { resign: {} }\n${THERE}`, { seats: 4 }),
      'bo: resign; add 1; di: resign; ann: resign',
      /ending=resignation:cy$/,
    ],
    [
      'a variable called ending',
      race('end: { done: { win: me } }', { does: '[total = 1, finish(done)]' }).replaceAll('total', 'ending'),
      'add 1',
      /ending=1 game.ending=done:ann$/,
    ],
  ])('survives its string with %s', async (_, spec, moves, text) => {
    const game = await load(spec, { path: 'race.yaml' });
    expect(surviving(game, played(game, moves))).toMatch(text);
  });

  it('survives its string when the ending rolls for the winner', async () => {
    const spec = race(
      'dice: { coin: { faces: 1..2 } }\nend: { toss: { when: total >= 3, do: total = 3 + roll(coin), win: if total == 4 then ann else bo } }',
    );
    const game = await load(spec, { path: 'race.yaml' });
    for (let seed = 0; seed < 8; seed++)
      expect(surviving(game, played(game, 'add 3', seed))).toMatch(/ending=toss/);
  });

  it('is refused with an ending or a winner that the game lacks', async () => {
    const game = await load(race(THERE), { path: 'race.yaml' });
    expect(() => game.parsePosition('ann ending=here')).toThrow("one of this game's endings");
    expect(() => game.parsePosition('ann ending=there:cy')).toThrow('"cy" for a winner');
  });

  it('is a finding of the referee if it comes back live', async () => {
    const game = await load(race('end: { done: { win: me } }', { does: 'finish(done)' }), {
      path: 'race.yaml',
    });
    const forgetful = { ...game, formatPosition: (state) => game.formatPosition({ ...state, ending: null }) };
    const { problems } = simulate(forgetful, { games: 2 });
    expect(problems).toMatchObject([
      { kind: 'position-string', message: expect.stringContaining('same result') },
    ]);
  });
});
