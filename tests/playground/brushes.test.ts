import { expect, test } from 'vitest';
import { analyse } from '../../compiler/pipeline.js';
import { bundleOf, type SoundAnalysis } from '../../playground/server/bundle.js';
import { brushesOf, fitted } from '../../playground/table/brushes.js';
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

test('on a board that grows it piles pieces up, turns tiles and keeps what lies far out', async () => {
  const spec = {
    topology: { type: 'grid', grows: true },
    stacks: 3,
    pieces: { way: { sides: ['road', 'field', 'road', 'field'], turns: true }, man: {} },
    state: { heat: { per: 'cell', range: '0..3' } },
    actions: { lay: { choose: { at: 'empty' }, do: ['lay(way, at, 0)', 'stack(man, at)', 'heat[at] += 1'] } },
  };
  const game = await gameOf(spec);
  const { presentation, piling } = bundleOf((await analyse(textOf(spec))) as SoundAnalysis, {}, true);
  const brushes = brushesOf(presentation, ['white', 'black'], ['way'], undefined, piling);
  const painted = (...tools: string[]): string => {
    const paint = (state: State, tool: string): State =>
      fitted(brushes.find(({ label }) => label === tool)!.paint(state, '20,1'), start(game), presentation);
    return game.formatPosition(tools.reduce(paint, start(game)));
  };
  expect(painted('way', 'way', 'white man', 'white man', 'black man')).toBe('20,1:{w>Mm} w');
  expect(painted('way', 'white man', 'Erase')).toBe('20,1:w w');
  expect(painted('way', 'way', 'way')).toBe('- w');
  expect(painted('Heat +1')).toBe('- w heat[20,1]=1');
});
