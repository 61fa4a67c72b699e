import { expect, test } from 'vitest';
import { analyse } from '../../compiler/pipeline.js';
import { bundleOf, type SoundAnalysis } from '../../playground/server/bundle.js';
import { brushesOf } from '../../playground/table/brushes.js';
import type { State } from '../../runtime/index.js';
import { gameOf, start, textOf } from '../compiler/boards/support.js';

const SPEC = {
  pieces: { bar: { shape: 'XX', turns: true }, road: { on: 'edge' } },
  actions: { lay: { choose: { at: 'placements(bar)' }, do: 'put(bar, at)' } },
};

test('the position editor paints whole pieces, each on its own sort of site', async () => {
  const game = await gameOf(SPEC);
  const { presentation, footing } = bundleOf((await analyse(textOf(SPEC))) as SoundAnalysis, {}, true);
  const brushes = brushesOf(presentation, ['white', 'black'], [], footing);
  const painted = (...taps: (readonly [string, string])[]): string => {
    const paint = (state: State, [tool, site]: readonly [string, string]): State =>
      brushes.find(({ label }) => label === tool)!.paint(state, site);
    return game.formatPosition(taps.reduce(paint, start(game)));
  };
  const bar = ['white bar', 'a4'] as const;
  expect([painted(bar), painted(bar, bar)].sort()).toEqual(['B3/B3/4/4 w', 'BB2/4/4/4 w']);
  expect(painted(bar, bar, bar)).toBe(painted());
  expect(painted(bar, ['Erase', 'a4'])).toBe(painted());
  expect(painted(['white bar', 'd1'], ['white bar', 'a1_n'], ['white road', 'a1'])).toBe(painted());
  expect(painted(['white road', 'a1_n'])).toBe('4/4/4/4 w edges=R:a1_n');
});
