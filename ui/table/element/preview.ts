/** A card at a size for reading, beside the one that the mouse or the keyboard rests on. */
import type { Scene } from '../../scene/scene.js';
import { toSvg } from '../../scene/svg.js';
import { html, spotAt, spotElement } from './dom.js';

const REST_MS = 300;
const GAP = 8;

export function enlarged(card: Scene): HTMLElement {
  const holder = html('div', { class: 'enlarged' });
  // The renderer escapes all text, and art has passed the compiler's list of harmless elements.
  holder.innerHTML = toSvg(card);
  return holder;
}

export class Preview {
  readonly element = html('div', { class: 'preview', part: 'preview', 'aria-hidden': 'true', hidden: '' });
  private spot: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly board: HTMLElement,
    private readonly cardAt: (spot: string) => Scene | undefined,
  ) {
    board.addEventListener('pointermove', ({ target, pointerType, buttons }) =>
      this.rest(pointerType === 'mouse' && buttons === 0 ? spotAt(target) : undefined),
    );
    // A key has moved the focus by the time that it is let go.
    board.addEventListener('keyup', ({ target, key }) =>
      this.rest(/^(Arrow|Tab$|n$)/i.test(key) ? spotAt(target) : undefined),
    );
    for (const type of ['pointerleave', 'pointerdown', 'focusout'])
      board.addEventListener(type, () => this.hide());
  }

  hide(): void {
    clearTimeout(this.timer);
    this.spot = undefined;
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  private rest(spot: string | undefined): void {
    if (spot === this.spot) return;
    const wait = this.element.hidden ? REST_MS : 0;
    this.hide();
    this.spot = spot;
    if (spot !== undefined) this.timer = setTimeout(() => this.show(spot), wait);
  }

  private show(spot: string): void {
    const { element, board } = this;
    const [card, anchor] = [this.cardAt(spot), spotElement(board, spot)?.getBoundingClientRect()];
    const frame = element.parentElement?.getBoundingClientRect();
    if (!card || !anchor || !frame) return;
    element.replaceChildren(enlarged(card));
    element.hidden = false;
    const { offsetWidth: w, offsetHeight: h } = element;
    const left =
      anchor.right + GAP + w <= frame.right
        ? anchor.right + GAP
        : Math.max(frame.left, anchor.left - GAP - w);
    const lowest = Math.min(frame.bottom, innerHeight) - h;
    const top = Math.max(frame.top, 0, Math.min(lowest, anchor.top + (anchor.height - h) / 2));
    element.style.translate = `${left - frame.left}px ${top - frame.top}px`;
  }
}
