/** Taps and drags on the board. The picture is redrawn under the pointer, so elements are found afresh by spot. */
import type { Point } from '../../../runtime/index.js';

const DRAG_THRESHOLD = 6;

export interface PointerHandlers {
  tap(spot: string | undefined): void;
  canLift(spot: string): boolean;
  lift(spot: string): boolean;
  drop(spot: string | undefined): void;
}

export function spotElement(board: Element, id: string): SVGGElement | null {
  return board.querySelector(`[data-spot="${CSS.escape(id)}"]`);
}

/** A cell stays where it is, so only its piece moves. */
export function movablePart(board: Element, id: string): SVGGElement | null {
  const spot = spotElement(board, id);
  return spot?.querySelector('[data-piece]') ?? (spot?.matches('[data-card]') ? spot : null);
}

/** From pixels on the screen to the units of an element's parent. */
export function localShift(element: SVGGElement, { x, y }: Point): string {
  const inverse = (element.parentNode as SVGGElement).getScreenCTM()?.inverse() ?? new DOMMatrix();
  return `${x * inverse.a + y * inverse.c}px ${x * inverse.b + y * inverse.d}px`;
}

export function spotAt(target: EventTarget | null): string | undefined {
  return (target as Element | null)?.closest?.<SVGGElement>('[data-spot]')?.dataset.spot;
}

/** Gives the function that stops listening. */
export function followPointer(board: HTMLElement, handlers: PointerHandlers): () => void {
  let press: { spot?: string; at: Point; isDragging: boolean } | undefined;
  let ghost: SVGGElement | undefined;
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };

  /** A copy on top of the picture follows the pointer. */
  const carry = (spot: string, shift: Point): void => {
    const part = movablePart(board, spot);
    const picture = part?.ownerSVGElement;
    if (!part || !picture) return;
    if (!ghost?.isConnected) {
      const matrix = picture
        .getScreenCTM()
        ?.inverse()
        .multiply(part.getScreenCTM() ?? new DOMMatrix());
      ghost = picture.appendChild(document.createElementNS(picture.namespaceURI, 'g') as SVGGElement);
      ghost.append(...[...part.children].map((child) => child.cloneNode(true)));
      ghost.style.transform = String(DOMMatrix.fromMatrix(matrix));
      ghost.style.pointerEvents = 'none';
      part.classList.add('lifted');
    }
    ghost.style.translate = localShift(ghost, shift);
  };

  const release = (): void => {
    press = undefined;
    ghost?.remove();
    board.querySelector('.lifted')?.classList.remove('lifted');
  };

  const onDown = ({ target, clientX: x, clientY: y, button, isPrimary }: PointerEvent): void => {
    if (button === 0 && isPrimary) press = { spot: spotAt(target), at: { x, y }, isDragging: false };
  };

  const onMove = ({ clientX, clientY, pointerId, buttons }: PointerEvent): void => {
    if (press?.spot === undefined || buttons === 0) return;
    const shift = { x: clientX - press.at.x, y: clientY - press.at.y };
    if (!press.isDragging) {
      if (Math.hypot(shift.x, shift.y) < DRAG_THRESHOLD || !handlers.lift(press.spot)) return;
      press.isDragging = true;
      board.setPointerCapture(pointerId);
    }
    carry(press.spot, shift);
  };

  const onUp = ({ clientX, clientY }: PointerEvent): void => {
    const ended = press;
    release();
    const spot = spotAt(document.elementFromPoint(clientX, clientY));
    const isTap = ended && spot === ended.spot;
    if (ended?.isDragging) handlers.drop(spot);
    else if (isTap) handlers.tap(spot);
  };

  /** A finger on something that can move drags it, and anywhere else scrolls the page. */
  const onTouch = (event: TouchEvent): void => {
    const spot = spotAt(event.target);
    if (spot !== undefined && event.touches.length === 1 && handlers.canLift(spot)) event.preventDefault();
  };

  /** Assistive technology clicks with no pointer. */
  const onClick = ({ detail, target }: MouseEvent): void => {
    if (detail === 0) handlers.tap(spotAt(target));
  };

  board.addEventListener('pointerdown', onDown, options);
  board.addEventListener('pointermove', onMove, options);
  board.addEventListener('pointerup', onUp, options);
  board.addEventListener('pointercancel', release, options);
  board.addEventListener('touchstart', onTouch, options);
  board.addEventListener('click', onClick, options);
  return () => listening.abort();
}
