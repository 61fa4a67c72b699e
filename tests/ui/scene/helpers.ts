import { analyse } from '../../../compiler/pipeline.js';
import type { Game, State } from '../../../runtime/contract.js';
import type { Presentation } from '../../../ui/scene/index.js';
import type { Group, Item } from '../../../ui/scene/scene.js';
import { plainGame } from '../../../compiler/runnable.js';

interface Presented {
  game: Game;
  presentation: Presentation;
  sources: string[];
  start: (seats?: number) => State;
  play: (...moves: string[]) => State;
}

export async function presented(text: string, path = 'game.yaml'): Promise<Presented> {
  const { program, present, reporter, sources } = await analyse(text, { path });
  if (!program || !present) throw new Error(reporter.diagnostics.map(({ message }) => message).join('\n'));
  const game = plainGame(program);
  const start = (seats = game.seatsFor()[0]): State => game.create(game.meta.seats.names.slice(0, seats), 1);
  const play = (...moves: string[]): State =>
    moves.reduce(
      (state, move) => game.resolve(state, { [state.turn]: game.parseAction(state, state.turn, move) }),
      start(),
    );
  // The presentation must survive the trip to a browser.
  const presentation = JSON.parse(JSON.stringify(present())) as Presentation;
  return { game, presentation, sources, start, play };
}

export function itemsIn(items: readonly Item[]): Item[] {
  return items.flatMap((item) => (item.type === 'group' ? [item, ...itemsIn(item.items)] : [item]));
}

export function groupsWith(items: readonly Item[], key: string, value?: string | number): Group[] {
  return itemsIn(items)
    .filter((item) => item.type === 'group')
    .filter(({ data }) => data?.[key] !== undefined && (value === undefined || data[key] === value));
}
