/** The turns of a playout, as `runtime/position/playout.ts` plays them. */
import {
  assign,
  binary,
  call,
  constant,
  declare,
  equal,
  FALSE,
  local,
  loop,
  native,
  not,
  or,
  returns,
  run,
  runNative,
  TRUE,
  when,
} from '../../ir/build.js';
import { SHORTCUTS } from '../../ir/evaluate.js';
import type { Expr, IrFunction, Program, Statement, Variable } from '../../ir/nodes.js';
import { drawInPlace } from './draw-in-place.js';
import { actingSeat, advance, attempt, forEachTier, isOver, seatToAct } from './steps.js';

const PLAY_TURN = 'play turn';

export function playoutFunctions(program: Program): IrFunction[] {
  const me = actingSeat();
  const turn: IrFunction = {
    name: PLAY_TURN,
    params: [me],
    returns: 'boolean',
    body: turnOf(program, local(me)),
    about: 'Plays a legal move, each as likely as any other. Gives whether there was one.',
  };
  return [playOn(program), turn];
}

function playOn(program: Program): IrFunction {
  const limit: Variable = { name: 'limit', type: 'number' };
  const rounds: Variable = { name: 'rounds', type: 'number', mutable: true };
  const stop = returns(local(rounds));
  const round = [
    when(not(call(PLAY_TURN, 'boolean', seatToAct(program))), [stop]),
    assign(rounds, binary('+', local(rounds), constant(1))),
    when(or(isOver(program), call(SHORTCUTS.mayEnd, 'boolean')), [stop]),
  ];
  return {
    name: SHORTCUTS.playOn,
    params: [limit],
    returns: 'number',
    body: [declare(rounds, constant(0)), loop(binary('<', local(rounds), local(limit)), round), stop],
    about: 'Plays random turns until one may be the last. Gives how many.',
  };
}

function turnOf(program: Program, me: Expr): Statement[] {
  const { functions, descriptor } = program;
  const passOn = [advance(me), returns(TRUE)];
  // Where no move is ever refused, nothing has to be undone, so the undo log is off.
  const isSure = descriptor.refusals.length === 0;
  const tried = (move: Expr): Statement[] =>
    isSure
      ? [run(attempt(me, move)), ...passOn]
      : [
          runNative('save'),
          when(equal(attempt(me, move), constant(0)), [runNative('commit'), ...passOn]),
          runNative('restore'),
        ];
  const defers = functions.has(SHORTCUTS.admits);
  const drawsOnce = isSure && !defers;
  const samples = functions.has(SHORTCUTS.sample);
  const inPlace = drawsOnce && !samples && drawInPlace(program, me, tried);
  if (inPlace) return [runNative('refresh'), ...inPlace];

  const move: Variable = { name: 'move', type: 'number', mutable: !drawsOnce };
  const isDrawn = binary('>=', local(move), constant(0));
  const draw = native('drawMove', 'number');
  const gather = functions.has(SHORTCUTS.gather) ? SHORTCUTS.gather : 'listPseudoLegal';
  const tiers = forEachTier(program, (tier) => {
    const gathering = run(call(gather, 'void', me, tier));
    const trying = tried(local(move));
    const step = [
      runNative('refresh'),
      ...(defers ? [when(call(SHORTCUTS.admits, 'boolean', me, local(move)), trying)] : trying),
    ];
    const sampled: Variable = { name: 'sampled', type: 'number' };
    const sampling = [
      runNative('refresh'),
      declare(sampled, call(SHORTCUTS.sample, 'number', me, tier)),
      when(binary('>=', local(sampled), constant(0)), [runNative('refresh'), ...tried(local(sampled))]),
    ];
    return [
      ...(samples ? sampling : []),
      runNative('startListing'),
      ...(defers ? [runNative('defer', TRUE), gathering, runNative('defer', FALSE)] : [gathering]),
      declare(move, draw),
      drawsOnce ? when(isDrawn, step) : loop(isDrawn, [...step, assign(move, draw)]),
    ];
  });
  return [...tiers, returns(FALSE)];
}
