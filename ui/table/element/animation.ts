/** Plays a round's motions on the picture. */
import type { Point } from '../../../runtime/index.js';
import type { Motion } from '../motion.js';
import { copyOf, localShift, movablePart, spotElement } from './dom.js';

const SLIDE = { duration: 240, easing: 'ease-out', fill: 'backwards' } as const;
const FADE = { duration: 260, easing: 'ease-out', fill: 'backwards' } as const;
/** Things that move together set off this far apart, and all within the second figure. */
const STAGGER_MS = { each: 45, all: 400 };

function middleOf(element: Element | null): Point | undefined {
  const box = element?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const HEAPS = '[data-cell] [data-variable]';

function countsIn(board: Element): Map<Element, string> {
  const keyOf = (heap: SVGElement): string =>
    [heap.closest<SVGElement>('[data-cell]')?.dataset.cell, ...Object.values(heap.dataset)].join();
  return new Map([...board.querySelectorAll<SVGElement>(HEAPS)].map((heap) => [heap, keyOf(heap)]));
}

/** Call it on the picture before, and its result on the picture after. */
export function prepare(board: Element, motions: readonly Motion[], hasRolled: boolean): () => void {
  const counts = new Set(countsIn(board).values());
  const starts = motions.map(({ from, to, owner }) => {
    const part = from === undefined ? null : movablePart(board, from, owner);
    const at = middleOf(part ?? (from === undefined ? null : spotElement(board, from)));
    return { at, leaving: to === undefined && part ? copyOf(part) : undefined };
  });
  return () => {
    const pace = Math.min(STAGGER_MS.each, STAGGER_MS.all / motions.length);
    const parts = motions.map(({ to, owner }) => (to === undefined ? null : movablePart(board, to, owner)));
    const ends = parts.map(middleOf);
    starts.forEach(({ at, leaving }, index) => {
      const [part, end, delay] = [parts[index], ends[index], index * pace];
      if (leaving) {
        board.querySelector('svg')?.append(leaving);
        const fading = leaving.animate({ opacity: [1, 0] }, FADE);
        fading.onfinish = fading.oncancel = () => leaving.remove();
      } else if (part && at && end) {
        const shift = localShift(part, { x: at.x - end.x, y: at.y - end.y });
        part.animate({ translate: [shift, '0 0'] }, { ...SLIDE, delay });
      } else part?.animate({ opacity: [0, 1] }, { ...FADE, delay });
    });
    // Seeds and figures that changed, and dice that were rolled, have no path to follow.
    const changed = [...countsIn(board)].flatMap(([heap, key]) =>
      counts.has(key) || parts.some((part) => heap.contains(part)) ? [] : heap,
    );
    for (const part of [...changed, ...(hasRolled ? board.querySelectorAll('[data-die]') : [])])
      part.animate({ opacity: [0.25, 1] }, FADE);
  };
}
