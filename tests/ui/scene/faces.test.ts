import { describe, expect, test } from 'vitest';
import { analyse } from '../../../compiler/index.js';
import { cardScene, sceneOf, spotsOf, toSvg, type Scene } from '../../../ui/index.js';
import { emsOf } from '../../../ui/scene/typeset.js';
import { project } from '../../compiler/1-parse/compose/project.js';
import { groupsWith, itemsIn, presented } from './helpers.js';

const gameOf = (parts: object[], more = '') => `name: Faces
seats: 2..4
topology: { type: tableau }
decks: { market: ${JSON.stringify(parts)} }
zones: { supply: { holds: market }, deck: { per: seat, visible: nobody }, hand: { per: seat, visible: owner } }
actions: { take: { choose: { card: supply }, do: 'move(card, hand[me])' } }
end: { done: { when: stuck, draw: true } }
${more}`;

const textsOf = ({ items }: Scene) => itemsIn(items).filter((item) => item.type === 'text');
const BRIDGE = {
  title: 'Toll Bridge',
  cost: 3,
  type: [['action', 'attack']],
  toll: 2,
  flying: true,
  text: 'Gain {toll} {coin}.',
};

test('a face is made from the data, with no look', async () => {
  const { presentation } = await presented(gameOf([BRIDGE, { named: 'old_boot' }]));
  expect(presentation.cards.map(({ face }) => face)).toMatchObject([
    {
      title: 'Toll Bridge',
      cost: '3',
      type: 'Action – Attack · Flying',
      text: 'Gain 2 {coin}.',
      figures: [{ label: 'Toll', value: '2' }],
    },
    { title: 'Old boot', figures: [] },
  ]);
  expect(cardScene(presentation, presentation.cards[0]).label).toBe(
    'Toll Bridge. Cost 3. Action – Attack · Flying. Toll 2. Gain 2 coin.',
  );
});

test('a rank and a suit stay a playing card', async () => {
  const { presentation } = await presented(
    gameOf([{ suit: ['red', 'blue'], rank: '1..3' }, { named: 'joker' }]),
  );
  expect(presentation.cards.filter(({ face }) => face)).toEqual([]);
});

test.each([
  'Whenever a rival plays an attack, you may show this from your hand. '.repeat(8).trim(),
  'このカードを手札から公開してもよい。'.repeat(6),
  `Donau${'dampfschiff'.repeat(8)} <b> & "so"`,
])('a long text is whole on the enlarged card, and within it: %s', async (text) => {
  const { presentation } = await presented(gameOf([{ title: 'T', text }]));
  const scene = cardScene(presentation, presentation.cards[0]);
  const [, ...lines] = textsOf(scene);
  expect(
    lines
      .map((line) => line.text)
      .join('')
      .replaceAll(' ', ''),
  ).toBe(text.replaceAll(' ', ''));
  for (const line of lines) {
    expect(Math.abs(line.at.x) + (emsOf(line.text) * line.size) / 2).toBeLessThan(116);
    expect(line.at.y + line.size / 2).toBeLessThan(166);
  }
  expect(toSvg(scene)).not.toContain('<b>');
});

test('a market of 16 kinds is 16 counted piles, on a table that fits a phone', async () => {
  const parts = Array.from({ length: 16 }, (_, i) => ({ title: `Kind ${i}`, cost: i, copies: 10 + i }));
  const { presentation, game, start } = await presented(gameOf(parts));
  const scene = sceneOf(presentation, game.view(start(2), 0));
  expect(
    spotsOf(scene)
      .filter(({ type }) => type === 'card')
      .map(({ label }) => label),
  ).toEqual(parts.map(({ title, copies }) => `${title}, ${copies} copies`));
  expect(scene.height / scene.width).toBeLessThan(1.7);
});

test("a card's state turns it, puts a badge on it, or tucks it under its host", async () => {
  const { presentation, game, start } = await presented(
    gameOf([{ title: 'Wolf X', copies: 2 }, { title: 'Iron Collar' }]),
  );
  const cardState = [
    { name: 'damage', label: 'Damage', type: 'number', style: 'badge' },
    { name: 'tapped', label: 'Tapped', type: 'boolean', style: 'turned' },
    { name: 'host', label: 'Host', type: 'card', style: 'tucked' },
  ] as const;
  const cardFields = {
    supply: { 0: { damage: 2, tapped: true }, 2: { host: { zone: 'supply', place: 1 } } },
  };
  const scene = sceneOf({ ...presentation, cardState }, { ...game.view(start(2), 0), cardFields });
  const [wounded, host, collar] = [0, 1, 2].map((index) =>
    spotsOf(scene).find(({ id }) => id === `card:supply:${index}`)!,
  );
  expect(wounded.label).toBe('Wolf X, damage 2, tapped');
  expect(groupsWith(scene.items, 'index', 0)[0].items[0]).toMatchObject({ turn: 90 });
  expect(collar.at.x).toBe(host.at.x);
  expect(collar.at.y).toBeLessThan(host.at.y);
});

describe('a template', () => {
  const LOOK = 'look: { cards: { template: ./card.svg } }';
  const svgOf = (body: string) => ({
    'card.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">${body}</svg>`,
  });

  test('has its texts filled in, and its rectangles filled with wrapped words', async () => {
    const path = project(
      svgOf(
        '<text>{title} for {cost}</text><g transform="translate(0 44)"><rect id="text" width="63" height="44" fill="#000"/></g>',
      ),
    );
    const { presentation, sources } = await presented(
      gameOf([{ ...BRIDGE, title: 'Q & A', text: 'Pay.' }], LOOK),
      path,
    );
    const scene = cardScene(presentation, presentation.cards[0]);
    expect(toSvg(scene)).toContain('<text>Q &#38; A for 3</text>');
    expect(textsOf(scene)).toMatchObject([{ text: 'Pay.', at: { x: 0, y: 88 }, fill: '#fdfbf5' }]);
    expect(sources.at(-1)).toMatch(/card\.svg$/);
  });

  test.each([
    ['<text>{titel}</text>', 'Write {title}.'],
    ['<rect width="9" height="9"/>', 'give a rectangle the id'],
    ['<rect id="text" transform="rotate(90)" width="9" height="9"/>', 'Keep it upright.'],
  ])('%s is refused', async (body, mend) => {
    const { reporter } = await analyse(gameOf([BRIDGE], LOOK), { path: project(svgOf(body)) });
    expect(reporter.diagnostics.map((one) => one.mend)).toEqual([expect.stringContaining(mend)]);
  });
});
