/** Turns every shape of ray into a path. */
import { badValue, missingKey } from '../diagnostics/catalogue/check.js';
import {
  and,
  cond,
  constant,
  equal,
  has,
  holds,
  isPresent,
  isSet,
  local,
  not,
  or,
  read,
  TRUE,
} from '../ir/build.js';
import type { Expr, Path, Rail, Variable } from '../ir/nodes.js';
import { some } from '../ir/traverse.js';
import { parsePath } from '../1-parse/syntax/index.js';
import type { PathSyntax, Syntax } from '../1-parse/syntax/syntax.js';
import type { Node, Span } from '../1-parse/read/tree.js';
import { betzaParts } from './betza-rays.js';
import { coerce } from './coerce.js';
import type { Context } from './context.js';
import { check, checkNode, expect, fixedNumber, fixedScope, fixedValues, syntaxOf } from './expression.js';
import type { Ray } from './model.js';
import {
  cellVariable,
  ifEmpty,
  leapHeadings,
  overScreen,
  repeated,
  sequence,
  testing,
} from './path-parts.js';
import { vacating } from './ray-analysis/vacate.js';
import { openScope, seatParameter, withName, withVariables, type Scope } from './scope.js';
import { entriesOf, flagOf, get, isDamaged, itemsOf, textOf } from '../1-parse/read/nodes.js';
import { onAnySite } from './sites/sorts.js';
import { walled } from './sites/walls.js';
import { covering, coveringPath, hasShape, isAnchor } from './shapes/rays.js';
import { ALONG } from '../../runtime/index.js';

const SHAPES = ['step', 'slide', 'leap', 'ride', 'hop', 'jump', 'rail', 'path', 'betza'] as const;
const KEYWORDS: readonly string[] = [
  ...SHAPES,
  'min',
  'max',
  'exactly',
  'from',
  'to',
  'if',
  'action',
  'over',
  'takes',
  'loops',
  'initial',
];

export function isRayNode(node: Node): boolean {
  return SHAPES.some((shape) => get(node, shape));
}

/** A piece's rays by name. A lone ray takes the piece's name. */
export function namedRays(kind: string, moves: Node | undefined): [string, Node][] {
  const entries = entriesOf(moves);
  if (moves && entries.some(({ key }) => KEYWORDS.includes(key.text))) return [[kind, moves]];
  return entries.map(({ key, value }) => [key.text, value]);
}

export function actionOfRay(node: Node): string {
  return textOf(get(node, 'action')) ?? 'move';
}

/** A ray of no piece, from `define` or a module's argument. */
export function declareLooseRay(ctx: Context, name: string, node: Node): Expr {
  const id = ctx.intern('ray', name);
  const seen = ctx.memo('loose rays', () => new Set<Node>());
  if (!seen.has(node)) {
    seen.add(node);
    ctx.rays.push(...checkRay(ctx, `define.${name}`, id, 0, node).map((ray) => walled(ctx, ray, node.span)));
  }
  return constant(id, 'ray');
}

/** The rays of all pieces. A ray's own conditions cannot ask what the rays attack. */
export function pieceRays(ctx: Context, span: Span): readonly Ray[] {
  const progress = ctx.memo('piece rays', () => ({ state: 'new' }));
  if (progress.state === 'open') {
    ctx.fail(
      badValue(
        'A ray cannot depend on where the rays of pieces lead.',
        'Use "attacked" with no ray named, or write the other ray under "define" and name that one.',
      ),
      span,
    );
  }
  if (progress.state === 'new') {
    progress.state = 'open';
    ctx.kinds.forEach(({ name: kind, moves }, i) => {
      for (const [name, node] of namedRays(kind, moves)) {
        const rule = `pieces.${kind}.moves${node === moves ? '' : `.${name}`}`;
        const rays = checkRay(ctx, rule, ctx.idOf('ray', name), i + 1, node);
        ctx.rays.push(...rays.map((ray) => walled(ctx, ray, node.span)));
      }
    });
    progress.state = 'done';
  }
  return ctx.rays.filter((ray) => ray.kind !== 0);
}

