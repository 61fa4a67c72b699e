import { describe, expect, test } from 'vitest';
import {
  mergeReports,
  simulate,
  summarize,
  validate,
  type GameModule,
  type Report,
} from '../../exports/referee.js';
import { githubAnnotations, failuresOf, junitXml } from '../../referee/report/ci.js';

interface Pile {
  left: number;
  turn: number;
  seats: number;
  /** Only seat 0 may know it. */
  secret: number;
}
interface Take {
  name: string;
  args: { n: number };
}

const take = (n: number): Take => ({ name: 'take', args: { n } });
const listed = (s: Pile, seat: number): Take[] =>
  seat === s.turn ? [1, 2].filter((n) => n <= s.left).map(take) : [];
const refusal = (s: Pile, seat: number, { name, args }: Take): string | null =>
  name === 'take' && listed(s, seat).some((action) => action.args.n === args.n) ? null : 'No.';
const after = (s: Pile, n: number): Pile => ({ ...s, left: s.left - n, turn: (s.turn + 1) % s.seats });

/** A game written by hand, with only the functions that every game needs. */
const bare = {
  create: (names: string[], seed: number): Pile => ({
    left: 9,
    turn: 0,
    seats: names.length,
    secret: seed % 7,
  }),
  actions: (s: Pile, { playerId }: { playerId: number }) => listed(s, playerId),
  resolve(s: Pile, inputs: Record<number, Take>): Pile {
    if (refusal(s, s.turn, inputs[s.turn])) throw new Error('No.');
    return after(s, inputs[s.turn].args.n);
  },
  view: (s: Pile, viewer: unknown) => ({ left: s.left, secret: viewer === 0 ? s.secret : { hidden: true } }),
  outcome: (s: Pile) => (s.left === 0 ? { winners: [s.turn] } : null),
};

const full = {
  ...bare,
  meta: { id: 'pile', seats: { min: 2, max: 4 }, hasChance: false },
  needsInput: (s: Pile, seat: number) => listed(s, seat).length > 0,
  validate: refusal,
  events: () => [],
  invariants: () => [],
  determinize: (s: Pile, viewer: unknown, seed: number) => (viewer === 0 ? s : { ...s, secret: seed % 7 }),
  formatPosition: (s: Pile) => JSON.stringify(s),
  parsePosition: (text: string) => JSON.parse(text) as Pile,
  bot: (_: Pile, { actions }: { actions: Take[] }) => actions[0],
};

const moduleWith = (parts: object, base: object = full): GameModule => ({ ...base, ...parts }) as GameModule;

let calls = 0;

