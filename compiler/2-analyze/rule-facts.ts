/** Whole-program facts about the checked rules. Each is conservative: when unsure, it claims less. */
import { constant, FALSE, local } from '../ir/build.js';
import { summarise } from '../ir/effects.js';
import type { AnyNode, Expr, Statement, Variable } from '../ir/nodes.js';
import { isSame, simplify, standing, type Knowledge } from '../ir/simplify.js';
import { boardChanges, isAt, type BoardChange } from './board-changes.js';
import type { Context } from './context.js';
import { HELPERS, type Action, type Ray } from './model.js';
import { Survey } from './ray-analysis/survey.js';
import { deciderOf, type Decider, type Seating } from './ray-analysis/tests.js';
import { bodyOf, leadsTo, rejects, writesTo } from './reach.js';
import { cellArgument, kindsOn, movingKind } from './rules/amendments.js';
import { passesChoices } from './rules/permission.js';
import { get } from '../1-parse/read/nodes.js';

function checkedRules({ checked }: Context): NonNullable<Context['checked']> {
  if (!checked) throw new Error('The rules are still being checked.');
  return checked;
}

/** The functions that run outside an action's own effects: triggers, and a phase's `enter` and `exit`. */
function sideEffects(ctx: Context): string[] {
  const ofPhases = checkedRules(ctx).phases.flatMap(({ enter, exit }) => [enter ?? [], exit ?? []].flat());
  return [...[...ctx.events.values()].flatMap(({ handlers }) => handlers), ...ofPhases];
}

const raysOf = (ctx: Context, kind: number): Ray[] => ctx.rays.filter((ray) => ray.kind === kind);
const inOrder = (cells: readonly number[]): number[] => [...new Set(cells)].sort((a, b) => a - b);

export function possibleReach(ctx: Context, kind: number, seating: Seating, from: number): number[] {
  checkedRules(ctx);
  return inOrder(
    raysOf(ctx, kind).flatMap((ray) =>
      Object.values(Survey.of(ctx, ray).possibleCells(seating, from)).flat(),
    ),
  );
}

/** Whether a rule asks what is attacked, as the rule of check does. */
export function asksAboutAttacks(ctx: Context, nodes: AnyNode | readonly AnyNode[]): boolean {
  return summarise(ctx.functions).of(nodes).calls.has(HELPERS.mayAttack);
}

export function certainReach(ctx: Context, kind: number, seating: Seating, from: number): number[] {
  const deciders = ctx.memo('free moves', () => new Map<Ray, Decider>());
  return inOrder(
    raysOf(ctx, kind).flatMap((ray) => {
      if (!deciders.has(ray)) deciders.set(ray, freeMoveDecider(ctx, ray));
      const isAllowed = (to: number): boolean =>
        deciders.get(ray)!(seating.count, seating.seat, from, to) === true;
      return Survey.of(ctx, ray).certainEnds(seating, from).filter(isAllowed);
    }),
  );
}

/** Whether the ray's action allows its move to an empty cell. */
function freeMoveDecider(ctx: Context, ray: Ray): Decider {
  const { actions, phases } = checkedRules(ctx);
  const action = actions.find(
    ({ rays, phase }) => rays.includes(ray) && (phase === 0 || phases.length === 1),
  );
  const mayRefuse = ({ ensures, effects }: Action): boolean =>
    ensures.some(({ name }) => !asksAboutAttacks(ctx, bodyOf(ctx, name))) ||
    leadsTo(ctx, bodyOf(ctx, effects), rejects(ctx));
  if (!action || action.free || mayRefuse(action)) return () => undefined;
  const [from, to] = action.args.map(({ variable }) => variable);
  const isEmpty = standing(local(to), 'empty', local(action.me));
  return deciderOf(ctx, passesChoices(ctx, action, ray, { known: [isEmpty] }), [action.me, from, to]);
}

export function isPlain(ctx: Context, kind: number): boolean {
  const isRemoval = ({ sort }: BoardChange): boolean => sort === 'remove';
  return (
    checkedRules(ctx).actions.every((action) => isPlainIn(ctx, action, kind)) &&
    sideEffects(ctx).every((name) => boardChanges(ctx, bodyOf(ctx, name), firstKindIs(kind)).every(isRemoval))
  );
}

