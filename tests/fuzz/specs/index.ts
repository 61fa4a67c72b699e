/** A seeded generator of random, well-typed specs. */
import { Luck } from '../luck.js';
import { moving, placing, rolling, shifting, touching, trigger } from './actions.js';
import {
  CARD_DEFINITIONS,
  cardRules,
  discarding,
  drawing,
  reshuffling,
  sifting,
  withCards,
} from './cards.js';
import { Draft, type Section } from './draft.js';
import { spending, withGoods } from './goods.js';
import { groupSpec } from './groups.js';
import { levelsFor } from './levels.js';
import { mask, piecesOf, scatter } from './pieces.js';
import { siteSpec } from './sites.js';
import { FLANKED, withGrowth, withStacks, withTiles } from './tiles.js';

export type { Section };

/** One seed in so many is a game of edges or shapes. */
const SITES_EVERY = 11;
/** One in so many only puts a piece on an empty cell, which nothing refuses. */
const PLAIN_EVERY = 13;
/** One in so many is a game of groups on a large board. */
const GROUPS_EVERY = 47;

const ENDINGS = [
  '<lined>',
  '<lined> and <test>',
  'line(last.to, <directions>) >= 4',
  '<linked> and <linked>',
  '<linked> and count(occupied) > 9',
  'any(@ in pieces(mover), <linked @>) and <test>',
  'not any(pieces(me, <kinds>)) and last.to != none and <test>',
  'any(pieces(mover, <kinds>) and <region>) and <test> and <test>',
  '<test> and <test> and <test>',
  'repetitions >= 2',
  'stuck and <test>',
  'stuck(next(me)) and <test>',
];

/** A search that reads no state and has too many cases for a table. */
const TRIPLES =
  'sum(@ in <content>, sum(n@ in neighbours(@) and occupied, sum(m@ in neighbours(n@) and empty, if any(d@ in all, step(@, d@) == n@ and step(n@, d@) == m@) then 1 else 0))) % 2 == 0';

const numbered = (name: string, values: readonly unknown[]): Section =>
  Object.fromEntries(values.map((value, index) => [`${name}_${index}`, value]));

function endingsOf({ luck, writer, isSmall }: Draft): Section {
  const result = (): Section =>
    luck.pick([{ win: 'mover' }, { lose: 'me' }, { draw: true }, { win: 'highest score' }]);
  const endings = luck.several(0, isSmall ? 1 : 2, () => ({
    // Random conditions often hold from the start, and a game that is over tests nothing.
    when: `${luck.chance(0.7) ? `plies > ${luck.between(3, 20)} and ` : ''}(${writer.write(ENDINGS)})`,
    ...result(),
    adjudicated: luck.maybe(0.2, () => true),
  }));
  return { ...numbered('ending', endings), blocked: { when: 'stuck', ...result() } };
}

function modulesOf(
  { luck, writer, kinds, isGuarded, isSmall }: Draft,
  { moves, places, jumps }: Record<string, boolean>,
): Section {
  const using = (probability: number, params: Record<string, string> = {}): Section | undefined =>
    luck.maybe(probability, () =>
      Object.fromEntries(Object.entries(params).map(([name, template]) => [name, writer.write(template)])),
    );
  const zone = { piece: '<kind>', in: '<region>' };
  const liberties = places ? using(0.25) : undefined;
  const chains = jumps ? using(isGuarded ? 0.2 : 0.7) : undefined;
  return {
    check:
      moves && kinds.length > 1
        ? using(isGuarded ? 0.75 : isSmall ? 0.05 : 0.2, { royal: '<royal>' })
        : undefined,
    promotion: moves ? using(0.15, { ...zone, to: '<kinds>' }) : undefined,
    'en-passant': moves ? using(0.08, { piece: '<kind>', after: '<ray>', by: '<ray>' }) : undefined,
    crowning: moves ? using(0.1, { ...zone, to: '<kind>' }) : undefined,
    drops: moves ? using(0.08) : undefined,
    'chain-capture': chains,
    liberties,
    ko: liberties && using(0.6, { superko: luck.pick(['true', 'false']) }),
    'in-a-row': places
      ? using(0.15, { length: luck.pick(['3', '4', '5']), along: '<directions>' })
      : undefined,
    passing: using(0.15),
    repetition: using(0.2),
    'quiet-moves': using(0.1, { limit: '12' }),
  };
}