/** Each has the kind of fault, the function to blame, the fewest moves that show it, and the faulty parts. */
const PLANTED: Record<string, [string, string, number, object]> = {
  'a listed action that throws': [
    'listed-action-fails',
    'resolve',
    3,
    { resolve: (s: Pile, inputs: Take[]) => (s.left === 5 ? [][0]['x'] : bare.resolve(s, inputs)) },
  ],
  'a listed action that validate refuses': [
    'listed-action-fails',
    'validate',
    1,
    { validate: (s: Pile, seat: number, action: Take) => (s.left === 7 ? 'No.' : refusal(s, seat, action)) },
  ],
  'an unlisted action that resolve takes': [
    'unlisted-action-accepted',
    'resolve',
    0,
    { resolve: (s: Pile, inputs: Take[]) => after(s, inputs[s.turn].args.n) },
  ],
  'an unlisted action that validate takes': [
    'unlisted-action-accepted',
    'validate',
    0,
    { validate: () => null },
  ],
  'an action that is listed twice': [
    'duplicate-action',
    'actions',
    2,
    {
      actions: (s: Pile, { playerId }: { playerId: number }) => [
        ...listed(s, playerId),
        ...(s.left === 5 ? listed(s, playerId) : []),
      ],
    },
  ],
  'no outcome': ['stuck', 'actions', 5, { outcome: () => null }],
  'a broken invariant': [
    'invariant',
    'invariants',
    3,
    { invariants: (s: Pile) => (s.left === 3 ? ['not 3'] : []) },
  ],
  'a setup that ignores its seed': [
    'nondeterminism',
    'create',
    0,
    { create: (names: string[]) => bare.create(names, calls++) },
  ],
  'a resolve with a memory': [
    'nondeterminism',
    'resolve',
    0,
    { resolve: (s: Pile, inputs: Take[]) => ({ ...bare.resolve(s, inputs), secret: calls++ }) },
  ],
  'a mutated state': [
    'mutation',
    'resolve',
    1,
    { resolve: (s: Pile, inputs: Take[]) => Object.assign(s, bare.resolve(s, inputs)) },
  ],
  'a mutated action': [
    'mutation',
    'resolve',
    1,
    { resolve: (s: Pile, inputs: Take[]) => [bare.resolve(s, inputs), (inputs[s.turn].args.n = 0)][0] },
  ],
  'a set in the state': [
    'json-round-trip',
    'create',
    0,
    { create: (names: string[], seed: number) => ({ ...bare.create(names, seed), seen: new Set() }) },
  ],
  'an unmake that forgets': [
    'make-unmake',
    'positionOf',
    0,
    { positionOf: ({ left }: Pile) => ({ perft: (depth: number) => (depth > 1 ? left-- : 2) }) },
  ],
  'a position string that loses the turn': [
    'position-string',
    'parsePosition',
    1,
    { formatPosition: (s: Pile) => JSON.stringify({ ...s, turn: 0 }) },
  ],
  'a secret in a view': ['leak', 'view', 0, { view: (s: Pile) => s }],
  'a secret in the events': [
    'leak',
    'events',
    0,
    { events: (s: Pile) => [{ type: 'dealt', secret: s.secret }] },
  ],
  'a secret in a refusal': [
    'leak',
    'validate',
    0,
    { validate: (s: Pile, seat: number, action: Take) => refusal(s, seat, action) && `No, ${s.secret}.` },
  ],
  'a secret in a warning': ['leak', 'warning', 1, { warning: (s: Pile) => `Mind the ${s.secret}.` }],
  'a spectator who sees too much': [
    'leak',
    'view',
    0,
    {
      view: (s: Pile, viewer: unknown) => bare.view(s, viewer === 'spectator' ? 0 : viewer),
      determinize: undefined,
    },
  ],
  'a view that throws': ['crash', 'view', 2, { view: (s: Pile) => (s.left === 5 ? [][0]['x'] : {}) }],
};

test.each(Object.entries(PLANTED))('%s is found and blamed', (_, [kind, rule, move, parts]) => {
  const { ok, problems } = simulate(moduleWith(parts), { games: 5 });
  expect(ok).toBe(false);
  expect(problems.map((problem) => [problem.kind, problem.blame.rule, problem.move])).toEqual([
    [kind, rule, move],
  ]);
});

test('a sound module passes, with or without the optional functions', () => {
  expect(simulate(moduleWith({}))).toMatchObject({ ok: true, games: 20, players: { 2: 7, 3: 7, 4: 6 } });
  expect(simulate(moduleWith({}, bare), { players: 3, games: 2 })).toMatchObject({
    ok: true,
    players: { 3: 2 },
  });
  expect(() => validate(moduleWith({}, bare), { requireActions: true })).not.toThrow();
});

test('every combination of seats and options comes up, and a given option is held', () => {
  const seen = new Set<string>();
  const options = {
    a: { default: false },
    b: { default: 'x', values: ['x', 'y', 'z'] },
    c: { default: true },
  };
  const game = moduleWith({
    meta: { ...full.meta, options },
    create(names: string[], seed: number, _: unknown, given: object) {
      seen.add(`${names.length} ${Object.values(given).join()}`);
      return { ...bare.create(names, seed), left: 1 };
    },
  });
  simulate(game, { games: 3 * 2 * 3 * 2 });
  expect(seen.size).toBe(36);
  seen.clear();
  simulate(game, { games: 6, players: 2, options: { a: true, c: false } });
  expect([...seen].sort()).toEqual(['2 x,true,false', '2 y,true,false', '2 z,true,false']);
});

