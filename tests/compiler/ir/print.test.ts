import { expect, it } from 'vitest';
import * as k from '../../../compiler/ir/build.js';
import { printProgram } from '../../../compiler/ir/print.js';
import * as s from './sketch.js';

it('names constants, and tells apart variables that share a name', () => {
  const clear = k.forEach(s.pieces(s.me, 'tower'), (it) => [
    k.when(k.binary('!=', it, s.cell('b2')), [k.write(s.BOARD, [it], k.constant(0))], [k.returns()]),
  ]);
  expect(printProgram(s.sketch(s.procedure('clear', [s.ME], clear))).split('\n')).toEqual([
    '# clear',
    'function clear(me: seat)',
    "  for it in filter(it'2 in a1..d4, owned(it'2, me, [tower]))",
    '    if it != b2',
    '      board[it] := 0',
    '    else',
    '      return',
    '',
  ]);
});