/** A Betza string may give several rays, which share their name. */
function checkRay(ctx: Context, rule: string, id: number, kind: number, node: Node): Ray[] {
  const me = seatParameter();
  const from = cellVariable('from');
  const to = cellVariable('to');
  const home = kind === 0 ? undefined : ctx.variables.find(({ isFrame }) => isFrame)?.store;
  const facing = home
    ? cond(isPresent(read(home, local(from))), read(home, local(from)), local(me))
    : local(me);
  const start = withVariables(openScope(ctx, rule, local(me), { framed: true, facing }), [from]);
  const scope = withName(start, 'piece', constant(kind, 'kind'));
  const shapes = SHAPES.filter((shape) => get(node, shape));
  if (shapes.length === 0 && !isDamaged(node))
    ctx.fail(missingKey('A ray', `one of ${SHAPES.join(', ')}`, 'step: forward'), node.span);
  if (shapes.length > 1)
    ctx.fail(
      badValue(`A ray has one shape, not ${shapes.join(' and ')}.`, 'Make a named ray of each.'),
      node.span,
    );
  const steps = shapes.length === 0 ? sequence() : pathOfShape(scope, shapes[0], node, local(from));
  const isWide = hasShape(ctx, kind);
  const path = isWide ? coveringPath(ctx, local(from), steps) : steps;
  const wholly = (test: Expr): Expr => (isWide ? covering(ctx, local(from), to, test) : test);
  if (isWide && shapes[0] === 'betza')
    ctx.fail(
      badValue('A piece with a shape has no Betza string.', 'Write its rays with "step", "slide" or "path".'),
      node.span,
    );

  const inSet = (key: string, cell: Variable): Expr | undefined => {
    const set = get(node, key);
    return set && has(onAnySite(ctx, checkNode(scope, set, { of: 'cell' })), local(cell));
  };
  const condition = get(node, 'if');
  const goal = inSet('to', to);
  const allowed = condition ? checkNode(withVariables(scope, [to]), condition, 'boolean') : TRUE;
  const lands = {
    any: not(holds(local(to), 'owned', local(me))),
    move: holds(local(to), 'empty'),
    capture: holds(local(to), 'hostile', local(me)),
  };
  const ray: Ray = {
    id,
    kind,
    action: actionOfRay(node),
    me,
    from,
    to,
    facing,
    path,
    origin: and(isWide ? isAnchor(ctx, local(from)) : TRUE, inSet('from', from) ?? TRUE),
    landing: and(wholly(goal ?? (shapes[0] === 'jump' ? lands.move : lands.any)), allowed),
    takes: some(path, (part) => part.op === 'take'),
    about: ctx.site(rule, node.span),
  };
  const betza = get(node, 'betza');
  const parts = betza?.kind === 'scalar' ? betzaParts(ctx, betza, facing) : [];
  if (parts.length === 0) return [vacating(ctx, ray)];

  const unused = parts.some(({ isInitial }) => isInitial) ? undefined : get(node, 'initial');
  if (unused)
    ctx.fail(badValue('This Betza string has no "i".', 'Remove "initial", or write "from".'), unused.span);
  const initial = (): Expr => inSet('initial', from) ?? onSecondRank(ctx, local(from), facing, node.span);
  return parts.map((part) =>
    vacating(ctx, {
      ...ray,
      path: part.path,
      origin: and(ray.origin, part.isInitial ? initial() : TRUE),
      landing: and(lands[part.mode], goal ?? TRUE, allowed),
    }),
  );
}

function onSecondRank(ctx: Context, cell: Expr, seat: Expr, span: Span): Expr {
  const { coordinates } = ctx.board.topology;
  if (Object.hasOwn(coordinates, 'rank') && !ctx.grows)
    return ctx.board.byOwnCell(
      'region on_second_rank',
      'boolean',
      coordinates.rank.map((rank) => Number(rank === 2)),
      cell,
      seat,
    );
  ctx.fail(
    missingKey('On a board without ranks, a Betza string with "i"', '"initial"', 'initial: home'),
    span,
  );
  return TRUE;
}

function isOffCells({ ctx, locals }: Scope): boolean {
  const piece = locals.get('piece');
  return (
    typeof piece === 'object' && piece.op === 'const' && (ctx.kinds[piece.value - 1]?.on ?? 'cell') !== 'cell'
  );
}

