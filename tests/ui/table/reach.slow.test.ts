import { test } from 'vitest';
import { bundledSpecs } from '../../../compiler/index.js';
import { expectReachable } from './reach.js';

test.each(bundledSpecs().map(({ id }) => id))('each legal action of %s can be made on the table', (id) =>
  expectReachable(id, 240, 7),
);
