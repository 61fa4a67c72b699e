import { and, returns, TRUE } from '../../ir/build.js';
import type { Expr, Program, Statement } from '../../ir/nodes.js';
import { attackOf } from '../analysis/attacks.js';
import { parametersOf } from '../analysis/pieces.js';
import { screenOf } from '../analysis/reach.js';
import { isAtom, isConstant, rewriteProgram } from '../analysis/shapes.js';
import { asExpression } from '../simplify/inline-calls.js';
import { BitboardBuilder } from '../bitboards/build/builder.js';
import { headingsOf, MOST_WORDS_FOR_A_PIECE, reachOf, reversed, slideOf } from '../bitboards/build/slides.js';
import { Terrain, unfit } from '../bitboards/build/terrain.js';
import { hasAny, intersection } from '../bitboards/build/words.js';

/** Looks back from a cell only if a piece of the right kind stands on one of its lines, and then by masks if it can. */
export function screenAttacks(program: Program): Program {
  const terrain = new Terrain(program);
  const screened = rewriteProgram(program, (node) => {
    const attack = attackOf(node);
    if (!attack) return undefined;
    const { fold, walk, piece, rest } = attack;
    const isHarmless = terrain.purity.isHarmless([walk, ...parametersOf(piece)]);
    const screen = isHarmless ? screenOf(attack, program) : undefined;
    if (!screen) return undefined;
    if (rest !== TRUE || !isConstant(fold.body, 1)) return and(screen.test, fold);
    if (screen.isExact) return screen.test;
    const masked = terrain.attempt(fold, (own) => slideBack(own, terrain));
    return and(screen.test, (masked && asExpression(masked)) ?? fold);
  });
  return terrain.withSets(screened);
}

function slideBack(fold: Expr, terrain: Terrain): Statement[] {
  const { walk, filter, piece } = attackOf(fold) ?? unfit();
  const slide = slideOf(walk.path) ?? unfit();
  const isPlain = slide.before.length + slide.after.length === 0 && isAtom(walk.start);
  if (!isPlain || terrain.rows.words > MOST_WORDS_FOR_A_PIECE) return unfit();
  const builder = new BitboardBuilder(terrain, 'attack');
  const headings = reversed(terrain, headingsOf(terrain, slide, walk.frame));
  const reach = reachOf(builder, headings, walk.start, builder.passing(slide.open.binds, slide.open.test));
  const isHit = hasAny(intersection(reach, builder.passing(filter.binds, piece)));
  return [...builder.block.statements, returns(isHit)];
}
