/** Enlarges the picture within its frame, which then scrolls. */
import type { Point } from '../../../runtime/index.js';
import { distance } from '../../scene/geometry.js';
import { spotAt } from './dom.js';

const MOST = 5;
const STEP = 1.6;
const WHEEL_RATE = 0.005;

export class Zoom {
  level = 1;

  constructor(
    private readonly board: HTMLElement,
    private readonly onChange: () => void,
  ) {
    let spread: number | undefined;
    const pinch = (event: TouchEvent): void => {
      if (event.touches.length !== 2) return void (spread = undefined);
      if (event.cancelable) event.preventDefault();
      const [a, b] = [...event.touches].map(({ clientX: x, clientY: y }) => ({ x, y }));
      const now = distance(a, b);
      if (spread && event.type === 'touchmove')
        this.set((this.level * now) / spread, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
      spread = now;
    };
    // A pinch on a trackpad comes as the wheel with Ctrl.
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.set(this.level * Math.exp(-event.deltaY * WHEEL_RATE), { x: event.clientX, y: event.clientY });
    };
    board.addEventListener('touchstart', pinch, { passive: false });
    board.addEventListener('touchmove', pinch, { passive: false });
    board.addEventListener('wheel', onWheel, { passive: false });
  }

  get isAtMost(): boolean {
    return this.level >= MOST;
  }

  step(direction: 1 | -1): void {
    const { board } = this;
    const { x, y, width, height } = board.getBoundingClientRect();
    const middle = (board.getRootNode() as ShadowRoot).elementFromPoint(x + width / 2, y + height / 2);
    // The keyboard keeps its spot in view, and a ring of cells has nothing in its middle.
    const isOnSpot = board.matches(':focus-within') || spotAt(middle) === undefined;
    const spot = isOnSpot ? board.querySelector('[tabindex="0"]')?.getBoundingClientRect() : undefined;
    this.set(
      this.level * STEP ** direction,
      spot && { x: spot.x + spot.width / 2, y: spot.y + spot.height / 2 },
    );
  }

  /** What lies under `about`, by default the middle, stays there. */
  set(wanted: number, about?: Point): void {
    const { board } = this;
    const level = wanted < 1.02 && wanted <= this.level ? 1 : Math.min(MOST, wanted);
    if (level === this.level) return;
    const { left, top, width, height } = board.getBoundingClientRect();
    const [x, y] = about ? [about.x - left, about.y - top] : [width / 2, height / 2];
    const ratio = level / this.level;
    const scroll = [(board.scrollLeft + x) * ratio - x, (board.scrollTop + y) * ratio - y] as const;
    this.level = level;
    board.style.setProperty('--zoom', String(level));
    board.classList.toggle('zoomed', level > 1);
    board.scrollTo(...scroll);
    this.onChange();
  }
}
