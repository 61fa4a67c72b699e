/** Which amendments an action has, and what one sees of an action that only shares the amended one's name. */
import { and, binary, call, constant, FALSE, filter, has, holds, items, local } from '../../ir/build.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { CONTENTS, simplify, standing, type Knowledge } from '../../ir/simplify.js';
import type { Node, Span } from '../../1-parse/read/tree.js';
import { isAt } from '../board-changes.js';
import { cellsBetween } from '../builtins/geometry.js';
import type { Context } from '../context.js';
import type { Argument, Part } from '../model.js';
import { withName, type Scope } from '../scope.js';
import { entriesOf, flagOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';

export interface ActionSource {
  readonly id: number;
  readonly name: string;
  readonly bare: string;
  readonly span: Span;
  readonly phase: number;
  readonly node: Node | undefined;
}

export const publicNameOf = ({ node, bare }: ActionSource): string => textOf(get(node, 'as')) ?? bare;

export function checkAmendedNames(ctx: Context, sources: readonly ActionSource[]): void {
  const known = new Set(sources.flatMap((source) => [source.name, source.bare, publicNameOf(source)]));
  for (const rule of ctx.spec.rules.amend) {
    const [target = rule.key] = scalarsOf(get(rule.value, 'action'));
    for (const { text, span } of [target, ...scalarsOf(get(rule.value, 'except'))]) {
      if (text !== 'all' && !known.has(text))
        ctx.failUnknown('action', text, span, ['all', ...ctx.names.action]);
    }
  }
}

export function partsOf(ctx: Context, source: ActionSource): Part[] {
  const { name, bare, node } = source;
  const isOwn = (text: string): boolean => text === name || text === bare;
  const amendments = ctx.spec.rules.amend.flatMap(({ module, bare: key, value }): Part[] => {
    const target = textOf(get(value, 'action')) ?? key;
    const isShared = !isOwn(target) && target === publicNameOf(source);
    const applies = target === 'all' ? !flagOf(get(node, 'free')) : isOwn(target) || isShared;
    if (!applies || scalarsOf(get(value, 'except')).some(({ text }) => isOwn(text))) return [];
    return [
      { rule: module === undefined ? `amend.${key}` : `${module}.amend.${key}`, node: value, isShared },
    ];
  });
  return [{ rule: `actions.${name}`, node }, ...amendments];
}

export function cellArgument(args: readonly Argument[], name: string): Argument | undefined {
  return args.find(({ variable }) => variable.name === name && variable.type === 'cell');
}

/** The kinds that may stand on the cell that an argument picks, with 0 for no piece. */
export function kindsOn(ctx: Context, { variable, set }: Argument, me: Variable): number[] {
  const cell = local(variable);
  const isOffered = set && has(set, cell);
  return [0, ...ctx.kinds.map((_, i) => i + 1)].filter((kind) =>
    CONTENTS.some(
      (content) =>
        (content === 'empty') === (kind === 0) &&
        (!isOffered ||
          simplify(isOffered, ctx.functions, standing(cell, content, local(me), kind)) !== FALSE),
    ),
  );
}

/** Knows the kind that moves, on the position before the move. */
export function movingKind(piece: Variable, from: Variable, kind: number): Knowledge {
  return (node) =>
    isAt(node, piece) || (node.op === 'kindAt' && isAt(node.cell, from)) ? constant(kind, 'kind') : undefined;
}

/** The function that says whether an action's own effects capture on a cell. Lowering writes it. */
export function takesName(ctx: Context, action: number): string {
  return ctx.memo(`takes ${action}`, () => ctx.claimName(`${ctx.names.action[action - 1]}_takes`));
}

/** What a shared amendment may read beyond the action's own arguments. What the action lacks is `none`. */
export function borrowedNames(
  ctx: Context,
  source: ActionSource,
  sources: readonly ActionSource[],
  { me, piece, args }: { me: Variable; piece: Variable; args: readonly Argument[] },
): Scope['locals'] {
  const names = new Map<string, Expr | (() => Expr)>();
  const namesakes = sources.filter((other) => other !== source && other.bare === publicNameOf(source));
  for (const { key } of namesakes.flatMap(({ node }) => entriesOf(get(node, 'choose')))) {
    const type = ctx.argumentTypes.get(key.text) ?? ctx.foresee(key.text) ?? 'none';
    names.set(key.text, constant(0, type === 'unknown' ? 'none' : type));
  }
  if (!ctx.rays.some(({ kind, action }) => kind !== 0 && action === publicNameOf(source))) return names;
  const [from, to] = ['from', 'to'].map((name) => {
    const given = cellArgument(args, name);
    return given ? local(given.variable) : constant(0, 'cell');
  });
  const own = args.map(({ variable }) => local(variable));
  const isTaken = (cell: Expr): Expr =>
    and(
      holds(cell, 'occupied'),
      binary('!=', cell, to),
      call(takesName(ctx, source.id), 'boolean', local(me), cell, ...own),
    );
  return names
    .set('from', from)
    .set('to', to)
    .set('piece', from.op === 'const' ? constant(0, 'kind') : local(piece))
    .set('ray', constant(0, 'ray'))
    .set('passed', () => (from.op === 'const' ? items('cell') : cellsBetween(ctx, from, to)))
    .set('taken', () => filter(ctx.every('cell'), isTaken, 'cell'));
}

/** The scope of one part of an action. */
export function scopeOfPart(scope: Scope, { rule, isShared }: Part, borrowed: Scope['locals']): Scope {
  const lacking = isShared ? [...borrowed].filter(([name]) => !scope.locals.has(name)) : [];
  return lacking.reduce((inner, [name, value]) => withName(inner, name, value), { ...scope, rule });
}