test.each([
  ['throws', () => [][0]['x']],
  ['returns something unlisted', () => take(7)],
  ['returns nothing', () => undefined],
])('a bot that %s is replaced and counted', (_, bot) => {
  const report = simulate(moduleWith({ bot }), { botMode: 'module', games: 2 });
  expect(report).toMatchObject({ ok: true, botFailures: { count: report.moves, first: { game: 1 } } });
  expect(summarize(report)).toContain(`replaced the bot's ${report.moves} times`);
  expect(simulate(moduleWith({ bot }), { botMode: 'random', games: 2 }).botFailures.count).toBe(0);
});

test('the module bot chooses every move', () => {
  expect(simulate(moduleWith({}), { botMode: 'module', games: 3 }).moves).toBe(3 * 9);
});

describe('a report', () => {
  const faulty = moduleWith(PLANTED['a broken invariant'][3]);
  const shards = (count: number): Report[] =>
    Array.from({ length: count }, (_, index) =>
      simulate(faulty, { games: 6, shard: { index: index + 1, count } }),
    );

  test.each([2, 3, 7])('is the same from %i shards', (count) => {
    expect(JSON.stringify(mergeReports(shards(count).reverse()))).toBe(
      JSON.stringify(simulate(faulty, { games: 6 })),
    );
  });

  test('is incomplete without one of its shards, and takes none from another run', () => {
    const [first, second] = shards(3);
    expect(mergeReports([first, second])).toMatchObject({ complete: false, games: 4, planned: 6 });
    expect(() => mergeReports([first, simulate(faulty, { games: 6, seed: 2 })])).toThrow('different runs');
  });

  test('never passes when the time limit cuts it short', () => {
    const report = simulate(moduleWith({}), { timeLimitMs: 0 });
    expect(report).toMatchObject({ ok: false, complete: false, cutShort: 'time-limit', problems: [] });
    expect(summarize(report)).toContain('cut short by its time limit');
  });

  test("keeps a game's text as text in the terminal, XML and annotations", () => {
    const report = simulate(moduleWith({ invariants: () => ['<a> & 100%\u001b[2J\n::error::x'] }));
    const verdict = { id: 'a,b', path: 'a.yaml', failures: failuresOf(report) };
    expect(summarize(report)).toContain('100%\\u001B[2J\\u000A::error::x');
    expect(junitXml([verdict])).toContain('<testsuites name="rulewright referee" tests="1" failures="1">');
    expect(junitXml([verdict])).toContain('&#60;a&#62; &#38; 100%\\u001B');
    expect(githubAnnotations(verdict)).toEqual([
      expect.stringMatching(
        /^::error file=a\.yaml,title=a%2Cb%3A invariant in invariants::[^\n]*100%25[^\n]*$/,
      ),
    ]);
  });
});

test.each([
  [{ games: 0 }, 'games is a whole number'],
  [{ botMode: 'smart' }, 'module, random or mixed'],
  [{ players: 5 }, 'cannot seat 5. It seats 2, 3, 4.'],
  [{ timeLimitMs: NaN }, 'timeLimitMs'],
  [{ deep: true }, 'text of the spec'],
])('%o is refused', (options, message) => {
  expect(() => simulate(moduleWith({}), options as object)).toThrow(message);
});

test('what is not a game is refused', () => {
  expect(() => simulate(moduleWith({ resolve: undefined }))).toThrow('This game lacks resolve.');
  expect(() => simulate(Promise.resolve(full) as never)).toThrow('Await it first.');
});