function pathOfShape(scope: Scope, shape: (typeof SHAPES)[number], node: Node, from: Expr): Path {
  const { ctx } = scope;
  const value = get(node, shape);
  if (!value || value.kind === 'broken') return sequence();
  const applies = ['slide', 'ride', 'rail', 'hop'].includes(shape)
    ? ['min', 'max', 'exactly']
    : shape === 'jump'
      ? ['over', 'takes']
      : [];
  if (shape === 'rail') applies.push('loops');
  if (shape === 'betza') applies.push('initial');
  for (const { key } of entriesOf(node)) {
    if (
      ['min', 'max', 'exactly', 'over', 'takes', 'loops', 'initial'].includes(key.text) &&
      !applies.includes(key.text)
    ) {
      ctx.fail(
        badValue(`"${key.text}" does not apply to a ${shape}.`, 'Remove it, or write the ray as a "path".'),
        key.span,
      );
    }
  }
  if (shape === 'betza' || (shape === 'path' && value.kind !== 'scalar')) return sequence();
  if (shape === 'path' && value.kind === 'scalar') {
    const path = checkPath(scope, parsePath(value, ctx.reporter));
    checkTurns(ctx, path, value.span);
    return path;
  }

  const rail = shape === 'rail' || undefined;
  const headings =
    shape === 'leap' || shape === 'ride'
      ? leapsOf(ctx, value)
      : headingsOf(ctx, syntaxOf(ctx, value), shape === 'step' && isOffCells(scope));
  const first: Path = { op: 'step', headings, rail };
  const ahead: Path = { op: 'turn', by: [0], rail };
  if (rail && flagOf(get(node, 'loops'))) return looping(ctx, headings, node, from);
  if (shape === 'step' || shape === 'leap') return first;
  if (shape === 'jump') return sequence(first, jumped(scope, node), ahead);

  const exactly = fixedNumber(ctx, get(node, 'exactly'), 'A distance');
  const min = exactly ?? fixedNumber(ctx, get(node, 'min'), 'A distance') ?? 1;
  const max = exactly ?? fixedNumber(ctx, get(node, 'max'), 'A distance') ?? Infinity;
  const rest = repeated(ctx, () => ifEmpty(ahead), min - 1, max - 1, node.span);
  return sequence(first, ...(shape === 'hop' ? overScreen() : []), rest);
}

/** A rail that goes round at least one arc, and may cross the cell that it has left. */
function looping(ctx: Context, headings: readonly string[], node: Node, from: Expr): Path {
  const bound = get(node, 'min') ?? get(node, 'max') ?? get(node, 'exactly');
  if (bound) ctx.fail(badValue('A rail that loops has no distance.', 'Remove this, or "loops".'), bound.span);
  const onward = (rail: Rail): Path =>
    sequence(
      testing((cell) => or(holds(cell, 'empty'), equal(cell, from))),
      { op: 'turn', by: [0], rail },
    );
  const runUp = sequence({ op: 'step', headings }, { op: 'repeat', body: onward(false) }, onward('arc'));
  return sequence(
    { op: 'either', parts: [{ op: 'step', headings, rail: 'arc' }, runUp] },
    { op: 'repeat', body: onward(true) },
  );
}

function jumped(scope: Scope, node: Node): Path {
  const isEnemy = (cell: Expr): Expr => holds(cell, 'hostile', scope.me);
  const over = get(node, 'over');
  const passes = testing((cell) =>
    over ? has(onAnySite(scope.ctx, checkNode(scope, over, { of: 'cell' })), cell) : isEnemy(cell),
  );
  const takes = flagOf(get(node, 'takes'));
  if (takes === false) return passes;
  if (!over) return sequence(passes, { op: 'take' });
  const isTaken = takes ? (cell: Expr): Expr => holds(cell, 'occupied') : isEnemy;
  return sequence(passes, {
    op: 'either',
    parts: [sequence(testing(isTaken), { op: 'take' }), testing((cell) => not(isTaken(cell)))],
  });
}

function headingsOf(ctx: Context, syntax: Syntax, goesAlong = false): string[] {
  const directions = expect(fixedScope(ctx, 'a ray'), syntax, { of: 'direction' });
  const ids = fixedValues(ctx, directions, "A ray's direction", syntax.span) ?? [];
  // From an edge or a corner, the adjacent sites lie along the edges.
  const along = syntax.form === 'name' && syntax.name === 'adjacent' && goesAlong ? [ALONG] : undefined;
  return along ?? ids.map((id) => ctx.names.direction[id - 1]);
}

