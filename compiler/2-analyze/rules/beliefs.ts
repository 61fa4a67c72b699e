/** What a viewer can work out about the secrets, which narrows the guesses of `determinize`. */
import { BELIEFS, NO_BELIEF } from '../../../runtime/index.js';
import {
  binary,
  call,
  cast,
  cond,
  constant,
  equal,
  fold,
  has,
  local,
  read,
  returns,
  when,
} from '../../ir/build.js';
import type { Expr, Statement, Type, Variable } from '../../ir/nodes.js';
import type { Node } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { checkNode } from '../expression.js';
import { openScope, seatParameter } from '../scope.js';
import { mayBeSecret } from '../secrecy.js';
import { inEachZone } from './secrets.js';
import { violationDistanceOf } from './violation-distance.js';
import { get } from '../../1-parse/read/nodes.js';

export function defineBeliefs(ctx: Context, invariants: readonly string[]): void {
  const params: Variable[] = [
    seatParameter('viewer'),
    ...['topic', 'first', 'second'].map((name): Variable => ({ name, type: 'number' })),
  ];
  const [viewer, topic, first, second] = params.map(local);
  const ask = (rule: string, node: Node, type: Type, names: Iterable<[string, Expr]>): Expr =>
    checkNode(openScope(ctx, rule, viewer, { locals: new Map([...names, ['viewer', viewer]]) }), node, type);
  const cells = get(ctx.spec.root, 'cells');
  const [census, fits] = [get(cells, 'census'), get(cells, 'fits')];
  const piece: [string, Expr][] = [
    ['kind', binary('>>', second, constant(ctx.ownerBits), 'kind')],
    ['owner', binary('&', second, constant(2 ** ctx.ownerBits - 1), 'seat')],
  ];
  const answers: Record<keyof typeof BELIEFS, Statement[]> = {
    lacks: inEachZone(ctx, first, ({ name, lacks }, indices) => {
      if (!lacks) return [];
      const absent = ask(`zones.${name}.lacks`, lacks, { of: 'card' }, indices);
      const copies = ctx.cards.copiesOf(cast(second, 'card'));
      return [
        returns(
          cast(
            fold('any', copies, (copy) => has(absent, copy), 'copy'),
            'number',
          ),
        ),
      ];
    }),
    census: census ? [returns(ask('cells.census', census, 'number', piece))] : [],
    fits: fits
      ? [
          returns(
            cast(ask('cells.fits', fits, 'boolean', [...piece, ['cell', cast(first, 'cell')]]), 'number'),
          ),
        ]
      : [],
    bound: ctx.variables.flatMap(({ secret, limits }) =>
      secret === undefined || !limits
        ? []
        : when(equal(first, constant(secret)), [returns(cond(equal(second, constant(0)), ...limits))]),
    ),
    violationDistance: invariants.flatMap((name, index) => {
      const holds = call(name, 'boolean', read(ctx.registers.turn));
      return mayBeSecret(ctx, holds)
        ? when(equal(first, constant(index)), [returns(violationDistanceOf(ctx, holds))])
        : [];
    }),
  };
  const asked = Object.entries(BELIEFS).flatMap(([name, id]) => {
    const answer = answers[name as keyof typeof BELIEFS];
    return answer.length > 0 ? when(equal(topic, constant(id)), answer) : [];
  });
  ctx.define('belief', 'What a seat can work out about the secrets.', params, 'number', [
    ...asked,
    returns(constant(NO_BELIEF)),
  ]);
}
