/** The `warn` of each action and amendment. */
import { get, scalarsOf } from '../../1-parse/read/nodes.js';
import type { Context } from '../context.js';
import { checkNode } from '../expression.js';
import type { Action, Warning } from '../model.js';
import { scopeOfPart } from './amendments.js';
import { defineAside } from './asides.js';
import type { Choices } from './choices.js';

export function checkWarnings(
  ctx: Context,
  actions: readonly Action[],
  choices: readonly Choices[],
): Warning[] {
  return actions.flatMap((action, i) =>
    action.parts.flatMap((part) => {
      const { rule, node } = part;
      const [condition, [reason]] = [
        get(get(node, 'warn'), 'if'),
        scalarsOf(get(get(node, 'warn'), 'reason')),
      ];
      if (!condition || !reason) return [];
      const scope = scopeOfPart(choices[i].scope, part, choices[i].borrowed);
      const holds = defineAside(
        scope,
        actions,
        action,
        `warn_${action.name}`,
        `${rule}.warn`,
        condition,
        (node) => checkNode(scope, node, 'boolean'),
      );
      return { action, holds, reason };
    }),
  );
}
