/** Checks that each action can be made on the table, by going through the taps and buttons that a player would. */
import type { Action } from '../../runtime/index.js';
import { sceneOf } from '../scene/compose.js';
import type { Presentation } from '../scene/presentation.js';
import { spotsOf, type PlacedSpot } from '../scene/spots.js';
import type { Sight } from '../scene/stage.js';
import { MoveInput, type Result } from './input.js';
import type { Offer } from './offers.js';
import type { Way } from './picking.js';
import { isSame, isSameAction, type Token } from './tokens.js';
import { actionLabel } from './words.js';
import { cellsOf } from './placing.js';

/** A tap on the spot with that id, a button of the row at `depth`, or the button that lays a piece or confirms. */
export type Touch =
  | { readonly spot: string }
  | { readonly button: Token; readonly depth: number }
  | { readonly confirm: readonly Action[] };

const MOST_TOUCHES = 64;

/** Gives the function that finds the touches which make an action, or undefined if there are none. */
export function touchFinder(
  presentation: Presentation,
  view: Sight,
  offers: readonly Offer[],
): (action: Action) => Touch[] | undefined {
  const input = new MoveInput(presentation, view, offers);
  const plain = spotsOf(sceneOf(presentation, view, { cells: input.cells }));

  const labelOf = ({ actions }: Way): string => actionLabel(presentation, view, actions);

  /** Taps each cell of a placement until the piece lies just so, and then lays it. */
  const place = (token: Token, touches: Touch[]): Result | undefined => {
    const { picking, placing } = input;
    for (const value of cellsOf(token)) {
      const seen = new Set<Token | undefined>();
      for (let taps = 1; placing; taps++) {
        const result = input.tap([{ sort: 'cell', value }]);
        const hasSlid = input.picking !== picking || result.chosen !== undefined;
        const isThere = hasSlid
          ? (result.chosen ?? input.picking.ways[0]).offers.some((it) =>
              picking.ways.some(({ offers: [own], left }) => own === it && isSame(left[0].tokens[0], token)),
            )
          : placing.chosen?.value === token.value;
        if (isThere && !result.refused) {
          touches.push(
            ...Array<Touch>(taps).fill({ spot: `cell:${value}` }),
            ...(hasSlid ? [] : [{ confirm: [] }]),
          );
          return hasSlid ? result : input.lay();
        }
        input.picking = picking;
        if (hasSlid || seen.size === seen.add(placing.chosen).size) break;
      }
    }
    return undefined;
  };

  const touch = (token: Token): [Touch, Result] | undefined => {
    const row = [{ depth: 0, options: input.names }, ...input.rows].findLast(({ options }) =>
      options.some((option) => isSame(option.token, token)),
    );
    if (row) return [{ button: token, depth: row.depth }, input.press(token, row.depth)];
    const find = (spots: readonly PlacedSpot[]): PlacedSpot | undefined =>
      spots.findLast((spot) => input.meanings(spot).some((meaning) => isSame(meaning, token)));
    const spot = find(plain) ?? find(spotsOf(sceneOf(presentation, view, input.marks)));
    if (!spot) return undefined;
    const held = spot.type === 'cell' && token.sort !== 'cell' ? spot.holds : undefined;
    const inner = held?.find((it) => input.meanings(it).some((meaning) => isSame(meaning, token)));
    return [{ spot: (inner ?? spot).id }, input.tap(input.meanings(spot, inner))];
  };

  return (action) => {
    const isIt = (other: Action): boolean => isSameAction(other, action);
    const leadsThere = ({ offers: own, actions }: Way): boolean =>
      own.some(isIt) && (own.length > 1 || actions.length === 1);
    const touches: Touch[] = [];
    input.clear();
    for (let picks = 0; picks < MOST_TOUCHES; picks++) {
      const way = input.picking.ways.find(leadsThere);
      const [part] = way?.left ?? [];
      if (way && !part) {
        const isPlain = input.complete.every((other) => other === way || labelOf(other) !== labelOf(way));
        return isPlain && isIt(way.actions[0]) ? [...touches, { confirm: way.actions }] : undefined;
      }
      const own = part?.tokens.find(({ value }) => Object.values(action.args).includes(value));
      const token = part
        ? (own ?? part.tokens[0])
        : action.free && { sort: 'name' as const, value: action.name };
      const isPlacement = token && token.sort === 'placement';
      const [made, result] = isPlacement ? [undefined, place(token, touches)] : (token && touch(token)) || [];
      if (!result || result.refused) return undefined;
      const { chosen } = result;
      if (made) touches.push(made);
      if (chosen) return chosen.actions.length === 1 && isIt(chosen.actions[0]) ? touches : undefined;
    }
    return undefined;
  };
}

/** The actions that no taps and buttons make. */
export function unreachable(presentation: Presentation, view: Sight, offers: readonly Offer[]): Offer[] {
  const touchesOf = touchFinder(presentation, view, offers);
  return offers.filter((offer) => !touchesOf(offer));
}
