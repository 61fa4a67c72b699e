import { and, conjuncts, has, local, returns, TRUE } from '../../ir/build.js';
import type { Expr, Program, Statement } from '../../ir/nodes.js';
import { attackOf } from '../analysis/attacks.js';
import { parametersOf } from '../analysis/pieces.js';
import { originsInAnyFrame, screenOf } from '../analysis/reach.js';
import {
  isAtom,
  isConstant,
  isEveryCell,
  isVariable,
  rewriteProgram,
  type NodeOf,
} from '../analysis/shapes.js';
import { asExpression } from '../simplify/inline-calls.js';
import { BitboardBuilder } from '../bitboards/build/builder.js';
import { headingsOf, MOST_WORDS_FOR_A_PIECE, reachOf, reversed, slideOf } from '../bitboards/build/slides.js';
import { BitboardContext, bailOut } from '../bitboards/build/context.js';
import { hasAny, intersection } from '../bitboards/build/words.js';
import { mentions } from '../../ir/traverse.js';

/** Casts an attack's ray only if a piece of the right kind stands on one of its lines, and by bitboards if it can. */
export function screenAttacks(program: Program): Program {
  const context = new BitboardContext(program);
  const screened = rewriteProgram(program, (node) => {
    const attack = attackOf(node);
    if (!attack) return node.op === 'fold' ? amongOrigins(node, context) : undefined;
    const { fold, walk, piece, rest } = attack;
    const isHarmless = context.purity.isHarmless([walk, ...parametersOf(piece)]);
    const screen = isHarmless ? screenOf(attack, program) : undefined;
    if (!screen) return undefined;
    if (rest !== TRUE || !isConstant(fold.body, 1)) return and(screen.test, fold);
    if (screen.isExact) return screen.test;
    const masked = context.attempt(fold, (own) => slideBack(own, context));
    return and(screen.test, (masked && asExpression(masked)) ?? fold);
  });
  return context.withSets(screened);
}

/** A ray in a piece's own frame cannot be walked back, but only the pieces on its lines need to walk it. */
function amongOrigins(fold: NodeOf<'fold'>, { program, purity, isSmall }: BitboardContext): Expr | undefined {
  const { binds, set, body } = fold;
  if (!isSmall || fold.fold !== 'any' || set.op !== 'filter' || !isEveryCell(set.set)) return undefined;
  const tests = [...conjuncts(set.test), ...conjuncts(body)];
  const origins = tests.flatMap((test) => {
    if (test.op !== 'has' || test.set.op !== 'walk' || test.set.backward) return [];
    const { start, path } = test.set;
    const isFromMember = [binds, set.binds].some((member) => isVariable(start, member));
    const isFixed = isAtom(test.item) && ![binds, set.binds].some((member) => mentions(test.item, member));
    return isFromMember && isFixed ? has(originsInAnyFrame(path, test.item, program), local(set.binds)) : [];
  });
  return origins.length > 0 && purity.isHarmless(fold)
    ? { ...fold, set: { ...set, test: and(...origins, set.test) } }
    : undefined;
}

function slideBack(fold: Expr, context: BitboardContext): Statement[] {
  const { walk, filter, piece } = attackOf(fold) ?? bailOut();
  const slide = slideOf(walk.path) ?? bailOut();
  const isPlain = slide.before.length + slide.after.length === 0 && isAtom(walk.start);
  if (!isPlain || context.layout.words > MOST_WORDS_FOR_A_PIECE) return bailOut();
  const builder = new BitboardBuilder(context, 'attack');
  const headings = reversed(context, headingsOf(context, slide, walk.frame));
  const reach = reachOf(builder, headings, walk.start, builder.passing(slide.open.binds, slide.open.test));
  const isHit = hasAny(intersection(reach, builder.passing(filter.binds, piece)));
  return [...builder.block.statements, returns(isHit)];
}