function isPlainIn(ctx: Context, action: Action, kind: number): boolean {
  const { args, rays, piece, me } = action;
  const [from, to] = ['from', 'to'].map((name) => cellArgument(args, name));
  const movers = rays.length > 0 ? rays.map((ray) => ray.kind) : from && kindsOn(ctx, from, me);
  // An action of another kind needs such a piece on the board.
  const isByPiece = from !== undefined && movers !== undefined && !movers.includes(0);
  if (isByPiece && !movers.includes(kind)) return true;
  const known = isByPiece ? [movingKind(piece, from.variable, kind)] : [];
  for (const { variable, when } of args) {
    if (when && simplify(when, ctx.functions, ...known) === FALSE)
      known.push((node) => (isAt(node, variable) ? constant(0, variable.type) : undefined));
  }
  const takesNothing = !rays.some((ray) => ray.kind === kind && ray.takes);
  return boardChanges(ctx, withoutTaking(bodyOf(ctx, action.effects)), ...known).every((change) => {
    if (change.sort === 'put' || change.sort === 'change') return false;
    const isByRay =
      rays.length > 0 &&
      change.sort === 'move' &&
      isAt(change.from, from?.variable) &&
      isAt(change.at, to?.variable);
    return change.sort === 'remove' || !action.attacks || (isByRay && takesNothing);
  });
}

/** The variable in which an action's effects keep what its ray takes. */
export function takenIn(effects: readonly Statement[]): Variable | undefined {
  return effects.flatMap((it) =>
    it.op === 'declare' && it.binds.name === 'taken' && !it.binds.mutable ? it.binds : [],
  )[0];
}

/** An action's effects, less those that deal with what its ray takes. */
export function withoutTaking(effects: readonly Statement[]): readonly Statement[] {
  const taken = takenIn(effects);
  const takes = (it: Statement): boolean =>
    it.op === 'for'
      ? isAt(it.set, taken)
      : it.op === 'do' && it.value.op === 'call' && it.value.args.some((arg) => isAt(arg, taken));
  return taken ? effects.filter((statement) => !takes(statement)) : effects;
}

/** A trigger that tests the kind of some piece needs a piece of that kind. Only one such piece is followed. */
function firstKindIs(kind: number): Knowledge {
  let subject: Expr | undefined;
  return (node) => {
    const isField =
      node.op === 'local' && node.type === 'kind' && ['piece', 'victim'].includes(node.variable.name);
    if (!isField && node.op !== 'kindAt') return undefined;
    subject ??= node;
    const isSubject =
      isSame(subject, node) ||
      (subject.op === 'kindAt' && node.op === 'kindAt' && isSame(subject.cell, node.cell));
    return isSubject ? constant(kind, 'kind') : undefined;
  };
}

export function fillsOnly(ctx: Context, argument: string): boolean {
  const onlyFills = (name: string, cell?: Variable): boolean =>
    boardChanges(ctx, bodyOf(ctx, name)).every(
      ({ sort, at }) => sort === 'remove' || sort === 'capture' || (sort !== 'swap' && isAt(at, cell)),
    );
  const keepsToIt = ({ effects, args }: Action): boolean => {
    const cell = cellArgument(args, argument);
    return !cell || onlyFills(effects, cell.variable);
  };
  return checkedRules(ctx).actions.every(keepsToIt) && sideEffects(ctx).every((name) => onlyFills(name));
}

/** The bare names of the endings that have a winner or a loser, and that play can bring about. */
export function winningEndings(ctx: Context): string[] {
  const playing = [
    ...checkedRules(ctx)
      .actions.filter(({ free }) => !free)
      .map(({ effects }) => effects),
    ...sideEffects(ctx),
  ];
  const bodies = playing.flatMap((name) => bodyOf(ctx, name));
  return ctx.spec.rules.end.flatMap(({ bare, value }, index) => {
    const finishes = (node: AnyNode): boolean => {
      if (node.op !== 'write' || !writesTo(ctx.registers.refusal)(node) || rejects(ctx)(node)) return false;
      const code = simplify(node.value, ctx.functions);
      return code.op !== 'const' || code.value === -(index + 1);
    };
    const isDecisive = (get(value, 'win') ?? get(value, 'lose')) !== undefined;
    return isDecisive && (get(value, 'when') || leadsTo(ctx, bodies, finishes, false)) ? [bare] : [];
  });
}

/** An adjudicated draw that reads the pieces alone says that nobody can win. */
export function claimsNoWin(ctx: Context, ending: number): boolean {
  const { when, adjudicated } = checkedRules(ctx).endings[ending];
  if (!when || !adjudicated || !get(ctx.spec.rules.end[ending].value, 'draw')) return false;
  const { reads, readsBoard, natives } = summarise(ctx.functions).of(bodyOf(ctx, when));
  return (
    readsBoard &&
    [...reads].every((store) => store.isBoard || store === ctx.registers.seat_count) &&
    natives.size === 0
  );
}
