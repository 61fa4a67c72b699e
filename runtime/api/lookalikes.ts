/** Tells apart the legal moves that would otherwise be the same action. */
import type { Actions } from './actions.js';
import type { Model } from './model.js';

/** For each move that looks like another, the index of an action with the arguments that say which is meant. */
export function tellApart(
  model: Model,
  actions: Actions,
  seat: number,
  moves: readonly number[],
): Map<number, number> {
  const groups = new Map<number, number[]>();
  for (const move of moves) {
    const index = actions.indexOf(seat, move);
    groups.set(index, [...(groups.get(index) ?? []), move]);
  }
  const indices = new Map<number, number>();
  for (const alike of groups.values()) {
    const args = Object.entries(actions.at(actions.indexOf(seat, alike[0])).args);
    for (const info of new Set(alike.map((move) => actions.infoOf(move)))) {
      const own = alike.filter((move) => actions.infoOf(move) === info);
      const rule =
        own.length < alike.length
          ? model.show('action', model.descriptor.actions.indexOf(info) + 1)
          : undefined;
      const forks = own.length > 1 && info.args.some(({ tellsApart }) => tellsApart === 'via');
      const routes = forks ? model.parts.routes!.routeNames(model, seat, own) : [];
      own.forEach((move, i) => {
        const { via = [], ray } = routes[i] ?? {};
        const values = { via: via.length > 0 ? Object.freeze(via) : undefined, ray, rule };
        const added = info.args.flatMap(({ name, tellsApart }) =>
          tellsApart && values[tellsApart] ? [[name, values[tellsApart]] as const] : [],
        );
        indices.set(move, actions.intern(info, [...args, ...added]));
      });
    }
  }
  return indices;
}
