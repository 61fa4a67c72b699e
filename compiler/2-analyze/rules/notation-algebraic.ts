/** `notation.algebraic`. A name that the game lacks is passed over, so that a variant may remove any rule. */
import type { AlgebraicInfo } from '../../../runtime/index.js';
import type { Node } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { expect } from '../expression.js';
import { defineValue } from './functions.js';
import type { Letter } from './notation-letters.js';
import { get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';

export function checkAlgebraic(ctx: Context, node: Node, letters: Letter[]): AlgebraicInfo {
  const { rules } = ctx.spec;
  const named = (section: 'define' | 'actions' | 'end', key: string): string | undefined =>
    rules[section].find(({ bare, name }) => [bare, name].includes(textOf(get(node, key)) ?? ''))?.name;
  const [check, castling, mate] = [
    named('define', 'check'),
    named('actions', 'castling'),
    named('end', 'mate'),
  ];
  const unlettered = scalarsOf(get(node, 'unlettered'))
    .map(({ text }) => ctx.names.kind.indexOf(text) + 1)
    .filter(Boolean);
  return {
    unlettered,
    ...(check && { check: letters.push(checkFlag(ctx, get(node, 'check')!)) - 1 }),
    ...(castling && { castling: ctx.names.action.indexOf(castling) }),
    ...(mate && { mate }),
  };
}

/** It is read as the flag of a letter is, and never set. */
function checkFlag(ctx: Context, node: Node): Letter {
  const { span } = node;
  const [callee, me] = [textOf(node)!, 'me'].map((name) => ({ form: 'name', name, span }) as const);
  return {
    has: defineValue(ctx, 'notation.shows_check', span, (scope) =>
      expect(scope, { form: 'call', callee, args: [me], span }, 'boolean'),
    ),
  };
}
