import { and, TRUE } from '../kernel/build.js';
import type { Program } from '../kernel/nodes.js';
import { attackOf } from './analysis/attacks.js';
import { parametersOf } from './analysis/pieces.js';
import { Purity } from './analysis/purity.js';
import { screenOf } from './analysis/reach.js';
import { isConstant, rewriteProgram } from './analysis/shapes.js';

/** Walks back from a cell only if a piece of the right kind stands on one of its lines. */
export function screenAttacks(program: Program): Program {
  const purity = new Purity(program);
  return rewriteProgram(program, (node) => {
    const attack = attackOf(node);
    if (!attack) return undefined;
    const { fold, walk, piece, rest } = attack;
    const screen = purity.isHarmless([walk, ...parametersOf(piece)]) ? screenOf(attack, program) : undefined;
    if (!screen) return undefined;
    return screen.isExact && rest === TRUE && isConstant(fold.body, 1) ? screen.test : and(screen.test, fold);
  });
}
