/** A close look at one cell, piece or card, with all that is known of it in words. */
import { capitalised } from '../../narration/english.js';
import type { PlacedSpot } from '../../scene/spots.js';
import type { Scene } from '../../scene/scene.js';
import { enlarged } from './preview.js';
import { copyOf, html, spotElement, SVG } from './dom.js';

/** Of a spot's size, on each side. */
const MARGIN = 0.06;

/** A card is shown whole, and a cell with the marks that lie under it. */
function closeUp(board: Element, id: string): SVGSVGElement | undefined {
  const part = spotElement(board, id);
  const root = part?.ownerSVGElement;
  const toPicture = root?.getScreenCTM()?.inverse();
  if (!part || !root || !toPicture) return undefined;
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const [a, b] = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((at) =>
    at.matrixTransform(toPicture),
  );
  const margin = Math.min(b.x - a.x, b.y - a.y) * MARGIN;
  const picture = document.createElementNS(SVG, 'svg');
  for (const name of ['font-family', 'stroke-linejoin', 'stroke-linecap'])
    picture.setAttribute(name, root.getAttribute(name) ?? '');
  const [w, h] = [b.x - a.x + 2 * margin, b.y - a.y + 2 * margin];
  picture.setAttribute('viewBox', `${a.x - margin} ${a.y - margin} ${w} ${h}`);
  picture.setAttribute('aria-hidden', 'true');
  picture.style.setProperty('--shape', String(w / h));
  picture.append(
    copyOf(
      part.closest<SVGGElement>('[data-board]') && part.dataset.cell
        ? (part.parentNode as SVGGElement)
        : part,
    ),
  );
  return picture;
}

export class Inspector {
  readonly element = html('div', { class: 'inspector', part: 'inspector', role: 'dialog', hidden: '' });

  constructor(private readonly onClose: () => void) {}

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  /** `card` is a card's face for reading, which stands in for the close-up. */
  open(board: Element, id: string, { label }: PlacedSpot, notes: readonly string[], card?: Scene): void {
    const close = html('button', { class: 'plain' }, 'Close');
    close.onclick = () => this.close();
    const lines = [/^\S*\d/.test(label) ? label : capitalised(label), ...notes].map((line) =>
      html('p', {}, line),
    );
    this.element.replaceChildren((card ? enlarged(card) : closeUp(board, id)) ?? '', ...lines, close);
    this.element.setAttribute('aria-label', [label, ...notes, ...(card ? [card.label] : [])].join('. '));
    this.element.hidden = false;
    close.focus({ preventScroll: true });
  }

  close(): void {
    const hadFocus = this.element.matches(':focus-within');
    this.element.hidden = true;
    this.element.replaceChildren();
    if (hadFocus) this.onClose();
  }
}
