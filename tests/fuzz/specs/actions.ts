import type { Draft, Section } from './draft.js';

const BRACKETING = 'step(to, d) in enemy and beyond(to, d, enemy) in friend';

/** What any action may have. `cells` are its arguments. */
function trimmings(draft: Draft, cells: readonly string[], effects: readonly unknown[]): Section {
  const { luck, writer } = draft;
  const more = luck.chance(0.45) ? luck.several(1, 2, () => draft.effect(cells)) : [];
  const ending = luck.maybe(0.15, () => ({
    if: writer.write('<test> and <test>', cells, 1),
    then: luck.pick(['again', 'again', 'unseen', 'reject', 'turn_to(previous(me))']),
  }));
  const supposing = 'suppose(remove(set(#) and occupied), <test>)';
  return {
    if: luck.maybe(0.15, () =>
      writer.write(
        [
          '<about>',
          '<test> or <test>',
          supposing,
          '<test> or can(<action>, <seat_leaf>)',
          'suppose(remove(set(#) and occupied), can(<action>))',
        ],
        cells,
      ),
    ),
    do: [...effects, ...more, ...(ending ? [ending] : [])],
    ensure: luck.maybe(0.2, () => writer.write('<guard>', cells)),
    priority: luck.maybe(0.12, () => 1),
    prefer: luck.maybe(0.1, () => writer.write(['<number>', 'if <test> then 1 else 0'], [], 1)),
  };
}

export function placing(draft: Draft): Section {
  const { luck, writer } = draft;
  const choosesKind = luck.chance(0.2);
  const to = writer.write([
    'empty',
    'empty',
    'empty',
    'empty where <about it>',
    'empty where <about it>',
    'empty and <wide>',
    '<wide>',
  ]);
  const turning = {
    for: `d in ${writer.write('<directions>')}`,
    do: { if: BRACKETING, then: { for: 'c in run(to, d, enemy)', do: 'c.owner = me' } },
  };
  const smothering = {
    for: 'c in neighbours(to)',
    do: { if: `c in enemy and not (${writer.write('<breathing>', ['c'])})`, then: 'capture(group(c))' },
  };
  const effects = [
    `put(${choosesKind ? 'sort' : writer.write('<kind>')}, to)`,
    ...luck.pick([[], [], [], [turning], [smothering]]),
  ];
  const choose = choosesKind ? { sort: `[${draft.kinds.join(', ')}]`, to } : { to };
  return { choose, ...trimmings(draft, ['to'], effects) };
}

/** An action that rays generate. */
export function moving(draft: Draft): Section {
  const effects = draft.luck.pick([
    ['capture(taken and occupied - set(from))', 'move(from, to)'],
    ['move(from, to)'],
    ['move(from, to)'],
    ['swap(from, to)'],
    ['put(piece, to)'],
    ['move(from, to)', 'put(piece, from, next(me))'],
    ['move(from, to)', { for: 'c in passed and empty', do: 'put(piece, c)' }],
  ]);
  return trimmings(draft, ['from', 'to'], effects);
}

/** A move that is chosen from sets, with no ray. */
export function shifting(draft: Draft): Section {
  const { writer } = draft;
  const from = writer.write(['friend', 'friend', 'friend and <wide>', 'pieces(me, <kinds>)', 'occupied']);
  const to = writer.write(
    [
      'neighbours(#) and empty',
      'neighbours(#, <directions>) - friend',
      'set(<near>) - friend',
      'neighbours(#) where <about it>',
      '<region> and empty',
      'each(@ in <directions>, last(run(#, @, empty)))',
      'each(@ in all, set(beyond(#, @, occupied), last(run(#, @, empty)), step(#, @))) - friend',
      'each(@ in <directions>, beyond(#, @, <content>)) - friend',
    ],
    ['from'],
  );
  return { choose: { from, to }, ...trimmings(draft, ['from', 'to'], ['move(from, to)']) };
}

export function touching(draft: Draft): Section {
  const { writer } = draft;
  const lists = draft.luck.maybe(0.3, () => ({
    rung: '0..3',
    tone: writer.write(['1..4 where it != rung or <test>', '1..rung + 1'], ['to']),
  }));
  const choose = { to: writer.write('occupied and <wide>'), ...lists };
  return { choose, ...trimmings(draft, ['to'], [writer.write('<on_piece>', ['to'])]) };
}

/** Look-ahead cannot draw chance, so the die is rolled when a turn starts. */
export const rolling = (draft: Draft): Section => ({
  event: 'turn_start',
  do: draft.writer.write([
    '<counter> = roll(die)',
    '<flag> = roll(die) > 1',
    'emit(rolled, face = roll(die))',
    '<spot> = pick(<wide_leaf>)',
  ]),
});

export function trigger(draft: Draft): Section {
  const { luck, writer } = draft;
  const [event, ...cells] = luck.pick([
    ['move', 'from', 'to'],
    ['move', 'from', 'to'],
    ['capture', 'at'],
    ['capture', 'at'],
    ['put', 'at'],
    ['turn_end', 'last.to'],
    ['turn_start', 'last.to'],
  ]);
  let effect: unknown;
  // A trigger that sets itself off may never stop.
  do effect = draft.effect(cells);
  while (event === 'put' && JSON.stringify(effect).includes('put('));
  return { event, if: luck.maybe(0.5, () => writer.write('<test>', cells, 1)), do: effect };
}