/** The spec of a seed, as plain data. */
export function randomSpec(seed: number, isSmall = false): Section {
  const luck = new Luck(seed);
  if (seed % SITES_EVERY === SITES_EVERY - 1)
    return JSON.parse(JSON.stringify(siteSpec(luck, isSmall))) as Section;
  if (seed % GROUPS_EVERY === 19) return JSON.parse(JSON.stringify(groupSpec(luck))) as Section;
  // These go by the seed itself, so that a short run has each of them.
  const grows = seed % 7 === 3;
  const draft = new Draft(luck, grows, isSmall);
  if (grows) withGrowth(draft);
  const stacks = seed % 9 === 4 ? withStacks(draft) : undefined;
  const tile = seed % 8 === 2 ? withTiles(draft, luck) : undefined;
  const { writer, words, board } = draft;
  const isPlain = seed % PLAIN_EVERY === PLAIN_EVERY - 1 && !grows;
  const moves = !isPlain && (draft.isGuarded || luck.chance(0.35));
  // A few pieces are often stuck from the start, unless more can be placed.
  const places = !moves || luck.chance(isSmall ? 0.4 : 0.2);
  const cards = luck.maybe(0.15, () => withCards(draft));
  const goods = luck.maybe(0.1, () => withGoods(draft));

  // A word joins only once its rule is written, so that no rule leads back to itself.
  const pieces = piecesOf(draft, moves ? luck.pick([['move'], ['move'], ['move', 'move', 'jump']]) : []);
  if (luck.chance(0.08) && !grows && !stacks && !tile) mask(draft, pieces);
  if (tile) for (const kind of draft.kinds) Object.assign(pieces[kind] as Section, tile());
  const jumps = JSON.stringify(pieces).includes('"action":"jump"');
  if (moves) words.attacker = ['rivals', 'rivals', 'rivals(me)', 'next(me)', 'me', 'seats', '<seat_leaf>'];
  const define = {
    'is_beside(c, some)': 'any(n in neighbours(c), n in some)',
    'grown(some, room, n)': 'if n <= 0 then some else grown(some or (border(some) and room), room, n - 1)',
    'pairs_in(numbers)': 'count(n in numbers, n + 1 in numbers)',
    'twice(some, c)': [
      'let left = some - c',
      {
        for: 'n in neighbours(c)',
        do: { if: 'n in left', then: 'left -= neighbours(n)', else: 'left += n' },
      },
      'return count(left) + (if count(some) > 2 then count(some) else 0)',
    ],
    'helper(c)': writer.write('<about>', ['c']),
    ...(cards && CARD_DEFINITIONS),
  };
  words.helper = ['helper'];

  draft.asks = new Luck(`asks ${seed}`).chance(0.15);
  const use = modulesOf(draft, { moves, places, jumps });
  const rolls = luck.chance(0.12);
  const triggers = draft.extra(0.6, () => luck.several(1, isSmall ? 1 : 2, () => trigger(draft))) ?? [];
  const main = {
    move: moves ? draft.extra(0.6, () => moving(draft)) : undefined,
    jump: jumps && !use['chain-capture'] ? moving(draft) : undefined,
    place: places ? placing(draft) : undefined,
  };
  words.action = places ? ['place'] : [];
  const spec = {
    seats: { counts: [draft.seats], share_sides: true },
    topology: board.configuration,
    frame: luck.maybe(0.3, () => luck.pick(['mirror', 'rotate', 'shared'])),
    regions: { camp: [...new Set(luck.several(2, 7, () => luck.pick(board.topology.cells)))] },
    pieces,
    ...stacks,
    ...cards,
    ...goods,
    dice: rolls ? { die: { faces: '1..3' } } : undefined,
    state: { ...draft.state, plies: { range: '0..9999', compared: false } },
    use,
    define,
    setup: moves || luck.chance(0.5) ? { do: scatter(draft, luck.pick([0.15, 0.3, 0.5])) } : undefined,
    phases: luck.maybe(0.06, () => ({ together: { turn: luck.pick(['all', 'any']) } })),
    actions: {
      ...main,
      shift: luck.maybe(0.15, () => shifting(draft)),
      take_card: cards && drawing(),
      discard: cards && discarding(draft),
      sift: cards && luck.maybe(0.5, () => sifting(draft)),
      spend: goods && spending(draft),
      touch: luck.maybe(0.12, () => touching(draft)),
    },
    amend: luck.maybe(draft.isGuarded && !use.check ? 1 : 0.25, () => ({
      all: { ensure: writer.write('<guard>') },
    })),
    on: {
      count_plies: { event: 'turn_end', do: 'plies = min(plies + 1, 9999)' },
      reshuffle: cards && luck.maybe(0.3, reshuffling),
      ...numbered('trigger', rolls ? [...triggers, rolling(draft)] : triggers),
    },
    score: writer.write('<number>'),
    cards: cards && cardRules(draft),
    end: endingsOf(Object.assign(draft, { asks: false })),
    // These never steer the game, but the two engines must agree on them in every position.
    invariants: numbered(
      'question',
      luck.several(1, isSmall ? 1 : 3, (index) =>
        grows && index === 0
          ? FLANKED
          : cards && index === 0
            ? writer.write('<alike>')
            : writer.write(
                [
                  '<test>',
                  '<about>',
                  '<guard>',
                  '<number> % 2 == 0',
                  ...(luck.chance(isSmall ? 0.1 : 0.5) ? [TRIPLES] : []),
                ],
                [],
                2,
              ),
      ),
    ),
  };
  const levels = luck.maybe(grows ? 0 : 0.08, () => levelsFor(draft, luck));
  const place = { choose: { to: 'empty' }, do: `put(${draft.kinds[0]}, to)` };
  const plain = isPlain && { actions: { place }, use: undefined, amend: undefined };
  return JSON.parse(JSON.stringify({ ...spec, levels, ...plain })) as Section;
}
