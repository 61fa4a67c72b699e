import {
  emit,
  emitWithWasm,
  engineSource,
  optimise,
  plainGame,
  type Analysis,
  type CompileSettings,
} from '../../compiler/index.js';
import { sceneOf, toSvg, type Theme } from '../../ui/index.js';
import type { Bundle, Thumbnail } from '../protocol.js';
import { hashOf } from './hash.js';

export type SoundAnalysis = Required<Analysis>;

export function isSound(analysis: Analysis): analysis is SoundAnalysis {
  return analysis.program !== undefined;
}

export function optimisedEngine({ program }: SoundAnalysis): string {
  return engineSource(emitWithWasm(optimise(program)));
}

/** A `quick` one is neither optimised nor has diagrams. Those cost more than all the rest, and a move needs neither. */
export function bundleOf(analysis: SoundAnalysis, params: CompileSettings['set'], quick: boolean): Bundle {
  const engine = quick ? engineSource(emit(analysis.program)) : optimisedEngine(analysis);
  const { id, name, about } = analysis.program.descriptor.meta;
  const neutralKinds = analysis.checked.ctx.kinds.filter(({ neutral }) => neutral).map((kind) => kind.name);
  const { names, sites, shapes, stacks } = analysis.program.descriptor;
  const { tiles } = analysis.checked.ctx;
  const facings = Object.fromEntries(
    tiles?.kinds.flatMap((tile, kind) => (tile ? [[names.kind[kind], tile.period] as const] : [])) ?? [],
  );
  const parts = {
    meta: { id, name, about },
    voice: analysis.voice,
    presentation: analysis.present({ diagrams: !quick }),
    neutralKinds,
    footing: (sites ?? shapes) && { names, sites, shapes },
    piling: (stacks ?? tiles) && { height: stacks?.most ?? 1, facings },
    params,
  };
  return { key: hashOf(engine + JSON.stringify(parts)), engine, ...parts };
}

/** The opening position, as the first seat sees it. */
export function thumbnailOf({ program, present }: Pick<SoundAnalysis, 'program' | 'present'>): Thumbnail {
  const game = plainGame(program);
  const view = game.view(game.create(game.meta.seats.names.slice(0, game.seatsFor()[0]), 1), 0);
  const presentation = present({ diagrams: false });
  const drawn = (theme: Theme): string => toSvg(sceneOf(presentation, view, { theme, bare: true }));
  return { name: game.meta.name, about: game.meta.about, light: drawn('light'), dark: drawn('dark') };
}
