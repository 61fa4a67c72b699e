import { caption, column, flow, group, placed, type Block } from './blocks.js';
import { PAGES } from './colours.js';
import type { Scene, Theme } from './scene.js';

export interface Frame {
  readonly scene: Scene;
  readonly caption: string;
}

const FRAME_WIDTH = 300;
const SPACE = 20;

/** Scenes in lines, each over its caption. Long games get more to a line, so that the sheet stays near a page's shape. */
export function filmstripOf(frames: readonly Frame[], label: string, theme: Theme = 'light'): Scene {
  const page = PAGES[theme];
  const scale = FRAME_WIDTH / Math.max(...frames.map(({ scene }) => scene.width));
  const blocks = frames.map(({ scene, caption: text }, index): Block => {
    const picture = {
      w: scene.width * scale,
      h: scene.height * scale,
      items: [group(scene.items, { scale, data: { frame: index } })],
    };
    return column(
      [{ w: FRAME_WIDTH, h: 1, items: [] }, picture, caption(text, page.text, {}, FRAME_WIDTH)],
      3,
    );
  });
  const perLine = Math.max(4, Math.ceil(Math.sqrt(frames.length)));
  const sheet = flow(blocks, perLine * (FRAME_WIDTH + SPACE), { gap: SPACE, down: 1 });
  const [width, height] = [sheet.w, sheet.h].map((length) => Math.ceil(length + 2 * SPACE));
  return {
    width,
    height,
    label,
    background: page.background,
    items: [placed(sheet, { x: SPACE, y: SPACE })],
  };
}
