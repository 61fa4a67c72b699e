import { expect, it } from 'vitest';
import * as k from '../../../compiler/ir/build.js';
import { summarise } from '../../../compiler/ir/effects.js';
import * as s from './sketch.js';

const calling = (name: string): ReturnType<typeof k.run> => k.run(k.call(name, 'void'));

const summaries = summarise(
  s.sketch(
    s.procedure('outer', [], calling('ping')),
    s.procedure('ping', [], k.when(s.empty(s.cell('a1')), [calling('pong')])),
    s.procedure('pong', [], k.write(s.COUNTER, [], k.native('roll', 'number')), calling('ping')),
  ).functions,
);

it('follows calls round a cycle', () => {
  const { readsBoard, reads, writes, natives, calls } = summaries.of(calling('outer'));
  expect([readsBoard, [...reads], [...writes], [...natives]]).toEqual([true, [], [s.COUNTER], ['roll']]);
  expect([...calls]).toEqual(['outer', 'ping', 'pong']);
  expect(['outer', 'ping', 'pong'].map(summaries.isRecursive)).toEqual([false, true, true]);
});

it('leaves out the writes that are only supposed', () => {
  const supposed = summaries.of({
    op: 'suppose',
    type: 'boolean',
    effects: [calling('pong')],
    value: k.TRUE,
  });
  expect([[...supposed.writes], [...supposed.natives]]).toEqual([[], ['roll']]);
});
