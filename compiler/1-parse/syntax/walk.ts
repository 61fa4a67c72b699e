import type { PathSyntax, Syntax } from './syntax.js';

export type AnySyntax = Syntax | PathSyntax;

/** The parts of a tree, in the order in which they are written. */
export function partsOf(syntax: AnySyntax): readonly AnySyntax[] {
  switch (syntax.form) {
    case 'list':
      return syntax.items;
    case 'unary':
      return [syntax.operand];
    case 'binary':
      return [syntax.left, syntax.right];
    case 'if':
      return [syntax.test, syntax.then, syntax.else];
    case 'call':
      return [syntax.callee, ...syntax.args];
    case 'index':
      return [syntax.target, syntax.index];
    case 'member':
      return [syntax.target];
    case 'assign':
      return [syntax.target, syntax.value];
    case 'let':
    case 'return':
      return syntax.value ? [syntax.value] : [];
    case 'test':
      return [syntax.test];
    case 'sequence':
    case 'either':
      return syntax.parts;
    case 'repeat':
      return [syntax.body];
    default:
      return [];
  }
}

export function isDeeperThan(syntax: AnySyntax, depth: number): boolean {
  return depth === 0 || partsOf(syntax).some((part) => isDeeperThan(part, depth - 1));
}
