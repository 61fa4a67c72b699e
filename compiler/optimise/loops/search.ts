/** The steps of a search, as `Search` has them. */
import {
  binary,
  call,
  constant,
  declare,
  local,
  native,
  returns,
  run,
  runNative,
  when,
} from '../../kernel/build.js';
import { SHORTCUTS } from '../../kernel/evaluate.js';
import type { KernelFunction, Program, Variable } from '../../kernel/nodes.js';
import { actingSeat, advance, attempt, forEachTier } from './steps.js';

export function searchFunctions(program: Program): KernelFunction[] {
  const [me, move]: Variable[] = [actingSeat(), { name: 'move', type: 'number' }];
  const making = [
    runNative('save'),
    runNative('refresh'),
    run(attempt(local(me), local(move))),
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
    ...(program.functions.has(SHORTCUTS.survey) ? [counting(program)] : []),
  ];
}

function counting(program: Program): KernelFunction {
  const me = actingSeat();
  const [start, count]: Variable[] = ['start', 'count'].map((name) => ({ name, type: 'number' }));
  const tiers = forEachTier(program, (tier) => [
    runNative('refresh'),
    runNative('dropBatches'),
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
