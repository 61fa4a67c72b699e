/** Makes each loop that takes scratch sets give them back, so that its rounds reuse the same few. */
import { declare, local, run } from '../../ir/build.js';
import type { AnyNode, IrFunction, Statement, Variable } from '../../ir/nodes.js';
import { some } from '../../ir/traverse.js';
import { scratch } from '../../ir/paths/scratch.js';

export function rewindScratch(functions: readonly IrFunction[]): IrFunction[] {
  const takers = new Set<string>();
  const takes = (nodes: readonly AnyNode[]): boolean =>
    some(
      nodes,
      (node) =>
        (node.op === 'scratch' && node.method === 'take') || (node.op === 'call' && takers.has(node.name)),
    );
  for (let known = -1; known < takers.size;) {
    known = takers.size;
    for (const { name, body } of functions) if (!takers.has(name) && takes(body)) takers.add(name);
  }

  const rewound = (statements: readonly Statement[]): Statement[] =>
    statements.flatMap((statement): Statement[] => {
      if (statement.op === 'if')
        return [{ ...statement, then: rewound(statement.then), else: rewound(statement.else) }];
      if ((statement.op !== 'for' && statement.op !== 'while') || !takes([statement])) return [statement];
      const top: Variable = { name: 'top', type: 'number' };
      const body = [run(scratch('rewind', 'void', local(top))), ...rewound(statement.body)];
      return [declare(top, scratch('top', 'number')), { ...statement, body }];
    });

  return functions.map((each) => (takers.has(each.name) ? { ...each, body: rewound(each.body) } : each));
}
