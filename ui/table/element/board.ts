/** The picture of the game, which takes the pointer and the keyboard. */
import type { Point } from '../../../runtime/index.js';
import type { Scene, Spot } from '../../scene/scene.js';
import type { PlacedSpot } from '../../scene/spots.js';
import { toSvg } from '../../scene/svg.js';
import { nearestTowards } from '../arrows.js';
import { html, spotAt, spotElement } from './dom.js';
import { followPointer, type PointerHandlers } from './pointer.js';
import { Zoom } from './zoom.js';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const KEYS =
  'Arrow keys move, Enter picks, N goes to the next place that can be picked, I inspects, and plus and minus zoom.';

export class Board {
  readonly element = html('div', {
    class: 'board',
    part: 'board',
    role: 'application',
    'aria-label': 'Board',
    'aria-description': KEYS,
  });
  readonly zoom: Zoom;
  spots: readonly PlacedSpot[] = [];
  private markup = '';
  private focused: string | undefined;

  constructor(
    private readonly handlers: PointerHandlers,
    onZoom: () => void,
  ) {
    this.zoom = new Zoom(this.element, onZoom);
    followPointer(this.element, {
      ...handlers,
      tap: (id) => {
        this.focused = id ?? this.focused;
        handlers.tap(id);
      },
    });
    this.element.addEventListener('keydown', (event) => this.onKey(event));
    this.element.addEventListener('pointerover', ({ target }) => {
      this.element.title = this.find(spotAt(target))?.spot.label ?? '';
    });
  }

  /** A card that lies on a cell is found as that cell, and is its `inner`. */
  find(id: string | undefined): { spot: PlacedSpot; inner?: Spot } | undefined {
    for (const spot of this.spots) {
      const inner = spot.type === 'cell' ? spot.holds?.find((held) => held.id === id) : undefined;
      if (inner || spot.id === id) return { spot, inner };
    }
    return undefined;
  }

  clear(): void {
    this.element.replaceChildren();
    this.element.title = this.markup = '';
    this.spots = [];
  }

  draw(scene: Scene, spots: readonly PlacedSpot[], isOpen: (spot: Spot) => boolean): void {
    const { element } = this;
    const hadFocus = element.matches(':focus-within');
    const markup = toSvg(scene, { interactive: true });
    // The renderer escapes all text, and art has passed the compiler's list of harmless elements.
    if (markup !== this.markup) element.innerHTML = this.markup = markup;
    this.spots = spots;
    const open = new Set(spots.filter(isOpen).map(({ id }) => id));
    for (const part of element.querySelectorAll<SVGElement>('[data-spot]'))
      part.toggleAttribute('data-open', open.has(part.dataset.spot ?? ''));
    this.focus(
      this.find(this.focused)?.spot ?? spots.find(({ id }) => open.has(id)) ?? spots.at(0),
      hadFocus,
    );
  }

  takeFocus(): void {
    this.element.querySelector<SVGElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  private focus(spot: PlacedSpot | undefined, takesFocus: boolean, scrolls = false): void {
    const element = spot && spotElement(this.element, spot.id);
    if (!element) return;
    this.element.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    element.setAttribute('tabindex', '0');
    if (!takesFocus) return;
    element.focus({ preventScroll: !scrolls });
    this.focused = spot.id;
  }

  private onKey(event: KeyboardEvent): void {
    const { spots, handlers } = this;
    const here = this.find(spotAt(event.target))?.spot;
    const key = event.key.toLowerCase();
    const direction = ARROWS[event.key];
    if (!here || event.ctrlKey || event.metaKey || event.altKey) return;
    if (direction) this.focus(nearestTowards(spots, here.at, direction), true, true);
    else if (key === 'enter' || key === ' ') {
      this.focused = here.id;
      if (!event.repeat) handlers.tap(here.id);
    } else if (key === 'i') handlers.inspect(here.id);
    else if (key === '+' || key === '=' || key === '-') this.zoom.step(key === '-' ? -1 : 1);
    else if (key === 'n') {
      const onward = [...spots.slice(spots.indexOf(here) + 1), ...spots];
      const next = onward.find(({ id }) => spotElement(this.element, id)?.hasAttribute('data-open'));
      this.focus(next, true, true);
    } else return;
    event.preventDefault();
  }
}
