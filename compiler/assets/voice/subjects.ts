/** What a game has to narrate, and the facts that a line for each can read. */
import type { GameDescriptor } from '../../../runtime/index.js';
import { BOT_PREFIX, TIMES, type Reading } from '../../../ui/index.js';

type Fact = readonly [string, Reading['type']];

export interface Subject {
  /** As a compiled line names it. */
  readonly id: string;
  readonly facts: ReadonlyMap<string, Reading['type']>;
}

const ENDING_FACTS: readonly Fact[] = [
  ...['winner', 'winners', 'loser', 'losers'].map((name): Fact => [name, 'seat']),
  ['draw', 'boolean'],
  ['scores', 'text'],
  ['reason', 'text'],
];

function argumentsOf(actions: GameDescriptor['actions']): Fact[] {
  return actions.flatMap(({ args }) => args.map(({ name, type }): Fact => [name, type]));
}

/** By each way to write it. A bare name means an event if there is one, else an action, else an ending. */
export function subjectsOf({ actions, events, names, seatCounts }: GameDescriptor): Map<string, Subject> {
  const table: Fact[] = [
    ['seat', 'seat'],
    ['seats', 'seat'],
  ];
  if (seatCounts.every((count) => count === 2)) table.push(['rival', 'seat']);
  const acting: Fact[] = names.kind.length > 0 ? [...table, ['piece', 'kind']] : table;
  const anyAction = [...acting, ...argumentsOf(actions)];

  const subjects = new Map<string, Subject>();
  const add = (id: string, facts: readonly Fact[], ...aliases: string[]): void => {
    const subject = { id, facts: new Map(facts) };
    for (const name of [id, ...aliases]) if (!subjects.has(name)) subjects.set(name, subject);
  };
  add('action', anyAction);
  for (const { type, fields } of events) {
    add(type, [...anyAction, [TIMES, 'number'], ...fields.map(({ name, type: of }): Fact => [name, of])]);
  }
  add('start', table);
  add('end', [...anyAction, ...ENDING_FACTS]);
  for (const name of new Set(actions.map((action) => action.name))) {
    const namesakes = actions.filter((action) => action.name === name);
    add(`action.${name}`, [...acting, ...argumentsOf(namesakes)], name);
  }
  for (const name of names.ending) add(`end.${name}`, [...anyAction, ...ENDING_FACTS], name);
  for (const [name, { id, facts }] of [...subjects])
    if (!subjects.has(BOT_PREFIX + name)) subjects.set(BOT_PREFIX + name, { id: BOT_PREFIX + id, facts });
  return subjects;
}
