/** Taps, drags and long presses. The picture is redrawn under the pointer, so elements are found afresh by spot. */
import type { Point } from '../../../runtime/index.js';
import { copyOf, localShift, spotAt, SVG } from './dom.js';

const DRAG_THRESHOLD = 6;
const LONG_PRESS_MS = 550;

export interface PointerHandlers {
  tap(spot: string | undefined): void;
  inspect(spot: string): void;
  canLift(spot: string): boolean;
  /** Gives the function that finds what is carried, or undefined if nothing is taken up. */
  lift(spot: string): (() => SVGGElement[]) | undefined;
  drop(source: string, spot: string | undefined): void;
  /** The browser took the pointer in the middle of a drag. */
  abandon(): void;
}

interface Press {
  readonly spot?: string;
  readonly at: Point;
  readonly scroll: Point;
  readonly timer?: ReturnType<typeof setTimeout>;
  carried?: () => SVGGElement[];
  isPanning?: boolean;
  /** It is no tap any more, but may still become a drag. */
  isHeld?: boolean;
}

export function followPointer(board: HTMLElement, handlers: PointerHandlers): void {
  let press: Press | undefined;
  let ghost: SVGGElement | undefined;

  /** A copy on top of the picture follows the pointer. */
  const carry = (carried: () => SVGGElement[], shift: Point): void => {
    if (!ghost?.isConnected) {
      const parts = carried();
      ghost = parts.at(0)?.ownerSVGElement?.appendChild(document.createElementNS(SVG, 'g'));
      ghost?.classList.add('carried');
      ghost?.append(...parts.map(copyOf));
      for (const part of parts) part.classList.add('lifted');
    }
    if (ghost) ghost.style.translate = localShift(ghost, shift);
  };

  const release = (): Press | undefined => {
    const ended = press;
    press = undefined;
    clearTimeout(ended?.timer);
    ghost?.remove();
    for (const part of board.querySelectorAll('.lifted')) part.classList.remove('lifted');
    return ended;
  };

  const abandon = (): void => {
    if (release()?.carried) handlers.abandon();
  };

  const inspect = (spot: string): void => {
    if (press?.carried) return;
    if (press) press.isHeld = true;
    handlers.inspect(spot);
  };

  const onDown = ({ target, clientX: x, clientY: y, button, isPrimary, pointerType }: PointerEvent): void => {
    // A second finger makes a pinch of it.
    abandon();
    if (button !== 0 || !isPrimary) return;
    const spot = spotAt(target);
    const isLong = spot !== undefined && pointerType !== 'mouse';
    const timer = isLong ? setTimeout(() => inspect(spot), LONG_PRESS_MS) : undefined;
    press = { spot, at: { x, y }, scroll: { x: board.scrollLeft, y: board.scrollTop }, timer };
  };

  const onMove = ({ clientX, clientY, pointerId, buttons }: PointerEvent): void => {
    if (!press || buttons === 0) return;
    const shift = { x: clientX - press.at.x, y: clientY - press.at.y };
    if (!press.carried && !press.isPanning) {
      if (Math.hypot(shift.x, shift.y) < DRAG_THRESHOLD) return;
      clearTimeout(press.timer);
      press.carried = press.spot === undefined ? undefined : handlers.lift(press.spot);
      press.isPanning = !press.carried && board.classList.contains('zoomed');
      if (!press.carried && !press.isPanning) return;
      board.setPointerCapture(pointerId);
    }
    if (!press.carried) return board.scrollTo(press.scroll.x - shift.x, press.scroll.y - shift.y);
    // Taking a thing up redraws the picture, and the copy goes on the new one.
    queueMicrotask(() => press?.carried && carry(press.carried, shift));
  };

  const onUp = ({ clientX, clientY }: PointerEvent): void => {
    const ended = release();
    const under = (board.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
    const spot = board.contains(under) ? spotAt(under) : undefined;
    if (!ended || ended.isPanning) return;
    if (!ended.carried) return spot === ended.spot && !ended.isHeld ? handlers.tap(spot) : undefined;
    if (board.contains(under)) handlers.drop(ended.spot as string, spot);
    else handlers.abandon();
  };

  /** A finger on something that can move drags it, and anywhere else scrolls. */
  const onTouch = (event: TouchEvent): void => {
    const spot = spotAt(event.target);
    if (spot !== undefined && event.touches.length === 1 && handlers.canLift(spot)) event.preventDefault();
  };

  /** Assistive technology clicks with no pointer. */
  const onClick = ({ detail, target }: MouseEvent): void => {
    if (detail === 0) handlers.tap(spotAt(target));
  };

  const onMenu = (event: MouseEvent): void => {
    const spot = spotAt(event.target);
    if (spot === undefined) return;
    event.preventDefault();
    inspect(spot);
  };

  board.addEventListener('pointerdown', onDown);
  board.addEventListener('pointermove', onMove);
  board.addEventListener('pointerup', onUp);
  board.addEventListener('pointercancel', abandon);
  board.addEventListener('touchstart', onTouch, { passive: false });
  board.addEventListener('click', onClick);
  board.addEventListener('contextmenu', onMenu);
}
