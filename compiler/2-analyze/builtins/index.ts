import { constant, FALSE, TRUE } from '../../ir/build.js';
import type { Span } from '../../1-parse/read/tree.js';
import type { Meaning } from '../names.js';
import type { Scope } from '../scope.js';
import { UNKNOWN } from '../types.js';
import { hasArity, type Builtin, type Builtins } from './arguments.js';
import { assumptionBuiltins } from './assumptions.js';
import { attackBuiltins } from './attacks.js';
import { cardBuiltins } from './cards.js';
import { distanceBuiltins } from './distance.js';
import { effectBuiltins } from './effects.js';
import { forfeitBuiltins } from './forfeits.js';
import { geometryBuiltins } from './geometry.js';
import { pieceBuiltins } from './pieces.js';
import { setBuiltins } from './sets.js';
import { turnBuiltins } from './turns.js';
import { costBuiltins } from './costs.js';
import { siteBuiltins } from './sites.js';
import { connectionBuiltins } from './connection.js';
import { stackBuiltins } from './stacks.js';
import { topologyNames } from './topology.js';
import { knowledgeBuiltins } from './knowledge.js';
import { tileBuiltins } from './tiles.js';
import { movingPartBuiltins } from './moving-parts.js';
import { armyBuiltins } from './armies.js';

/** These give way to a topology's own names, such as the `side` of a board of pits. */
function yielding(group: Builtins): Builtins {
  const entries = Object.entries(group).map(([name, builtin]): [string, Builtin] => [
    name,
    { ...builtin, applies: (ctx) => !topologyNames(ctx).includes(name) },
  ]);
  return Object.fromEntries(entries);
}
import { shapeBuiltins } from './shapes.js';

export function allBuiltins(): Map<string, Builtin> {
  const literals = {
    true: { value: () => TRUE },
    false: { value: () => FALSE },
    none: { value: () => constant(0, 'none') },
  };
  const groups = [
    literals,
    turnBuiltins(),
    pieceBuiltins(),
    setBuiltins(),
    geometryBuiltins(),
    distanceBuiltins(),
    attackBuiltins(),
    assumptionBuiltins(),
    effectBuiltins(),
    cardBuiltins(),
    costBuiltins(),
    armyBuiltins(),
    knowledgeBuiltins(),
    forfeitBuiltins(),
    siteBuiltins(),
    yielding(connectionBuiltins()),
    yielding(stackBuiltins()),
    yielding(tileBuiltins()),
    yielding(movingPartBuiltins()),
    shapeBuiltins(),
  ];
  return new Map(groups.flatMap((group) => Object.entries<Builtin>(group)));
}

function builtins({ ctx }: Pick<Scope, 'ctx'>): Map<string, Builtin> {
  return ctx.memo('builtins', allBuiltins);
}

export function builtinNames(scope: Scope): Iterable<string> {
  return builtins(scope).keys();
}

export function* builtinMeaning(scope: Scope, name: string, span: Span, applies = true): Generator<Meaning> {
  const builtin = builtins(scope).get(name);
  if (!builtin || (builtin.applies?.(scope.ctx) ?? true) !== applies) return;
  const { value, call, effect, arity = [0, 0], usage = name } = builtin;
  yield {
    usage,
    isIdle: !applies,
    value: value && (() => value(scope, span)),
    call: call && ((site) => (hasArity(site, arity, usage) ? call(site) : UNKNOWN)),
    effect: effect && ((site) => (hasArity(site, arity, usage) ? effect(site) : [])),
  };
}
