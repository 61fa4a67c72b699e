/** The entry points that set a game up, and those that only ask. */
import { seatMask } from '../2-analyze/events.js';
import { HELPERS } from '../2-analyze/model.js';
import {
  binary,
  call,
  cond,
  constant,
  dispatch,
  FALSE,
  filter,
  forEach,
  items,
  read,
  returns,
  runNative,
  TRUE,
  when,
  write,
} from '../ir/build.js';
import { SHOWN_ENTRY } from '../ir/evaluate.js';
import type { Expr, Statement } from '../ir/nodes.js';
import { withTriggers } from './events.js';
import { defineFunction, perform, type Lowering } from './lowering.js';

const FIRST_SEAT = constant(1, 'seat');

function layOutDecks({ ctx }: Lowering): Statement[] {
  return ctx.cards.zones.flatMap(({ per, first, packs, shuffled }) =>
    packs.flatMap((pack, i) => {
      const zone = constant(first + i, 'zone');
      const cards = items('card', ...pack.map((card) => constant(card, 'card')));
      const fill = [
        forEach(cards, (card) => [runNative('transfer', card, zone)], 'card'),
        ...(shuffled ? [runNative('shuffle', zone)] : []),
      ];
      if (pack.length === 0) return [];
      return per === 'seat' ? when(binary('>', ctx.seatCount(), constant(i)), fill) : fill;
    }),
  );
}

export function defineSetup(lowering: Lowering, settle: string | undefined): void {
  const { ctx, game } = lowering;
  defineFunction(
    ctx,
    'allowsSeatCount',
    'Whether the options allow this many seats.',
    { count: 'number' },
    'boolean',
    (count) => {
      if (!game.allowsSeats) return [returns(TRUE)];
      return [
        returns({
          op: 'suppose',
          type: 'boolean',
          effects: [write(ctx.registers.seat_count, [], count)],
          value: call(game.allowsSeats, 'boolean', FIRST_SEAT),
        }),
      ];
    },
  );
  defineFunction(ctx, 'initialise', 'Gives the variables their initial values.', {}, 'void', () =>
    ctx.variables.flatMap(({ reset }) => perform(reset)),
  );
  defineFunction(ctx, 'setUp', 'Lays out the decks, and runs the setup effects.', {}, 'void', () => [
    ...(game.startsFromPosition ? [] : layOutDecks(lowering)),
    ...withTriggers(ctx, game.setup),
    ...perform(settle, FIRST_SEAT),
  ]);
}

export function defineShown({ ctx, game }: Lowering): void {
  if (game.shown.length === 0) return;
  const about = 'For each entry of "show" in turn: 1 if a cell is among its cells, and then its number.';
  defineFunction(
    ctx,
    SHOWN_ENTRY,
    about,
    { part: 'number', me: 'seat', 'cell?': 'cell' },
    'decimal',
    (part, ...args) => [
      ...dispatch(
        part,
        0,
        game.shown.flatMap(({ hasCell, number }) => [
          hasCell ? [returns(cond(call(hasCell, 'boolean', ...args), constant(1), constant(0)))] : [],
          number ? [returns(call(number, ctx.functions.get(number)?.returns ?? 'number', ...args))] : [],
        ]),
      ),
      returns(constant(0)),
    ],
  );
}

export function defineQueries({ ctx, game }: Lowering): void {
  const valueOf = (name: string | undefined, me: Expr): Statement[] =>
    name ? [returns(call(name, ctx.functions.get(name)?.returns ?? 'number', me))] : [];
  const zero = returns(constant(0));
  defineFunction(ctx, 'score', 'The spec\'s "score".', { me: 'seat' }, 'decimal', (me) =>
    game.score ? valueOf(game.score, me) : [zero],
  );
  defineFunction(ctx, 'heuristic', "What the spec's bot tries to raise.", { me: 'seat' }, 'decimal', (me) => {
    const name = game.heuristic ?? game.score;
    const sign = !game.heuristic && game.endings.some(({ lowestWins }) => lowestWins) ? -1 : 1;
    return name
      ? [
          returns(
            binary(
              '*',
              constant(sign),
              call(name, ctx.functions.get(name)?.returns ?? 'number', me),
              'decimal',
            ),
          ),
        ]
      : [zero];
  });
  defineFunction(
    ctx,
    'preference',
    'An action\'s "prefer".',
    { me: 'seat', action: 'action' },
    'decimal',
    (me, action) => [
      ...dispatch(
        action,
        1,
        game.actions.map(({ prefer }) => valueOf(prefer, me)),
      ),
      zero,
    ],
  );
  defineFunction(ctx, 'holds', 'Whether an invariant holds.', { invariant: 'number' }, 'boolean', (index) => [
    ...dispatch(
      index,
      0,
      game.invariants.map(({ holds }) => valueOf(holds, read(ctx.registers.turn))),
    ),
    returns(TRUE),
  ]);
  const entry = { secret: 'number', first: 'number', second: 'number' } as const;
  defineFunction(
    ctx,
    'sees',
    'Whether a seat sees one entry of a secret.',
    { viewer: 'seat', ...entry },
    'boolean',
    (viewer, secret, first, second) => [
      ...dispatch(
        secret,
        0,
        game.secrets.map((name) => [returns(call(name, 'boolean', viewer, first, second))]),
      ),
      returns(FALSE),
    ],
  );
  defineFunction(
    ctx,
    HELPERS.audience,
    'The seats that see one entry of a secret, as a bit mask.',
    entry,
    'number',
    (...args) => [
      returns(
        seatMask(filter(ctx.every('seat'), (viewer) => call('sees', 'boolean', viewer, ...args), 'viewer')),
      ),
    ],
  );
  const { letters } = game.notation;
  const letter = { me: 'seat', letter: 'number' } as const;
  defineFunction(
    ctx,
    'hasLetter',
    'Whether the position string shows a letter for a seat.',
    letter,
    'boolean',
    (me, index) => [
      ...dispatch(
        index,
        0,
        letters.map(({ has }) => valueOf(has, me)),
      ),
      returns(FALSE),
    ],
  );
  defineFunction(
    ctx,
    'setLetter',
    'Sets the flag behind a letter of the position string.',
    letter,
    'void',
    (me, index) =>
      dispatch(
        index,
        0,
        letters.filter(({ set }) => set).map(({ set }) => perform(set, me)),
      ),
  );
}
