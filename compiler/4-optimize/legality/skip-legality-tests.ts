import {
  and,
  binary,
  call,
  constant,
  declare,
  equal,
  local,
  not,
  or,
  returns,
  runNative,
  when,
} from '../../ir/build.js';
import { summarise } from '../../ir/effects.js';
import { NATIVES } from '../../ir/natives.js';
import type { ActionPlan, IrFunction, Program, Statement, Variable } from '../../ir/nodes.js';
import { mentions, some, substitute } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { keyMaker } from '../analysis/shapes.js';
import { asExpression } from '../simplify/inline-calls.js';
import { writeSetOf, type WriteSet } from './write-set.js';
import { footprintOf, type Setting } from './footprint.js';
import { ANALYSIS_FAILED, isMarked } from './dependency-mask.js';
import { DependencyTracker } from './track-dependencies.js';

/**
 * Skips the make, test and unmake of a pseudo-legal move that cannot break an `ensure` which holds now, as a chess
 * engine does for unpinned pieces. It consumes `Program.actions`, so that later passes may change the functions named
 * there.
 */
export function skipLegalityTests(program: Program): Program {
  return {
    ...program,
    functions: rewriteLegalityTests(program) ?? program.functions,
    actions: [],
  };
}

function rewriteLegalityTests(program: Program): Program['functions'] | undefined {
  const prepare = program.functions.get('build_dependency_mask');
  const needs = program.functions.get('needs_legality_test');
  if (!prepare || !needs) return undefined;
  const purity = new Purity(program);
  const bookkeeping = bookkeepingOf(program, purity);
  const isGuard = (fn: IrFunction): boolean => isTrackable(fn, program, purity, bookkeeping);
  const ensuresOf = (plan: ActionPlan): IrFunction[] =>
    plan.mayReject ? [] : plan.ensures.flatMap((name) => program.functions.get(name) ?? []);

  const tracker = new DependencyTracker(program, purity);
  const me = local(prepare.params[0]);
  const guards = withoutRepeats(program.actions.flatMap(ensuresOf).filter(isGuard)).map((fn) => {
    const unused = fn.params.slice(1).map(({ type }) => constant(0, type));
    return tracker.instrument(call(fn.name, 'boolean', me, ...unused), me, fn.name);
  });

  const setting: Setting = { program, purity, guards: tracker, bookkeeping };
  const cases = program.actions.flatMap((plan, action) => {
    const ensures = ensuresOf(plan);
    const untracked = ensures.filter((fn) => !isGuard(fn));
    return ensures.length === 0 ? [] : quickCase(action, needs, untracked, setting);
  });
  if (cases.length === 0 || bookkeeping.writes.has(program.board)) return undefined;

  const seeding = [runNative('clearDependencies'), ...markPieces(tracker.tracked, program)];
  return new Map(tracker.functions)
    .set(prepare.name, { ...prepare, body: [...seeding, returns(and(...guards, not(ANALYSIS_FAILED)))] })
    .set(needs.name, { ...needs, body: [when(local(needs.params[2]), cases), ...needs.body] });
}

/** What `applyMove` changes outside the effects of actions and triggers. */
function bookkeepingOf(program: Program, { summaries }: Purity): WriteSet {
  const { functions, actions, triggers } = program;
  const rules = new Set([...actions.map((plan) => plan.effects), ...[...triggers.values()].flat()]);
  const frame = new Map([...functions].filter(([name]) => !rules.has(name)));
  return writeSetOf(summarise(frame).of(frame.get('applyMove')?.body ?? []), program, summaries);
}

/** Whether an `ensure` is a pure function of the position, so that it can be evaluated before the move too. */
function isTrackable(fn: IrFunction, program: Program, purity: Purity, bookkeeping: WriteSet): boolean {
  const { natives, reads, calls } = purity.summaries.of(fn.body);
  const bodies = [fn.body, ...[...calls].map((name) => program.functions.get(name)?.body ?? [])].flat();
  return (
    purity.isHarmless(fn.body) &&
    !fn.params.slice(1).some((param) => mentions(fn.body, param)) &&
    ![...reads].some((store) => bookkeeping.movesCards || bookkeeping.writes.has(store)) &&
    ![...calls].some((name) => purity.summaries.isRecursive(name)) &&
    [...natives].every((name) => NATIVES[name] === 'computes' || name === 'option') &&
    !some(bodies, (node) => node.op === 'suppose' || node.op === 'indexed')
  );
}

function withoutRepeats(guards: readonly IrFunction[]): IrFunction[] {
  const keyOf = keyMaker();
  const keys = guards.map((fn) => keyOf(fn.body, fn.params.slice(0, 1)));
  return guards.filter((_, i) => keys.indexOf(keys[i]) === i);
}

function markPieces(kinds: ReadonlySet<number>, { descriptor: { names, ownerBits } }: Program): Statement[] {
  const owners = Array.from({ length: names.seat.length + 1 }, (_, owner) => owner);
  return [...kinds].flatMap((kind) =>
    owners.map((owner) => runNative('dependOnBitboard', constant((kind << ownerBits) | owner))),
  );
}

/** The branch of `needs_legality_test` for one action, when there is a dependency mask. */
function quickCase(
  action: number,
  needs: IrFunction,
  untracked: readonly IrFunction[],
  setting: Setting,
): Statement[] {
  const { actions, descriptor, functions, move: encoded } = setting.program;
  const plan = actions[action];
  const [me, move] = needs.params;
  const args = plan.args.map(({ type }, i): Variable => ({
    name: functions.get(plan.effects)?.params[i + 1].name ?? 'argument',
    type,
  }));
  const tests = untracked.map((fn) => {
    const values = [me, ...args].map(local);
    const body = asExpression(fn.body);
    if (!body) return call(fn.name, 'boolean', ...values);
    return substitute([body], new Map(fn.params.map((param, i) => [param, values[i]])))[0];
  });
  const footprint = footprintOf(plan, { me, args, friend: plan.friend }, tests, setting);
  if (!footprint) return [];
  const keyOf = keyMaker();
  const hazards = new Map(footprint.hazards.map((hazard) => [keyOf(hazard), hazard]));
  const decoded = substitute(plan.args, new Map([[encoded, local(move)]]));
  const isThisAction = equal(
    binary('&', local(move), constant((1 << descriptor.actionBits) - 1)),
    constant(action),
  );
  return [
    when(isThisAction, [
      ...args.map((arg, i) => declare(arg, decoded[i])),
      returns(or(...footprint.cells.map((arg) => isMarked(local(args[arg]))), ...hazards.values())),
    ]),
  ];
}
