/** Small helpers for the element's own DOM. */
import type { Point } from '../../../runtime/index.js';

export const SVG = 'http://www.w3.org/2000/svg';

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Leaves the nodes that stay where they are, so that they keep the focus and a press in progress. */
export function setChildren(parent: Element, children: readonly Node[]): void {
  for (const old of [...parent.childNodes]) if (!children.includes(old)) old.remove();
  children.forEach((child, index) => {
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
  });
}

/** A live region speaks whenever it is written to. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function spotElement(board: Element, id: string): SVGGElement | null {
  return board.querySelector(`[data-spot="${CSS.escape(id)}"]`);
}

export function spotAt(target: EventTarget | null): string | undefined {
  return (target as Element | null)?.closest?.<SVGGElement>('[data-spot]')?.dataset.spot;
}

/** A cell or a tray stays where it is, so only its piece or its top counter moves. */
export function movablePart(board: Element, id: string, owner?: number): SVGGElement | null {
  const spot = spotElement(board, id);
  if (!spot || spot.matches('[data-card], [data-hidden]')) return spot;
  const heap =
    spot.querySelector(`[data-variable][data-owner="${owner}"], [data-counters]`) ??
    spot.querySelector('[data-variable]');
  return spot.querySelector('[data-piece]') ?? (heap?.lastElementChild as SVGGElement | null) ?? null;
}

/** From pixels on the screen to the units of an element's parent. */
export function localShift(element: SVGGElement, { x, y }: Point): string {
  const inverse = (element.parentNode as SVGGElement).getScreenCTM()?.inverse() ?? new DOMMatrix();
  return `${x * inverse.a + y * inverse.c}px ${x * inverse.b + y * inverse.d}px`;
}

/** A copy of a part of the picture that looks the same as a child of the picture's root. */
export function copyOf(part: SVGGElement): SVGGElement {
  const [root, parent] = [part.ownerSVGElement, part.parentNode as SVGGElement];
  const matrix = root
    ?.getScreenCTM()
    ?.inverse()
    .multiply(parent.getScreenCTM() ?? new DOMMatrix());
  const copy = document.createElementNS(SVG, 'g');
  copy.append(part.cloneNode(true));
  for (const node of copy.querySelectorAll('*'))
    for (const name of node.getAttributeNames())
      if (/^(data-|aria-|role$|tabindex$|class$)/.test(name)) node.removeAttribute(name);
  copy.setAttribute('transform', String(DOMMatrix.fromMatrix(matrix)));
  copy.setAttribute('pointer-events', 'none');
  return copy;
}
