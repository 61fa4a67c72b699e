/** The move limit, and what starts its count again. */
import { quietSteps, type Kind } from './army.js';
import { offsetsOf } from './betza-limits.js';
import { all, bySeat, listOf, type Draft } from './draft.js';
import { overrule, settled } from './results.js';

/** A condition that a kind's move from `from` to `to` could be taken back, or nothing if none could. */
function reversal({ settings }: Draft, { terms }: Kind): string | undefined {
  const back = quietSteps(terms);
  const moves = terms.filter(({ mode }) => mode !== 'capture');
  const isOpposite = ([x, y]: readonly number[]): boolean =>
    back.some(([backX, backY]) => backX * y === backY * x && backX * x + backY * y < 0);
  if (!moves.flatMap(offsetsOf).some(isOpposite)) return undefined;
  if (moves.some(({ range, hops }) => range > 1 || hops))
    settings.decline('nMoveRuleTypes', 'a piece with long moves that can be taken back');
  const isSymmetric = back.every(([x, y]) => back.some((other) => other.join() === [0 - x, y].join()));
  if (!isSymmetric) settings.decline('nMoveRuleTypes', 'a lopsided piece with moves that can be taken back');
  const made = moves.flatMap(offsetsOf).map(([x, y]) => [Math.abs(x), 0 - y].join());
  const ways = back
    .filter(([x, y]) => made.includes([Math.abs(x), y].join()))
    .map(([x, y]) => `abs(file(to) - file(from)) == ${Math.abs(x)} and rank(from) - rank(to) == ${y}`);
  return [...new Set(ways)].join(' or ') || undefined;
}

export function addQuietMoves(draft: Draft): void {
  const { settings, use, on } = draft;
  const limit = 2 * settings.number('nMoveRule', 50);
  const types = settings.typesByColour('nMoveRuleTypes');
  const [white, black] = types.map((each) => listOf(draft.namesOf(each)));
  use['quiet-moves'] = { limit, reset_by: bySeat([white, black]) };
  const result = settled(draft, 'draw');
  if (limit === 0) return;

  // Only a move that cannot be taken back counts as progress.
  const resetters = draft.kinds.filter(({ type }) => types.flat().includes(type));
  const exceptions = resetters.flatMap((kind) => {
    const condition = reversal(draft, kind);
    return condition ? `not (piece == ${kind.name} and (${condition}))` : [];
  });
  if (exceptions.length > 0)
    on.reset_on_move = { if: all([`piece in ${bySeat([white, black])}`, ...exceptions]) };
  const turns = use['shogi-promotion'] !== undefined && !settings.flag('pieceDemotion');
  const isCovered = exceptions.length === 0 && white === black && use.promotion?.piece === white;
  if (turns || (use.promotion && !isCovered))
    draft.amend.promotion_is_progress = {
      action: 'move',
      do: { if: 'promotion != none', then: 'clock = 0' },
    };
  if (settings.flag('pieceDrops')) draft.amend.drop_is_progress = { action: 'drop', do: 'clock = 0' };
  const ending = limit === 100 ? 'fifty_moves' : 'no_progress';
  overrule(draft, ending, { draw: true }, result, 'The game ends for want of progress.');
}
