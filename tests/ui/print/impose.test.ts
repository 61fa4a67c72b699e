import { expect, test } from 'vitest';
import { impose } from '../../../ui/print/impose.js';
import { PAPERS } from '../../../ui/print/page.js';
import type { Group } from '../../../ui/scene/scene.js';

const cutout = { ground: '#123456', item: { type: 'group', items: [] } } as const;
const placed = ({ items }: { items: readonly { type: string }[] }) =>
  items.filter((item): item is Group => item.type === 'group');

test.each([
  ['a4', 2, 9, 0],
  ['a4', 0, 9, 0],
  ['a4', 3, 8, 90],
  ['letter', 2, 8, 90],
  ['letter', 0, 9, 0],
] as const)(
  '%s with a bleed of %i holds %i cards, each with its back behind it',
  (name, bleed, count, turn) => {
    const paper = PAPERS[name];
    const pages = impose(Array(count + 1).fill(cutout), cutout, { w: 63, h: 88 }, 'T', {
      paper,
      bleed,
      hasBacks: true,
    });
    expect(pages.map((page) => placed(page).length)).toEqual([count, count, 1, 1]);
    const [w, h] = turn ? [88, 63] : [63, 88];
    for (const sheet of [0, 2])
      placed(pages[sheet]).forEach(({ at, items }, i) => {
        const back = placed(pages[sheet + 1])[i];
        expect([at!.x + back.at!.x, back.at!.y]).toEqual([expect.closeTo(paper.w), at!.y]);
        expect([(items[0] as Group).turn, back.turn! + turn]).toEqual([turn, 0]);
        expect(
          Math.min(at!.x - w / 2, at!.y - h / 2, paper.w - at!.x - w / 2, paper.h - at!.y - h / 2),
        ).toBeGreaterThanOrEqual(5);
        const marks = pages[sheet].items.flatMap((item) => (item.type === 'line' ? item.points : []));
        for (const side of [-1, 1]) {
          expect(marks).toContainEqual(
            expect.objectContaining({ x: expect.closeTo(at!.x + (side * w) / 2) }),
          );
          expect(marks).toContainEqual(
            expect.objectContaining({ y: expect.closeTo(at!.y + (side * h) / 2) }),
          );
        }
      });
  },
);
