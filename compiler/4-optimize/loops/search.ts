/** The steps of `Search`, specialised for one game. */
import {
  assign,
  binary,
  call,
  constant,
  declare,
  FALSE,
  forEach,
  local,
  native,
  not,
  range,
  returns,
  run,
  runNative,
  TRUE,
  when,
} from '../../ir/build.js';
import { SHORTCUTS } from '../../ir/evaluate.js';
import type { IrFunction, Program, Variable } from '../../ir/nodes.js';
import { actingSeat, advance, forEachTier, isOver, seatToAct } from './steps.js';
import { uncheckedApplyMove } from './unchecked.js';

export function searchFunctions(program: Program): IrFunction[] {
  const [me, move]: Variable[] = [actingSeat(), { name: 'move', type: 'number' }];
  const { name, added } = uncheckedApplyMove(program);
  const making = [
    runNative('save'),
    runNative('refresh'),
    run(call(name, 'number', local(me), local(move))),
    advance(local(me)),
  ];
  return [
    { name: SHORTCUTS.make, params: [me, move], returns: 'void', body: making, about: 'Makes a legal move.' },
    {
      name: SHORTCUTS.unmake,
      params: [],
      returns: 'void',
      body: [runNative('restore')],
      about: 'Takes the last move back.',
    },
    ...(program.functions.has(SHORTCUTS.survey) ? [counting(program), countingReplies(program)] : []),
    ...added,
  ];
}

function counting(program: Program): IrFunction {
  const me = actingSeat();
  const [start, count]: Variable[] = ['start', 'count'].map((name) => ({ name, type: 'number' }));
  const tiers = forEachTier(program, (tier) => [
    runNative('refresh'),
    runNative('dropBatches'),
    runNative('onlyCount', TRUE),
    run(call(SHORTCUTS.survey, 'void', local(me), tier)),
    declare(count, binary('-', native('onOffer', 'number'), local(start))),
    runNative('dropBatches'),
    runNative('dropMoves', local(start)),
    when(binary('>', local(count), constant(0)), [returns(local(count))]),
  ]);
  return {
    name: SHORTCUTS.count,
    params: [me],
    returns: 'number',
    body: [declare(start, native('offered', 'number')), ...tiers, returns(constant(0))],
    about: 'Counts the legal moves of the first tier that has any.',
  };
}

/** The last two plies of perft, where nearly all its time goes. */
function countingReplies(program: Program): IrFunction {
  const me = actingSeat();
  const [first, last, count]: Variable[] = ['first', 'last', 'count'].map((name) => ({
    name,
    type: 'number',
  }));
  const total: Variable = { name: 'total', type: 'number', mutable: true };
  const replies = [
    declare(count, call(SHORTCUTS.count, 'number', seatToAct(program))),
    when(binary('>', local(count), constant(0)), [
      runNative('refresh'),
      run(call('checkFinalEndings', 'void', FALSE, FALSE)),
      when(not(isOver(program)), [assign(total, binary('+', local(total), local(count)))]),
    ]),
  ];
  const moves = forEach(
    range('number', local(first), local(last)),
    (index) => [
      run(call(SHORTCUTS.make, 'void', local(me), native('moveAt', 'number', index))),
      when(not(isOver(program)), replies),
      runNative('restore'),
    ],
    'index',
  );
  return {
    name: SHORTCUTS.countReplies,
    params: [me, first, last],
    returns: 'number',
    body: [declare(total, constant(0)), moves, returns(local(total))],
    about: 'Makes each of some listed moves, and counts the legal moves after it.',
  };
}
