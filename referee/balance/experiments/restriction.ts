/** Makes a bot choose among some of its actions. */
import { createBot } from '../../../bots/index.js';
import { internalsOf, type Action, type Game, type Seat } from '../../../runtime/index.js';
import type { Arena, Decision } from './arena.js';

/** The game in which one seat's search sees only the allowed moves, wherever it has any. */
function restricted(game: Game, { state, seat }: Decision, allows: (action: Action) => boolean): Game {
  const { p, rules, withRules, withCache } = internalsOf(game);
  const actions = withCache(state, (cache) => cache.actions);
  return withRules({
    survey: undefined,
    filterLegal(me, start) {
      rules.filterLegal(me, start);
      if (me !== seat + 1) return;
      const kept = p.moves.items
        .slice(start, p.moves.size)
        .filter((move) => allows(actions.actionOf(me, move)));
      if (kept.length === 0) return;
      p.moves.items.set(kept, start);
      p.moves.size = start + kept.length;
    },
  });
}

/** A bot keeps its own choice if that is allowed, so a rule that it would have followed anyway changes nothing. */
export function chooserWithin(
  arena: Arena,
  allows: (action: Action) => boolean,
): (decision: Decision) => Action {
  const { game } = arena;
  const games = new Map<Seat, Game>();
  return (decision) => {
    const { state, seat, offers, bot, seed } = decision;
    const allowed = offers.filter(allows);
    if (allowed.length === 1) return allowed[0];
    const own = arena.choose(decision);
    if (allowed.length === 0 || allows(own)) return own;
    if (!games.has(seat)) games.set(seat, restricted(game, decision, allows));
    const text = game.formatAction(createBot(games.get(seat)!, bot).choose(state, seat, seed));
    // With fewer moves on offer, `prefer` may let through one that the real rules do not.
    return allowed.find((action) => game.formatAction(action) === text) ?? allowed[0];
  };
}
