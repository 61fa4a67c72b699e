import { test } from 'vitest';
import { bundledSpecs } from '../../../compiler/index.js';
import { expectReachable } from './reach.js';

test.each(bundledSpecs().map(({ id }) => id))('each legal action of %s can be made on the table', (id) =>
  expectReachable(id, 240, 7),
);

test.each(['beast-pit', 'owl-in-the-orchard', 'short-fuse'])(
  'each legal action of the unbundled %s can be made on the table',
  (id) => expectReachable(id, 120, 1),
);