function leapsOf(ctx: Context, node: Node): string[] {
  const parts = itemsOf(node);
  if (parts.length > 0 && parts.every((part) => part.kind === 'list'))
    return [...new Set(parts.flatMap((part) => leapsOf(ctx, part)))];
  const numbers = parts.map((part) => fixedNumber(ctx, part, 'A leap'));
  return numbers.every((number) => number !== undefined) ? leapHeadings(ctx, numbers, node.span) : [];
}

/** `headed` says whether a step has come before, so that there is a heading to turn from. */
function checkPath(scope: Scope, syntax: PathSyntax, headed = false): Path {
  const { ctx } = scope;
  ctx.spend(syntax.span, 100);
  switch (syntax.form) {
    case 'broken':
      return sequence();
    case 'either':
      return { op: 'either', parts: syntax.parts.map((part) => checkPath(scope, part, headed)) };
    case 'sequence':
      return sequence(
        ...syntax.parts.map((part, i) =>
          checkPath(scope, part, headed || syntax.parts.slice(0, i).some(surelySteps)),
        ),
      );
    case 'repeat':
      return repeated(ctx, () => checkPath(scope, syntax.body, headed), syntax.min, syntax.max, syntax.span);
    case 'test':
      return testing((cell) => {
        const test = check(withName(scope, 'it', cell), syntax.test);
        const isCells = isSet(test.type) || test.type === 'cell';
        const typed = coerce(scope, test, isCells ? { of: 'cell' } : 'boolean', syntax.test.span);
        return isCells ? has(onAnySite(ctx, typed), cell) : typed;
      });
    case 'word':
      return checkWord(ctx, syntax, headed);
  }
}

function surelySteps(syntax: PathSyntax): boolean {
  if (syntax.form === 'sequence') return syntax.parts.some(surelySteps);
  if (syntax.form === 'either') return syntax.parts.every(surelySteps);
  if (syntax.form === 'repeat') return syntax.min > 0 && surelySteps(syntax.body);
  return syntax.form === 'broken' || (syntax.form === 'word' && syntax.name !== 'take');
}

function checkWord(
  ctx: Context,
  { name, numbers = [], span }: PathSyntax & { form: 'word' },
  headed: boolean,
): Path {
  if (name === 'leap') return { op: 'step', headings: leapHeadings(ctx, numbers, span) };
  const turns = name === 'turn' || name === 'veer';
  if (numbers.length !== Number(turns)) {
    ctx.fail(
      badValue(
        `"${name}" takes ${turns ? 'one number' : 'no numbers'}.`,
        `Write ${turns ? `${name}(1)` : name}.`,
      ),
      span,
    );
  }
  if (name === 'take') return { op: 'take' };
  if (!turns && name !== 'ahead' && name !== 'back')
    return { op: 'step', headings: headingsOf(ctx, { form: 'name', name, span }) };
  if (!headed)
    ctx.fail(
      badValue(`"${name}" needs a heading, and no step has set one.`, 'Start the path with a direction.'),
      span,
    );
  const [points = 0] = numbers;
  return {
    op: 'turn',
    by: name === 'back' ? ['back'] : name === 'veer' && points !== 0 ? [points, -points] : [points],
  };
}

/** A leap's heading is no compass point, so a turn from it would lead nowhere. Gives whether the path may end in one. */
function checkTurns(ctx: Context, path: Path, span: Span, leapt = false): boolean {
  switch (path.op) {
    case 'step':
      return path.headings.some((heading) => !ctx.board.topology.directions.includes(heading));
    case 'turn':
      if (!leapt || path.by.every((by) => by === 0 || by === 'back')) return leapt;
      ctx.fail(
        badValue('A path cannot turn after a leap.', 'Follow it with "ahead", "back" or a direction.'),
        span,
      );
      return false;
    case 'sequence':
      return path.parts.reduce((before, part) => checkTurns(ctx, part, span, before), leapt);
    case 'either':
      return path.parts.map((part) => checkTurns(ctx, part, span, leapt)).includes(true);
    case 'repeat':
      return checkTurns(ctx, path.body, span, leapt) || leapt;
    default:
      return leapt;
  }
}
